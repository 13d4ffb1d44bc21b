import { button, element, loadStyles, sentence } from "../assist/elements";
import type { Playground } from "../page/bridge";
import { saveFile } from "../page/files";
import { Camera } from "./camera";
import { drawEdge, drawNode, planOf, shape, toFile } from "./drawing";
import { Layouter } from "./layouter";
import type { Graph, Layout, Point } from "./model";

const mostNodes = 1500;
/** How many nodes and edges to add in one frame, and above how many to wait for a pause in typing. */
const batch = 60;
const pause = 250;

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

class GraphPane {
  /** What is drawn, with the latest ranges. */
  #drawn: { graph: Graph; layout: Layout; plan: string; picture: SVGElement } | undefined;
  /** The latest graph, and its JSON without the ranges, which every edit moves. */
  #latest: Graph = { nodes: [], edges: [] };
  #look = "";
  #revision = 0;
  readonly #layouter = new Layouter();
  readonly #world = shape("g", {});
  readonly #frame = element("div.graph-frame", shape("svg", { role: "none" }, this.#world));
  readonly #camera = new Camera(this.#frame, this.#world);
  readonly #message = Object.assign(element("p.empty"), { role: "status" });
  readonly #search = element<HTMLInputElement>("input");

  constructor(
    private readonly parent: HTMLElement,
    private readonly playground: Playground,
  ) {
    const tool = (icon: string, title: string, press: () => void) =>
      Object.assign(button(`small.bare.icon-${icon}`, title, press), { title });
    Object.assign(this.#search, { type: "search", placeholder: "Find a resource", ariaLabel: "Find in the graph" });
    this.#search.addEventListener("input", () => this.#mark(this.#sought()));
    this.#search.addEventListener("keydown", ({ key }) => key === "Enter" && this.#node(this.#sought())?.focus());
    const tools = element(
      "div.graph-tools.row",
      this.#search,
      tool("minus", "Zoom out", () => this.#camera.zoom(0.75)),
      tool("plus", "Zoom in", () => this.#camera.zoom(1 / 0.75)),
      button("small", "Fit", () => this.#camera.fit()),
      button("small.icon-download", "Save as SVG", () => this.#save()),
    );
    const key = element("p.graph-key.hint", "Arrows lead to what waits. Numbers give the order of creation.");
    Object.assign(this.#frame, {
      tabIndex: 0,
      role: "group",
      ariaLabel: "Graph. Arrow keys move among its resources, and Enter shows one in the template.",
    });
    this.#frame.addEventListener("click", (event) => this.#camera.dragged || this.#jump(event));
    this.#frame.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    this.#frame.addEventListener("focusin", ({ target }) => {
      const node = target as SVGElement;
      if (node.dataset.node && node.matches(":focus-visible")) this.#mark(Number(node.dataset.node));
    });
    parent.replaceChildren(tools, this.#message, this.#frame, key);
  }

  async show(json: string, error: string): Promise<void> {
    if (json) this.#latest = JSON.parse(json);
    const look = error || json.replace(/"range":\{[^}]*\}/g, "");
    if (look === this.#look) {
      if (this.#drawn && this.parent.ariaBusy !== "true") this.#drawn.graph = this.#latest;
      return;
    }
    this.#look = look;
    const revision = ++this.#revision;
    this.parent.ariaBusy = "true";
    try {
      const count = this.#latest.nodes.length;
      if (error) throw new Error(error);
      if (count === 0) throw new Error("add a resource to the template, and it appears here with what it needs");
      if (count > mostNodes) throw new Error(`the graph shows up to ${mostNodes} resources, and this has ${count}`);
      await this.#draw(this.#latest, () => revision !== this.#revision);
    } catch (failure) {
      this.#layouter.cancel();
      this.#drawn = undefined;
      this.#world.replaceChildren();
      this.#say(sentence(failure));
    }
    if (revision === this.#revision) this.parent.ariaBusy = "false";
  }

  #say(message: string): void {
    this.#message.textContent = message;
    this.parent.classList.toggle("graph-blank", message !== "");
  }

  async #draw(graph: Graph, isStale: () => boolean): Promise<void> {
    const count = graph.nodes.length + graph.edges.length;
    if (count > batch && this.#drawn) await new Promise((resolve) => setTimeout(resolve, pause));
    if (isStale()) return;
    if (!this.#drawn) this.#say("Laying out the graph…");
    const plan = planOf(graph);
    const planned = JSON.stringify(plan);
    const aspect = this.parent.clientWidth / this.parent.clientHeight || 1;
    const layout =
      this.#drawn?.plan === planned ? this.#drawn.layout : await this.#layouter.arrange({ ...plan, aspect });
    if (!layout || isStale()) return;

    // It is built out of sight and a little at a time, so that typing never waits for it.
    this.#say("");
    const picture = shape("g", { opacity: 0, "pointer-events": "none", "aria-hidden": "true" });
    this.#world.append(picture);
    for (let i = 0; i < count; i++) {
      const node = i - graph.edges.length;
      picture.append(node < 0 ? drawEdge(graph, layout, i) : drawNode(graph, layout, node));
      if (i % batch < batch - 1) continue;
      await new Promise(requestAnimationFrame);
      if (isStale()) return picture.remove();
    }
    const hadFocus = this.#frame.contains(document.activeElement);
    for (const name of picture.getAttributeNames()) picture.removeAttribute(name);
    this.#drawn?.picture.remove();
    this.#drawn = { graph: this.#latest, layout, plan: planned, picture };
    const top = layout.nodes.reduce((best, node) => (node.y < best.y - 20 ? node : best));
    this.#camera.setContent(layout, top);
    if (hadFocus) this.#frame.focus();
  }

  #node(index: number): SVGElement | null | undefined {
    return this.#drawn?.picture.querySelector<SVGElement>(`[data-node="${index}"]`);
  }

  #sought(): number {
    const text = this.#search.value.trim().toLowerCase();
    const names = this.#drawn?.graph.nodes.map(({ name }) => name.toLowerCase()) ?? [];
    const index = names.includes(text) ? names.indexOf(text) : names.findIndex((name) => name.includes(text));
    this.#search.ariaInvalid = String(index < 0);
    return text ? index : -1;
  }

  /** Brings a node into view, and sets off its edges. */
  #mark(index: number): void {
    if (!this.#drawn) return;
    const { picture, graph, layout } = this.#drawn;
    for (const marked of picture.querySelectorAll(".marked")) marked.classList.remove("marked");
    const point = layout.nodes[index];
    if (!point) return;
    this.#node(index)?.classList.add("marked");
    graph.edges.forEach(({ from, to }, i) => {
      if (from === index || to === index) picture.children[i]?.classList.add("marked");
    });
    this.#camera.reveal(point);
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
    else if (direction) this.#node(this.#neighbour(Number((target as SVGElement).dataset.node), direction))?.focus();
    else if (key === "Enter" || key === " ") this.#jump(event);
    else if (key === "+" || key === "=") this.#camera.zoom(1 / 0.75);
    else if (key === "-") this.#camera.zoom(0.75);
    else if (key === "0") this.#camera.fit();
    else return false;
    return true;
  }

  /** The nearest node in a direction, or the first if none has the focus. */
  #neighbour(index: number, direction: Point): number {
    const points = this.#drawn?.layout.nodes ?? [];
    const here = points[index];
    if (!here) return 0;
    const costs = points.map(({ x, y }) => {
      const ahead = (x - here.x) * direction.x + (y - here.y) * direction.y;
      const aside = Math.abs((x - here.x) * direction.y + (y - here.y) * direction.x);
      return ahead > 1 ? ahead + aside * (direction.x ? 4 : 1) : Number.POSITIVE_INFINITY;
    });
    const least = Math.min(...costs);
    return Number.isFinite(least) ? costs.indexOf(least) : index;
  }

  #save(): void {
    if (!this.#drawn) return;
    this.#mark(-1);
    const { picture, layout } = this.#drawn;
    saveFile("stack.svg", toFile(picture, layout, getComputedStyle(this.#frame).backgroundColor));
  }
}
