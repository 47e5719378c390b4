import {
  addMarker,
  askForMarker,
  askForSite,
  bearerOf,
  choose,
  definePart,
  defineRule,
  defineSpecialRule,
  hasEffect,
  removeEffect,
  rollTable,
  setCounter,
  spaceOf,
  type Battle,
  type Dice,
  type DiceTable,
  type MarkerKind,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  beside,
  centreOf,
  exitsOf,
  middleOf,
  NOBODY,
  offset,
  openingsOf,
  opposite,
  PASSAGE,
  patchOf,
  SIDE_NAMES,
  SIDES,
  squareOf,
  TILE,
  TILE_KINDS,
  tilePiece,
  touchesArea,
  type Opening,
  type Sketch,
  type Tile,
  type TileKind,
} from '../../kit/table.ts';
import { imaginedAt, resumeWalk } from '../../kit/warriors.ts';
import { CAVE_IN_DEPTH, clearAway, collapse } from './cave-ins.ts';
import { RAT, releasePack, releaseWyrm, SPIDER } from './creatures.ts';
import { egg, eggOf, EXPLORED_ON, EXPLORED_TILE } from './egg.ts';
import { openExit } from './exits.ts';
import { keg } from './kegs.ts';
import { beyond, lay, openEdgesOf, pileAfter, tilesOf, unexplored } from './mine.ts';

export const exploring: SpecialRule = defineSpecialRule({
  id: 'HORROR-5',
  name: 'Exploring',
  explanation:
    'A warrior who touches an open edge draws a tile at random from those left. His player turns a corner or junction as he likes. Nobody runs or charges on to a tile in the move that reveals it.',
  ruling:
    'A walker may use what movement he has left; a runner stops at the edge. An exit joins another that it meets, and is closed if it meets rock. With no tiles left, all open edges are closed.',
  due: [
    {
      phase: 'Movement',
      text: 'A warrior who touches an open edge explores.',
      when: (battle: Battle) => battle.side !== NOBODY && openEdgesOf(battle).length > 0,
    },
  ],
  says: '{who} finds a new stretch of the mine',
  outcomes: Object.fromEntries(TILE_KINDS.map((kind) => [kind, `a ${kind}`])),
  forecast(legs, warrior, battle) {
    const at = legs.at(-1)!.to;
    return edgeTouchedBy(battle, imaginedAt(warrior, at))
      ? [{ rule: exploring, text: 'Explores', at, danger: 0 }]
      : [];
  },
  moved(_, who, battle, ctx) {
    const opening = edgeTouchedBy(battle, who);
    if (opening) explore(battle, ctx, who, opening);
  },
  reports(who, battle) {
    const perform = (ctx: Referee): void =>
      explore(battle, ctx, who, askForOpening(battle, ctx, who));
    return openEdgesOf(battle).length > 0
      ? [{ id: 'explore', label: 'Explores an open edge', perform }]
      : [];
  },
  notice(battle) {
    const pile = pileAfter(tilesOf(battle));
    const kinds = [...new Set(pile)].map((kind) => {
      const count = pile.filter((other) => other === kind).length;
      return `${count} ${kind}${count > 1 ? 's' : ''}`;
    });
    return { label: 'Pile', value: kinds.join(', ') || 'Empty' };
  },
  corrections(battle) {
    const things = battle.markers.filter(({ rule }) => rule !== unexplored.id);
    const change = (ctx: Referee): string => {
      const query = { rule: findings, prompt: 'What is not there?' };
      const marker = askForMarker(battle, ctx, query, things);
      const bearer = bearerOf(battle, marker);
      if (bearer) removeEffect(battle, bearer, marker.rule === egg.id ? egg : keg);
      clearAway(battle, marker);
      return `taken off the map: ${marker.name}`;
    };
    return things.length > 0 ? [{ id: 'marker', label: 'Take something off the map', change }] : [];
  },
});

const FINDINGS = [
  [2, 'collapse'],
  [4, 'wyrm'],
  [5, 'spiders'],
  [6, 'rats'],
  [7, 'nothing'],
  [9, 'kegs'],
  [11, 'egg'],
  [12, 'exit'],
] as const satisfies DiceTable<string>;

export type Finding = (typeof FINDINGS)[number][1];

export const findings = defineRule({
  id: 'HORROR-6',
  name: 'What is found',
  explanation:
    'Roll after each new tile, for what is on it. If the explorer has the egg, 3-6 are all the Wyrm.',
  ruling:
    'The explorer’s player places what appears, creatures 1" or more from any warrior if there is room.',
  table: rollTable('2D6', FINDINGS, {
    collapse: 'A cave-in, just ahead of him',
    wyrm: 'The Wyrm',
    spiders: 'D3 Giant Spiders',
    rats: 'D3 Giant Rats',
    kegs: 'D3 powder kegs',
    egg: 'The egg',
    exit: 'A way out, at its side',
  }),
  says: '{who} holds up a light',
  outcomes: {
    collapse: 'the roof gives way',
    wyrm: 'the Wyrm',
    spiders: 'giant spiders',
    rats: 'giant rats',
    nothing: 'nothing',
    kegs: 'powder kegs',
    egg: 'an egg',
    exit: 'a way out',
  },
});

const counting = definePart(findings, 'count', '{who} looks to see how many');
const placing = definePart(findings, 'placed', 'The tile holds {thing}');
const emptyShell = definePart(egg, 'shell', 'It is only an empty shell');

const FINDINGS_WITH_EGG = FINDINGS.map(
  ([upTo, finding]) => [upTo, upTo > 2 && upTo <= 6 ? 'wyrm' : finding] as const,
);

function rollFinding(dice: Dice, who: Warrior, carryingEgg: boolean): Finding {
  return dice.table(
    carryingEgg ? FINDINGS_WITH_EGG : FINDINGS,
    { rule: findings, who, facts: carryingEgg ? { carryingEgg } : {} },
    2,
  );
}

function edgeTouchedBy(battle: Battle, warrior: Warrior): Opening | undefined {
  if (warrior.owner === NOBODY) return undefined;
  return openEdgesOf(battle).find(({ mouth }) => touchesArea(mouth, warrior));
}

function askForOpening(battle: Battle, ctx: Referee, who: Warrior): Opening {
  const options = openEdgesOf(battle).map((opening, index) => ({
    id: String(index),
    label: `${SIDE_NAMES[opening.side]} of the ${opening.tile.kind}`,
    shows: { at: beyond(opening, TILE / 2), areas: [] } satisfies Sketch,
    opening,
  }));
  const prompt = `Which open edge does ${who.card.name} touch?`;
  return choose(ctx, { side: NOBODY, rule: exploring, prompt }, options).opening;
}

/** Its passages, pointed at beyond the exits that tell it from the other ways of laying it. */
function sketchOf(tile: Tile, entrance: number): Sketch {
  const onward = exitsOf(tile).filter((exit) => exit !== entrance);
  const at = centreOf(onward.map((exit) => offset(middleOf(tile), SIDES[exit]!, TILE / 2)));
  return {
    at,
    areas: exitsOf(tile).map((exit) => patchOf(tile, exit, -PASSAGE, TILE / 2, -PASSAGE, PASSAGE)),
    piece: tilePiece(tile),
  };
}

/** Has the player turn a tile, if there is more than one way for it to join the edge. */
function turn(battle: Battle, ctx: Referee, side: number, kind: TileKind, opening: Opening): Tile {
  const entrance = opposite(opening.side);
  const { column, row } = beside(opening.tile, opening.side);
  const ways = new Map<string, Tile>();
  for (const turns of SIDES.keys()) {
    const tile = { kind, column, row, turns };
    const exits = exitsOf(tile);
    const onward = SIDE_NAMES.filter((_, exit) => exit !== entrance && exits.includes(exit));
    if (exits.includes(entrance)) ways.set(onward.join(' and '), tile);
  }
  const options = [...ways].map(([onward, tile]) => ({
    id: `turn-${tile.turns}`,
    label: `Leading ${onward}`,
    shows: sketchOf(tile, entrance),
    worth: openingsOf([...tilesOf(battle), tile]).length,
    tile,
  }));
  return choose(
    ctx,
    { side, rule: exploring, prompt: `It is a ${kind}. Which way does it go?` },
    options,
  ).tile;
}

function putOnTile(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  kind: MarkerKind,
  tile: Tile,
  wanted = middleOf(tile),
): void {
  const thing = kind === egg ? 'the Wyrm’s egg' : 'a powder keg';
  const asking = { side: who.side, rule: findings, prompt: `Place ${thing} on the new tile.` };
  const siting = { area: squareOf(tile), radius: kind.radius, clearOfWarriors: 0, friendsOf: null };
  const spot = askForSite(battle, ctx, asking, siting, wanted);
  addMarker(battle, kind, spot ?? wanted);
  ctx.note({ rule: placing, side: who.side, facts: { thing } });
}

function explore(battle: Battle, ctx: Referee, who: Warrior, opening: Opening): void {
  const { dice } = ctx;
  const about = { rule: exploring, who, prompt: 'Draw a tile. What is it?' };
  const [kind] = spaceOf(ctx).draw(
    ctx,
    about,
    pileAfter(tilesOf(battle)),
    1,
    (each) => `A ${each}`,
  );
  const tile = turn(battle, ctx, who.side, kind!, opening);
  lay(battle, [tile]);
  setCounter(who, EXPLORED_ON, battle.turn);
  setCounter(who, EXPLORED_TILE, tilesOf(battle).length - 1);
  ctx.note({ rule: exploring, who, outcome: tile.kind });

  const finding = rollFinding(dice, who, hasEffect(who, egg));
  const d3 = (): number => dice.d3({ rule: counting, who });
  if (finding === 'collapse') collapse(battle, ctx, beyond(opening, CAVE_IN_DEPTH));
  if (finding === 'wyrm') releaseWyrm(battle, ctx, tile, who.side);
  if (finding === 'spiders' || finding === 'rats')
    releasePack(battle, ctx, finding === 'rats' ? RAT : SPIDER, d3(), tile, who.side, findings);
  if (finding === 'exit') openExit(battle, ctx, tile, who.side);
  for (let kegs = finding === 'kegs' ? d3() : 0; kegs > 0; kegs--) {
    putOnTile(battle, ctx, who, keg, tile, offset(middleOf(tile), SIDES[kegs]!, 0.7));
  }
  if (finding === 'egg' && eggOf(battle)) ctx.note({ rule: emptyShell, ruled: true });
  const isLastChance =
    battle.options['lastTileHoldsEgg'] === 'true' && openEdgesOf(battle).length === 0;
  if ((finding === 'egg' || isLastChance) && !eggOf(battle)) {
    putOnTile(battle, ctx, who, egg, tile, offset(middleOf(tile), SIDES[opening.side]!, -2.5));
  }
  resumeWalk(who);
}
