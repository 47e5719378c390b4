import { CLEARANCE, OCTAGON, outlineOf, type Corner } from './corners.ts';
import { isOnTable, type Mover } from './footing.ts';
import { EPSILON, length, type Disc, type Spot } from './geometry.ts';
import { legBetween, type Leg, type Waypoint } from './legs.ts';
import { Line } from './line.ts';
import { collisionOn, costOf, obstacleAt, slogsOn } from './stride.ts';
import type { Body, Patch, Solid } from './terrain.ts';

/** The movement that a leg other than a walk counts as; Infinity forbids it. */
export type Toll = (leg: Leg) => number;

export interface Node extends Spot {
  climb: boolean;
  /** No route from here to the goal is shorter. */
  readonly toGo: number;
  readonly isEnd: boolean;
  /** It gives the sides that a route must brush past. */
  readonly corner: Corner | undefined;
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

const NO_SIDES: Corner = { x: 0, y: 0, ax: 0, ay: 0, bx: 0, by: 0 };
/** A base at rest against an obstacle is up to this far inside the outline of its corners. */
const GRAZE = 0.1;
/** Ends the search for a goal that is walled in. */
const MOST_NODES = 600;
const UNREACHED = 1e9 + 0.5;
const line = Line.spare();

/** A shortest route only ever brushes past a corner, with the obstacle all on one side of it. */
function brushes(corner: Corner | undefined, dx: number, dy: number): boolean {
  if (!corner) return true;
  const a = dx * corner.ay - dy * corner.ax;
  const b = dx * corner.by - dy * corner.bx;
  return (a > -GRAZE && b > -GRAZE) || (a < GRAZE && b < GRAZE);
}

function triedCost(from: Node, to: Node): number | undefined {
  for (let leg = to.tried; leg; leg = leg.earlier) if (leg.from === from) return leg.cost;
  return undefined;
}

function nodeAt(
  x: number,
  y: number,
  z: number,
  toGo: number,
  isEnd: boolean,
  corner?: Corner,
): Node {
  return {
    x,
    y,
    z,
    climb: false,
    toGo,
    isEnd,
    corner,
    from: undefined,
    cost: UNREACHED,
    parent: undefined,
    tried: undefined,
  };
}

/**
 * A* over the corners of obstacles. It knows of none at first: it tries the most promising leg,
 * and adds the corners of whatever that runs into. So it looks at little of the table, and walls,
 * bases and difficult ground are found alike, for a base of any size.
 */
export class Search {
  readonly start: Node;
  readonly #settled: Node[];
  readonly #open: Node[] = [];
  readonly #skirted: (readonly Corner[] | Body | Patch)[] = [];
  readonly #skirtedAt: number[] = [];
  readonly #mover: Mover;
  readonly #goal: Disc | undefined;
  readonly #budget: number;
  readonly #toll: Toll;
  readonly #haste: number;

  /** A `haste` over 1 presses on towards the goal, and may miss the best route by that factor. */
  constructor(
    mover: Mover,
    start: Spot,
    goal: Disc | undefined,
    budget: number,
    toll: Toll,
    haste: number,
  ) {
    this.#mover = mover;
    this.#goal = goal && { x: goal.x, y: goal.y, radius: goal.radius };
    this.#budget = budget + EPSILON;
    this.#toll = toll;
    this.#haste = haste;
    this.start = nodeAt(start.x, start.y, start.z, 0, false);
    this.start.cost = 0;
    this.#settled = [this.start];
  }

  /** Offers a spot to pass through, or with `isEnd` to finish on. Ignores one out of reach. */
  add({ x, y, z, climb }: Waypoint, isEnd = false): Node | undefined {
    const node = this.#add(x, y, z, isEnd, undefined, climb ? Infinity : this.#budget);
    if (node && climb) {
      node.climb = true;
      this.#rank(node);
    }
    return node;
  }

  /** Offers a ladder, jump or climb. */
  link(from: Node | undefined, to: Node | undefined): void {
    if (!from || !to) return;
    to.from = from;
    this.#rank(to);
  }

  /** Adds the ways round an obstacle, on the level at `z`. */
  skirt(obstacle: Solid | Body | Patch, z: number): void {
    if (!('radius' in obstacle)) {
      const outline = outlineOf(this.#mover, obstacle, z);
      if (!this.#isNew(outline, z)) return;
      for (const corner of outline) this.#add(corner.x, corner.y, z, false, corner, this.#budget);
    } else if (this.#isNew(obstacle, z)) {
      const { x, y } = obstacle;
      const isGround = 'cost' in obstacle;
      const radius = obstacle.radius + CLEARANCE + (isGround ? 0 : this.#mover.radius);
      // The best way to a spot in difficult ground may skirt it and then turn in.
      const mayTurnIn = isGround && this.#haste === 1;
      for (const corner of OCTAGON) {
        const sides = mayTurnIn ? NO_SIDES : corner;
        this.#add(x + corner.x * radius, y + corner.y * radius, z, false, sides, this.#budget);
      }
    }
  }

  #isNew(obstacle: readonly Corner[] | Body | Patch, z: number): boolean {
    for (let i = 0; i < this.#skirted.length; i++) {
      if (this.#skirted[i] === obstacle && this.#skirtedAt[i] === z) return false;
    }
    this.#skirted.push(obstacle);
    this.#skirtedAt.push(z);
    return true;
  }

  /** Settles the next node by the cheapest way there. */
  next(): Node | undefined {
    const open = this.#open;
    while (open.length + this.#settled.length < MOST_NODES) {
      const best = this.#mostPromising();
      if (best < 0) return undefined;
      const node = open[best]!;
      const parent = node.parent!;
      const buriedIn =
        node.corner && !node.tried && obstacleAt(this.#mover, node.x, node.y, node.z);
      if (!buriedIn && triedCost(parent, node) === undefined) {
        const cost = this.#try(parent, node);
        node.tried = { from: parent, cost, earlier: node.tried };
        if (parent.cost + cost > node.cost + EPSILON) {
          this.#rank(node);
          continue;
        }
        node.cost = parent.cost + cost;
      }
      open[best] = open[open.length - 1]!;
      open.pop();
      if (buriedIn) {
        this.skirt(buriedIn, node.z);
        continue;
      }
      this.#settled.push(node);
      if (!node.isEnd) for (const other of open) this.#relax(node, other);
      return node;
    }
    return undefined;
  }

  pathTo(end: Node): Waypoint[] {
    const path: Waypoint[] = [];
    for (let node = end; node.parent; node = node.parent) {
      const { x, y, z } = node;
      path.push(node.climb ? { x, y, z, climb: true } : { x, y, z });
    }
    return path.reverse();
  }

  #mostPromising(): number {
    const open = this.#open;
    const haste = this.#haste;
    let best = -1;
    let least = UNREACHED;
    for (let i = 0; i < open.length; i++) {
      const estimate = open[i]!.cost + open[i]!.toGo * haste;
      if (estimate < least) {
        least = estimate;
        best = i;
      }
    }
    return best;
  }

  #add(
    x: number,
    y: number,
    z: number,
    isEnd: boolean,
    corner: Corner | undefined,
    within: number,
  ): Node | undefined {
    const goal = this.#goal;
    const toGo = isEnd || !goal ? 0 : Math.max(0, length(goal.x - x, goal.y - y) - goal.radius);
    if (length(this.start.x - x, this.start.y - y) + toGo > within) return undefined;
    if (!isOnTable(this.#mover.table, x, y, this.#mover.radius)) return undefined;
    const node = nodeAt(x, y, z, toGo, isEnd, corner);
    this.#rank(node);
    this.#open.push(node);
    return node;
  }

  #rank(node: Node): void {
    node.cost = UNREACHED;
    for (const parent of this.#settled) this.#relax(parent, node);
  }

  #relax(parent: Node, node: Node): void {
    if (node.from !== parent && (node.z !== parent.z || node.climb)) return;
    const dx = node.x - parent.x;
    const dy = node.y - parent.y;
    if (!brushes(node.corner, dx, dy) || !brushes(parent.corner, dx, dy)) return;
    const cost = parent.cost + (triedCost(parent, node) ?? (node.climb ? 0 : length(dx, dy)));
    if (cost < node.cost - EPSILON && cost + node.toGo <= this.#budget) {
      node.cost = cost;
      node.parent = parent;
    }
  }

  #try(from: Node, to: Node): number {
    const mover = this.#mover;
    if (from.z === to.z && !to.climb) {
      line.lay(from.x, from.y, to.x, to.y);
      const collision = collisionOn(mover, line, from.z);
      if (collision) {
        this.skirt(collision.with, from.z);
        return Infinity;
      }
      if (from.z === 0) {
        const slogs = slogsOn(mover.table, line, 0);
        for (const { patch } of slogs) this.skirt(patch, 0);
        return costOf(line.length, slogs);
      }
    }
    const leg = legBetween(mover, from, to);
    if (typeof leg === 'string') return Infinity;
    return leg.means === 'walk' ? leg.cost : this.#toll(leg);
  }
}
