import { type Extension, type StateEffectType, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Decorates the text from the last value of an effect. Until the next one, the decorations move with the edits. */
export function decorationsOf<Value>(
  type: StateEffectType<Value>,
  decorate: (doc: Text, value: Value) => DecorationSet,
): Extension {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, { effects, changes, newDoc }) {
      const effect = effects.find((candidate) => candidate.is(type));
      return effect ? decorate(newDoc, effect.value) : decorations.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}
