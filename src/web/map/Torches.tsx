import { useId } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { acrossOf, pointOn } from '../../table/geometry.ts';
import type { Piece } from '../../table/terrain.ts';
import { Glow } from './Ground.tsx';

interface Props {
  readonly pieces: readonly Piece[];
  /** Drawn over the light but under the flames, so that shadows dim only the light. */
  readonly children: ReactNode;
}

/** A torch and its pool of light on the street side of two buildings in three. */
export function Torches({ pieces, children }: Props): ReactElement {
  const id = useId();
  const torches = pieces
    .filter(({ building }) => building)
    .filter((_, index) => index % 3 !== 2)
    .flatMap(({ id: key, footprint, solids }) => {
      const fronts = solids.map((solid) => ({
        solid,
        at: pointOn(solid, 0, solid.halfWidth + 0.14),
      }));
      const onStreet = fronts.find(
        ({ solid, at }) => solid.top > 1 && acrossOf(footprint, at) > footprint.halfWidth,
      );
      return onStreet ? [{ key, at: onStreet.at }] : [];
    });
  return (
    <g>
      <Glow id={id} colour="#ffa23c" strength={0.46} />
      {torches.map(({ key, at }) => (
        <g key={key} transform={`translate(${at.x} ${at.y})`}>
          <circle r={4.6} fill={`url(#${id})`} />
          <circle r={1.1} fill={`url(#${id})`} />
        </g>
      ))}
      {children}
      {torches.map(({ key, at }) => (
        <path
          key={key}
          transform={`translate(${at.x} ${at.y})`}
          className="torch"
          d="M0 .16C-.24 .12-.17-.12 .02-.3C.03-.12 .26 .1 0 .16Z"
        />
      ))}
    </g>
  );
}
