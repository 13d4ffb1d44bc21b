import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Bridge, Range } from "../page/bridge";
import { blank, blanks, endOfInsertion, forgetBlanks, insertWithBlanks, nextBlank, previousBlank } from "./blanks";
import { prose } from "./prose";

/** internal/assist's Completions. */
interface Completions {
  range: Range;
  comma?: number;
  items?: Item[];
}

interface Item {
  label: string;
  kind: string;
  detail?: string;
  text: string;
  topic?: object;
}

/** What typing must have just left before the cursor, for a list to open by itself. */
const trigger = /([\w!.:"'[{<-]|\S )$/;

/** Some keyboards paste by typing. Whole lines that arrive at once open no list. */
const gainedLines = StateField.define({
  create: () => false,
  update(gained, { docChanged, changes }) {
    let lines = 1;
    changes.iterChanges((_from, _to, _start, _end, text) => {
      lines = Math.max(lines, text.lines);
    });
    return docChanged ? lines > 1 : gained;
  },
});

const reachBlank = StateEffect.define();

/** Whether the cursor has just been put in a blank. */
const inNewBlank = StateField.define({
  create: () => false,
  update: (was, { effects, docChanged, selection }) =>
    effects.some((effect) => effect.is(reachBlank)) || (was && !docChanged && !selection),
});

/** Opens the list as typing would. After `startCompletion`, it would go on offering functions for whatever is typed. */
function suggestForBlank(view: EditorView): boolean {
  view.dispatch({ effects: reachBlank.of(null), userEvent: "input.type" });
  return true;
}

export function completion(bridge: Bridge): Extension {
  async function source(context: CompletionContext): Promise<CompletionResult> {
    const { state, pos, explicit } = context;
    // After a null, CodeMirror would not ask again about the keys that were pressed while it waited.
    const none = { from: pos, options: [] };
    const forBlank = !explicit && state.field(inNewBlank);
    const wasTyped = context.matchBefore(trigger) && !state.field(gainedLines);
    if (state.readOnly || !(explicit || forBlank || wasTyped)) return none;
    const question = { at: pos, explicit: explicit || forBlank };
    const found = await bridge.ask<Completions>("complete", { question }).catch(() => undefined);
    // Where any text would do, Tab and Enter must not take a function that nobody asked for.
    const items = found?.items?.filter(({ kind }) => !forBlank || kind !== "function");
    if (!found || !items?.length) return none;
    return { ...found.range, filter: false, options: items.map((item) => option(found, item)) };
  }

  function option(found: Completions, item: Item): Completion {
    const { label, kind, detail, topic } = item;
    return {
      label,
      detail,
      type: kind,
      info: topic && (() => describe(topic)),
      apply(view, _picked, from, to) {
        if (found.comma) view.dispatch({ changes: { from: found.comma, insert: "," }, userEvent: "input.type" });
        const shift = found.comma ? 1 : 0;
        insert(view, item, { from: from + shift, to: to + shift });
        if (kind === "type") void addRequired(view);
      },
    };
  }

  async function describe(topic: object): Promise<Node | null> {
    const description = await bridge.ask<string>("describe", { question: { topic } }).catch(() => "");
    // The first paragraph needs no scrolling, and hovering shows the rest.
    return description ? prose(description.trim().split("\n")[0] ?? "") : null;
  }

  /** A type's schema is a download, so its properties follow only once it is picked. */
  async function addRequired(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const question = { at: selection.main.head };
    const found = await bridge.ask<Completions>("required", { question }).catch(() => undefined);
    if (found?.items?.[0] && view.state.doc === doc) insert(view, found.items[0], found.range);
  }

  return [
    gainedLines,
    inNewBlank,
    autocompletion({ override: [source], activateOnTypingDelay: 40 }),
    blanks,
    Prec.highest(
      keymap.of([
        { key: "Tab", run: tab, shift: previousBlank },
        { key: "Escape", run: forgetBlanks },
      ]),
    ),
  ];
}

/** Writes an item. Tab moves among its blanks, and each gets its own list. */
function insert(view: EditorView, { text }: Item, range: Range): void {
  insertWithBlanks(view, range, text);
  if (text.includes(blank)) suggestForBlank(view);
}

/** While a suggestion is being filled in, Tab never indents. */
function tab(view: EditorView): boolean {
  return acceptCompletion(view) || (nextBlank(view) && suggestForBlank(view)) || endOfInsertion(view);
}
