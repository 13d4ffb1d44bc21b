import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Bridge } from "../page/bridge";
import { showValues } from "./values";

/** Loads completion, hover and navigation after the first result, and gives them to every tab. */
export function assistance(bridge: Bridge): Extension {
  const slot = new Compartment();
  let loaded: Extension | undefined;
  let loading = false;
  return [
    slot.of([]),
    EditorState.transactionExtender.of(({ startState }) =>
      loaded && slot.get(startState) !== loaded ? { effects: slot.reconfigure(loaded) } : null,
    ),
    EditorView.updateListener.of(async ({ view, transactions }) => {
      if (loading || !transactions.some(({ effects }) => effects.some((effect) => effect.is(showValues)))) return;
      loading = true;
      try {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        loaded = await (await import("../assist/assist")).assist(bridge);
        view.dispatch({});
      } catch {
        // The editor works without it, and the next result tries again.
        loading = false;
      }
    }),
  ];
}
