import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openBrowser, ready } from "./site";
import { peerFolder } from "./subjects";

const megabytes = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / 1e6;

/** The gzipped size of every file that the page asks for before its first result. */
export async function pageDownload(dist: string): Promise<number> {
  const { page, url, close } = await openBrowser(dist);
  try {
    const paths = new Set<string>();
    page
      .context()
      .on("request", (request) => request.url().startsWith(url) && paths.add(request.url().slice(url.length)));
    await page.goto(`${url}index.html`, { waitUntil: "commit" });
    await ready(page);
    return megabytes([...paths].map((path) => join(dist, path)));
  } finally {
    await close();
  }
}

export function peerDownload(): number {
  const code = readdirSync(peerFolder).filter((name) => /\.(js|wasm)$/.test(name));
  return megabytes(code.map((name) => join(peerFolder, name)));
}
