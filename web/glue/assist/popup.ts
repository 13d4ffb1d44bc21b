import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { element } from "../page/elements";

const setPopup = StateEffect.define<Tooltip | null>();

const popup = StateField.define<Tooltip | null>({
  create: () => null,
  update(open, { effects, docChanged, selection }) {
    const effect = effects.find((candidate) => candidate.is(setPopup));
    if (effect) return effect.value;
    return docChanged || selection ? null : open;
  },
  provide: (field) => showTooltip.from(field),
});

/** One box at a time by the text. It closes on Escape, on an edit, and when the cursor moves. */
export const popups: Extension = [popup, Prec.high(keymap.of([{ key: "Escape", run: closePopup }]))];

export function closePopup(view: EditorView): boolean {
  if (!view.state.field(popup, false)) return false;
  view.focus();
  view.dispatch({ effects: setPopup.of(null) });
  return true;
}

/** A box shows only while its text is in view, so this scrolls there. */
function show(view: EditorView, pos: number, dom: HTMLElement): void {
  view.dispatch({ effects: [setPopup.of({ pos, create: () => ({ dom }) }), EditorView.scrollIntoView(pos)] });
}

/** Opens a box that takes the focus: its field, its first choice, or else itself. */
export function openDialog(view: EditorView, pos: number, label: string, content: HTMLElement): void {
  const dom = element("div.popup", content);
  Object.assign(dom, { role: "dialog", ariaLabel: label, tabIndex: -1 });
  dom.addEventListener("keydown", (event) => event.key === "Escape" && closePopup(view));
  dom.addEventListener("focusout", ({ relatedTarget }) => {
    const left = relatedTarget instanceof Node && !dom.contains(relatedTarget) && !view.dom.contains(relatedTarget);
    if (left) view.dispatch({ effects: setPopup.of(null) });
  });
  show(view, pos, dom);
  const first = dom.querySelector<HTMLElement>("input, li button") ?? dom;
  first.focus({ preventScroll: true });
  if (first instanceof HTMLInputElement) first.select();
}

/** Says something by the cursor, and leaves the focus in the editor. */
export function tell(view: EditorView, message: string): void {
  const dom = element("div.popup", element("p.popup-message", message));
  show(view, view.state.selection.main.head, dom);
  view.dispatch({ effects: EditorView.announce.of(message) });
}
