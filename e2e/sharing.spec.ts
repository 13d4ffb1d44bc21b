import { randomBytes } from "node:crypto";
import { contentOf, fragmentOf } from "./support/links";
import { Playground } from "./support/playground";
import { bucket, child, parent, shop } from "./support/samples";
import { expect, expectAccessible, test } from "./support/test";

test("a link brings back the text, nested stacks, inputs and pane", async ({ playground, page, context }) => {
  const text = `Description: naïve 日本語 😀\n${parent}`;
  await playground.open({
    template: parent,
    stack: { region: "eu-west-1", resources: { Child: { template: child } } },
  });
  await playground.setText(text);
  await playground.button("Plan").click();
  await playground.showTab("Resolved");
  const link = await playground.share();
  await expect(playground.button("Copied")).toBeVisible();
  expect([page.url(), await playground.clipboard()]).toEqual([link, link]);
  expect(contentOf(link).stack?.region).toBe("eu-west-1");

  const reader = new Playground(await context.newPage());
  await reader.page.goto(link);
  await reader.expectText(text);
  await expect(reader.button("Plan")).toHaveAttribute("aria-pressed", "true");
  await expect(reader.page.getByRole("textbox", { name: "Resolved template" })).toContainText("hello world");
});

test("a link is copied as Markdown and as an iframe", async ({ playground }) => {
  await playground.open(bucket);
  const link = await playground.share();
  await playground.button("Markdown").click();
  await expect.poll(() => playground.clipboard()).toBe(`[Open this template in cfnplay](${link})`);
  await playground.button("Iframe").click();
  await expect.poll(() => playground.clipboard()).toContain(link.replace("#", "?embed#"));
});

test("secret values stay out of the link, and the dialog says so", async ({ playground }) => {
  await playground.open({
    template: shop,
    stack: { parameters: { Owner: "web", Password: "hunter2" }, secrets: { db: "hunter3" } },
  });
  expect(contentOf(await playground.share()).stack).toEqual({ parameters: { Owner: "web" } });
  await expect(playground.dialog).toContainText("the parameter Password, the secret db");
});

test("a secret in the text is pointed at before anything is copied", async ({ playground, page }) => {
  await playground.open();
  await playground.setText(shop.replace("NoEcho: true", "NoEcho: true, Default: hunter2"));
  await page.getByTestId("share").click();
  await playground.dialog.getByRole("button", { name: /^4:/ }).click();
  await expect.poll(() => playground.selection()).toBe("hunter2");
  expect(page.url()).not.toContain("#");

  await page.getByTestId("share").click();
  await playground.button("Copy the link anyway").click();
  await expect(page).toHaveURL(/#v1=/);
});

test("a long link comes with a warning, and a refused clipboard with the text to copy", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await playground.open(`# ${randomBytes(2000).toString("hex")}\n${bucket}`);
  await playground.share();
  await expect(playground.dialog).toContainText("Some chat tools cut off");
  await expect(playground.dialog).toContainText("The browser refused the clipboard");
});

test("a cut-off or inflating link gets a clear message, and the page works", async ({ playground, page }) => {
  await page.goto(`index.html${fragmentOf({ template: shop }).slice(0, -40)}`);
  await expect(playground.notice).toContainText("This link is cut off");
  await expect(playground.output("BucketArn")).toBeVisible();

  await page.goto(`index.html${fragmentOf({ template: " ".repeat(5 << 20) })}`);
  await expect(playground.notice).toContainText("4 MiB");
  await expect(playground.output("BucketArn")).toBeVisible();
});

test("the compact view evaluates, resets and opens the playground, and keeps no draft", async ({
  playground,
  page,
  context,
}) => {
  await page.setViewportSize({ width: 700, height: 480 });
  await playground.open(bucket, "?embed");
  await expect(page.getByTestId("share")).toHaveCount(0);
  await expect(playground.output("Where")).toBeInViewport();
  await expectAccessible(page, "the compact view");

  await playground.setText(bucket.replace("my-logs", "edited"));
  await expect(playground.output("Where")).toHaveText("arn:aws:s3:::edited");
  const [opened] = await Promise.all([context.waitForEvent("page"), playground.button("Open in playground").click()]);
  await expect(new Playground(opened).output("Where")).toHaveText("arn:aws:s3:::edited");

  await playground.button("Reset").click();
  await playground.expectText(bucket);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
