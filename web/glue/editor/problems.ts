import { isolateHistory } from "@codemirror/commands";
import {
  type Diagnostic,
  forEachDiagnostic,
  nextDiagnostic,
  previousDiagnostic,
  setDiagnostics,
} from "@codemirror/lint";
import {
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  type TransactionSpec,
} from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Range } from "../page/bridge";

/** An edit of the editor's text. Go leaves out a range that is empty at 0. */
interface Edit {
  range?: Range;
  text: string;
}

export interface Problem {
  rule: string;
  severity: "error" | "warning" | "info";
  message: string;
  range?: Range;
  within?: string[];
  fix?: { label: string; edits: Edit[] };
}

/** Applies edits as one step of the undo history. */
export function applyEdits(view: EditorView, edits: Edit[], effects?: StateEffect<unknown>): void {
  view.dispatch({
    effects,
    changes: edits.map(({ range, text }) => ({ from: range?.from ?? 0, to: range?.to ?? 0, insert: text })),
    annotations: isolateHistory.of("full"),
    userEvent: "input.fix",
  });
  view.focus();
}

const setShown = StateEffect.define<string>();

/** The problems that are underlined, as JSON, until the text changes. */
const shown = StateField.define({
  create: () => "",
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setShown))?.value ?? (docChanged ? "" : old),
});

/**
 * Underlines the problems of the state's text. Scrolling brings the same ones again, and they are left as they are,
 * since setting them closes the message that is open.
 */
export function showProblems(state: EditorState, problems: Problem[]): TransactionSpec {
  const json = JSON.stringify(problems);
  if (json === state.field(shown)) return {};
  const diagnostics = problems.map((problem) => toDiagnostic(state.doc, problem));
  const { effects = [] } = setDiagnostics(state, diagnostics);
  return { effects: [effects, setShown.of(json)].flat() };
}

function toDiagnostic(doc: Text, { range, severity, message, rule, fix }: Problem): Diagnostic {
  const clamp = (offset = 0) => Math.min(offset, doc.length);
  // A fix is for the text that was checked. After an edit, its successor is moments away.
  const actions = fix && [
    { name: fix.label, apply: (view: EditorView) => view.state.doc === doc && applyEdits(view, fix.edits) },
  ];
  return { from: clamp(range?.from), to: clamp(range?.to), severity, message, source: rule, actions };
}

/** Applies the fix that is nearest the cursor on its line. */
function fixAtCursor(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  const fixes: { distance: number; apply(): void }[] = [];
  forEachDiagnostic(view.state, ({ actions }, from, to) => {
    const action = actions?.[0];
    if (!action || to < line.from || from > line.to) return;
    fixes.push({ distance: Math.max(from - head, head - to, 0), apply: () => action.apply(view, from, to) });
  });
  fixes.sort((a, b) => a.distance - b.distance)[0]?.apply();
  return true;
}

export const problemMarks: Extension = [
  shown,
  keymap.of([
    { key: "Mod-.", run: fixAtCursor },
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
  ]),
];
