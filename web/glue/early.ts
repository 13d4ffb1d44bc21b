// Inlined in index.html, so that it runs before the first paint.

import { showFailure } from "./page/loading";
import { restoreTheme } from "./page/theme";

document.documentElement.classList.toggle("embed", new URLSearchParams(location.search).has("embed"));
restoreTheme();

addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && showFailure(`${target.src} could not be loaded.`),
  true,
);
