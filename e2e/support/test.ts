import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Playground } from "./playground";
import { dist, serve } from "./server";

export { expect };

/** Every test also fails on an uncaught error, a breach of the content policy, or a request that leaves loopback. */
export const test = base.extend<{ playground: Playground }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(dist);
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (message) => /Content.Security.Policy|^panic:/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url()) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
  playground: ({ page }, use) => use(new Playground(page)),
});

export async function expectAccessible(page: Page, what: string): Promise<void> {
  // The legacy mode spares a blank page for each run.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, what).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page, what: string): Promise<void> {
  const wide = await page.evaluate(() =>
    [...document.querySelectorAll(`html, .scroll, .card, dialog${innerWidth < 768 ? ", .cm-scroller" : ""}`)]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.cloneNode() as Element)
      .map((element) => element.outerHTML),
  );
  expect.soft(wide, what).toEqual([]);
}
