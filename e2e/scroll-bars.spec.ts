import { launchOptions } from "./support/browser";
import { queues } from "./support/samples";
import { expect, test } from "./support/test";

test.use({ launchOptions: { ...launchOptions(), ignoreDefaultArgs: ["--hide-scrollbars"] } });

test("dragging the scroll bar to its end shows the last of 250 problems whole", async ({ playground, page }) => {
  await playground.open(queues(250));
  const list = await page.getByLabel("List of problems").evaluate((element) => element.getBoundingClientRect());
  const thumb = { x: list.right - 5, y: list.top + 15 };
  await page.mouse.move(thumb.x, thumb.y);
  await page.mouse.down();
  await page.mouse.move(thumb.x, list.bottom + 20, { steps: 40 });
  await page.mouse.up();
  await expect(playground.problems.last().getByRole("button", { name: /^Change to/ })).toBeInViewport();
});
