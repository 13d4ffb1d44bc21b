import { StateEffect, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, WidgetType } from "@codemirror/view";
import { decorationsOf } from "./decorations";

/** internal/view's ChangeMark. */
export interface ChangeMark {
  at: number;
  within?: string[];
  severity: "error" | "warning";
  text: string;
}

export const showChangeMarks = StateEffect.define<ChangeMark[]>();

class Label extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: Label): boolean {
    return other.text === this.text;
  }

  // The style sheet draws the words, so that they are no part of the text that is copied.
  toDOM(): HTMLElement {
    const element = Object.assign(document.createElement("span"), { className: "change-mark", ariaHidden: "true" });
    element.dataset.text = this.text;
    return element;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function decorate(doc: Text, marks: ChangeMark[]): DecorationSet {
  const decorations = marks.flatMap(({ at, severity, text }) => {
    const { from, to } = doc.lineAt(Math.min(at, doc.length));
    return [
      Decoration.line({ class: `changed-line ${severity}` }).range(from),
      Decoration.widget({ widget: new Label(text), side: 1 }).range(to),
    ];
  });
  return Decoration.set(decorations, true);
}

/** Marks the lines whose edits would replace a resource, lose its data or fail the update. */
export const changeMarks = decorationsOf(showChangeMarks, decorate);
