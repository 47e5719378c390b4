import { isOnTable, type Mover } from './footing.ts';
import { compass, cornersOf, distance, EPSILON, offset, type Spot } from './geometry.ts';
import { legBetween, type Leg, type Waypoint } from './legs.ts';
import { collisionOn, costOf, slogsOn } from './stride.ts';
import type { Body, Patch, Solid } from './terrain.ts';

/** The movement that a leg other than a walk counts as; Infinity forbids it. */
export type Toll = (leg: Leg) => number;

export interface Node extends Waypoint {
  /** No route from here to the goal is shorter. */
  readonly toGo: number;
  readonly isEnd: boolean;
  /** The one node from which a ladder, jump or climb leads here. */
  from: Node | undefined;
  /** The best way here so far, in which the last leg may be untried. */
  cost: number;
  parent: Node | undefined;
  /** The tried legs to here, by their start's place among the settled nodes. */
  readonly tried: (number | undefined)[];
  place: number;
}

const OCTAGON = compass(1);
/** An octagon's corners lie this much farther out than the circle that its sides touch. */
const AROUND = 1.083;
const CLEARANCE = 0.01;
/** Ends the search for a goal that is walled in. */
const MOST_NODES = 600;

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
    const first = this.#node(start, false);
    first.cost = 0;
    first.place = 0;
    this.settled.push(first);
  }

  /** Offers a spot to pass through, or with `isEnd` to finish on. Ignores one out of reach. */
  add(spot: Waypoint, isEnd = false): Node | undefined {
    if (distance(this.settled[0]!, spot) + this.#toGo(spot) > this.#budget + (spot.climb ? 3 : 0)) {
      return undefined;
    }
    if (!isOnTable(this.#mover.table, spot, this.#mover.radius)) return undefined;
    const node = this.#node(spot, isEnd);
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
      for (const heading of OCTAGON) this.add(offset(centre, heading, radius));
    } else {
      for (const corner of cornersOf(obstacle, margin, z)) this.add(corner);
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
      if (node.tried[parent.place] === undefined) {
        const hoped = node.cost;
        node.tried[parent.place] = this.#try(parent, node);
        this.#rank(node);
        if (node.cost > hoped + EPSILON || node.parent !== parent) continue;
      }
      open[best] = open.at(-1)!;
      open.pop();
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

  #node(spot: Waypoint, isEnd: boolean): Node {
    return {
      x: spot.x,
      y: spot.y,
      z: spot.z,
      climb: spot.climb === true,
      toGo: isEnd ? 0 : this.#toGo(spot),
      isEnd,
      from: undefined,
      cost: Infinity,
      parent: undefined,
      tried: [],
      place: -1,
    };
  }

  #rank(node: Node): void {
    node.cost = Infinity;
    for (const parent of this.settled) this.#relax(parent, node);
  }

  #relax(parent: Node, node: Node): void {
    if (node.from !== parent && (node.z !== parent.z || node.climb)) return;
    const cost =
      parent.cost + (node.tried[parent.place] ?? (node.climb ? 0 : distance(parent, node)));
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
