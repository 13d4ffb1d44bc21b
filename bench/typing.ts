import { readFileSync } from "node:fs";
import { fragmentOf } from "../e2e/support/links";
import { generatedTemplate } from "../e2e/support/templates";
import { openBrowser, ready } from "./site";

/** Types into a large template with each pane open in turn, and gives the lengths of the tasks that took over 50 ms. */
export async function* typeInEachPane(dist: string, large: string[] | number) {
  const template = typeof large === "number" ? generatedTemplate(large) : readFileSync(large[0] as string, "utf8");
  const { page, url, close } = await openBrowser(dist);
  try {
    await page.goto(`${url}index.html${fragmentOf({ template })}`);
    await ready(page);
    await page
      .getByRole("button", { name: /^Explain / })
      .first()
      .click();
    const longTasks = await page.evaluateHandle(() => {
      const durations: number[] = [];
      new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
        type: "longtask",
      });
      return durations;
    });

    for (const tab of await page.locator(".stack").getByRole("tab").all()) {
      await tab.click();
      await ready(page);
      await page.locator("#editor .cm-line", { hasText: "QueueName" }).first().click();
      await page.keyboard.press("Home");
      await page.waitForTimeout(500);
      await longTasks.evaluate((durations) => durations.splice(0));
      // This passes through broken text and mistakes, and ends with the template as it was.
      const line = "DelaySeconds: !Ref Env";
      await page.keyboard.type(line, { delay: 80 });
      for (const _ of line) await page.keyboard.press("Backspace", { delay: 80 });
      await ready(page);
      await page.waitForTimeout(500);
      yield { pane: await tab.innerText(), longTasks: await longTasks.jsonValue() };
    }
  } finally {
    await close();
  }
}
