import type { Page } from "@playwright/test";
import { bucket, queues } from "./support/samples";
import { expect, test } from "./support/test";

function selectionIsInView(page: Page): Promise<boolean> {
  return page.locator("#editor").evaluate((editor) => {
    const { top, bottom } = editor.getBoundingClientRect();
    const selected = getSelection()?.getRangeAt(0).getBoundingClientRect();
    return Boolean(selected && selected.height > 0 && selected.top >= top && selected.bottom <= bottom);
  });
}

test("a double click on a fix does not apply the next row's too", async ({ playground, page }) => {
  await playground.open(queues(4));
  await playground.problems
    .first()
    .getByRole("button", { name: /^Change to/ })
    .hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await playground.ready();
    await expect(playground.problems).toHaveCount(3);
  }
  await expect(playground.editor).toBeFocused();
});

test("at 1280x800, several problems are in view at once", async ({ playground }) => {
  await playground.open(queues(6));
  await expect(playground.problems.nth(2)).toBeInViewport({ ratio: 0.95 });
});

test("the last of 200 problems can be reached, and follows an edit", async ({ playground, page }) => {
  await playground.open(queues(200));
  await playground.goToEndOf("Resources:");
  await page.keyboard.press("Enter");
  await playground.ready();
  await playground.problems.last().click();
  await expect(playground.problems.last()).toContainText("1002:7");
  await expect(playground.problems.last().getByRole("button", { name: /^Change to/ })).toBeVisible();
  await expect.poll(() => selectionIsInView(page)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tapped problem comes into view, and stays there when the keyboard opens", async ({ playground, page }) => {
    await playground.open(queues(60));
    for (const index of [40, 3, 59, 20]) {
      await page.setViewportSize({ width: 360, height: 640 });
      await playground.problems.nth(index).locator(".message").tap();
      await playground.ready();
      await expect.poll(() => selectionIsInView(page)).toBe(true);
      await page.setViewportSize({ width: 360, height: 380 });
      await expect.poll(() => selectionIsInView(page)).toBe(true);
    }
  });

  test("Undo and Redo can be tapped", async ({ playground }) => {
    await playground.open(bucket);
    await playground.setText("# gone");
    await playground.button("Undo").tap();
    await playground.expectText(bucket);
    await playground.button("Redo").tap();
    await playground.expectText("# gone");
  });
});

test("under a syntax error, the resolved template cannot be copied or downloaded", async ({ playground }) => {
  await playground.open({ template: "Resources: [", pane: "resolved" });
  await expect(playground.button("Copy")).toBeDisabled();
  await expect(playground.button("Download")).toBeDisabled();
  await playground.setText(bucket);
  await expect(playground.button("Copy")).toBeEnabled();
});
