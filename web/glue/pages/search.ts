import { byId } from "../page/dom";

const mostShown = 50;

/** Shows the rows whose data-name holds every word typed, those that the words fit most closely first. */
export function attachSearch(): void {
  const field = byId<HTMLInputElement>("search");
  const rows = [...byId<HTMLTemplateElement>("rows").content.children].map((row) => ({
    row,
    common: Number(row.hasAttribute("data-common")),
    parts: (row.getAttribute("data-name") ?? "").toLowerCase().split("::"),
  }));

  const show = () => {
    const words = field.value.toLowerCase().match(/[^\s:]+/g) ?? [];
    const exact = (parts: string[]) => words.filter((word) => parts.includes(word)).length;
    const found = rows
      .filter(({ parts }) => words.length > 0 && words.every((word) => parts.some((part) => part.includes(word))))
      .sort((a, b) => exact(b.parts) - exact(a.parts) || b.common - a.common);
    byId("found").replaceChildren(...found.slice(0, mostShown).map(({ row }) => row.cloneNode(true)));
    byId("browse").hidden = words.length > 0;
    const count = found.length > mostShown ? `The first ${mostShown} of ${found.length}` : found.length || "No";
    byId("count").textContent = words.length
      ? `${count} ${found.length === 1 ? "type fits" : "types fit"} “${field.value}”.`
      : "";
  };
  field.addEventListener("input", show);
  field.addEventListener("keydown", ({ key }) => key === "Enter" && byId("found").querySelector("a")?.click());
  // Going back restores the field after the script has run.
  addEventListener("pageshow", show);
  show();
}
