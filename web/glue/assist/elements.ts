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

/** Shows Markdown as paragraphs of text, keeping only its code spans. */
export function prose(markdown: string): HTMLElement {
  const paragraphs = markdown
    .replace(/\[([^\]]*)\]\([^)\s]*\)/g, "$1")
    .replace(/([`*\w]) ([.,])(?=\s|$)/g, "$1$2")
    .split(/\n+/)
    .filter((line) => line.trim());
  const words = (text: string) =>
    text
      .replace(/^\s*(>|#+)\s*/, "")
      .replace(/^\s*[-+*]\s+/, "• ")
      .replace(/(^|[\s(])\*{1,2}([^*\s][^*]*)\*{1,2}/g, "$1$2");
  const spans = (line: string) => line.split(/`+/).map((part, i) => (i % 2 ? element("code", part) : words(part)));
  return element("div.described", ...paragraphs.map((line) => element("p", ...spans(line))));
}

/** An engine's error as a sentence. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}

let styles: Promise<unknown> | undefined;

export function loadStyles(): Promise<unknown> {
  styles ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: ASSIST_STYLES_PATH });
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => {
      link.remove();
      styles = undefined;
      reject(new Error("its styles could not be loaded"));
    });
    document.head.append(link);
  });
  return styles;
}
