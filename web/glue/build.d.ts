// What tools/build supplies. Paths are relative to the site's root.

declare const WASM_PATH: string;
declare const WASM_BYTES: number;
declare const WORKER_PATH: string;
declare const LAYOUT_WORKER_PATH: string;
declare const ASSIST_STYLES_PATH: string;
declare const SCHEMAS_PATH: string;
declare const LESSONS_PATH: string;

/** The toolchain's wasm_exec.js, wrapped so that it sees the given scope in place of the globals. */
declare module "go-runtime" {
  interface Go {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  export function loadRuntime(
    scope: object,
    startTimer: (callback: () => void, delay: number) => unknown,
    stopTimer: (timer: never) => void,
  ): new () => Go;
}
