// The source of dist/cfnplay.js.

import { downloadModule, downloadText } from "../engine/download";
import { Engine } from "../engine/engine";
import type * as api from "./cfnplay";

const wasm = new URL(WASM_PATH, import.meta.url);
const schemas = new URL(SCHEMAS_PATH, import.meta.url);

async function engineFromDisk(): Promise<Engine> {
  // The name is kept from bundlers, which would look for it in a browser build.
  const moduleName = ["node", "fs"].join(":");
  const { readFileSync }: typeof import("node:fs") = await import(moduleName);
  const module = await WebAssembly.compile(readFileSync(wasm));
  return new Engine(module, async (name) => readFileSync(new URL(name, schemas), "utf8"));
}

async function engineFromServer(): Promise<Engine> {
  return new Engine(await downloadModule(wasm), (name) => downloadText(new URL(name, schemas)));
}

function stackText(stack: api.Input["stack"]): string {
  return typeof stack === "string" ? stack : stack ? JSON.stringify(stack) : "";
}

export const createEngine: typeof api.createEngine = async () => {
  const engine = await (wasm.protocol === "file:" ? engineFromDisk() : engineFromServer());
  await engine.start();

  async function ask(method: string, { template, stack, ...request }: api.Input) {
    if (typeof template !== "string") throw new TypeError("template must be a string of YAML or JSON");
    const { result, error, trace } = await engine.ask({
      method,
      template,
      stack: stackText(stack),
      request: JSON.stringify(request),
    });
    if (result === undefined) throw new Error(trace ? `${error}\n\n${trace}` : error);
    return JSON.parse(result);
  }

  async function diff({ before, ...input }: api.DiffInput) {
    if (typeof before?.template !== "string") throw new TypeError("before.template must be a string of YAML or JSON");
    const request = { ...input, before: { template: before.template, stack: stackText(before.stack) } };
    return ask("diff", request);
  }

  return {
    check: (input) => ask("check", input),
    evaluate: (input) => ask("evaluate", input),
    expand: (input) => ask("expand", input),
    diff,
  };
};
