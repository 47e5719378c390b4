import type { Area, Rect } from './geometry.ts';
import type { Line } from './line.ts';

const BANDS = 32;
/** Every engine keeps a whole number of this many bits unboxed. */
const WORD = 30;
const NONE: readonly never[] = [];

/** The question being answered. Passed as arguments, each of these numbers would be put on the heap. */
const sweep = { midX: 0.5, midY: 0.5, dx: 0.5, dy: 0.5, inches: 0.5 };
const hits: number[] = [];

/** The table cut into bands along one axis. Sets of things are bits, `WORD` to a word. */
class Bands {
  /** For each word and band, the things that begin by that band, and those that last until it. */
  readonly begun: number[];
  readonly lasting: number[];
  // Only declared, so that they are stored as plain numbers.
  declare private readonly origin: number;
  declare private readonly scale: number;

  /** `axis` is 0 for x and 1 for y. */
  constructor(boxes: readonly number[], axis: number) {
    const count = boxes.length / 4;
    const size = Math.ceil(count / WORD) * BANDS;
    const lowOf = (i: number): number => boxes[4 * i + axis]! - boxes[4 * i + axis + 2]!;
    const highOf = (i: number): number => boxes[4 * i + axis]! + boxes[4 * i + axis + 2]!;
    let [least, most] = [Infinity, -Infinity];
    for (let i = 0; i < count; i++) {
      least = Math.min(least, lowOf(i));
      most = Math.max(most, highOf(i));
    }
    this.begun = new Array<number>(size).fill(0);
    this.lasting = new Array<number>(size).fill(0);
    this.origin = least;
    this.scale = BANDS / (most - least + 1);
    for (let i = 0; i < count; i++) {
      const row = Math.floor(i / WORD) * BANDS;
      this.begun[row + this.at(lowOf(i))]! |= 1 << (i % WORD);
      this.lasting[row + this.at(highOf(i))]! |= 1 << (i % WORD);
    }
    for (let row = 0; row < size; row += BANDS) {
      for (let band = 1; band < BANDS; band++) {
        this.begun[row + band]! |= this.begun[row + band - 1]!;
        this.lasting[row + BANDS - 1 - band]! |= this.lasting[row + BANDS - band]!;
      }
    }
  }

  at(inches: number): number {
    const band = (inches - this.origin) * this.scale;
    return band > 0 ? (band < BANDS ? band | 0 : BANDS - 1) : 0;
  }
}

/** Finds the few things that may be near a point or a line, in the order that they were given. */
export class Grid<T extends Area> {
  readonly #things: readonly T[];
  readonly #columns: Bands;
  readonly #rows: Bands;
  /** Each thing's upright box: its centre, and half its width and depth. */
  readonly #boxes: number[] = [];

  constructor(things: readonly T[]) {
    for (const thing of things as readonly Area[]) {
      const { x, y } = thing;
      const wide = 'radius' in thing ? thing.radius : extent(thing, thing.ux, thing.uy);
      const deep = 'radius' in thing ? thing.radius : extent(thing, thing.uy, thing.ux);
      this.#boxes.push(x, y, wide, deep);
    }
    this.#things = things;
    this.#columns = new Bands(this.#boxes, 0);
    this.#rows = new Bands(this.#boxes, 1);
  }

  near(x: number, y: number, inches: number): readonly T[] {
    return this.#things.length > 0 ? this.#swept(aim(x, y, 0, 0, inches)) : NONE;
  }

  along({ x, y, dx, dy }: Line, inches: number): readonly T[] {
    return this.#things.length > 0 ? this.#swept(aim(x, y, dx, dy, inches)) : NONE;
  }

  /** The things whose boxes, grown by `inches`, a line goes through. */
  #swept({ midX, midY, dx, dy, inches }: typeof sweep): readonly T[] {
    const columns = this.#columns;
    const rows = this.#rows;
    const boxes = this.#boxes;
    const spanX = Math.abs(dx);
    const spanY = Math.abs(dy);
    const reachX = spanX / 2 + inches;
    const reachY = spanY / 2 + inches;
    const west = columns.at(midX - reachX);
    const east = columns.at(midX + reachX);
    const north = rows.at(midY - reachY);
    const south = rows.at(midY + reachY);
    let count = 0;
    for (let word = 0; word * WORD < this.#things.length; word++) {
      const row = word * BANDS;
      let bits = columns.begun[row + east]! & columns.lasting[row + west]!;
      bits &= rows.begun[row + south]! & rows.lasting[row + north]!;
      for (; bits !== 0; bits &= bits - 1) {
        const i = word * WORD + 31 - Math.clz32(bits & -bits);
        const ex = boxes[4 * i]! - midX;
        const ey = boxes[4 * i + 1]! - midY;
        const wide = boxes[4 * i + 2]!;
        const deep = boxes[4 * i + 3]!;
        if (Math.abs(ex * dy - ey * dx) > (wide + inches) * spanY + (deep + inches) * spanX)
          continue;
        if (Math.abs(ex) > wide + reachX || Math.abs(ey) > deep + reachY) continue;
        hits[count++] = i;
      }
    }
    if (count === 0) return NONE;
    const found = new Array<T>(count);
    for (let i = 0; i < count; i++) found[i] = this.#things[hits[i]!]!;
    return found;
  }
}

function aim(x: number, y: number, dx: number, dy: number, inches: number): typeof sweep {
  sweep.midX = x + dx / 2;
  sweep.midY = y + dy / 2;
  sweep.dx = dx;
  sweep.dy = dy;
  sweep.inches = inches;
  return sweep;
}

function extent({ halfLength, halfWidth }: Rect, along: number, across: number): number {
  return halfLength * Math.abs(along) + halfWidth * Math.abs(across);
}
