import { invertedEffects } from "@codemirror/commands";
import { type ChangeDesc, type Extension, StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { applyEdits } from "../editor/problems";
import type { Bridge, Range } from "../page/bridge";
import { button, element, sentence } from "../page/elements";
import { asCommand } from "./command";
import { closePopup, openDialog, tell } from "./popup";

/** internal/assist's References. */
interface References {
  name: string;
  kind: string;
  at: Range;
  definition: Range;
  uses: Range[];
  inScripts?: Range[];
}

const maxListed = 500;

/** It rides in the undo history, so that given values and mocks follow a name in both directions. */
const renamed = StateEffect.define<{ kind: string; from: string; to: string }>();
const renamings = ({ effects }: Transaction) => effects.flatMap((effect) => (effect.is(renamed) ? [effect.value] : []));

export function navigation(bridge: Bridge): Extension {
  const atCursor = (command: typeof rename) =>
    asCommand((view) => command(bridge, view, view.state.selection.main.from));
  return [
    keymap.of([
      { key: "F12", run: atCursor(goToDefinition), shift: atCursor(findReferences) },
      { key: "F2", run: atCursor(rename) },
    ]),
    invertedEffects.of((done) => renamings(done).map(({ kind, from, to }) => renamed.of({ kind, from: to, to: from }))),
    EditorView.updateListener.of(({ transactions }) => {
      for (const { kind, from, to } of transactions.flatMap(renamings)) bridge.playground.renamed(kind, from, to);
    }),
    EditorView.domEventHandlers({
      click(event, view) {
        const at = (event.ctrlKey || event.metaKey) && view.posAtCoords(event);
        if (typeof at === "number") void goToDefinition(bridge, view, at);
      },
    }),
  ];
}

/** Asks about the name at an offset. If there is none, it says so, unless `otherwise` finds something to do. */
async function askAboutName(bridge: Bridge, view: EditorView, at: number, otherwise = () => false) {
  const { doc } = view.state;
  let why = "Put the cursor on the name of a parameter, resource, condition, mapping or output.";
  const found = await bridge.ask<References | null>("references", { question: { at } }).catch((error) => {
    why = sentence(error);
  });
  if (view.state.doc !== doc) return undefined;
  if (!found && !otherwise()) tell(view, why);
  return found || undefined;
}

export async function goToDefinition(bridge: Bridge, view: EditorView, at: number): Promise<void> {
  const found = await askAboutName(bridge, view, at, () => bridge.playground.followImport(at));
  if (found) bridge.playground.select(found.definition.from, found.definition.to);
}

/** A list of lines, each of which selects its range. The arrow keys move among them. */
function listOf(bridge: Bridge, view: EditorView, ranges: Range[], definition?: Range): HTMLElement {
  const choices = ranges.slice(0, maxListed).map((range, i) => {
    const line = view.state.doc.lineAt(range.from);
    const before = line.text.slice(0, range.from - line.from).trimStart();
    const after = view.state.sliceDoc(range.from, Math.min(line.to, range.to + 60));
    const excerpt = (before.length > 24 ? `…${before.slice(-24)}` : before) + after;
    const choice = button("quiet", "", () => bridge.playground.select(range.from, range.to));
    choice.append(element("span.hint", `Line ${line.number} `), element("code", excerpt));
    if (range === definition) choice.append(element("span.hint", " definition"));
    choice.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      choices.at((i + step) % choices.length)?.focus();
    });
    return choice;
  });
  return element(
    "ul.line-list",
    ...choices.map((choice) => element("li", choice)),
    ranges.length > maxListed && element("li.hint", `The first ${maxListed} are listed.`),
  );
}

export async function findReferences(bridge: Bridge, view: EditorView, at: number): Promise<void> {
  const found = await askAboutName(bridge, view, at);
  if (!found) return;
  const { name, kind, definition, uses, inScripts } = found;
  uses.sort((a, b) => a.from - b.from);
  const count = ["is not used", "is used once"][uses.length] ?? `is used ${uses.length} times`;
  const content = element(
    "div.references",
    element("p", `The ${kind} `, element("strong", name), ` ${count}.`),
    listOf(bridge, view, [definition, ...uses], definition),
    inScripts && element("p", "Scripts name it as text:"),
    inScripts && listOf(bridge, view, inScripts),
  );
  openDialog(view, at, `References to ${name}`, content);
}

/** Lists the scripts that a rename left alone. Their ranges are those from before its edits. */
function showScripts(bridge: Bridge, view: EditorView, { name, at, inScripts = [] }: References, edits: ChangeDesc) {
  if (inScripts.length === 0) return;
  const ranges = inScripts.map(({ from, to }) => ({ from: edits.mapPos(from), to: edits.mapPos(to) }));
  const content = element(
    "div.references",
    element("p", "Renamed. These scripts still name ", element("strong", name), ", so check them:"),
    listOf(bridge, view, ranges),
  );
  openDialog(view, edits.mapPos(at.from), `Scripts that still name ${name}`, content);
}

export async function rename(bridge: Bridge, view: EditorView, at: number): Promise<void> {
  const found = !view.state.readOnly && (await askAboutName(bridge, view, at));
  if (!found) return;
  const { doc } = view.state;
  const field = Object.assign(element<HTMLInputElement>("input"), { value: found.name, spellcheck: false });
  field.autocapitalize = "off";
  const refusal = Object.assign(element("p.rename-refusal"), { role: "alert" });
  const count = found.uses.length + 1;
  const form = element(
    "form.rename",
    element("label", `New name for the ${found.kind}`, field),
    refusal,
    found.inScripts && element("p.hint", "These scripts name it as text, and will not change:"),
    found.inScripts && listOf(bridge, view, found.inScripts),
    element(
      "div.row",
      element("span.hint", count === 1 ? "1 occurrence" : `${count} occurrences`),
      button("small.quiet.push", "Cancel", () => closePopup(view)),
      element("button.small.primary", "Rename"),
    ),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = field.value.trim();
    try {
      const ranges = await bridge.ask<Range[]>("rename", { question: { at, name } });
      if (view.state.doc !== doc) return;
      const edits = ranges.map((range) => ({ range, text: name }));
      const changes = view.state.changes(ranges.map((range) => ({ ...range, insert: name })));
      applyEdits(view, edits, renamed.of({ kind: found.kind, from: found.name, to: name }));
      if (name !== found.name) showScripts(bridge, view, found, changes);
    } catch (error) {
      refusal.textContent = `Not renamed: ${(error as Error).message}.`;
      field.ariaInvalid = "true";
    }
  });
  openDialog(view, at, `Rename ${found.name}`, form);
}
