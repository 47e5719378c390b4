import type { ReactNode } from 'react';
import { frontOf, pointAt } from '../../../fantasy/battle/footprint.ts';
import { isLooseGroup, placesOf } from '../../../fantasy/battle/formation.ts';
import { arcOf, reachOf, unitOf, type Battle, type Unit } from '../../../fantasy/planning/index.ts';
import { cornersOf, type Point, type Rect } from '../../../table/geometry.ts';
import { Region, Way } from '../../board/marks.tsx';
import { colourOf } from '../../map/index.ts';
import { line, outline, placed, polar, polygon, times } from '../../map/pen.ts';
import { degreesOf } from '../../map/Ranks.tsx';
import { frontMark, standing } from '../../map/Regiments.tsx';

/** A unit as it would stand. */
export function Ghost(props: {
  unit: Unit;
  at: Rect;
  files?: number;
  refused?: boolean;
}): ReactNode {
  const { unit, at, files = unit.files, refused } = props;
  const bases = placesOf({ ...unit, at, files }).map(({ model: { card }, along, across }) =>
    outline({
      x: along,
      y: across,
      ux: 1,
      uy: 0,
      halfLength: card.depth / 2,
      halfWidth: card.width / 2,
    }),
  );
  return (
    <g
      className={refused ? 'phantom refused' : 'phantom'}
      style={standing(at)}
      color={colourOf(unit.side)}
    >
      <path className="phantom-bases" d={bases.join('')} />
      {!isLooseGroup(unit) && <path className="regiment-front" d={frontMark(at)} />}
    </g>
  );
}

/** The tracks of the two ends of the front rank. */
export function Trail({ path, pace }: { path: readonly Rect[]; pace: string }): ReactNode {
  const d = [-1, 1]
    .map((end) => line(path.map((at) => pointAt(at, at.halfLength, end * at.halfWidth))))
    .join('');
  return <Way d={d} pace={pace} />;
}

export function DeclaredCharges({ battle }: { battle: Battle }): ReactNode {
  return battle.charges.map(({ who, target }) => (
    <Way key={who} pace="charge" d={line([who, target].map((id) => unitOf(battle, id).at))} />
  ));
}

/** The ground straight ahead, between two distances. */
export function Lane(props: { at: Rect; from: number; to: number; pace: string }): ReactNode {
  const { at, from, to, pace } = props;
  if (to - from < 0.05) return null;
  const middle = pointAt(at, at.halfLength + (from + to) / 2, 0);
  return <Region className={pace} d={outline({ ...at, ...middle, halfLength: (to - from) / 2 })} />;
}

function roundAbout(at: Rect, inches: number): Point[] {
  return cornersOf(at).flatMap((corner, i) =>
    times(9, (step) => polar(corner, degreesOf(at) / 360 + (i + 2 + step / 8) / 4, inches)),
  );
}

/** The ground that skirmishers can reach at a walk, and at the double. */
export function Roaming({ at, walk, march }: { at: Rect; walk: number; march: number }): ReactNode {
  return (
    <>
      {march > walk && <Region className="run faint" d={polygon(roundAbout(at, march))} />}
      {walk > 0 && <Region className="walk" d={polygon(roundAbout(at, walk))} />}
    </>
  );
}

interface ReachProps {
  readonly unit: Unit;
  /** Of a weapon or a spell. Without it, the reach of a charge. */
  readonly range?: number;
  readonly allRound?: boolean;
  readonly faint?: boolean;
}

/** The ground within a unit's arc, or all round it if it sees all round. */
export function ReachMark({ unit, range, faint, ...props }: ReachProps): ReactNode {
  const { at } = unit;
  const reach = reachOf(unit);
  const inches = range ?? reach.inches;
  const edge =
    props.allRound || reach.allRound ? roundAbout(at, inches) : arcOf(at, 'front', inches);
  return (
    <Region
      className={`${range === undefined ? 'charge' : 'run'}${faint ? ' faint' : ''}`}
      d={polygon(edge)}
    />
  );
}

const ZONE_LINE = 7;

/** The lines that part a unit's front from its flanks and rear. */
export function Quarters({ at }: { at: Rect }): ReactNode {
  const rays = [-1, 1].flatMap((along) =>
    [-1, 1].map((across) =>
      line(
        [0, ZONE_LINE].map((out) =>
          pointAt(at, along * (at.halfLength + out), across * (at.halfWidth + out)),
        ),
      ),
    ),
  );
  return <path className="quarters" d={rays.join('')} />;
}

const GRIPS = {
  advance: 'Drag to advance',
  left: 'Drag to wheel right',
  right: 'Drag to wheel left',
};

const ARROW = 'M-6 0H6M1-5L6 0L1 5';
const CURVE = 'M-6-3Q3-5 4 5M-1 2L4 6L7 0';

/** They keep their size on the screen, and stand clear of the unit however small it is drawn. */
export function Handles({ at, wheelOnly }: { at: Rect; wheelOnly?: boolean }): ReactNode {
  const handle = (grip: keyof typeof GRIPS, spot: Point, hand: number): ReactNode => (
    <g transform={placed(spot, { x: at.ux, y: at.uy })}>
      <g className="handle">
        <g
          data-grip={grip}
          transform={hand ? `translate(8 ${hand * 19}) scale(1 ${-hand})` : 'translate(27 0)'}
        >
          <title>{GRIPS[grip]}</title>
          <circle className="handle-reach" r={19} />
          <circle r={12} />
          <path d={hand ? CURVE : ARROW} />
        </g>
      </g>
    </g>
  );
  return (
    <>
      {!wheelOnly && handle('advance', frontOf(at), 0)}
      {handle('left', pointAt(at, at.halfLength, -at.halfWidth), -1)}
      {handle('right', pointAt(at, at.halfLength, at.halfWidth), 1)}
    </>
  );
}
