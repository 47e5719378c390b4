import { CLEARANCE, OCTAGON, outlineOf, type Corner } from './corners.ts';
import { isOnTable, type Mover } from './footing.ts';
import { EPSILON, length, type Disc, type Spot } from './geometry.ts';
import { legBetween, type Leg, type Waypoint } from './legs.ts';
import { Line } from './line.ts';
import { brushes, freshNode, triedCost, waypointOf, type Node } from './nodes.ts';
import { collisionOn, costOf, obstacleAt, slogsOn } from './stride.ts';
import type { Body, Patch, Solid } from './terrain.ts';

/** The movement that a leg other than a walk counts as; Infinity forbids it. */
export type Toll = (leg: Leg) => number;

/** Ends the search for a goal that is walled in. */
const MOST_NODES = 600;
const UNREACHED = 1e9 + 0.5;
const line = Line.spare();

/**
 * A* over the corners of obstacles. It knows of none at first: it tries the most promising leg,
 * and adds the corners of whatever that runs into. So it looks at little of the table, and walls,
 * bases and difficult ground are found alike, for a base of any size. Searches share their nodes, so
 * one must not begin while another is under way.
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
  #used = 0;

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
    this.start = freshNode(this.#used++);
    this.start.x = start.x;
    this.start.y = start.y;
    this.start.z = start.z;
    this.start.cost = 0;
    this.#settled = [this.start];
  }

  /** Offers a spot to pass through, or with `isEnd` to finish on. Ignores one out of reach. */
  add({ x, y, z, climb }: Waypoint, isEnd = false): Node | undefined {
    const node = freshNode(this.#used++);
    node.x = x;
    node.y = y;
    node.z = z;
    node.isEnd = isEnd;
    node.climb = climb ?? false;
    return this.#admits(node) ? node : undefined;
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
      for (const corner of outline) {
        const node = freshNode(this.#used++, corner);
        node.z = z;
        node.x = corner.x;
        node.y = corner.y;
        node.doubtful = this.#mover.bases.length > 0;
        this.#admits(node);
      }
    } else if (this.#isNew(obstacle, z)) {
      const { x, y } = obstacle;
      const isGround = 'cost' in obstacle;
      const radius = obstacle.radius + CLEARANCE + (isGround ? 0 : this.#mover.radius);
      // The best way to a spot in difficult ground may skirt it and then turn in.
      const mayTurnIn = isGround && this.#haste === 1;
      for (const corner of OCTAGON) {
        const node = freshNode(this.#used++, mayTurnIn ? undefined : corner);
        node.z = z;
        node.x = x + corner.x * radius;
        node.y = y + corner.y * radius;
        node.doubtful = true;
        this.#admits(node);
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
        node.doubtful && !node.tried && obstacleAt(this.#mover, node.x, node.y, node.z);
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

  /** The route to a settled node. */
  legsTo(end: Node): Leg[] {
    const legs: Leg[] = [];
    let to = waypointOf(end);
    for (let node = end; node.parent; node = node.parent) {
      const from = waypointOf(node.parent);
      const cost = triedCost(node.parent, node)!;
      const isPlain = from.z === 0 && to.z === 0 && !to.climb;
      legs.push(
        isPlain
          ? { from, to, means: 'walk', cost, extent: 0 }
          : (legBetween(this.#mover, from, to) as Leg),
      );
      to = from;
    }
    return legs.reverse();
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

  /** Opens the latest node, unless it is out of reach. */
  #admits(node: Node): boolean {
    const { x, y } = node;
    const goal = this.#goal;
    node.toGo = node.isEnd || !goal ? 0 : Math.max(0, length(goal.x - x, goal.y - y) - goal.radius);
    const least = node.climb ? 0 : length(this.start.x - x, this.start.y - y) + node.toGo;
    if (least > this.#budget || !isOnTable(this.#mover.table, x, y, this.#mover.radius)) {
      this.#used--;
      return false;
    }
    this.#rank(node);
    this.#open.push(node);
    return true;
  }

  #rank(node: Node): void {
    node.cost = UNREACHED;
    for (const parent of this.#settled) this.#relax(parent, node);
  }

  #relax(parent: Node, node: Node): void {
    if (parent.cost >= node.cost) return;
    if (node.from !== parent && (node.z !== parent.z || node.climb)) return;
    const dx = node.x - parent.x;
    const dy = node.y - parent.y;
    if (!brushes(node, dx, dy) || !brushes(parent, dx, dy)) return;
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
