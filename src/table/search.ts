import { isOnTable, type Mover } from './footing.ts';
import {
  compass,
  cornersOf,
  direction,
  distance,
  EPSILON,
  length,
  offset,
  type Point,
  type Spot,
} from './geometry.ts';
import { legBetween, type Leg, type Waypoint } from './legs.ts';
import { collisionOn, costOf, obstacleAt, slogsOn } from './stride.ts';
import type { Body, Patch, Solid } from './terrain.ts';

/** The movement that a leg other than a walk counts as; Infinity forbids it. */
export type Toll = (leg: Leg) => number;

export interface Node extends Waypoint {
  /** No route from here to the goal is shorter. */
  readonly toGo: number;
  readonly isEnd: boolean;
  /** The two sides of the obstacle that meet here, as unit vectors, if this is its corner. */
  readonly sides: Sides | undefined;
  /** The one node from which a ladder, jump or climb leads here. */
  from: Node | undefined;
  /** The best way here so far, in which the last leg may be untried. */
  cost: number;
  parent: Node | undefined;
  /** The tried legs to here, by their start's place among the settled nodes. */
  readonly tried: (number | undefined)[];
  place: number;
}

type Sides = readonly [Point, Point];

const OCTAGON = compass(1).map((heading, i, all) => ({
  heading,
  sides: [
    direction(heading, all.at(i - 1)!),
    direction(heading, all[(i + 1) % all.length]!),
  ] as Sides,
}));
/** An octagon's corners lie this much farther out than the circle that its sides touch. */
const AROUND = 1.083;
const CLEARANCE = 0.01;
/** Ends the search for a goal that is walled in. */
const MOST_NODES = 600;
/** A base at rest against an obstacle is up to this far inside the outline of its corners. */
const GRAZE = 0.1;

/** A shortest route only ever brushes past a corner, with the obstacle all on one side of it. */
function brushes(sides: Sides | undefined, dx: number, dy: number): boolean {
  if (!sides) return true;
  const a = dx * sides[0].y - dy * sides[0].x;
  const b = dx * sides[1].y - dy * sides[1].x;
  return (a > -GRAZE && b > -GRAZE) || (a < GRAZE && b < GRAZE);
}

function nodeAt(spot: Waypoint, toGo: number, isEnd: boolean, sides: Sides | undefined): Node {
  const { x, y, z, climb = false } = spot;
  return {
    x,
    y,
    z,
    climb,
    toGo,
    isEnd,
    sides,
    from: undefined,
    cost: Infinity,
    parent: undefined,
    tried: [],
    place: -1,
  };
}

/**
 * A* over the corners of obstacles. It knows of none at first: it tries the most promising leg,
 * and adds the corners of whatever that runs into. So nothing is prepared for a table, and walls,
 * bases and difficult ground are found alike, for a base of any size.
 */
export class Search {
  readonly settled: Node[] = [];
  readonly #open: Node[] = [];
  readonly #known = new Map<Solid | Body | Patch, number[]>();
  readonly #mover: Mover;
  readonly #budget: number;
  readonly #toGo: (spot: Spot) => number;
  readonly #toll: Toll;

  constructor(mover: Mover, start: Spot, budget: number, toGo: (spot: Spot) => number, toll: Toll) {
    this.#mover = mover;
    this.#budget = budget + EPSILON;
    this.#toGo = toGo;
    this.#toll = toll;
    const first = nodeAt(start, 0, false, undefined);
    first.cost = 0;
    first.place = 0;
    this.settled.push(first);
  }

  /** Offers a spot to pass through, or with `isEnd` to finish on. Ignores one out of reach. */
  add(spot: Waypoint, isEnd = false, sides?: Sides): Node | undefined {
    const toGo = isEnd ? 0 : this.#toGo(spot);
    if (!spot.climb && distance(this.settled[0]!, spot) + toGo > this.#budget) return undefined;
    if (!isOnTable(this.#mover.table, spot, this.#mover.radius)) return undefined;
    const node = nodeAt(spot, toGo, isEnd, sides);
    this.#rank(node);
    this.#open.push(node);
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
    const levels = this.#known.get(obstacle) ?? [];
    if (levels.includes(z)) return;
    this.#known.set(obstacle, [...levels, z]);
    const margin = this.#mover.radius + CLEARANCE;
    if ('radius' in obstacle) {
      const radius = (obstacle.radius + ('cost' in obstacle ? CLEARANCE : margin)) * AROUND;
      const centre = { x: obstacle.x, y: obstacle.y, z };
      for (const { heading, sides } of OCTAGON)
        this.add(offset(centre, heading, radius), false, sides);
    } else {
      cornersOf(obstacle, margin, z).forEach((corner, i, all) => {
        this.add(corner, false, [
          direction(corner, all.at(i - 1)!),
          direction(corner, all[(i + 1) % 4]!),
        ]);
      });
    }
  }

  /** Settles the next node by the cheapest way there. */
  next(): Node | undefined {
    const open = this.#open;
    while (open.length + this.settled.length < MOST_NODES) {
      let best = -1;
      let least = this.#budget;
      for (let i = 0; i < open.length; i++) {
        const estimate = open[i]!.cost + open[i]!.toGo;
        if (estimate < least) {
          least = estimate;
          best = i;
        }
      }
      const node = open[best];
      if (!node) return undefined;
      const parent = node.parent!;
      const buriedIn = node.sides && node.tried.length === 0 && obstacleAt(this.#mover, node);
      if (buriedIn) {
        this.#close(best);
        this.skirt(buriedIn, node.z);
        continue;
      }
      if (node.tried[parent.place] === undefined) {
        const hoped = node.cost;
        node.tried[parent.place] = this.#try(parent, node);
        this.#rank(node);
        if (node.cost > hoped + EPSILON || node.parent !== parent) continue;
      }
      this.#close(best);
      node.place = this.settled.push(node) - 1;
      for (const other of open) this.#relax(node, other);
      return node;
    }
    return undefined;
  }

  pathTo(end: Node): Waypoint[] {
    const path: Waypoint[] = [];
    for (let node = end; node.parent; node = node.parent) {
      const { x, y, z } = node;
      path.unshift(node.climb ? { x, y, z, climb: true } : { x, y, z });
    }
    return path;
  }

  #close(index: number): void {
    this.#open[index] = this.#open.at(-1)!;
    this.#open.pop();
  }

  #rank(node: Node): void {
    node.cost = Infinity;
    for (const parent of this.settled) this.#relax(parent, node);
  }

  #relax(parent: Node, node: Node): void {
    if (node.from !== parent && (node.z !== parent.z || node.climb)) return;
    const dx = node.x - parent.x;
    const dy = node.y - parent.y;
    if (!brushes(node.sides, dx, dy) || !brushes(parent.sides, dx, dy)) return;
    const cost = parent.cost + (node.tried[parent.place] ?? (node.climb ? 0 : length(dx, dy)));
    if (cost < node.cost - EPSILON) {
      node.cost = cost;
      node.parent = parent;
    }
  }

  #try(from: Node, to: Node): number {
    const mover = this.#mover;
    if (from.z === to.z && !to.climb) {
      const collision = collisionOn(mover, from, to);
      if (collision) {
        this.skirt(collision.with, from.z);
        return Infinity;
      }
      if (from.z === 0) {
        const slogs = slogsOn(mover.table, from, to);
        for (const { patch } of slogs) this.skirt(patch, 0);
        return costOf(distance(from, to), slogs);
      }
    }
    const leg = legBetween(mover, from, to);
    if (typeof leg === 'string') return Infinity;
    return leg.means === 'walk' ? leg.cost : this.#toll(leg);
  }
}
