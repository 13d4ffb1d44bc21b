// The worker that lays out a graph: each connected part with dagre, and then the parts in rows.

import { type EdgeLabel, Graph, layout, type NodeLabel } from "@dagrejs/dagre";
import type { Layout, Plan, Point, Size } from "./model";

const gap = 36;
/** dagre adds a node wherever an edge crosses a step. Past this many, the long edges are drawn straight instead. */
const maxCrossedSteps = 1500;
const maxTriedBothWays = 60;

interface Part {
  nodes: number[];
  edges: number[];
}

type Direction = "TB" | "LR";

addEventListener("message", ({ data: plan }: MessageEvent<Plan>) => {
  const down = arrange(plan, "TB");
  const across = plan.nodes.length <= maxTriedBothWays ? arrange(plan, "LR") : down;
  // Downwards reads best, so the other way has to be clearly larger on the screen.
  postMessage(viewWidth(across, plan) < 0.9 * viewWidth(down, plan) ? across : down);
});

/** How wide a view must be to hold something at full size. */
function viewWidth({ width, height }: Size, { aspect }: Plan): number {
  return Math.max(width, height * aspect);
}

function connectedParts({ nodes, edges }: Plan): Part[] {
  const parts = nodes.map((_, i): Part => ({ nodes: [i], edges: [] }));
  edges.forEach(({ from, to }, i) => {
    const [kept, joined] = [parts[from], parts[to]] as [Part, Part];
    kept.edges.push(i);
    if (kept === joined) return;
    for (const node of joined.nodes) parts[node] = kept;
    kept.nodes.push(...joined.nodes);
    kept.edges.push(...joined.edges);
  });
  return [...new Set(parts)];
}

function arrange(plan: Plan, direction: Direction): Layout {
  const result: Layout = { width: 0, height: 0, nodes: [], edges: [] };
  const parts = connectedParts(plan)
    .sort((a, b) => b.nodes.length - a.nodes.length)
    .map((part) => arrangePart(plan, part, direction, result));
  const narrowest = Math.max(...parts.map(({ width }) => width));
  const { width, height, corners } = Array.from({ length: 40 }, (_, i) => inRows(parts, narrowest * 1.12 ** i)).reduce(
    (best, rows) => (viewWidth(rows, plan) < viewWidth(best, plan) ? rows : best),
  );
  corners.forEach(({ x, y }, i) => {
    for (const point of parts[i]?.points ?? []) Object.assign(point, { x: point.x + x, y: point.y + y });
  });
  return { ...result, width, height };
}

function inRows(parts: Size[], rowWidth: number): Size & { corners: Point[] } {
  const rows = { width: 0, height: 0, corners: [] as Point[] };
  let [x, y] = [0, 0];
  for (const { width, height } of parts) {
    if (x > 0 && x + width > rowWidth) [x, y] = [0, rows.height + gap];
    rows.corners.push({ x, y });
    rows.width = Math.max(rows.width, x + width);
    rows.height = Math.max(rows.height, y + height);
    x += width + gap;
  }
  return rows;
}

/** Puts a part into the result, and gives its size and all its points. */
function arrangePart(plan: Plan, part: Part, rankdir: Direction, result: Layout): Size & { points: Point[] } {
  const graph = new Graph().setGraph({ rankdir, nodesep: 14, edgesep: 10, ranksep: 32 });
  const edges = part.edges.map((index) => ({ index, ...(plan.edges[index] as Plan["edges"][number]) }));
  const crowded = rankdir === "TB" && edges.reduce((sum, { span }) => sum + span, 0) > maxCrossedSteps;
  for (const i of part.nodes.sort((a, b) => a - b)) graph.setNode(`${i}`, { ...plan.nodes[i] });
  for (const { from, to, width, height, span } of edges) {
    if (!crowded || span <= 1) graph.setEdge(`${from}`, `${to}`, { width, height, labelpos: "c" });
  }
  layout(graph);

  const points: Point[] = [];
  const keep = ({ x = 0, y = 0 }: Partial<Point>) => {
    const point = { x, y };
    points.push(point);
    return point;
  };
  for (const i of part.nodes) result.nodes[i] = keep(graph.node(`${i}`));
  for (const { index, from, to } of edges) {
    const routed: EdgeLabel | undefined = graph.edge(`${from}`, `${to}`);
    const [start, end] = [graph.node(`${from}`), graph.node(`${to}`)];
    const route = routed && from === to ? loop(start, routed, rankdir) : (routed?.points ?? straight(start, end));
    result.edges[index] = { points: route.map(keep), label: keep(routed ?? route[1] ?? {}) };
  }
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, points };
}

/** dagre makes room for the label of an edge from a node to itself, but the route that it gives misses the node. */
function loop({ x = 0, y = 0, width, height }: NodeLabel, label: EdgeLabel, rankdir: Direction): Point[] {
  const half = 16;
  const [left, right, top, bottom] = [x + width / 2, label.x ?? 0, y + height / 2, label.y ?? 0];
  return rankdir === "TB"
    ? [
        { x: left, y: y - half },
        { x: right, y: y - half },
        { x: right, y: y + half },
        { x: left, y: y + half },
      ]
    : [
        { x: x - half, y: top },
        { x: x - half, y: bottom },
        { x: x + half, y: bottom },
        { x: x + half, y: top },
      ];
}

function straight(from: NodeLabel, to: NodeLabel): Point[] {
  const start = { x: from.x ?? 0, y: (from.y ?? 0) + from.height / 2 };
  const end = { x: to.x ?? 0, y: (to.y ?? 0) - to.height / 2 };
  return [start, { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }, end];
}
