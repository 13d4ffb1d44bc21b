import { element } from "../page/elements";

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
