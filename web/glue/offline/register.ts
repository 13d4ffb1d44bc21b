/** Long enough for the first result to have the network and the processor to itself. */
const delay = 1500;

/** Installs the service worker. Where that is refused, the site works as before, but only online. */
export function workOffline(): void {
  // Every script is one folder below the site's root.
  const register = async () => navigator.serviceWorker.register(new URL("../sw.js", import.meta.url));
  setTimeout(() => register().catch(() => {}), delay);
}
