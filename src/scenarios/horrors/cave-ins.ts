import {
  addMarker,
  askForMarker,
  changeMarker,
  choose,
  defineMarker,
  definePart,
  has,
  isEngaged,
  markersOf,
  onTable,
  removeMarker,
  spaceOf,
  warriorsOf,
  type Battle,
  type MarkerKind,
  type Referee,
  type Warrior,
} from '../../kit/index.ts';
import {
  CAVERN,
  cellAt,
  exitsOf,
  FACE,
  marginTo,
  middleOf,
  offset,
  PASSAGE,
  patchOf,
  pieceOf,
  roomNear,
  SIDE_NAMES,
  SIDES,
  solidOf,
  TILE,
  tileAt,
  touchesArea,
  withPieces,
  type Marker,
  type Rect,
  type Sketch,
  type Spot,
  type Tile,
} from '../../kit/table.ts';
import { clearOfEnemies, moveAlong, moverOf, smash, whyNot } from '../../kit/warriors.ts';
import { CAVE_IN } from './looks.ts';
import { tilesOf } from './mine.ts';

const BOULDERS = { toughness: 6, save: 3 };
const WOUNDS = 4;
export const CAVE_IN_DEPTH = 0.8;

export const caveIn: MarkerKind = defineMarker({
  id: 'HORROR-7',
  name: 'Cave-in',
  explanation:
    'Boulders block the tunnel. Anyone but an animal can clear them in the combat phase: Toughness 6, 4 Wounds, and a 3+ save that Strength modifies.',
  ruling: 'Blows hit automatically, and are never critical.',
  due: [
    {
      phase: 'Combat',
      text: 'Those touching a cave-in may dig.',
      when: (battle: Battle): boolean => markersOf(battle, caveIn).length > 0,
    },
  ],
  outcomes: {
    falls: 'The roof caves in',
    cracked: 'The cave-in has {wounds} of its 4 Wounds left',
    cleared: 'The way is clear',
  },
  look: CAVE_IN,
  radius: 1.25,
  combatsAreOver(battle, ctx) {
    for (const marker of markersOf(battle, caveIn)) dig(battle, ctx, marker);
  },
  reports(who, battle) {
    const caveIns = markersOf(battle, caveIn);
    const query = { rule: caveIn, prompt: 'Which cave-in?' };
    const perform = (ctx: Referee): void =>
      digAt(battle, ctx, askForMarker(battle, ctx, query, caveIns), [who]);
    return caveIns.length > 0 && mayDig(battle, who)
      ? [{ id: 'dig', label: 'Digs at a cave-in', perform }]
      : [];
  },
});

const thrownClear = definePart(caveIn, 'clear', '{who} leaps clear');

/** Its open floor and each of its passages, for players at a real table to pick from. */
function spotsOn(tile: Tile): { id: string; label: string; shows: Sketch; value: Spot }[] {
  const isRoom = tile.kind === 'cavern' || tile.kind === 'start';
  const middle = middleOf(tile);
  const arms = exitsOf(tile).map((exit) => ({
    id: SIDE_NAMES[exit]!,
    label: `Towards the ${SIDE_NAMES[exit]} exit`,
    value: offset(middle, SIDES[exit]!, TILE / 2 - CAVE_IN_DEPTH),
  }));
  const spots = isRoom ? [{ id: 'middle', label: 'In the open', value: middle }, ...arms] : arms;
  return spots.map((spot) => ({ ...spot, shows: { at: spot.value, areas: [] } }));
}

/** Where something was that brings the roof down. */
export function spotUnderRoof(battle: Battle, ctx: Referee, thing: string, at: Spot): Spot {
  const space = spaceOf(ctx);
  const tiles = tilesOf(battle);
  const tile = space.oneOf(
    { rule: caveIn, prompt: `Which tile was ${thing} on?` },
    tiles.map((value, index) => ({
      id: String(index),
      label: `The ${value.kind}`,
      shows: { at: middleOf(value), areas: [] } satisfies Sketch,
      value,
    })),
    () => tileAt(tiles, cellAt(at))!,
  );
  return space.oneOf({ rule: caveIn, prompt: 'Where on the tile?' }, spotsOn(tile), () => at);
}

/** Where boulders lie, in words. */
function placeOf(battle: Battle, { x, y }: Rect): string {
  const tile = tileAt(tilesOf(battle), cellAt({ x, y }))!;
  const middle = middleOf(tile);
  const side = SIDES.findIndex((way) => (x - middle.x) * way.x + (y - middle.y) * way.y > PASSAGE);
  return side < 0
    ? `in the middle of the ${tile.kind}`
    : `across the ${SIDE_NAMES[side]} passage of the ${tile.kind}`;
}

/** Where the roof falls on a spot: just there in the open, or else right across the nearest passage. */
export function rockfallAt(battle: Battle, spot: Spot): Rect {
  const tile = tileAt(tilesOf(battle), cellAt(spot))!;
  const middle = middleOf(tile);
  const towards = (side: number): number =>
    (spot.x - middle.x) * SIDES[side]!.x + (spot.y - middle.y) * SIDES[side]!.y;
  const arm = exitsOf(tile).reduce((a, b) => (towards(b) > towards(a) ? b : a));
  const half = CAVE_IN_DEPTH / 2;
  const isRoom = tile.kind === 'cavern' || tile.kind === 'start';
  // Where passages meet, boulders in the middle would block none of them.
  const along =
    isRoom || tile.kind === 'corridor' ? towards(arm) : Math.max(towards(arm), PASSAGE + half);
  const across = patchOf(tile, arm, along - half, along + half, -PASSAGE, PASSAGE);
  const isInTheOpen = isRoom && along < (tile.kind === 'cavern' ? CAVERN : TILE / 2 - FACE);
  return isInTheOpen ? { ...across, x: spot.x, y: spot.y } : across;
}

export function collapse(battle: Battle, ctx: Referee, rect: Rect): void {
  const { id } = addMarker(
    battle,
    caveIn,
    { x: rect.x, y: rect.y, z: 0 },
    { wounds: WOUNDS, heading: { x: rect.ux, y: rect.uy } },
  );
  const piece = pieceOf(id, 'cave-in', rect, { solids: [solidOf(rect, 'boulders')] });
  battle.table = withPieces(battle.table, [...battle.table.pieces, piece]);
  ctx.note({ rule: caveIn, outcome: 'falls' });
  const instruction = `Put boulders ${placeOf(battle, rect)}, as the map shows. Anyone under them leaps clear`;
  spaceOf(ctx).move(instruction, () => leapClear(battle, ctx, rect));
}

function leapClear(battle: Battle, ctx: Referee, rect: Rect): void {
  for (const who of onTable(battle)) {
    if (marginTo(rect, who) >= who.radius - 0.001) continue;
    moveAlong(
      ctx,
      who,
      [roomNear(moverOf(battle, who), who, clearOfEnemies(battle, who))],
      thrownClear,
    );
  }
}

function mayDig(battle: Battle, who: Warrior): boolean {
  return !has(who, 'animal') && !who.turn.fought && !whyNot(battle, who, 'attack');
}

function dig(battle: Battle, ctx: Referee, marker: Marker): void {
  const piece = battle.table.pieces.find(({ id }) => id === marker.id)!;
  const canDig = (who: Warrior): boolean =>
    touchesArea(piece.footprint, who) && mayDig(battle, who) && !isEngaged(battle, who);
  const diggers = warriorsOf(battle, battle.side).filter(canDig);
  if (diggers.length === 0 || !battle.sides[battle.side]) return;
  const { id } = choose(ctx, { side: battle.side, rule: caveIn, prompt: 'Dig at the cave-in?' }, [
    { id: 'dig', label: 'Dig', who: diggers[0]!.id, worth: 1 },
    { id: 'leave', label: 'Leave it standing' },
  ]);
  if (id === 'dig') digAt(battle, ctx, marker, diggers);
}

export function clearAway(battle: Battle, marker: Marker): void {
  removeMarker(battle, marker);
  const pieces = battle.table.pieces.filter(({ id }) => id !== marker.id);
  battle.table = withPieces(battle.table, pieces);
}

function digAt(battle: Battle, ctx: Referee, marker: Marker, diggers: readonly Warrior[]): void {
  let wounds = marker.wounds!;
  for (const who of diggers) if (wounds > 0) wounds -= smash(battle, ctx, who, marker, BOULDERS);
  if (wounds === marker.wounds) return;
  if (wounds > 0) changeMarker(battle, marker, { wounds });
  else clearAway(battle, marker);
  ctx.note({
    rule: caveIn,
    outcome: wounds > 0 ? 'cracked' : 'cleared',
    facts: { wounds: Math.max(0, wounds) },
  });
}
