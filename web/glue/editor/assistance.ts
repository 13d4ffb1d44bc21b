import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Bridge } from "../page/bridge";
import { showValues } from "./values";

/** How long after the first result the download starts, so that the panes are drawn first. */
const delay = 200;

/** Loads completion, hover and navigation after the first result, or once the editor has the focus. Every tab gets them. */
export function assistance(bridge: Bridge): Extension {
  const slot = new Compartment();
  let loaded: Extension | undefined;
  let loading = false;
  let isTyping = false;

  async function load(view: EditorView): Promise<void> {
    if (loading) return;
    loading = true;
    try {
      loaded = await (await import("../assist/assist")).assist(bridge);
      // What was typed meanwhile gets its suggestions now.
      view.dispatch(isTyping && view.hasFocus ? { userEvent: "input.type" } : {});
    } catch {
      // The editor works without it, and the next result tries again.
      loading = false;
    }
  }

  return [
    slot.of([]),
    EditorState.transactionExtender.of(({ startState }) =>
      loaded && slot.get(startState) !== loaded ? { effects: slot.reconfigure(loaded) } : null,
    ),
    EditorView.updateListener.of(
      ({ view, transactions, docChanged, selectionSet, focusChanged, state, startState }) => {
        if (docChanged || selectionSet) {
          const keptItsLines = state.doc.lines === startState.doc.lines;
          isTyping = keptItsLines && transactions.some((transaction) => transaction.isUserEvent("input.type"));
        }
        const hasResult = transactions.some(({ effects }) => effects.some((effect) => effect.is(showValues)));
        if (hasResult && !loading) setTimeout(load, delay, view);
        if (focusChanged) void load(view);
      },
    ),
  ];
}
