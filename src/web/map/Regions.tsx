import skull from '@iconify-icons/game-icons/skull-crossed-bones';
import { memo } from 'react';
import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import { boxAround } from '../../table/areas.ts';
import { pointOn } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import type { Region } from '../../table/scene.ts';
import { Glyph } from './Glyph.tsx';
import {
  around,
  circle,
  headingOf,
  line,
  outline,
  placed,
  randomAt,
  sketch,
  spread,
  times,
} from './pen.ts';
import { Lettering } from './Lettering.tsx';
import { colourOf, rimOf } from './sides.ts';

const PLATE_EVERY = 2;
const ARROW_EVERY = 2.8;
export const ARROW = 'M-.62-.42L-.2 0L-.62 .42M-1.02-.42L-.6 0L-1.02 .42';

export function inkOf({ side, purpose }: Region): string {
  if (side !== null) return colourOf(side);
  return purpose === 'danger' ? 'var(--danger)' : 'var(--parchment)';
}

/** The same rectangle, with its length along its longer side. */
export function lengthways(rect: Rect): Rect {
  const { ux, uy, halfLength, halfWidth } = rect;
  if (halfLength >= halfWidth) return rect;
  return { ...rect, ux: -uy, uy: ux, halfLength: halfWidth, halfWidth: halfLength };
}

/** The way along a rectangle in which writing is not upside down. */
export function uprightOn(rect: Rect): Point {
  return rect.ux < -0.01 ? { x: -rect.ux, y: -rect.uy } : headingOf(rect);
}

/** Flags that sit proud of the floor, or are pierced. They are only a warning, and mark no real trap. */
function drawPlates(rect: Rect, random: Random): ReactElement {
  let [plates, holes, scores] = ['', '', ''];
  for (const along of spread(rect.halfLength, PLATE_EVERY)) {
    for (const across of spread(rect.halfWidth, PLATE_EVERY)) {
      const isUnderLabel = Math.abs(across) < 1.5 && Math.abs(along) < 4.5;
      if (isUnderLabel || random.chance(0.45)) continue;
      const at = pointOn(rect, along + random.between(-0.3, 0.3), across * 0.92);
      const plate = { ...rect, ...at, halfLength: 0.46, halfWidth: 0.46 };
      plates += sketch(plate, 0.025, random);
      if (random.chance(0.5))
        holes += times(9, (i) =>
          circle(pointOn(plate, ((i % 3) - 1) * 0.25, (Math.floor(i / 3) - 1) * 0.25), 0.055),
        ).join('');
      else
        scores +=
          outline(plate, -0.17) +
          line([-1, 1].map((end) => pointOn(plate, end * 0.29, end * 0.29)));
    }
  }
  return (
    <g className="area-plates">
      <path d={plates} />
      <path d={scores} fill="none" strokeWidth={0.03} />
      <path d={holes} fill="#140e0c" stroke="none" />
    </g>
  );
}

/** A trap zone or a side's own ground, painted on the floor. */
export const Zone = memo(function Zone({ region }: { region: Region }): ReactElement {
  const { name, purpose, side, area } = region;
  const rect = lengthways(boxAround(area));
  const isDanger = purpose === 'danger';
  const size = isDanger ? 1.15 : 0.7;
  return (
    <g className={`area-${purpose}`} color={inkOf(region)} data-region={region.id}>
      {isDanger && drawPlates(rect, randomAt(rect, 0))}
      <path className="area-wash" d={outline(area, -0.12)} />
      <g className="area-label" transform={placed(rect, uprightOn(rect))}>
        <Lettering size={size} y={size * 0.3}>
          {name}
        </Lettering>
        {[-1, 1].map((end) => (
          <g
            key={end}
            transform={`translate(${end * size * (name.length * 0.25 + 0.8)} 0) scale(${size * 0.6})`}
          >
            {side === null ? (
              <Glyph icon={skull} size={1.6} />
            ) : (
              <path className="area-mark" d={rimOf(side)} />
            )}
          </g>
        ))}
      </g>
    </g>
  );
});

/** A building that is fought for, ringed in its holder's colour. */
export const Objective = memo(function Objective({ region }: { region: Region }): ReactElement {
  const { name, side, area, reach } = region;
  const rect = lengthways(boxAround(area));
  return (
    <g className="area-objective" color={inkOf(region)} data-region={region.id}>
      {reach && <path className="area-wash" d={around(area, reach)} />}
      <path className="area-ring" d={around(area, 0.55)} />
      <g className="area-label" transform={placed(rect, uprightOn(rect))}>
        <Lettering size={0.95} y={rect.halfWidth + 0.85}>
          {name}
        </Lettering>
        {side !== null && (
          <path
            className="area-mark"
            d={rimOf(side)}
            transform={`translate(0 ${-rect.halfWidth - 0.55}) scale(.6)`}
          />
        )}
      </g>
    </g>
  );
});

interface ExitProps {
  readonly region: Region;
  /** Tells the side that warriors come from, and so which way the arrows point. */
  readonly isInPlay: (point: Point) => boolean;
}

/** A threshold, with arrows that lead out over it. */
export function Exit({ region, isInPlay }: ExitProps): ReactElement {
  const edge = lengthways(boxAround(region.area));
  const sign = isInPlay(pointOn(edge, 0, edge.halfWidth + 0.6)) ? -1 : 1;
  const out = { x: -sign * edge.uy, y: sign * edge.ux };
  // Short of the ends, where another exit may meet this one.
  const stops = spread(Math.max(0, edge.halfLength - 0.9), ARROW_EVERY).map((along) =>
    pointOn(edge, along, 0),
  );
  return (
    <g className="area-exit" color={inkOf(region)} data-region={region.id}>
      <title>{region.name}</title>
      {['area-exit-ink', 'area-exit-paint'].map((className) => (
        <g key={className} className={className}>
          <path d={outline(region.area)} />
          {stops.map((at, key) => (
            <path key={key} d={ARROW} transform={placed(at, out)} />
          ))}
        </g>
      ))}
    </g>
  );
}
