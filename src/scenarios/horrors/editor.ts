import {
  beside,
  exitsOf,
  isOutside,
  isSameCell,
  openingsOf,
  opposite,
  reachedFrom,
  readLayout,
  SIDES,
  squareOf,
  TILE_KINDS,
  TILE_SET,
  tilePiece,
  writeLayout,
  type Cell,
  type PlanEditor,
  type Tile,
  type TileKind,
} from '../../kit/table.ts';

export const USUAL_OPENING = 'start@0,0 corridor@0,1 junction@0,2 crossroads@0,3';

const nameOf = (kind: TileKind): string => kind[0]!.toUpperCase() + kind.slice(1);
const placeOf = ({ column, row }: Cell): string => `${column},${row}`;

/** A tile of this kind at each open exit, turned to meet it. */
function additionsTo(tiles: readonly Tile[], kind: TileKind): Tile[] {
  return openingsOf(tiles)
    .map(({ tile, side }) => ({
      ...beside(tile, side),
      kind,
      turns: SIDES.findIndex((_, turns) => exitsOf({ kind, turns }).includes(opposite(side))),
    }))
    .filter((tile, i, all) => all.findIndex((other) => isSameCell(other, tile)) === i)
    .filter((tile) => !isOutside(tiles, tile));
}

/** An empty square takes the kind that is held, and a tile is selected to turn or remove. */
export const layoutEditor: PlanEditor = {
  show(value, held) {
    const kind = (held['kind'] ?? 'corridor') as TileKind;
    const read = readLayout(value);
    const tiles = typeof read === 'string' ? [] : read;
    const selected = tiles.find((tile) => placeOf(tile) === held['place']);
    const joined = tiles[0] ? reachedFrom(tiles, tiles[0]) : [];
    const left = (each: TileKind): number =>
      Math.max(0, TILE_SET[each].count - tiles.filter((tile) => tile.kind === each).length);
    const turned = tiles.map((tile) =>
      tile === selected ? { ...tile, turns: (tile.turns + 1) % 4 } : tile,
    );
    const isStart = selected?.kind === 'start';
    const whyNot = selected
      ? isStart
        ? 'The start tile stays as it is.'
        : undefined
      : 'Press a tile first.';
    return {
      tools: TILE_KINDS.filter((each) => each !== 'start').map((each) => ({
        label: `${nameOf(each)} (${left(each)})`,
        held: { kind: each },
        pressed: each === kind,
        whyNot: left(each) > 0 ? undefined : 'They are all laid.',
      })),
      squares: [
        ...tiles.map((tile) => ({
          label: `${nameOf(tile.kind)} at ${placeOf(tile)}`,
          held: { place: placeOf(tile) },
          pressed: tile === selected,
          area: squareOf(tile),
          piece: tilePiece(tile),
          isWrong: !joined.includes(tile),
        })),
        ...(left(kind) > 0 ? additionsTo(tiles, kind) : []).map((tile) => ({
          label: `Add a ${kind} at ${placeOf(tile)}`,
          value: writeLayout([...tiles, tile]),
          held: { place: placeOf(tile) },
          area: squareOf(tile),
        })),
      ],
      actions: [
        { label: 'Turn it', whyNot, value: writeLayout(turned) },
        {
          label: 'Remove it',
          whyNot,
          value: writeLayout(tiles.filter((tile) => tile !== selected)),
        },
        { label: 'The usual opening', value: USUAL_OPENING },
      ],
    };
  },
  cutOuts: () =>
    TILE_KINDS.flatMap((kind) =>
      Array.from({ length: TILE_SET[kind].count }, (_, i) => ({
        name: `${nameOf(kind)}, ${i + 1} of ${TILE_SET[kind].count}`,
        piece: tilePiece({ column: 0, row: 0, kind, turns: 0 }),
      })),
    ),
};
