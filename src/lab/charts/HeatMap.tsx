import type { ReactNode } from 'react';
import { cornersOf, type Area } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';

import { percent } from '../findings/table.ts';
import { SQUARE, squaresOf, type Heat } from '../heat.ts';

/** From the coolest square to the hottest. Each is lighter than the last, so it reads without colour. */
const RAMP = ['#3b0f70', '#721f81', '#b5367a', '#e55064', '#fb8761', '#fec287', '#fcfdbf'];

function Outline({ area }: { readonly area: Area }): ReactNode {
  if ('radius' in area) return <circle cx={area.x} cy={area.y} r={area.radius} />;
  const corners = cornersOf(area).map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`);
  return <polygon points={corners.join(' ')} />;
}

function Outlines({
  name,
  areas,
}: {
  readonly name: string;
  readonly areas: readonly Area[];
}): ReactNode {
  return (
    <g className={name}>
      {areas.map((area, i) => (
        <Outline key={i} area={area} />
      ))}
    </g>
  );
}

/** Both layers share a frame, which widens to hold the tunnels that other games explored. */
function spanOf(
  axis: 'x' | 'y',
  { fell, stood }: Heat,
  scene: TableScene,
): [from: number, inches: number] {
  const { view } = scene.game.backdrop;
  const half = axis === 'x' ? view.halfLength : view.halfWidth;
  const edges = squaresOf({ ...fell, ...stood }).map((square) => square[axis]);
  const from = Math.min(view[axis] - half, ...edges);
  return [from, Math.max(view[axis] + half, Math.max(...edges) + SQUARE) - from];
}

interface Props {
  readonly title: string;
  readonly heat: Heat;
  readonly layer: keyof Heat;
  readonly scene: TableScene;
}

/** Drawn under a plan of one game's table.  */
export function HeatMap({ title, heat, layer, scene }: Props): ReactNode {
  const squares = squaresOf(heat[layer]);
  if (squares.length === 0) return null;
  const hottest = squares.reduce((best, each) => (each.count > best.count ? each : best));
  const total = squares.reduce((sum, { count }) => sum + count, 0);
  const [west, width] = spanOf('x', heat, scene);
  const [north, depth] = spanOf('y', heat, scene);
  const pieces = Object.values(scene.pieces);
  const peak = `${percent(hottest.count / total)} in one ${SQUARE}" square`;
  const place = `${Math.round(hottest.x - west)}" from the west edge and ${Math.round(hottest.y - north)}" from the north`;
  return (
    <section className="lab-card">
      <h3>{title}</h3>
      <svg
        className="lab-heat"
        viewBox={`${west} ${north} ${width} ${depth}`}
        role="img"
        aria-label={`${title}: at most ${peak}, ${place}.`}
      >
        <rect className="table" x={west} y={north} width={width} height={depth} />
        <g shapeRendering="crispEdges">
          {squares.map(({ x, y, count }) => {
            // The root keeps the cooler ground from vanishing beside one hot spot.
            const warmth = Math.sqrt(count / hottest.count);
            const fill = RAMP[Math.ceil(warmth * RAMP.length) - 1];
            return (
              <rect key={`${x} ${y}`} x={x} y={y} width={SQUARE} height={SQUARE} fill={fill} />
            );
          })}
        </g>
        <Outlines
          name="ground"
          areas={pieces.flatMap(({ grounds, footprint }) => grounds ?? footprint)}
        />
        <Outlines name="ground" areas={Object.values(scene.features).map(({ at }) => at)} />
        <Outlines name="region" areas={Object.values(scene.regions).map(({ area }) => area)} />
      </svg>
      <p className="lab-key">
        Few
        <span aria-hidden>
          {RAMP.map((background) => (
            <i key={background} style={{ background }} />
          ))}
        </span>
        {peak}
      </p>
    </section>
  );
}
