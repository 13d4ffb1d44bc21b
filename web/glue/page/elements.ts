type Child = Node | string | undefined | boolean;

/** Makes an element from "tag.class.class". Strings among the children stay text. */
export function element<T extends HTMLElement = HTMLElement>(name: string, ...children: Child[]): T {
  const [tag = "div", ...classes] = name.split(".");
  const made = document.createElement(tag) as T;
  made.classList.add(...classes);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(classes: string, label: string, press: () => void): HTMLButtonElement {
  const made = element<HTMLButtonElement>(`button.${classes}`, label);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

/** An engine's error as a sentence. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}
