import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import { baseExtensions } from "./base";
import { difference } from "./difference";

const fromGo = Annotation.define<true>();

/** An editor in a pane, made when it is first needed. Without `onEdit` it is for reading only. */
export class SideEditor {
  #view: EditorView | undefined;

  constructor(
    private readonly parent: HTMLElement,
    private readonly label: string,
    private readonly onEdit?: (text: string) => void,
    private readonly example = "",
  ) {}

  show(text: string): void {
    this.#view ??= this.#create();
    this.#view.dispatch({
      changes: difference(this.#view.state.doc.toString(), text),
      // Undo must not bring back a secret that has been hidden again.
      annotations: [fromGo.of(true), Transaction.addToHistory.of(false)],
    });
  }

  #create(): EditorView {
    return new EditorView({
      parent: this.parent,
      extensions: [
        baseExtensions(this.label),
        this.example ? placeholder(this.example) : [],
        EditorState.readOnly.of(!this.onEdit),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((t) => t.annotation(fromGo))) this.onEdit?.(state.doc.toString());
        }),
      ],
    });
  }
}
