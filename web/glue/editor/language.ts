import { LRLanguage, ParseContext } from "@codemirror/language";
import { type PartialParse, Tree } from "@lezer/common";
import { parser } from "@lezer/yaml";

/** How far past the view the text is parsed, so that a short scroll finds it coloured. */
const margin = 5000;

/** Firefox has an error of its own for this. */
const isStackOverflow = (error: unknown) =>
  error instanceof RangeError || (error instanceof Error && error.name === "InternalError");

/**
 * Ends a parse soon after the view, and has the rest parsed when it is scrolled to. CodeMirror would go on for 100 KB,
 * in one long task, after each keystroke that changes the nesting. A text that is nested too deeply stays uncoloured.
 */
function bounded(parse: PartialParse, { length }: { length: number }): PartialParse {
  const context = ParseContext.get();
  const end = (context?.viewport.to ?? length) + margin;
  if (end < length) parse.stopAt(end);
  const skipsTheRest = () => parse.stoppedAt === end;
  return {
    get parsedPos() {
      return parse.parsedPos;
    },
    get stoppedAt() {
      return skipsTheRest() ? null : parse.stoppedAt;
    },
    stopAt(position) {
      if (position < end) parse.stopAt(position);
    },
    advance() {
      try {
        const tree = parse.advance();
        if (!tree || !skipsTheRest()) return tree;
        context?.skipUntilInView(end, length);
        return new Tree(tree.type, tree.children, tree.positions, length);
      } catch (error) {
        if (!isStackOverflow(error)) throw error;
        return new Tree(parser.topNode, [], [], length);
      }
    },
  };
}

/** YAML's grammar, which colours JSON too. */
export const yamlLanguage = LRLanguage.define({
  parser: parser.configure({ dialect: "coreSchema", wrap: bounded }),
});
