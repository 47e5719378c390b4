import type { ReactNode } from 'react';
import {
  middleOf,
  squareOf,
  TILE,
  TILE_KINDS,
  TILE_SET,
  tilePiece,
  type TileKind,
} from '../../table/tiles.ts';
import { capitalised } from '../common/text.ts';
import { outline } from '../map/pen.ts';

const CELL = { column: 0, row: 0 };
const CORNER = { x: middleOf(CELL).x - TILE / 2, y: middleOf(CELL).y - TILE / 2 };

/** The shape that the game plays on, in little ink. */
function Tile({ kind, nth }: { readonly kind: TileKind; readonly nth: number }): ReactNode {
  const { grounds = [] } = tilePiece({ ...CELL, kind, turns: 0 });
  const floors = (className: string): ReactNode =>
    grounds.map((ground, i) => <path key={i} className={className} d={outline(ground, 0)} />);
  const square = outline(squareOf(CELL), 0);
  const name = `${capitalised(kind)}, ${nth} of ${TILE_SET[kind].count}`;
  return (
    <figure className="paper-tile">
      <svg
        width={`${TILE}in`}
        height={`${TILE}in`}
        viewBox={`${CORNER.x} ${CORNER.y} ${TILE} ${TILE}`}
        role="img"
        aria-label={name}
      >
        <path className="rock" d={square} />
        {floors('wall')}
        {floors('floor')}
        <path
          className="inches"
          d={Array.from(
            { length: TILE },
            (_, i) => `M${CORNER.x + i} ${CORNER.y}v${TILE}M${CORNER.x} ${CORNER.y + i}h${TILE}`,
          ).join('')}
        />
        <path className="edge" d={square} />
      </svg>
      <figcaption>
        {name}. {TILE}" square.
      </figcaption>
    </figure>
  );
}

/** The whole set, a tile to a page. */
export function Tiles(): ReactNode {
  return TILE_KINDS.flatMap((kind) =>
    Array.from({ length: TILE_SET[kind].count }, (_, i) => (
      <Tile key={`${kind} ${i}`} kind={kind} nth={i + 1} />
    )),
  );
}
