import {
  beside,
  exitsOf,
  isSameCell,
  opposite,
  SIDES,
  TILE_KINDS,
  TILE_SET,
  type Cell,
  type Tile,
} from './tiles.ts';

/** An exit with no tile beyond it. */
export interface Opening {
  readonly tile: Tile;
  readonly side: number;
}

export function tileAt(tiles: readonly Tile[], cell: Cell): Tile | undefined {
  return tiles.find((tile) => isSameCell(tile, cell));
}

/** Beside the start tile's outer edges there is only open air. */
export function isOutside(tiles: readonly Tile[], cell: Cell): boolean {
  const start = tiles.find(({ kind }) => kind === 'start');
  return (
    start !== undefined &&
    [...SIDES.keys()].some(
      (side) => !exitsOf(start).includes(side) && isSameCell(beside(start, side), cell),
    )
  );
}

export function openingsOf(tiles: readonly Tile[]): Opening[] {
  const openings: Opening[] = [];
  for (const tile of tiles) {
    for (const side of exitsOf(tile))
      if (!tileAt(tiles, beside(tile, side))) openings.push({ tile, side });
  }
  return openings;
}

/** The tiles that a tile's exits lead into. */
function joinedTo(tiles: readonly Tile[], tile: Tile): Tile[] {
  return exitsOf(tile).flatMap((side) => {
    const next = tileAt(tiles, beside(tile, side));
    return next && exitsOf(next).includes(opposite(side)) ? [next] : [];
  });
}

/** The tiles that can be walked to from one, nearest first. */
export function reachedFrom(tiles: readonly Tile[], first: Tile): Tile[] {
  const reached = [first];
  for (const tile of reached)
    reached.push(...joinedTo(tiles, tile).filter((next) => !reached.includes(next)));
  return reached;
}

function nameOf({ kind, column, row }: Tile): string {
  return `${kind} at ${column},${row}`;
}

/** Why these tiles are no place to start a game. */
export function whyNotLayout(tiles: readonly Tile[]): string | undefined {
  const start = tiles.find(({ kind }) => kind === 'start');
  if (!start || !isSameCell(start, { column: 0, row: 0 })) return 'The start tile must be at 0,0.';
  if (tiles.length < 2) return 'The defender needs a tile of his own.';
  for (const kind of TILE_KINDS) {
    const used = tiles.filter((tile) => tile.kind === kind).length;
    if (used > TILE_SET[kind].count)
      return `It uses ${used} ${kind} tiles, and the set has ${TILE_SET[kind].count}.`;
  }
  const doubled = tiles.find((tile) => tileAt(tiles, tile) !== tile);
  if (doubled) return `The ${nameOf(doubled)} is on top of another tile.`;
  const outside = tiles.find((tile) => isOutside(tiles, tile));
  if (outside)
    return `The ${nameOf(outside)} is outside the mine, against the start tile’s open ground.`;
  const reached = reachedFrom(tiles, start);
  const cutOff = tiles.find((tile) => !reached.includes(tile));
  return cutOff && `The ${nameOf(cutOff)} does not join up with the start tile.`;
}

/** As in "start@0,0 corridor@0,1 corner@0,2:3", where ":3" is three quarter turns clockwise. */
export function writeLayout(tiles: readonly Tile[]): string {
  return tiles
    .map(({ kind, column, row, turns }) => `${kind}@${column},${row}${turns ? `:${turns}` : ''}`)
    .join(' ');
}

/** The tiles, or what is wrong with the text. */
export function readLayout(text: string): Tile[] | string {
  const tiles: Tile[] = [];
  for (const entry of text
    .toLowerCase()
    .replace(/\s*([@,:])\s*/g, '$1')
    .split(/[\s;]+|,(?=[a-z]|$)/)
    .filter(Boolean)) {
    const [, name, column, row, turns = '0'] =
      /^([a-z]+)@(-?\d{1,2}),(-?\d{1,2})(?::([0-3]))?$/.exec(entry) ?? [];
    if (!name)
      return `"${entry}" should be a tile, its column and row, and any quarter turns, as in "corner@0,2:3".`;
    const kind = TILE_KINDS.find((each) => each === name);
    if (!kind) return `There is no tile called "${name}". The tiles are: ${TILE_KINDS.join(', ')}.`;
    tiles.push({ kind, column: Number(column), row: Number(row), turns: Number(turns) });
  }
  return tiles;
}
