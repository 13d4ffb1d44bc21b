import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { notation } from "../editor/notation";
import type { Bridge } from "../page/bridge";
import { completion } from "./completion";
import { hover } from "./hover";
import { navigation } from "./navigation";
import { popups, tell } from "./popup";
import { loadStyles } from "./styles";

function refuseComment(view: EditorView): boolean {
  if (view.state.field(notation).format !== "json") return false;
  tell(view, "JSON has no comments. Put a note under Metadata, or convert the template to YAML.");
  return true;
}

/** The editor's features that the first result does not need. */
export async function assist(bridge: Bridge): Promise<Extension> {
  await loadStyles();
  return [
    completion(bridge),
    popups,
    hover(bridge),
    navigation(bridge),
    keymap.of([{ key: "Mod-/", run: refuseComment }]),
    EditorView.editorAttributes.of({ "data-assisted": "" }),
  ];
}
