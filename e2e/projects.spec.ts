import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { contentOf } from "./support/links";
import type { Playground } from "./support/playground";
import { child, parent } from "./support/samples";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./support/test";

type Files = Record<string, string | Buffer>;

const shared = `Parameters:
  Key: {Type: String, NoEcho: true}
Resources:
  Jobs: {Type: AWS::SQS::Queue}
Outputs:
  Jobs: {Value: !Ref Jobs, Export: {Name: jobs}}
  Key: {Value: !Ref Key, Export: {Name: signing}}
  Team:
    Export: {Name: team}
    Value: blue`;

const app = `${parent}
  Queue:
    Value: !ImportValue jobs
  Team:
    Value: !ImportValue team`;

const shop: Files = {
  "app.yaml": `\ufeff${app.replaceAll("\n", "\r\n")}`,
  "parts/child.yaml": Buffer.from(`\ufeff${child}`, "utf16le"),
  "shared.yaml": shared,
  ".env": "TOKEN=medlar",
  "settings.json": '{"token": "medlar"}',
  "node_modules/kit/medlar.yaml": child,
  ".git/medlar.yaml": child,
};

function writeFolder(files: Files): string {
  const folder = test.info().outputPath("shop");
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function pickFolder(playground: Playground, files: Files): Promise<void> {
  const [chooser] = await Promise.all([
    playground.page.waitForEvent("filechooser"),
    playground.button("Open folder").click(),
  ]);
  await chooser.setFiles(writeFolder(files));
}

async function openShop(playground: Playground, files = shop): Promise<void> {
  await playground.open();
  await pickFolder(playground, files);
  await expect(playground.output("FromChild")).toHaveText("hello world");
}

const tabs = (page: Page) => page.getByRole("tablist", { name: "Templates" }).getByRole("tab");
const tab = (page: Page, name: string) => tabs(page).filter({ hasText: name });

test("a picked folder is wired up, saved and shared, without its other files", async ({ playground, page }) => {
  await openShop(playground);
  await expect(tabs(page)).toHaveText([/^app.yaml/, /^child.yaml/, /^shared.yaml/]);
  await expect(page.getByTestId("root")).toHaveText("Root stack: app.yaml");

  await tab(page, "child.yaml").click();
  await expect(page.getByTestId("root")).toHaveText("Nested in app.yaml as Child");
  await playground.setText(child.replace("Greeting", "Welcome"));
  await expect(tab(page, "app.yaml")).toContainText("1 problem");
  await playground.problems.filter({ hasText: "no output named" }).click();
  expect(await playground.selection()).toBe("Greeting");
  await tab(page, "child.yaml").click();
  await playground.editor.press("ControlOrMeta+z");
  await playground.expectText(child);

  await playground.reload();
  await expect(playground.output("FromChild")).toHaveText("hello world");
  const link = await playground.share();
  await expect(playground.dialog).toContainText("The link holds 3 files: app.yaml, parts/child.yaml, shared.yaml.");
  expect(contentOf(link)).toMatchObject({ template: app, path: "app.yaml" });
  expect(contentOf(link).files).toEqual({ "parts/child.yaml": child, "shared.yaml": shared });
  expect(await page.evaluate(() => JSON.stringify(localStorage) + document.body.innerHTML)).not.toContain("medlar");
});

test("a dropped folder opens too", async ({ playground, page }) => {
  await playground.open();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [writeFolder(shop)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await expect(playground.output("FromChild")).toHaveText("hello world");
  await expect(tabs(page)).toHaveCount(3);
});

test("an import says what it is, leads to its export, and follows an edit there", async ({ playground, page }) => {
  await openShop(playground);
  await expect(page.getByTestId("import").first()).toContainText("The URL of an AWS::SQS::Queue");
  await playground.button("shared.yaml › Team").click();
  await expect(page.getByTestId("root")).toHaveText("Root stack: shared.yaml");
  expect(await playground.selection()).toBe("Team");
  await playground.goToEndOf("Value: blue");
  await page.keyboard.type("bell");
  await tab(page, "app.yaml").click();
  await expect(playground.output("Team")).toHaveText("bluebell");

  await playground.goToEndOf("!ImportValue jobs");
  await playground.ready();
  await playground.assisted();
  await page.keyboard.press("F12");
  await expect.poll(() => playground.selection()).toBe("Jobs");
});

test("a link to a project, and its embed code, work in an embed", async ({ playground, page, site }) => {
  await openShop(playground);
  const link = await playground.share();
  await playground.button("Embed code").click();
  const body = `<!doctype html>${await playground.clipboard()}`;
  await page.goto(link.replace("#", "?embed#"));
  await expect(playground.output("Team")).toHaveText("blue");

  await page.route(`${site}host.html`, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${site}host.html`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByTestId("output-FromChild")).toHaveText("hello world");
  await frame.getByRole("tab", { name: "child.yaml" }).click();
  await expect(frame.getByTestId("output-Greeting")).toHaveText("hello world");
});

test("a narrow page keeps the tools on one line, and a narrow embed has room for the text", async ({
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 480 });
  const faulty = child.replace("Topic}", "Topic, Properties: {Colour: red, Size: 2}}");
  const project = { template: parent, path: "app.yaml", files: { "parts/child.yaml": faulty } };
  await playground.open(project);
  await tab(page, "child.yaml").click();
  await expect(playground.button("Make it the root")).toBeVisible();
  const top = async (name: string) => (await playground.button(name).boundingBox())?.y;
  expect(await top("Download the template")).toBe(await top("Undo"));

  await playground.open(project, "?embed");
  await expect(playground.problems).toHaveCount(2);
  await expect(playground.editor.locator(".cm-line").nth(2)).toBeInViewport();
});

test("an engine that replaces a dead one is given the files again", async ({ playground, page }) => {
  await openShop(playground);
  await playground.ready();
  const [worker] = page.workers();
  await worker?.evaluate(() => reportError(new Error("stopped by the test"))).catch(() => {});
  // Counting the tabs' problems may start the next one at once.
  await expect.poll(() => page.workers().some((running) => running === worker)).toBe(false);
  await playground.setText(app.replace("Name: world", "Name: again"));
  await expect(playground.output("FromChild")).toHaveText("hello again");
});

test("a folder past a limit is refused, and the text stays", async ({ playground }) => {
  await playground.open(child);
  const padding = " ".repeat(7 << 20);
  await pickFolder(playground, Object.fromEntries([1, 2, 3, 4, 5].map((i) => [`${i}.json`, padding])));
  await expect(playground.notice).toContainText("Nothing was opened");
  await playground.expectText(child);
});

test("fifty templates can be found, counted and closed on a phone", async ({ playground, page }) => {
  const many = Array.from({ length: 50 }, (_, i) => [`more/stack-${i + 10}.yaml`, child]);
  await playground.open();
  await pickFolder(playground, {
    ...shop,
    ...Object.fromEntries(many),
    "more/wrong.yaml": child.replace("SNS", "SMS"),
  });
  await page.setViewportSize({ width: 320, height: 640 });
  await expect(tab(page, "wrong.yaml")).toContainText("1 problem");
  await expectNoSidewaysScroll(page, "the tabs");
  await playground.button("54 files").click();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, colorScheme);
  }
  await page.getByLabel("Search files").fill("-47");
  await playground.button("more/stack-47.yaml").click();
  await expect(tab(page, "stack-47.yaml")).toBeInViewport();

  await playground.button("54 files").click();
  await playground.button("Close more/stack-47.yaml").click();
  await playground.button("Close the file").click();
  await expect(playground.button("53 files")).toBeVisible();
  await expect(page.getByTestId("root")).toHaveText("Root stack: app.yaml");
});
