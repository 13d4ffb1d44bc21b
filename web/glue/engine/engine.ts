import { type FileChange, KeptFiles } from "./files";
import { type Program, runGo } from "./go";

/** A call of one of the methods in web/api. */
export interface Call {
  method: string;
  template: string;
  /** A stack file's text, or "". */
  stack: string;
  /** The rest of the request as JSON, or "". */
  request: string;
  /** The template of the request's `before`, which is quicker to pass here. */
  deployed?: string;
}

/** A call's result as JSON, or why there is none. It is incomplete if schemas that it needed could not be loaded. */
export interface Reply {
  result?: string;
  error?: string;
  /** Go's stack trace, if the error is a bug in the engine. */
  trace?: string;
  incomplete?: boolean;
}

/** What wasm/engine.go exports. */
interface Exports {
  /** The buffer holds the method, the stack, the request, the deployed template and the template, in UTF-8. */
  call(
    skipMissing: boolean,
    buffer: Uint8Array,
    ...ends: number[]
  ): string | { error: string; trace?: string; missing: string[] };
  addSchema(name: string, text: string): void;
  changeFile(set: string, path: string, text: Uint8Array, removed: boolean): void;
}

interface Instance {
  exports: Exports;
  program: Program;
}

const encoder = new TextEncoder();

const crashed = "The engine ran out of room on this template. It may be too large or too deeply nested.";

/** The Go engine on this thread. It loads the schemas that a call lacks, and starts afresh after a crash. */
export class Engine {
  #instance: Promise<Instance> | undefined;
  readonly #downloads = new Map<string, Promise<string | undefined>>();
  readonly #files = new KeptFiles();
  /** The changes that the running instance has yet to be given. */
  #unsent: FileChange[] = [];
  #buffer = new Uint8Array();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly readSchema: (name: string) => Promise<string>,
  ) {}

  /** Starts the engine, unless it is running. */
  start(): Promise<Instance> {
    this.#instance ??= instantiate(this.module);
    return this.#instance;
  }

  /** Takes effect from the next call. */
  changeFile(change: FileChange): void {
    this.#files.apply(change);
    this.#unsent.push(change);
  }

  async ask({ method, template, stack, request, deployed = "" }: Call): Promise<Reply> {
    const tried = new Set<string>();
    let incomplete = false;
    for (;;) {
      const instance = this.start();
      const { exports, program } = await instance;
      // Another call may have crashed it meanwhile.
      if (instance !== this.#instance) continue;
      let answer: ReturnType<Exports["call"]> | undefined;
      try {
        for (const { set, path, text } of this.#unsent.splice(0)) {
          exports.changeFile(set, path, encoder.encode(text), text === undefined);
        }
        const ends = this.#pack([method, stack, request, deployed, template]);
        answer = exports.call(incomplete, this.#buffer, ...ends);
      } catch {
        // An overflow of the host's stack, which Go cannot recover from, leaves no answer.
      }
      if (answer === undefined) {
        program.abandon();
        this.#instance = undefined;
        this.#unsent = this.#files.all();
        return { error: crashed };
      }
      if (typeof answer === "string") return { result: answer, incomplete };
      if (answer.missing.length === 0 || incomplete) return { error: answer.error, trace: answer.trace };

      // A file that is asked for twice did not arrive, or arrived damaged. The next call tries it again.
      const wanted = answer.missing.filter((name) => !tried.has(name));
      incomplete = wanted.length === 0;
      for (const name of wanted) tried.add(name);
      await Promise.all(wanted.map((name) => this.#load(name)));
    }
  }

  /** Writes texts into one buffer, and gives where each ends. Each object that crosses to Go costs as much as a small template. */
  #pack(texts: string[]): number[] {
    const mostBytesPerUnit = 3;
    const room = texts.reduce((sum, text) => sum + mostBytesPerUnit * text.length, 0);
    if (this.#buffer.length < room) this.#buffer = new Uint8Array(2 * room);
    let end = 0;
    return texts.map((text) => {
      if (text !== "") end += encoder.encodeInto(text, this.#buffer.subarray(end)).written;
      return end;
    });
  }

  async #load(name: string): Promise<void> {
    const download = this.#downloads.get(name) ?? this.readSchema(name).catch(() => undefined);
    this.#downloads.set(name, download);
    const text = await download;
    if (text !== undefined) (await this.start()).exports.addSchema(name, text);
    this.#downloads.delete(name);
  }
}

async function instantiate(module: WebAssembly.Module): Promise<Instance> {
  const exports = {} as Exports;
  // Vecty is in the same module, and refuses to load without a document.
  const program = await runGo(module, { document: {}, engine: exports });
  return { exports, program };
}
