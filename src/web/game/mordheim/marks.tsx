import { memo, type ReactNode } from 'react';
import type { Risk } from '../../../mordheim/battle/travel.ts';
import type { Reach } from '../../../mordheim/planning/reach.ts';
import type { Point, Spot } from '../../../table/geometry.ts';
import type { Leg } from '../../../table/legs.ts';
import type { Figure } from '../../../table/scene.ts';
import { Label, Region, Ring, Way } from '../../board/marks.tsx';
import { percent } from '../../common/text.ts';
import { Token } from '../../map/index.ts';
import { line, polygon } from '../../map/pen.ts';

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
      <Way d={d} pace={pace} />
      {risks.map(({ at, chance }, i) => (
        <Label key={i} at={at} clear={-1.6 - i} text={`test ${percent(chance)}`} warning />
      ))}
    </g>
  );
}
