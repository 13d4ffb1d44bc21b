// Loads the module and the editor side by side, then starts the engine in a worker and the UI here.

import { EngineClient } from "./engine/client";
import { compileModule } from "./engine/download";
import { compileKept } from "./offline/kept";
import { showFailure, showProgress } from "./page/loading";

async function startEngine() {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly turned off.");
  const url = new URL(WASM_PATH, document.baseURI);
  const module = await compileKept(url, (response) =>
    compileModule(response, (bytes) => showProgress(bytes / WASM_BYTES)),
  );
  return { module, client: new EngineClient(module) };
}

try {
  const [{ module, client }, { runPage }] = await Promise.all([startEngine(), import("./page/page")]);
  await runPage(module, client);
  showFailure("The page stopped unexpectedly. Reload it to get your draft back.");
} catch (error) {
  showFailure(error instanceof Error ? error.message : String(error));
}
