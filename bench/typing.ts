import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { fragmentOf } from "../e2e/support/links";
import { generatedTemplate } from "../e2e/support/templates";
import { openBrowser, ready } from "./site";

const textOf = (large: string[] | number) =>
  typeof large === "number" ? generatedTemplate(large) : readFileSync(large[0] as string, "utf8");

/** Gives each queue and each function a problem, with a fix. */
const withMisspellings = (template: string) =>
  template.replaceAll(/ (MessageRetentionPeriod|VisibilityTimeout|Environment):/g, " $1x:");

async function openOn(dist: string, template: string) {
  const browser = await openBrowser(dist);
  await browser.page.goto(`${browser.url}index.html${fragmentOf({ template })}`);
  await ready(browser.page);
  return browser;
}

const clickInResource = (page: Page) => page.locator("#editor .cm-line", { hasText: "QueueName" }).first().click();

/** Pins the template, and gives the generated one another environment. The preview then runs beside every later pane too. */
async function beginUpdate(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Mark as deployed" }).click();
  for (const env of await page.getByRole("combobox", { name: "Env" }).all()) await env.selectOption("prod");
  await ready(page);
}

/** The longest task by the clock, and by processor time, which other work on the machine does not stretch. */
function longestTasks(trace: Buffer): { clock: number; processor: number } {
  const events: { name: string; pid: number; tid: number; dur?: number; tdur?: number }[] = JSON.parse(
    trace.toString(),
  ).traceEvents;
  const main = events.find(({ name }) => name === "FireAnimationFrame");
  const tasks = events.filter(
    ({ name, pid, tid }) => name.endsWith("RunTask") && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  const longest = (key: "dur" | "tdur") => Math.max(...tasks.map((task) => task[key] ?? 0)) / 1000;
  return { clock: longest("dur"), processor: longest("tdur") };
}

/** Types into a large template full of problems with each pane open in turn, and gives the longest tasks of the main thread. */
export async function* typeInEachPane(dist: string, large: string[] | number) {
  const { page, browser, close } = await openOn(dist, withMisspellings(textOf(large)));
  try {
    await page
      .getByRole("button", { name: /^Explain / })
      .first()
      .click();

    for (const tab of await page.locator(".stack").getByRole("tab").all()) {
      await tab.click();
      await ready(page);
      if ((await tab.innerText()) === "Changes") await beginUpdate(page);
      await clickInResource(page);
      await page.keyboard.press("Home");
      await page.waitForTimeout(500);
      await browser.startTracing(page, { categories: ["devtools.timeline", "toplevel"] });
      // This passes through broken text and mistakes, and ends with the template as it was.
      const line = "DelaySeconds: !Ref Env";
      await page.keyboard.type(line, { delay: 80 });
      for (const _ of line) await page.keyboard.press("Backspace", { delay: 80 });
      await ready(page);
      await page.waitForTimeout(500);
      yield { pane: (await tab.innerText()).split("\n")[0] as string, ...longestTasks(await browser.stopTracing()) };
    }
  } finally {
    await close();
  }
}

/** Makes 2,000 edits, and now and then gives the memory of the page's process, which holds the worker too. */
export async function* memoryWhileEditing(dist: string, large: string[] | number) {
  const { page, browser, close } = await openOn(dist, textOf(large));
  try {
    const [pageTools, browserTools] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
    await clickInResource(page);
    await page.keyboard.press("Home");
    for (let edits = 1; edits <= 2000; edits++) {
      await page.keyboard.press(edits % 2 === 1 ? "x" : "Backspace");
      await ready(page);
      if (edits % 500 !== 0) continue;
      await pageTools.send("HeapProfiler.collectGarbage");
      const { processInfo } = await browserTools.send("SystemInfo.getProcessInfo");
      const kilobytes = processInfo
        .filter(({ type }) => type === "renderer")
        .map(({ id }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)])));
      yield {
        edits,
        megabytes: Math.max(...kilobytes) / 1000,
        nodes: (await pageTools.send("Memory.getDOMCounters")).nodes,
      };
    }
  } finally {
    await close();
  }
}
