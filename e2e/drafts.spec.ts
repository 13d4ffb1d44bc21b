import { fragmentOf } from "./support/links";
import { Playground } from "./support/playground";
import { bucket, shop } from "./support/samples";
import { expect, test } from "./support/test";

const saved = "Draft saved in this browser";

test("edits survive an immediate reload, without their secrets", async ({ playground, page }) => {
  await playground.open(shop);
  await page.getByLabel("Owner", { exact: true }).fill("web");
  await page.getByLabel("Password", { exact: true }).fill("hunter2");
  await playground.ready();
  await playground.goToEndOf("team-");
  await page.keyboard.type("s");
  await playground.reload();
  await expect(playground.output("Team")).toHaveText("team-webs");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("hunter2");
});

test("a new tab finds work whose tab never closed, and does not overwrite it", async ({
  playground,
  page,
  context,
}) => {
  await playground.open();
  await playground.setText("# first");
  await expect(page.getByText(saved)).toBeVisible();

  const second = new Playground(await context.newPage());
  await second.open();
  await second.expectText("# first");
  await second.setText("# second");
  await second.reload();
  await second.expectText("# second");
  await playground.reload();
  await playground.expectText("# first");
});

test("a link leaves the draft to be reopened or deleted", async ({ playground, page }) => {
  await playground.open();
  await playground.setText("Description: Mine");
  await page.goto(`index.html${fragmentOf({ template: bucket })}`);
  await playground.expectText(bucket);
  await playground.setText("Description: Theirs");

  await playground.button("Drafts").click();
  await expect(playground.dialog.getByRole("listitem")).toHaveText([/^Theirs.*open now/, /^Mine/]);
  await playground.button("Delete Theirs").click();
  await expect(playground.dialog.getByRole("listitem")).toHaveText([/^Mine/]);
  await playground.button(/^Mine/).click();
  await playground.expectText("Description: Mine");
});

const refusals = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "turned off": () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
};

for (const [state, refuse] of Object.entries(refusals)) {
  test(`with storage ${state}, the page works and says that it is not saving`, async ({ playground, page }) => {
    await page.addInitScript(refuse);
    await playground.open();
    await playground.setText(bucket);
    await expect(playground.output("Where")).toHaveText("arn:aws:s3:::my-logs");
    await expect(playground.notice).toContainText("Your work is not being saved");
    await expect(page.getByText(saved)).toHaveCount(0);
  });
}
