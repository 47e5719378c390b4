// Things to draw on the map, in inches. Strokes and letters keep their size at any zoom.
import { memo, useId, type ReactNode } from 'react';

import type { Risk } from '../../mordheim/battle/travel.ts';
import type { Reach } from '../../mordheim/planning/reach.ts';
import { cornersOf, type Area, type Disc, type Point, type Spot } from '../../table/geometry.ts';
import type { Leg } from '../../table/legs.ts';
import type { Figure } from '../../table/scene.ts';
import { percent } from '../common/text.ts';
import { Token } from '../map/index.ts';
import { line, polygon } from '../map/pen.ts';

/** Overlapping shapes as one region: a mask keeps only the outermost half of their strokes. */
function Region({ d, className }: { d: string; className: string }): ReactNode {
  const id = useId();
  return (
    <g className={className}>
      <mask id={id}>
        <path d={d} className="region-edge" />
        <path d={d} fill="#000" />
      </mask>
      <path d={d} className="region-fill" />
      <path d={d} className="region-line" mask={`url(#${id})`} />
    </g>
  );
}

export const ReachMark = memo(function ReachMark(props: {
  reaches: readonly Reach[];
  level: number;
}): ReactNode {
  return props.reaches.flatMap(({ pace, sweeps }) =>
    [...new Set(sweeps.map(({ z }) => z))].map((z) => (
      <Region
        key={`${pace} ${z}`}
        className={`reach ${pace}${z === props.level ? '' : ' elsewhere'}`}
        d={sweeps.flatMap((sweep) => (sweep.z === z ? polygon(sweep.outline) : [])).join('')}
      />
    )),
  );
});

function circle({ x, y, radius }: Disc): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .001Z`;
}

export function ZoneMark(props: {
  areas: readonly Area[];
  margin: number;
  forbidden: readonly Disc[];
}): ReactNode {
  const { areas, margin, forbidden } = props;
  const id = useId();
  const zone = areas
    .map((area) =>
      'radius' in area
        ? circle({ ...area, radius: area.radius + margin })
        : polygon(cornersOf(area, margin)),
    )
    .join('');
  return (
    <>
      <Region className="zone" d={zone} />
      <clipPath id={id}>
        <path d={zone} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <Region className="forbidden" d={forbidden.map(circle).join('')} />
      </g>
    </>
  );
}

export function RangeMark({ at, radius }: { at: Point; radius: number }): ReactNode {
  return <circle className="range" cx={at.x} cy={at.y} r={radius} />;
}

export function Ring({
  at,
  radius,
  className,
}: {
  at: Point;
  radius: number;
  className: string;
}): ReactNode {
  return <circle className={`ring ${className}`} cx={at.x} cy={at.y} r={radius + 0.22} />;
}

interface LabelProps {
  readonly at: Point;
  readonly text: string;
  /** Inches to keep clear above `at`. */
  readonly clear?: number;
  readonly warning?: boolean;
}

export function Label({ at, text, clear = 0, warning }: LabelProps): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y - clear})`}>
      <g className={warning ? 'label warning' : 'label'}>
        <text y={-9}>{text}</text>
      </g>
    </g>
  );
}

export function Ghost({ figure, at }: { figure: Figure; at: Spot }): ReactNode {
  return (
    <g className="ghost" transform={`translate(${at.x} ${at.y})`}>
      <Token figure={{ ...figure, id: `${figure.id} ghost`, at }} />
    </g>
  );
}

export function Waypoints({ spots }: { spots: readonly Spot[] }): ReactNode {
  return spots.map((at, i) => (
    <g key={i}>
      <Ring at={at} radius={0} className="waypoint" />
      <Label at={at} text={String(i + 1)} />
    </g>
  ));
}

interface RouteProps {
  readonly legs: readonly Leg[];
  readonly pace: Reach['pace'] | 'short';
  readonly risks: readonly Risk[];
  /** The spot that he is making for but does not reach. */
  readonly onTo?: Point | undefined;
}

export function RouteMark({ legs, pace, risks, onTo }: RouteProps): ReactNode {
  const [first] = legs;
  if (!first) return null;
  const d = line([first.from, ...legs.map(({ to }) => to)]);
  return (
    <g className={`route ${pace}`}>
      {onTo && <path className="route-beyond" d={line([legs.at(-1)!.to, onTo])} />}
      <path className="under-line" d={d} />
      <path className="line" d={d} />
      {risks.map(({ at, chance }, i) => (
        <Label key={i} at={at} clear={-1.6 - i} text={`test ${percent(chance)}`} warning />
      ))}
    </g>
  );
}

export function SightMark(props: {
  from: Point;
  to: Point;
  view: 'clear' | 'cover' | 'blocked' | 'spell';
}): ReactNode {
  const d = line([props.from, props.to]);
  return (
    <g className={`sight ${props.view}`}>
      <path className="under-line" d={d} />
      <path className="line" d={d} />
    </g>
  );
}
