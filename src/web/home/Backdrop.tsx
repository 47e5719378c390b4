import { useState, type ReactNode } from 'react';
import { Random } from '../../engine/random.ts';
import { fillStreets } from '../../table/scenery/index.ts';
import type { Table } from '../../table/terrain.ts';
import { Scenery } from '../map/Scenery.tsx';
import '../map/map.css';
import '../map/scenery.css';

const TABLE: Table = { width: 48, depth: 48, setting: 'streets', pieces: [] };
const SEED = 11;

/** A quarter of the city, laid out as any game's would be. */
export function Backdrop(): ReactNode {
  const [pieces] = useState(() =>
    Object.fromEntries(
      fillStreets(TABLE, Random.seeded(SEED, 1, 'terrain')).map((piece) => [piece.id, piece]),
    ),
  );
  return (
    <div className="backdrop" aria-hidden>
      <svg viewBox="4 10 40 28" preserveAspectRatio="xMidYMid slice">
        <Scenery width={TABLE.width} depth={TABLE.depth} pieces={pieces} level={Infinity} />
      </svg>
    </div>
  );
}
