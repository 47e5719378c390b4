// Path data for the map's hand-drawn look. Many strokes join into one path, to keep the DOM small.
import { Random } from '../../engine/random.ts';
import { between, cornersOf, pointOn, distance } from '../../table/geometry.ts';
import type { Area, Point, Rect } from '../../table/geometry.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

/** Seeded by place, so that a thing keeps its look whatever comes and goes round it. */
export function randomAt({ x, y }: Point, layer: number): Random {
  return Random.seeded(x * 1000 + y, layer, 'terrain');
}

export function headingOf({ ux, uy }: Rect): Point {
  return { x: ux, y: uy };
}

/** An SVG transform that moves the origin to `at`, and turns east to `heading`. */
export function placed(at: Point, heading?: Point | null): string {
  const { x, y } = heading ?? { x: 1, y: 0 };
  return `matrix(${x} ${y} ${-y} ${x} ${at.x} ${at.y})`;
}

/** A CSS transform, which unlike an attribute can be animated. */
export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

export function line(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

export function circle({ x, y }: Point, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 0 1 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}Z`;
}

export function outline(area: Area, margin = 0): string {
  return 'radius' in area ? circle(area, area.radius + margin) : polygon(cornersOf(area, margin));
}

/** The line that runs `inches` from an area, round its corners too. */
export function around(area: Area, inches: number): string {
  if ('radius' in area) return outline(area, inches);
  const { halfLength, halfWidth } = area;
  const turn = (along: number, across: number, isAcrossFirst: boolean): string => {
    const [from, to] = (isAcrossFirst ? [0, inches] : [inches, 0]).map((out) =>
      pointOn(area, along * (halfLength + out), across * (halfWidth + inches - out)),
    );
    return `${from!.x} ${from!.y}A${inches} ${inches} 0 0 1 ${to!.x} ${to!.y}`;
  };
  return `M${[turn(1, -1, true), turn(1, 1, false), turn(-1, 1, true), turn(-1, -1, false)].join('L')}Z`;
}

export function star(at: Point, points: number, outer: number, inner: number): string {
  return polygon(times(2 * points, (i) => polar(at, i / points / 2 - 0.25, i % 2 ? inner : outer)));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: Math.round(count) }, (_, index) => make(index));
}

/** Even steps of about `every` from `-half` to `half`, half a step in from each end. At least one. */
export function spread(half: number, every: number): number[] {
  const count = Math.max(1, Math.round((2 * half) / every));
  return times(count, (i) => ((2 * i + 1) / count - 1) * half);
}

/** The point at a distance from `centre`, a share of a full turn clockwise from east. */
export function polar(centre: Point, turns: number, radius: number): Point {
  const angle = 2 * Math.PI * turns;
  return { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
}

export function nudged({ x, y }: Point, by: number, random: Random): Point {
  return { x: x + random.between(-by, by), y: y + random.between(-by, by) };
}

/** A point anywhere within `radius` of `centre`, all equally likely. */
export function near(centre: Point, radius: number, random: Random): Point {
  return polar(centre, random.between(0, 1), radius * Math.sqrt(random.between(0, 1)));
}

/** A rectangle drawn freehand. */
export function sketch(rect: Rect, wobble: number, random: Random): string {
  const corners = cornersOf(rect);
  return polygon(
    corners.flatMap((from, i) => {
      const to = corners[(i + 1) % corners.length]!;
      const steps = Math.ceil(distance(from, to) / 0.45);
      return times(steps, (step) => nudged(between(from, to, step / steps), wobble, random));
    }),
  );
}

/** An uneven round shape, whose corners fall short of `radius` by up to the share `rough`. */
export function blob(
  at: Point,
  radius: number,
  corners: number,
  rough: number,
  random: Random,
): string {
  const start = random.between(0, 1);
  return polygon(
    times(corners, (i) => polar(at, start + i / corners, radius * random.between(1 - rough, 1))),
  );
}

export function stone(at: Point, radius: number, random: Random): string {
  return blob(at, radius, random.int(4, 6), 0.45, random);
}

/** A round clump of leaves with a scalloped edge. */
export function clump(at: Point, radius: number, random: Random): string {
  const start = random.between(0, 1);
  const leaves = times(8, (i) => polar(at, start + i / 7, radius * 0.85));
  const leaf = (radius * 0.42).toFixed(3);
  const arcs = leaves
    .slice(1)
    .map(({ x, y }) => `A${leaf} ${leaf} 0 0 1 ${x.toFixed(3)} ${y.toFixed(3)}`);
  return line([leaves[0]!]) + arcs.join('');
}

/** Blades of grass, up to `height` long. */
export function tuft(root: Point, height: number, random: Random): string {
  return times(4, (blade) =>
    line([root, polar(root, 0.62 + blade * 0.085, height * random.between(0.45, 1))]),
  ).join('');
}

/** A jagged line that forks as it goes. */
export function crack(from: Point, turns: number, steps: number, random: Random): string {
  const points = [from];
  let forks = '';
  for (let left = steps; left > 0; left--) {
    const at = polar(
      points.at(-1)!,
      turns + random.between(-0.15, 0.15),
      random.between(0.2, 0.45),
    );
    points.push(at);
    if (random.chance(0.25))
      forks += crack(at, turns + random.pick([-0.15, 0.15]), left >> 1, random);
  }
  return line(points) + forks;
}

/** Where the moon, in the north-west, throws a point that is `height` above the ground. */
export function cast({ x, y }: Point, height: number): Point {
  return { x: x + 0.2 * height, y: y + 0.28 * height };
}

/** The shadow of an upright block. All its parts wind one way, so that overlaps do not cancel. */
export function shadow(rect: Rect, height: number): string {
  const corners = cornersOf(rect);
  const sides = corners.map((a, i) => {
    const b = corners[(i + 1) % corners.length]!;
    const far = cast(a, height);
    const facesAway = (far.x - a.x) * (b.y - a.y) > (far.y - a.y) * (b.x - a.x);
    return facesAway ? polygon([a, far, cast(b, height), b]) : '';
  });
  return polygon(corners) + sides.join('');
}
