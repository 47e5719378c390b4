// Things strewn over an open table.
import type { ReactElement } from 'react';
import { Random } from '../../engine/random.ts';
import type { Point } from '../../table/geometry.ts';
import { near, times } from './pen.ts';

export interface OpenGround {
  readonly width: number;
  readonly depth: number;
  readonly seed: number;
}

interface Sower {
  readonly random: Random;
  /** One thing to every `areaEach` square inches. */
  readonly scatter: <T>(areaEach: number, draw: (at: Point, index: number) => T) => T[];
  readonly cluster: (
    at: Point,
    count: number,
    radius: number,
    draw: (at: Point) => string,
  ) => string;
  /** Wide discs of the gradient with this id. */
  readonly stains: (id: string, areaEach: number) => ReactElement[];
}

export function sowerFor({ width, depth, seed }: OpenGround): Sower {
  const random = Random.seeded(seed, 0, 'terrain');
  const scatter: Sower['scatter'] = (areaEach, draw) =>
    times((width * depth) / areaEach, (index) =>
      draw({ x: random.between(0, width), y: random.between(0, depth) }, index),
    );
  return {
    random,
    scatter,
    cluster: (at, count, radius, draw) =>
      times(count, () => draw(near(at, radius, random))).join(''),
    stains: (id, areaEach) =>
      scatter(areaEach, ({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={random.between(3, 8)} fill={`url(#${id})`} />
      )),
  };
}
