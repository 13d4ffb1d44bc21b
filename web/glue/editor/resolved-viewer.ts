import { StateEffect, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, WidgetType } from "@codemirror/view";
import type { ExpandResult, GeneratedResource } from "../library/cfnplay";
import type { Playground } from "../page/bridge";
import { decorationsOf } from "./decorations";
import { SideEditor } from "./side-editor";

/** A button that leads from a generated resource to the text that causes it. */
class SourceLink extends WidgetType {
  constructor(
    private readonly id: string,
    private readonly source: string,
    private readonly follow: (id: string) => void,
  ) {
    super();
  }

  override eq(other: SourceLink): boolean {
    return other.id === this.id && other.source === this.source;
  }

  // The style sheet draws the words, so that they are no part of the text that is copied.
  toDOM(): HTMLElement {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "source-link",
      ariaLabel: `${this.id} is from ${this.source}`,
      title: "Go to its source",
      onclick: () => this.follow(this.id),
    });
    button.dataset.source = this.source;
    return button;
  }
}

const showLinks = StateEffect.define<GeneratedResource[]>();

/** The text of the Resolved pane: the resolved template, or the expanded one. */
export class ResolvedViewer {
  readonly #editor: SideEditor;
  #generated: GeneratedResource[] = [];

  constructor(
    parent: HTMLElement,
    private readonly playground: Playground,
  ) {
    const links = decorationsOf(showLinks, (doc, generated) => this.#decorate(doc, generated));
    this.#editor = new SideEditor(parent, "Resolved template", { extensions: links });
  }

  /** Takes the engine's answer to "resolve" or to "expand". */
  show(json: string): void {
    const answer: string | ExpandResult = JSON.parse(json);
    const { template, generated } = typeof answer === "string" ? { template: answer, generated: [] } : answer;
    this.#generated = generated;
    this.#editor.show(template).dispatch({ effects: showLinks.of(generated) });
  }

  #decorate(doc: Text, generated: GeneratedResource[]): DecorationSet {
    return Decoration.set(
      generated.map(({ id, generatedFrom = "a loop", range }) =>
        Decoration.widget({ widget: new SourceLink(id, generatedFrom, this.#follow), side: 1 }).range(
          doc.lineAt(range.to).to,
        ),
      ),
    );
  }

  readonly #follow = (id: string): void => {
    const source = this.#generated.find((resource) => resource.id === id)?.sourceRange;
    if (source) this.playground.select(source.from, source.to);
  };
}
