import { StateEffect, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, WidgetType } from "@codemirror/view";
import type { Range } from "../page/bridge";
import { decorationsOf } from "./decorations";

/** The values to show at the ends of lines, and the text that false conditions drop. */
export interface Values {
  inline?: { at: number; text: string }[];
  dropped?: Range[];
}

export const showValues = StateEffect.define<Values>();

class InlineValue extends WidgetType {
  constructor(
    private readonly text: string,
    private readonly column: number,
  ) {
    super();
  }

  override eq(other: InlineValue): boolean {
    return other.text === this.text && other.column === this.column;
  }

  // The style sheet draws the value, so that it is no part of the text that is copied or read out.
  toDOM(): HTMLElement {
    const element = document.createElement("span");
    element.className = "inline-value";
    element.dataset.value = this.text;
    element.style.setProperty("--column", `${this.column}`);
    element.ariaHidden = "true";
    return element;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const droppedText = Decoration.mark({ class: "dropped-text", attributes: { title: "Left out by a false condition" } });

function decorate(doc: Text, { inline = [], dropped = [] }: Values): DecorationSet {
  const values = inline
    .filter(({ at }) => at <= doc.length)
    .map(({ at, text }) =>
      Decoration.widget({ widget: new InlineValue(text, doc.lineAt(at).length), side: 2 }).range(at),
    );
  const marks = dropped
    .filter(({ from, to }) => from < to && to <= doc.length)
    .map(({ from, to }) => droppedText.range(from, to));
  return Decoration.set([...values, ...marks], true);
}

export const values = decorationsOf(showValues, decorate);
