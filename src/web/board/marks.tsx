// Things to draw on the map, in inches. Strokes and letters keep their size at any zoom.
import { useId, type ReactNode } from 'react';
import { cornersOf, type Area, type Disc, type Point } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import { blockOf, discOf } from '../map/index.ts';
import { line, outline, polygon } from '../map/pen.ts';

/** Overlapping shapes as one region: a mask keeps only the outermost half of their strokes. */
export function Region({ d, className }: { d: string; className: string }): ReactNode {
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

function circle({ x, y, radius }: Disc): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .001Z`;
}

export function ZoneMark(props: {
  areas: readonly Area[];
  margin: number;
  forbidden: readonly Disc[];
  /** Its outline, where the areas only bound it. */
  exactly?: string | undefined;
}): ReactNode {
  const { areas, margin, forbidden, exactly } = props;
  const id = useId();
  const zone =
    exactly ??
    areas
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

/** A ring round a warrior or a regiment, if it is on the table. */
export function Halo(props: { scene: TableScene; id: string; className: string }): ReactNode {
  const { scene, id, className } = props;
  const block = blockOf(scene, id);
  if (block) return <path className={`ring ${className}`} d={outline(block, 0.22)} />;
  const disc = discOf(scene, id);
  return disc && <Ring at={disc} radius={disc.radius} className={className} />;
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

/** A way over the table, in the colour of its pace. */
export function Way({ d, pace }: { d: string; pace: string }): ReactNode {
  return (
    <g className={`route ${pace}`}>
      <path className="under-line" d={d} />
      <path className="line" d={d} />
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
