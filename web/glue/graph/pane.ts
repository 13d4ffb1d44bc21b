import { loadStyles } from "../assist/styles";
import type { Playground } from "../page/bridge";
import { button, element, sentence } from "../page/elements";
import { saveFile } from "../page/files";
import { Camera } from "./camera";
import { planOf, shape } from "./drawing";
import { Layouter } from "./layouter";
import type { Graph, Layout, Point } from "./model";
import { Picture } from "./picture";
import { toFile } from "./svg-file";

const maxNodes = 1500;
/** A large graph waits this long for a pause in typing. */
const pause = 250;
const barsHeight = 64;
const zoomStep = 4 / 3;
/** Below this scale no text can be read, so none is drawn. */
const farScale = 0.25;

const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

let pane: GraphPane | undefined;

/** Shows the engine's graph, given as JSON, or why there is none. */
export async function showGraph(parent: HTMLElement, playground: Playground, json: string, error: string) {
  await loadStyles();
  pane ??= new GraphPane(parent, playground);
  await pane.show(json, error);
}

/** Where a graph that is too large to read whole opens: on a cycle, or else on the first resource that most wait for. */
function anchorOf({ nodes, edges }: Graph, layout: Layout): Point | undefined {
  const onCycle = edges.findIndex(({ cycle }) => cycle);
  if (onCycle >= 0) return layout.edges[onCycle]?.label;
  const waiting = nodes.map(() => 0);
  for (const { from } of edges) if (nodes[from]?.order === 1) waiting[from] = (waiting[from] ?? 0) + 1;
  return layout.nodes[waiting.indexOf(Math.max(...waiting))];
}

class GraphPane {
  /** What is drawn, with the latest ranges. */
  #drawn: Picture | undefined;
  /** The latest graph, and its JSON without the ranges, which every edit moves. */
  #latest: Graph = { nodes: [], edges: [] };
  #appearance = "";
  #revision = 0;
  readonly #layouter = new Layouter();
  readonly #world = shape("g", {});
  readonly #frame = element("div.graph-frame", shape("svg", { role: "none" }, this.#world));
  readonly #camera = new Camera(this.#frame, this.#world, (view, scale) => {
    this.#frame.classList.toggle("far", scale < farScale);
    this.#drawn?.cover(view);
  });
  readonly #message = Object.assign(element("p.empty"), { role: "status" });
  readonly #search = element<HTMLInputElement>("input");

  constructor(
    private readonly parent: HTMLElement,
    private readonly playground: Playground,
  ) {
    const tool = (icon: string, title: string, press: () => void) =>
      Object.assign(button(`small.bare.icon-${icon}`, title, press), { title });
    Object.assign(this.#search, { type: "search", placeholder: "Find a resource", ariaLabel: "Find in the graph" });
    this.#search.addEventListener("input", () => this.#mark(this.#searchMatch()));
    this.#search.addEventListener("keydown", ({ key }) => key === "Enter" && this.#focus(this.#searchMatch()));
    const tools = element(
      "div.graph-tools.row",
      this.#search,
      tool("minus", "Zoom out", () => this.#camera.zoom(1 / zoomStep)),
      tool("plus", "Zoom in", () => this.#camera.zoom(zoomStep)),
      button("small", "Fit", () => this.#camera.fit()),
      button("small.icon-download", "Save as SVG", () => this.#save()),
    );
    const key = element("p.graph-key.hint", "Created in the order of the numbers and arrows. Drag to move around.");
    Object.assign(this.#frame, {
      tabIndex: 0,
      role: "group",
      ariaLabel: "Graph. Arrow keys move among its resources, and Enter shows one in the template.",
    });
    this.#frame.addEventListener("click", (event) => this.#camera.dragged || this.#jump(event));
    this.#frame.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    parent.replaceChildren(tools, this.#message, this.#frame, key);
  }

  async show(json: string, error: string): Promise<void> {
    if (json) this.#latest = JSON.parse(json);
    const appearance = error || json.replace(/"range":\{[^}]*\}/g, "");
    if (appearance === this.#appearance) {
      if (this.#drawn && this.parent.ariaBusy !== "true") this.#drawn.graph = this.#latest;
      return;
    }
    this.#appearance = appearance;
    const revision = ++this.#revision;
    this.parent.ariaBusy = "true";
    try {
      const count = this.#latest.nodes.length;
      if (error) throw new Error(error);
      if (count === 0) throw new Error("add a resource to the template, and it appears here with what it needs");
      if (count > maxNodes) throw new Error(`the graph shows up to ${maxNodes} resources, and this has ${count}`);
      await this.#draw(this.#latest, () => revision !== this.#revision);
    } catch (failure) {
      this.#layouter.cancel();
      this.#drawn?.remove();
      this.#drawn = undefined;
      this.#say(sentence(failure));
    }
    if (revision === this.#revision) this.parent.ariaBusy = "false";
  }

  #say(message: string): void {
    this.#message.textContent = message;
    this.parent.classList.toggle("graph-blank", message !== "");
  }

  async #draw(graph: Graph, isStale: () => boolean): Promise<void> {
    if (this.#drawn?.isLarge) await new Promise((resolve) => setTimeout(resolve, pause));
    if (isStale()) return;
    if (!this.#drawn) this.#say("Laying out the graph…");
    const aspect = this.parent.clientWidth / (this.parent.clientHeight - barsHeight) || 1;
    const layout = await this.#layouter.arrange({ ...planOf(graph), aspect: Math.max(aspect, 0.3) });
    if (!layout || isStale()) return;

    const hadFocus = this.#frame.contains(document.activeElement);
    this.#say("");
    this.#drawn?.remove();
    this.#drawn = new Picture(this.#latest, layout);
    this.#world.append(this.#drawn.element);
    this.#camera.setContent(layout, anchorOf(graph, layout));
    if (hadFocus) this.#frame.focus();
  }

  #focus(index: number): void {
    this.#drawn?.item(index)?.focus({ preventScroll: true });
    this.#mark(index);
  }

  #searchMatch(): number {
    const text = this.#search.value.trim().toLowerCase();
    const names = this.#drawn?.graph.nodes.map(({ name }) => name.toLowerCase()) ?? [];
    const index = names.includes(text) ? names.indexOf(text) : names.findIndex((name) => name.includes(text));
    this.#search.ariaInvalid = String(index < 0);
    return text ? index : -1;
  }

  #mark(index: number): void {
    const point = this.#drawn?.layout.nodes[index];
    this.#drawn?.mark(index);
    if (point) this.#camera.reveal(point);
  }

  #jump({ target }: Event): void {
    const { node, edge } = (target as Element).closest<SVGElement>("[data-node], [data-edge]")?.dataset ?? {};
    const { nodes = [], edges = [] } = this.#drawn?.graph ?? {};
    const range = (nodes[Number(node)] ?? edges[Number(edge)])?.range;
    if (range) this.playground.select(range.from, range.to);
  }

  #press(event: KeyboardEvent): boolean {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const direction = directions[key];
    if (ctrlKey || metaKey || altKey) return false;
    if (direction && shiftKey) this.#camera.pan(-80 * direction.x, -80 * direction.y);
    else if (direction)
      this.#focus(this.#drawn?.neighbour(Number((target as SVGElement).dataset.node), direction) ?? -1);
    else if (key === "Enter" || key === " ") this.#jump(event);
    else if (key === "+" || key === "=") this.#camera.zoom(zoomStep);
    else if (key === "-") this.#camera.zoom(1 / zoomStep);
    else if (key === "0") this.#camera.fit();
    else return false;
    return true;
  }

  #save(): void {
    if (!this.#drawn) return;
    this.#mark(-1);
    this.#drawn.coverAll();
    this.#frame.classList.remove("far");
    const background = getComputedStyle(this.#frame).backgroundColor;
    saveFile("stack.svg", toFile(this.#drawn.element, this.#drawn.layout, background));
    this.#camera.refresh();
  }
}
