import { memo, useLayoutEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { distance } from '../../table/geometry.ts';
import type { Point, Rect, Spot } from '../../table/geometry.ts';
import type { Figure, Marker } from '../../table/scene.ts';
import { PlacedMarker } from './Markers.tsx';
import { prefersStillness } from './motion.ts';
import { ORIGIN, polar, translation } from './pen.ts';
import { Token } from './Token.tsx';

/** A move to show, from the first spot of `path` to where the figure now is. */
export interface Journey {
  readonly path: readonly Spot[] | readonly Rect[];
  readonly ms: number;
}

export type OnTable = Figure & { readonly at: Spot };

export function isOnTable(figure: Figure): figure is OnTable {
  return figure.at !== null;
}

/** The figure whose base is nearest and within `slack` inches. In a stack, the one on `level`. */
export function figureAt(
  figures: readonly OnTable[],
  point: Point,
  level: number,
  slack: number,
): string | null {
  const gap = ({ at, radius }: OnTable): number => distance(at, point) - radius;
  const rank = (figure: OnTable): number =>
    gap(figure) < 0 ? gap(figure) - (figure.at.z === level ? 2 : 0) : gap(figure);
  return (
    figures.filter((figure) => gap(figure) <= slack).sort((a, b) => rank(a) - rank(b))[0]?.id ??
    null
  );
}

/** Spaced by distance, climbs included, so that the pace is even. */
function keyframesOf(path: readonly Spot[]): Keyframe[] {
  let total = 0;
  const travelled = path.map((spot, i) => {
    const last = path[i - 1] ?? spot;
    return (total += distance(last, spot) + Math.abs(spot.z - last.z));
  });
  return path.map((spot, i) => ({
    transform: translation(spot),
    offset: travelled[i]! / (total || 1),
  }));
}

interface Props {
  readonly figure: OnTable;
  readonly selected: boolean;
  readonly highlighted: boolean;
  readonly dimmed: boolean;
  readonly journey: Journey | undefined;
  readonly carried: readonly Marker[] | undefined;
  readonly markerRules: ReadonlySet<string>;
}

/** A token at its place on the table. */
export const PlacedFigure = memo(function PlacedFigure(props: Props): ReactElement {
  const { figure, selected, highlighted, dimmed, journey, carried, markerRules } = props;
  const { x, y, z } = figure.at;
  const { path, ms } = journey ?? {};
  const group = useRef<SVGGElement>(null);

  useLayoutEffect(() => {
    if (!path || prefersStillness()) return;
    const glide = group.current?.animate(keyframesOf([...(path as Spot[]), { x, y, z }]), {
      duration: ms,
      easing: 'ease-in-out',
    });
    return () => glide?.cancel();
  }, [path, ms, x, y, z]);

  return (
    <g
      ref={group}
      className={dimmed ? 'figure dimmed' : 'figure'}
      style={{ transform: translation(figure.at) }}
      role="img"
      aria-label={figure.name}
    >
      {figure.warning && <title>{`${figure.name}: ${figure.warning}`}</title>}
      {selected && <circle className="figure-selected" r={figure.radius + 0.24} />}
      {highlighted && !selected && (
        <circle className="figure-highlighted" r={figure.radius + 0.2} pathLength={24} />
      )}
      <Token figure={figure} markerRules={markerRules} />
      {carried?.map((marker, i) => (
        <PlacedMarker
          key={marker.id}
          marker={marker}
          at={polar(ORIGIN, 0.125 + i * 0.13, figure.radius + 0.14)}
        />
      ))}
    </g>
  );
});
