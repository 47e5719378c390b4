import {
  addMarker,
  defineMarker,
  defineRule,
  markersOf,
  remembering,
  removeMarker,
  type Battle,
  type ScenarioOption,
} from '../../kit/index.ts';
import {
  beside,
  isOutside,
  openingsOf,
  PASSAGE,
  patchOf,
  pieceOf,
  pointOn,
  readLayout,
  SIDES,
  solidOf,
  TILE,
  TILE_KINDS,
  TILE_SET,
  tilePiece,
  tilesIn,
  whyNotLayout,
  withPieces,
  type Opening,
  type Rect,
  type Tile,
  type TileKind,
} from '../../kit/table.ts';
import { layoutEditor, USUAL_OPENING } from './editor.ts';

export const tiles = defineRule({
  id: 'HORROR-1',
  name: 'The mine',
  explanation:
    'The mine is made of 8" tiles: a start, 5 corridors, 4 corners, 5 junctions, a crossroads and 4 caverns, which are dead ends. It opens as a line of start, corridor, junction and crossroads, or as the players lay it out.',
  ruling: 'Passages are 2.5" wide. No tile goes against the start tile’s open ground.',
  says: 'The known tunnels are laid out',
});

export const OPENING_OPTION: ScenarioOption = {
  key: 'opening',
  name: 'Opening layout',
  explanation:
    'The tunnels that are known at the start. The defender deploys on the crossroads, or without one on the tile farthest in.',
  values: [USUAL_OPENING],
  editor: layoutEditor,
  whyNot(value) {
    const layout = readLayout(value);
    return typeof layout === 'string' ? layout : whyNotLayout(layout);
  },
};

export const unexplored = defineMarker({
  id: 'HORROR-5.edge',
  name: 'Unexplored',
  explanation: 'A warrior who ends a move touching this edge finds out what lies beyond it.',
  look: 'opening',
  radius: PASSAGE,
});

const tilesAmong = remembering(tilesIn);

export function tilesOf({ table }: Battle): Tile[] {
  return tilesAmong(table.pieces);
}

/** The tiles that are left to draw from. */
export function pileAfter(used: readonly { readonly kind: TileKind }[]): TileKind[] {
  return TILE_KINDS.flatMap((kind) => {
    const left = TILE_SET[kind].count - used.filter((tile) => tile.kind === kind).length;
    return Array<TileKind>(left).fill(kind);
  });
}

const TILES_IN_ALL = pileAfter([]).length;

function canBeExplored(known: readonly Tile[], { tile, side }: Opening): boolean {
  return !isOutside(known, beside(tile, side)) && known.length < TILES_IN_ALL;
}

/** An exit that can be explored, and the line across its mouth. */
export interface OpenEdge extends Opening {
  readonly mouth: Rect;
}

const openEdgesAmong = remembering((known: readonly Tile[]): readonly OpenEdge[] =>
  openingsOf(known)
    .filter((opening) => canBeExplored(known, opening))
    .map(({ tile, side }) => ({ tile, side, mouth: beyond({ tile, side }, 0) })),
);

export function openEdgesOf(battle: Battle): readonly OpenEdge[] {
  return openEdgesAmong(tilesOf(battle));
}

/** A strip across the passage, just beyond a tile's edge. */
export function beyond({ tile, side }: Opening, depth: number): Rect {
  return patchOf(tile, side, TILE / 2, TILE / 2 + depth, -PASSAGE, PASSAGE);
}

/** Adds tiles, and stops up every exit that has none beyond it: with darkness, or for good with rock. */
export function lay(battle: Battle, added: readonly Tile[]): void {
  const known = [...tilesOf(battle), ...added];
  for (const marker of markersOf(battle, unexplored)) removeMarker(battle, marker);
  const stoppers = openingsOf(known).map((opening) => {
    const { tile, side } = opening;
    const isOpen = canBeExplored(known, opening);
    if (isOpen)
      addMarker(battle, unexplored, pointOn(beyond(opening, 0), 0, 0), { heading: SIDES[side]! });
    const strip = beyond(opening, 0.2);
    return pieceOf(`end${tile.column},${tile.row},${side}`, 'end', strip, {
      solids: [solidOf(strip, isOpen ? 'dark' : 'rock')],
    });
  });
  const kept = battle.table.pieces.filter(({ kind }) => kind !== 'end');
  battle.table = withPieces(battle.table, [...kept, ...added.map(tilePiece), ...stoppers]);
}
