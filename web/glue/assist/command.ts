import type { Command, EditorView } from "@codemirror/view";

/** Makes a key's command of some work that waits for the engine. It takes the key at once. */
export function asCommand(work: (view: EditorView) => Promise<void>): Command {
  return (view) => {
    void work(view);
    return true;
  };
}
