// Path data for the map's hand-drawn look. Many strokes join into one path, to keep the DOM small.
import type { Random } from '../../engine/random.ts';
import { between, cornersOf, distance } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';

export function line(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: Math.round(count) }, (_, index) => make(index));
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
