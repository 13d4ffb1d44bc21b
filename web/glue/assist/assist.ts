import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Bridge } from "../page/bridge";
import { completion } from "./completion";
import { loadStyles } from "./elements";
import { hover } from "./hover";
import { navigation } from "./navigation";
import { popups } from "./popup";

/** The editor's features that the first result does not need. */
export async function assist(bridge: Bridge): Promise<Extension> {
  await loadStyles();
  return [
    completion(bridge),
    popups,
    hover(bridge),
    navigation(bridge),
    EditorView.editorAttributes.of({ "data-assisted": "" }),
  ];
}
