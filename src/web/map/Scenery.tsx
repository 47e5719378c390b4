import { memo } from 'react';
import type { ReactElement } from 'react';
import { NO_FIELD, type Feature } from '../../table/field.ts';
import type { Region } from '../../table/scene.ts';
import type { Piece, Setting } from '../../table/terrain.ts';
import { Dungeon } from './Dungeon.tsx';
import type { Extent } from './extent.ts';
import { FeatureArt } from './Features.tsx';
import { Frame } from './Frame.tsx';
import { Torches } from './light.tsx';
import { Tunnels } from './Tunnels.tsx';
import { Moor } from './Moor.tsx';
import { placed } from './pen.ts';
import { PieceGround, PieceStructure } from './PieceArt.tsx';
import { Objective, Zone } from './Regions.tsx';
import { Streets, streetTorches } from './Streets.tsx';
import { Underway } from './Underway.tsx';

interface Props extends Partial<Extent> {
  readonly width: number;
  readonly depth: number;
  readonly setting?: Setting;
  readonly pieces: Readonly<Record<string, Piece>>;
  readonly features?: Readonly<Record<string, Feature>>;
  readonly regions?: Readonly<Record<string, Region>>;
  readonly level: number;
}

/** Everything on the map that does not move. */
export const Scenery = memo(function Scenery(props: Props): ReactElement {
  const { west = 0, north = 0, width, depth, setting = 'streets', regions = {}, level } = props;
  const { features = NO_FIELD.features } = props;
  // A dungeon on the scale of regiments.
  const isUnderway = setting === 'dungeon' && Object.keys(features).length > 0;
  const extent = { west, north, width, depth };
  const pieces = Object.values(props.pieces);
  const corner = placed({ x: west, y: north });
  const open = { width, depth, seed: pieces[0]?.x ?? 0 };
  return (
    <g className="scenery">
      <g transform={corner}>
        {setting === 'streets' && <Streets {...open} />}
        {setting === 'moor' && <Moor {...open} />}
        {isUnderway && <Underway {...open} features={features} />}
      </g>
      {setting === 'dungeon' && !isUnderway && <Dungeon extent={extent} pieces={pieces} />}
      {setting === 'mine' && <Tunnels extent={extent} pieces={pieces} />}
      {Object.values(features).map((feature) => (
        <FeatureArt key={feature.id} feature={feature} />
      ))}
      {Object.values(regions).map(
        (region) =>
          ['home', 'danger'].includes(region.purpose) && <Zone key={region.id} region={region} />,
      )}
      {pieces.map((piece) => (
        <PieceGround key={piece.id} piece={piece} />
      ))}
      <Torches spots={streetTorches(pieces)}>
        {pieces.map((piece) => (
          <PieceStructure key={piece.id} piece={piece} level={level} />
        ))}
      </Torches>
      {Object.values(regions).map(
        (region) => region.purpose === 'objective' && <Objective key={region.id} region={region} />,
      )}
      <g transform={corner}>
        <Frame width={width} depth={depth} />
      </g>
    </g>
  );
});
