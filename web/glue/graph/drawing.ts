import type { Graph, GraphEdge, GraphNode, Layout, Plan, Point, Size } from "./model";

/** The sizes of the monospaced type, as the style sheet sets them. */
const fontSizes = { name: 13, small: 11 };
/** The width of a character, for each pixel of its size. */
const advance = 0.61;
const longestText = 44;
const longestUnwrappedType = 22;

export function shape<T extends SVGElement = SVGElement>(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): T {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag) as T;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function shorten(text: string): string {
  return text.length > longestText ? `${text.slice(0, longestText - 9)}…${text.slice(-8)}` : text;
}

/** What sets a node apart, in words, so that its colour and outline are never the only sign. */
function remarks({ exists, condition, cycle, secret, change }: GraphNode): string[] {
  return [
    change,
    cycle && "in a cycle",
    exists === "no" && `left out: ${condition} is false`,
    exists === "maybe" && (condition ? `only if ${condition}` : "may exist"),
    secret && "holds a secret",
  ].filter((remark): remark is string => Boolean(remark));
}

/** Breaks a type that would make its box wide, before a capital near its middle. */
function wrap(type: string, room: number): string[] {
  const middle = Math.floor(type.length / 2) - 1;
  const at = middle + type.slice(middle).search(/(?<![A-Z])[A-Z]/);
  return type.length <= room || at < middle ? [type] : [type.slice(0, at), type.slice(at)];
}

function linesOf(node: GraphNode): { text: string; look: string }[] {
  const type = node.kind === "resource" ? (node.type ?? "no type").replace(/^AWS::/, "") : node.kind;
  const looks = {
    name: [node.name],
    type: wrap(type, Math.max(node.name.length, longestUnwrappedType)),
    remark: remarks(node),
  };
  return Object.entries(looks).flatMap(([look, texts]) => texts.map((text) => ({ text: shorten(text), look })));
}

const indentOf = (node: GraphNode) => (node.order ? 36 : 12);

function sizeOf(node: GraphNode): Size {
  const lines = linesOf(node);
  const widest = Math.max(
    ...lines.map(({ text }, i) => text.length * (i ? fontSizes.small : fontSizes.name) * advance),
  );
  return { width: Math.ceil(indentOf(node) + widest + 12), height: 15 * lines.length + 16 };
}

function labelOf({ reads, cycle, secret }: GraphEdge): string {
  return shorten(reads.join(", ")) + (secret ? " (secret)" : "") + (cycle ? " (cycle)" : "");
}

const labelWidth = (text: string) => text.length * fontSizes.small * advance + 8;

export function planOf({ nodes, edges }: Graph): Omit<Plan, "aspect"> {
  const order = (i: number) => nodes[i]?.order ?? Number.NaN;
  return {
    nodes: nodes.map(sizeOf),
    edges: edges.map((edge) => ({
      from: edge.from,
      to: edge.to,
      span: order(edge.to) - order(edge.from) || 1,
      width: Math.ceil(labelWidth(labelOf(edge))),
      height: 16,
    })),
  };
}

function classes(base: string, flags: Record<string, unknown>): string {
  return [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}

/** All that the picture says of a node, as a sentence for its tooltip and for screen readers. */
function describe({ edges, nodes }: Graph, index: number): string {
  const node = nodes[index] as GraphNode;
  const needs = edges.filter(({ to }) => to === index).map((e) => `${nodes[e.from]?.name} (${e.reads.join(", ")})`);
  return [
    `${node.name}, ${node.kind === "resource" ? (node.type ?? "no type") : node.kind}`,
    node.order && `created in step ${node.order}`,
    ...remarks(node),
    needs.length > 0 && `needs ${needs.join(", ")}`,
    node.secret && `the secret's route: ${node.secret}`,
  ]
    .filter(Boolean)
    .join("; ");
}

export function drawNode(graph: Graph, layout: Layout, index: number): SVGElement {
  const node = graph.nodes[index] as GraphNode;
  const { x, y } = layout.nodes[index] as Point;
  const { width, height } = sizeOf(node);
  const { cycle, secret, exists, kind, order, tone } = node;
  const group = shape(
    "g",
    {
      class: classes(tone ? `graph-node touched ${tone}` : "graph-node", {
        secret,
        cycle,
        maybe: exists === "maybe",
        dropped: exists === "no",
      }),
      transform: `translate(${x - width / 2} ${y - height / 2})`,
      role: "button",
      tabindex: -1,
      "data-node": index,
    },
    shape("title", {}, describe(graph, index)),
    shape("rect", { width, height, rx: kind === "resource" ? 7 : 18 }),
    ...linesOf(node).map(({ text, look }, i) =>
      shape("text", { x: indentOf(node), y: 19 + 15 * i, class: look }, text),
    ),
  );
  if (order) {
    group.append(
      shape("circle", { cx: 19, cy: 23, r: 11 }),
      shape("text", { x: 19, y: 27, class: "step" }, `${order}`),
    );
  }
  return group;
}

export function drawEdge(graph: Graph, layout: Layout, index: number): SVGElement {
  const edge = graph.edges[index] as GraphEdge;
  const { points, label } = layout.edges[index] as Layout["edges"][number];
  const { cycle, secret, from, to } = edge;
  const dropped = [from, to].some((end) => graph.nodes[end]?.exists === "no");
  const text = labelOf(edge);
  const width = labelWidth(text);
  return shape(
    "g",
    { class: classes("graph-edge", { secret, cycle, dropped }), "data-edge": index, "aria-hidden": "true" },
    shape("path", { class: "line", d: curve(points) }),
    shape("path", { class: "head", d: arrowhead(points) }),
    shape("rect", { class: "backing", x: label.x - width / 2, y: label.y - 8, width, height: 16, rx: 4 }),
    shape("text", { x: label.x, y: label.y + 4 }, text),
  );
}

const at = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Rounds each corner of a line. */
function curve(points: Point[]): string {
  return points
    .map(({ x, y }, i) => {
      const next = points[i + 1];
      if (i === 0 || !next) return (i ? "L" : "M") + at(x, y);
      const before = points[i - 1] as Point;
      return `L${at((before.x + x) / 2, (before.y + y) / 2)}Q${at(x, y)} ${at((x + next.x) / 2, (y + next.y) / 2)}`;
    })
    .join("");
}

function arrowhead(points: Point[]): string {
  const [from, tip] = points.slice(-2) as [Point, Point];
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number) => at(tip.x - 9 * Math.cos(angle + turn), tip.y - 9 * Math.sin(angle + turn));
  return `M${at(tip.x, tip.y)}L${barb(0.42)}L${barb(-0.42)}Z`;
}
