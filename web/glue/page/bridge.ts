import type { EngineClient } from "../engine/client";

/** A half-open range of the editor's text. */
export interface Range {
  from: number;
  to: number;
}

/** The bytes are null for a file that could not be read. */
interface OpenedFile {
  name: string;
  bytes: Uint8Array | null;
}

/** Which of a folder's files are read, and how many at most. */
export interface FolderRules {
  extensions: string[];
  /** The names of the folders that are not entered. */
  skipped: string[];
  maxFiles: number;
  maxBytes: number;
}

/** What the UI in Go lets TypeScript do. web/browser/exports.go fills it in. */
export interface Playground {
  /** The text in the editor changed: `from` to `to` of the old text was replaced, and it grew by `growth`. */
  edited(text: string, from: number, to: number, growth: number): void;
  scrolled(from: number, to: number): void;
  mocksEdited(text: string): void;
  /** A name in the editor's text was changed everywhere. `kind` is its section's noun. */
  renamed(kind: string, from: string, to: string): void;
  /** Files were picked or dropped together. */
  openFiles(files: OpenedFile[]): void;
  folderRules: FolderRules;
  /** What was picked is past those limits. */
  refuseFolder(): void;
  /** Goes to the output that the import at an offset takes, and tells whether there is one. */
  followImport(at: number): boolean;
  /** Files were picked as the deployed version. */
  openAsDeployed(files: OpenedFile[]): void;
  /** The browser went to another entry of its history, within this page. */
  navigated(fragment: string): void;
  /** Another tab may have changed the drafts. */
  storageChanged(): void;
  /** Saves what it can, and tells whether closing the page would lose nothing. */
  safeToLeave(): boolean;
  /** The page may be about to close. */
  flush(): void;
  /** Opens the Explain pane on the expression at a range of the editor's text. */
  explain(from: number, to: number): void;
  /** Selects a range of the editor's text, and brings the editor into view. */
  select(from: number, to: number): void;
  /** What the page would send the engine now, or null if the editor's text is only part of a template. */
  input(): { template: string; stack: string; request: string } | null;
}

/** How the editor's extensions and other glue reach Go. */
export interface Bridge {
  playground: Playground;
  /**
   * Asks the engine about the current templates and stack, within the editor's tab. `options` adds fields to the
   * api.Request. It rejects with the engine's error.
   */
  ask<Result>(method: string, options?: object): Promise<Result>;
}

export function createBridge(client: EngineClient): Bridge {
  const playground = {} as Playground;
  return {
    playground,
    async ask(method, options) {
      const input = playground.input();
      if (!input) throw new Error("this works in templates, and not in the files that they include");
      const request = JSON.stringify({ ...JSON.parse(input.request), ...options });
      const { result, error } = await client.ask({ ...input, method, request });
      if (result === undefined) throw new Error(error);
      return JSON.parse(result);
    },
  };
}
