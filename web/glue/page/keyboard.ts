import { byId } from "./dom";

/** Adds the keys that work outside the editor. index.html lists them for the user. */
export function attachKeyboard(): void {
  addEventListener("keydown", moveAmongTabs);
  addEventListener("keydown", pressShortcut);
}

function moveAmongTabs(event: KeyboardEvent): void {
  const tab = event.target as HTMLElement;
  // With these, an arrow key goes back or forward in the browser.
  if (tab.role !== "tab" || event.altKey || event.metaKey) return;
  const tabs = [...(tab.parentElement as HTMLElement).querySelectorAll<HTMLElement>("[role=tab]")];
  const at = tabs.indexOf(tab);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  tabs.at(next)?.focus();
  tabs.at(next)?.click();
}

const buttonsByKey: Record<string, string> = { s: "share", o: "open-file" };

function pressShortcut(event: KeyboardEvent): void {
  const id = buttonsByKey[event.key];
  if (!id || !(event.ctrlKey || event.metaKey) || event.altKey || !byId(id)?.offsetParent) return;
  event.preventDefault();
  byId(id).click();
}
