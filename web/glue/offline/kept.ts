// The copies of the site's files that this browser keeps. Whoever downloads a file keeps it, because the service
// worker does not see a first visit, nor an embed. Storage may be refused at any step, which only loses the copy.

import { download, downloadText, downloadTimeout } from "../engine/download";

export const openCopies = async () => caches.open("cfnplay");

export function keep(url: URL | string, response: Response): Promise<void> {
  return openCopies()
    .then((copies) => copies.put(url, response))
    .catch(() => {});
}

/** Fetches a small text file, and keeps it. */
export async function downloadKept(url: URL): Promise<string> {
  const text = await downloadText(url);
  void keep(url, new Response(text));
  return text;
}

/** Finds the engine's copy, and drops those of other releases: an embed has no service worker to do so. */
async function findEngine({ href }: URL): Promise<Response | undefined> {
  const copies = await openCopies();
  const stem = href.slice(0, href.lastIndexOf("-"));
  for (const { url } of await copies.keys()) if (url !== href && url.startsWith(stem)) void copies.delete(url);
  return copies.match(href);
}

/** Settles once the engine that this page downloaded has been stored. */
export let engineKept: Promise<void> | undefined;

/**
 * Compiles the engine, and keeps it once that has proved it whole. Frames take turns, so that the first on a page
 * downloads it and the rest read its copy, whatever the server says about caching.
 */
export async function compileKept<Module>(url: URL, compile: (response: Response) => Promise<Module>): Promise<Module> {
  const inFrame = parent !== window;
  let endTurn = () => {};
  let copy: Response | undefined;
  if (inFrame) {
    try {
      endTurn = await new Promise<() => void>((begin, fail) => {
        const turn = () => new Promise<void>((end) => begin(end));
        navigator.locks.request(url.href, { signal: AbortSignal.timeout(4 * downloadTimeout) }, turn).catch(fail);
      });
      copy = await findEngine(url);
    } catch {}
  }
  if (copy) {
    endTurn();
    return compile(copy);
  }
  try {
    const response = await download(url);
    // The service worker marks the copy that it answers with.
    const fresh = response.headers.has("Kept") ? undefined : response.clone();
    const module = await compile(response);
    engineKept = fresh && keep(url, new Response(fresh.body, { headers: { Kept: "yes" } }));
    if (inFrame) await engineKept;
    return module;
  } finally {
    endTurn();
  }
}
