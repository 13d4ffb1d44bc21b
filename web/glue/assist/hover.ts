import { type Extension, Prec } from "@codemirror/state";
import { closeHoverTooltips, type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Bridge, Range } from "../page/bridge";
import { button, element } from "../page/elements";
import { asCommand } from "./command";
import { findReferences, goToDefinition, rename } from "./navigation";
import { closePopup, openDialog, tell } from "./popup";
import { prose } from "./prose";

/** internal/assist's Hover. */
interface Hover {
  range: Range;
  title: string;
  facts?: string[];
  value?: string;
  note?: string;
  explain?: Range;
  description?: string;
  rows?: { name: string; value: string }[];
  link?: string;
  named?: boolean;
}

export function hover(bridge: Bridge): Extension {
  const ask = (at: number) => bridge.ask<Hover | null>("hover", { question: { at } }).catch(() => null);

  async function showAtCursor(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const { from } = selection.main;
    const found = (await ask(from)) ?? (await ask(from - 1));
    if (view.state.doc !== doc) return;
    if (found) openDialog(view, from, `About ${found.title}`, card(bridge, view, found));
    else tell(view, "Put the cursor on a type, a property, a name or a function to learn about it.");
  }

  return [
    hoverTooltip(
      async (view, pos, side) => {
        const { doc } = view.state;
        const found = await ask(side < 0 ? pos - 1 : pos);
        if (!found || view.state.doc !== doc || view.dom.querySelector(".popup")) return null;
        const { from, to } = doc.lineAt(pos);
        const create = () => ({ dom: card(bridge, view, found) });
        return { pos: Math.max(from, found.range.from), end: Math.min(to, found.range.to), create };
      },
      { hideOnChange: true },
    ),
    Prec.high(keymap.of([{ key: "Mod-i", run: asCommand(showAtCursor) }])),
  ];
}

function card(bridge: Bridge, view: EditorView, found: Hover): HTMLElement {
  const { title, facts, value, note, description, rows, explain, link, named, range } = found;
  const action = (classes: string, label: string, run: () => unknown) =>
    button(classes, label, () => {
      closePopup(view);
      view.dispatch({ effects: closeHoverTooltips });
      run();
    });
  const actions = [
    explain && action("small.icon-explain", "Explain", () => bridge.playground.explain(explain.from, explain.to)),
    named && action("small", "Definition", () => goToDefinition(bridge, view, range.from)),
    named && action("small", "References", () => findReferences(bridge, view, range.from)),
    named && !view.state.readOnly ? action("small", "Rename", () => rename(bridge, view, range.from)) : undefined,
    link ? Object.assign(element("a.push", "AWS docs"), { href: link, target: "_blank", rel: "noopener" }) : false,
  ];
  const body = element(
    "div.hover-body",
    value && value !== rows?.[0]?.value && element("p.hover-value", value),
    description && prose(description),
    rows && element("dl", ...rows.flatMap((row) => [element("dt", row.name), element("dd", row.value)])),
    note && element("p.hint", note),
  );
  Object.assign(body, { tabIndex: 0, role: "group", ariaLabel: "Details" });
  return element(
    "div.hover-card",
    element("p.hover-head", element("strong", title), facts && element("span.hint", facts.join(" · "))),
    body.hasChildNodes() && body,
    actions.some(Boolean) && element("div.row", ...actions),
  );
}
