import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import { distance, marginTo, pointOn } from '../../table/geometry.ts';
import type { Feature } from '../../table/field.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { Glow, Night, Torches } from './light.tsx';
import { FLAGSTONES, Paving } from './Paving.tsx';
import { blob, circle, crack, line, outline, polygon, spread, star, stone } from './pen.ts';
import { sowerFor } from './scatter.tsx';
import type { OpenGround } from './scatter.tsx';

const ROAD_WIDTH = 13;
const KERB = 0.55;
const KNOT_EVERY = 9.7;

/** The angular plait that Dwarfs cut along a kerb. */
function plait(kerb: Rect): string {
  return [1, -1]
    .map((hand) =>
      line(
        spread(kerb.halfLength, 0.7).map((along, i) =>
          pointOn(kerb, along, (i % 2 ? hand : -hand) * KERB * 0.62),
        ),
      ),
    )
    .join('');
}

/** Squares within squares, round a sunburst. */
function knot(road: Rect, at: Point): string {
  const square = (half: number, turned: boolean): string =>
    turned
      ? polygon([
          pointOn({ ...road, ...at }, half, 0),
          pointOn({ ...road, ...at }, 0, half),
          pointOn({ ...road, ...at }, -half, 0),
          pointOn({ ...road, ...at }, 0, -half),
        ])
      : outline({ ...road, ...at, halfLength: half, halfWidth: half });
  return (
    square(3, true) +
    square(2.6, true) +
    square(1.85, false) +
    circle(at, 1.2) +
    star(at, 8, 1.05, 0.5)
  );
}

/** The floor of the old highway, which runs from the north-east. It is kept faint: none of it affects play. */
export const Underway = memo(function Underway(
  props: OpenGround & { features: Readonly<Record<string, Feature>> },
): ReactElement {
  const id = useId();
  const { width, depth } = props;
  const { random, scatter, cluster, stains } = sowerFor(props);
  const length = distance({ x: 0, y: depth }, { x: width, y: 0 });
  const along = { ux: -width / length, uy: depth / length, halfLength: length / 2 };
  const road = { x: width / 2, y: depth / 2, ...along, halfWidth: ROAD_WIDTH / 2 };
  const kerbs = [-1, 1].map((hand) => ({
    ...road,
    ...pointOn(road, 0, hand * road.halfWidth),
    halfWidth: KERB,
  }));
  const knots = spread(road.halfLength, KNOT_EVERY).map((inches) =>
    knot(road, pointOn(road, inches, 0)),
  );
  const braziers = kerbs
    .flatMap((kerb) => spread(kerb.halfLength * 0.8, 13).map((inches) => pointOn(kerb, inches, 0)))
    .filter((at) => Object.values(props.features).every((each) => marginTo(each.at, at) > 0.6));
  const dust = scatter(55, (at) =>
    cluster(at, 7, 1.1, (each) => blob(each, random.between(0.3, 0.9), 9, 0.35, random)),
  );
  const cracks = scatter(30, (at) => crack(at, random.between(0, 1), random.int(4, 12), random));
  const chips = scatter(14, (at) =>
    cluster(at, random.int(1, 5), 0.7, (each) => stone(each, random.between(0.05, 0.16), random)),
  );
  const carving = kerbs.map(plait).join('') + knots.join('');

  return (
    <svg width={width} height={depth}>
      <Paving id={`${id}paving`} bond={FLAGSTONES} />
      <Glow id={`${id}soot`} colour="#10141d" strength={0.45} />
      <Glow id={`${id}wear`} colour="#b5a98a" strength={0.3} />
      <Glow id={`${id}damp`} colour="#35584e" strength={0.45} />
      <rect width={width} height={depth} fill={`url(#${id}paving)`} />
      <path d={outline(road)} fill="#c9b48a" fillOpacity={0.17} />
      <path d={kerbs.map((kerb) => outline(kerb)).join('')} className="underway-kerb" />
      <path d={carving} className="underway-carving lit" transform="translate(.04 .06)" />
      <path d={carving} className="underway-carving" />
      <path d={dust.join('')} fill="#6b665b" fillOpacity={0.75} />
      {stains(`${id}wear`, 200)}
      {stains(`${id}damp`, 240)}
      {stains(`${id}soot`, 170)}
      <path className="ground-cracks" d={cracks.join('')} />
      <path className="ground-pebbles" d={chips.join('')} />
      <Night width={width} depth={depth} />
      <Torches spots={braziers} reach={6}>
        <path d={braziers.map((at) => circle(at, 0.34)).join('')} className="underway-brazier" />
      </Torches>
    </svg>
  );
});
