import type { ReactNode } from 'react';
import type { Piece } from '../../table/terrain.ts';
import { outline, times } from '../map/pen.ts';

/** The shape that the game plays on, in little ink. */
export function Tile({ name, piece }: { readonly name: string; readonly piece: Piece }): ReactNode {
  const { grounds = [], footprint } = piece;
  const size = 2 * footprint.halfLength;
  const [x, y] = [footprint.x - size / 2, footprint.y - size / 2];
  const floors = (className: string): ReactNode =>
    grounds.map((ground, i) => <path key={i} className={className} d={outline(ground)} />);
  const grid = times(size, (i) => `M${x + i} ${y}v${size}M${x} ${y + i}h${size}`);
  return (
    <figure className="paper-tile">
      <svg
        width={`${size}in`}
        height={`${size}in`}
        viewBox={`${x} ${y} ${size} ${size}`}
        role="img"
        aria-label={name}
      >
        <path className="rock" d={outline(footprint)} />
        {floors('wall')}
        {floors('floor')}
        <path className="inches" d={grid.join('')} />
        <path className="edge" d={outline(footprint)} />
      </svg>
      <figcaption>
        {name}. {size}" square.
      </figcaption>
    </figure>
  );
}
