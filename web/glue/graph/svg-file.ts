import { shape } from "./drawing";
import type { Size } from "./model";

const paints = ["fill", "stroke", "stroke-width", "stroke-dasharray"];
const lettering = ["font-family", "font-size", "font-weight", "font-style", "text-anchor"];

/** The picture as a file that needs no style sheet, in the colours that it has now. */
export function toFile(picture: SVGElement, { width, height }: Size, background: string): string {
  const copy = picture.cloneNode(true) as SVGElement;
  const copies = copy.querySelectorAll("*");
  picture.querySelectorAll("*").forEach((original, i) => {
    for (const name of ["class", "role", "tabindex"]) copies[i]?.removeAttribute(name);
    if (original.matches("g, title")) return;
    const style = getComputedStyle(original);
    for (const name of original.matches("text") ? ["fill", ...lettering] : paints) {
      copies[i]?.setAttribute(name, style.getPropertyValue(name));
    }
  });
  const box = { x: -20, y: -20, width: width + 40, height: height + 40 };
  const root = { viewBox: Object.values(box).join(" "), width: box.width, height: box.height };
  const file = shape("svg", root, shape("rect", { ...box, fill: background }), ...copy.children);
  return new XMLSerializer().serializeToString(file);
}
