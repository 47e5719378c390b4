import { memo } from 'react';
import type { ReactElement } from 'react';
import type { Region } from '../../table/scene.ts';
import type { Piece, Setting } from '../../table/terrain.ts';
import { Dungeon } from './Dungeon.tsx';
import type { Extent } from './extent.ts';
import { Frame } from './Frame.tsx';
import { Torches } from './light.tsx';
import { Mine } from './Mine.tsx';
import { Moor } from './Moor.tsx';
import { placed } from './pen.ts';
import { PieceGround, PieceStructure } from './PieceArt.tsx';
import { Zone } from './Regions.tsx';
import { Streets, streetTorches } from './Streets.tsx';

interface Props extends Partial<Extent> {
  readonly width: number;
  readonly depth: number;
  readonly setting?: Setting;
  readonly pieces: Readonly<Record<string, Piece>>;
  readonly regions?: Readonly<Record<string, Region>>;
  readonly level: number;
}

/** Everything on the map that does not move. */
export const Scenery = memo(function Scenery(props: Props): ReactElement {
  const { west = 0, north = 0, width, depth, setting = 'streets', regions = {}, level } = props;
  const extent = { west, north, width, depth };
  const pieces = Object.values(props.pieces);
  const corner = placed({ x: west, y: north });
  const open = { width, depth, seed: pieces[0]?.x ?? 0 };
  return (
    <g className="scenery">
      <g transform={corner}>
        {setting === 'streets' && <Streets {...open} />}
        {setting === 'moor' && <Moor {...open} />}
      </g>
      {setting === 'dungeon' && <Dungeon extent={extent} pieces={pieces} />}
      {setting === 'mine' && <Mine extent={extent} pieces={pieces} />}
      {Object.values(regions).map(
        (region) => region.purpose !== 'exit' && <Zone key={region.id} region={region} />,
      )}
      {pieces.map((piece) => (
        <PieceGround key={piece.id} piece={piece} />
      ))}
      <Torches spots={streetTorches(pieces)}>
        {pieces.map((piece) => (
          <PieceStructure key={piece.id} piece={piece} level={level} />
        ))}
      </Torches>
      <g transform={corner}>
        <Frame width={width} depth={depth} />
      </g>
    </g>
  );
});
