import type { Corner } from './corners.ts';
import type { Waypoint } from './legs.ts';

/** Where a route may turn. It is good only until the next search begins. */
export interface Node {
  x: number;
  y: number;
  z: number;
  climb: boolean;
  /** No route from here to the goal is shorter. */
  toGo: number;
  isEnd: boolean;
  /** The sides of the corner that it is at, if any. */
  ax: number;
  ay: number;
  bx: number;
  by: number;
  /** It may turn out to be inside another obstacle. */
  doubtful: boolean;
  /** The one node from which a ladder, jump or climb leads here. */
  from: Node | undefined;
  /** The best way here so far, in which the last leg may be untried. */
  cost: number;
  parent: Node | undefined;
  /** The legs to here that have been tried. */
  tried: Tried | undefined;
}

interface Tried {
  readonly from: Node;
  readonly cost: number;
  readonly earlier: Tried | undefined;
}

/** A base at rest against an obstacle is up to this far inside the outline of its corners. */
const GRAZE = 0.1;

/** A shortest route only ever brushes past a corner, with the obstacle all on one side of it. */
export function brushes({ ax, ay, bx, by }: Node, dx: number, dy: number): boolean {
  const a = dx * ay - dy * ax;
  const b = dx * by - dy * bx;
  return (a > -GRAZE && b > -GRAZE) || (a < GRAZE && b < GRAZE);
}

export function waypointOf({ x, y, z, climb }: Node): Waypoint {
  return climb ? { x, y, z, climb } : { x, y, z };
}

export function triedCost(from: Node, to: Node): number | undefined {
  for (let leg = to.tried; leg; leg = leg.earlier) if (leg.from === from) return leg.cost;
  return undefined;
}

/** Every search uses the same nodes in turn, since a game would otherwise make thousands. */
const nodes: Node[] = [];

function blankNode(): Node {
  return {
    climb: false,
    isEnd: false,
    doubtful: false,
    x: NaN,
    y: NaN,
    z: NaN,
    toGo: NaN,
    ax: NaN,
    ay: NaN,
    bx: NaN,
    by: NaN,
    from: undefined,
    cost: NaN,
    parent: undefined,
    tried: undefined,
  };
}

/** A search's node of that number, with nothing left of the last search but its place and cost. */
export function freshNode(number: number, corner?: Corner): Node {
  const node = (nodes[number] ??= blankNode());
  node.climb = node.isEnd = node.doubtful = false;
  node.from = node.parent = node.tried = undefined;
  node.ax = corner ? corner.ax : 0;
  node.ay = corner ? corner.ay : 0;
  node.bx = corner ? corner.bx : 0;
  node.by = corner ? corner.by : 0;
  return node;
}
