import { memo } from 'react';
import type { ReactElement } from 'react';
import type { Piece } from '../../table/terrain.ts';
import { Frame } from './Frame.tsx';
import { Ground } from './Ground.tsx';
import { PieceGround, PieceStructure } from './PieceArt.tsx';
import { Torches } from './Torches.tsx';

interface Props {
  readonly width: number;
  readonly depth: number;
  readonly pieces: Readonly<Record<string, Piece>>;
  readonly level: number;
}

/** Everything on the map that does not move. */
export const Scenery = memo(function Scenery({ width, depth, pieces, level }: Props): ReactElement {
  const all = Object.values(pieces);
  return (
    <g className="scenery">
      <Ground width={width} depth={depth} seed={all[0]?.x ?? 0} />
      {all.map((piece) => (
        <PieceGround key={piece.id} piece={piece} />
      ))}
      <Torches pieces={all}>
        {all.map((piece) => (
          <PieceStructure key={piece.id} piece={piece} level={level} />
        ))}
      </Torches>
      <Frame width={width} depth={depth} />
    </g>
  );
});
