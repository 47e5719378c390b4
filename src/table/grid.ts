import type { Area, Rect } from './geometry.ts';
import type { Line } from './line.ts';

const BANDS = 32;
const NONE: readonly never[] = [];

/** The table cut into bands along one axis. Sets of things are bits, 32 to a word. */
class Bands {
  /** For each word and band, the things that begin by that band, and those that last until it. */
  readonly begun: Int32Array;
  readonly lasting: Int32Array;
  readonly #origin: number;
  readonly #scale: number;

  constructor(lows: readonly number[], highs: readonly number[]) {
    const size = Math.ceil(lows.length / 32) * BANDS;
    this.begun = new Int32Array(size);
    this.lasting = new Int32Array(size);
    this.#origin = Math.min(...lows);
    this.#scale = BANDS / (Math.max(...highs) - this.#origin + 1);
    for (let i = 0; i < lows.length; i++) {
      const row = (i >> 5) * BANDS;
      this.begun[row + this.at(lows[i]!)]! |= 1 << i;
      this.lasting[row + this.at(highs[i]!)]! |= 1 << i;
    }
    for (let row = 0; row < size; row += BANDS) {
      for (let band = 1; band < BANDS; band++) {
        this.begun[row + band]! |= this.begun[row + band - 1]!;
        this.lasting[row + BANDS - 1 - band]! |= this.lasting[row + BANDS - band]!;
      }
    }
  }

  at(inches: number): number {
    const band = (inches - this.#origin) * this.#scale;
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
    const [west, east, north, south]: [number[], number[], number[], number[]] = [[], [], [], []];
    for (const thing of things as readonly Area[]) {
      const { x, y } = thing;
      const wide = 'radius' in thing ? thing.radius : extent(thing, thing.ux, thing.uy);
      const deep = 'radius' in thing ? thing.radius : extent(thing, thing.uy, thing.ux);
      this.#boxes.push(x, y, wide, deep);
      west.push(x - wide);
      east.push(x + wide);
      north.push(y - deep);
      south.push(y + deep);
    }
    this.#things = things;
    this.#columns = new Bands(west, east);
    this.#rows = new Bands(north, south);
  }

  near(x: number, y: number, inches: number): readonly T[] {
    return this.#swept(x, y, 0, 0, inches);
  }

  along({ x, y, dx, dy }: Line, inches: number): readonly T[] {
    return this.#swept(x, y, dx, dy, inches);
  }

  /** The things whose boxes, grown by `inches`, a line goes through. */
  #swept(x: number, y: number, dx: number, dy: number, inches: number): readonly T[] {
    const columns = this.#columns;
    const rows = this.#rows;
    const boxes = this.#boxes;
    const midX = x + dx / 2;
    const midY = y + dy / 2;
    const spanX = Math.abs(dx);
    const spanY = Math.abs(dy);
    const reachX = spanX / 2 + inches;
    const reachY = spanY / 2 + inches;
    const west = columns.at(midX - reachX);
    const east = columns.at(midX + reachX);
    const north = rows.at(midY - reachY);
    const south = rows.at(midY + reachY);
    let found: T[] | undefined;
    for (let row = 0; row < rows.begun.length; row += BANDS) {
      let bits = columns.begun[row + east]! & columns.lasting[row + west]!;
      bits &= rows.begun[row + south]! & rows.lasting[row + north]!;
      for (; bits !== 0; bits &= bits - 1) {
        const i = (row / BANDS) * 32 + 31 - Math.clz32(bits & -bits);
        const ex = boxes[4 * i]! - midX;
        const ey = boxes[4 * i + 1]! - midY;
        const wide = boxes[4 * i + 2]!;
        const deep = boxes[4 * i + 3]!;
        if (Math.abs(ex * dy - ey * dx) > (wide + inches) * spanY + (deep + inches) * spanX)
          continue;
        if (Math.abs(ex) > wide + reachX || Math.abs(ey) > deep + reachY) continue;
        if (found) found.push(this.#things[i]!);
        else found = [this.#things[i]!];
      }
    }
    return found ?? NONE;
  }
}

function extent({ halfLength, halfWidth }: Rect, along: number, across: number): number {
  return halfLength * Math.abs(along) + halfWidth * Math.abs(across);
}
