import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/browser";
import { serve } from "../e2e/support/server";

/** Serves the site, and gives a blank page in a new browser. */
export async function openBrowser(dist: string) {
  const server = await serve(dist);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  return { browser, page, url: server.url, close: () => browser.close().then(server.close) };
}

export const ready = (page: Page) => page.waitForFunction(() => document.querySelector("[data-status=ready]") !== null);
