import {
  addMarker,
  defineMarker,
  definePart,
  defineStep,
  deployOrOverflow,
  reservesOf,
  type Battle,
  type Warband,
} from '../../kit/index.ts';
import {
  compass,
  measure,
  offset,
  pieceOf,
  pointOn,
  STAND_OFF,
  withPieces,
  type Measure,
  type Rect,
  type TableMap,
} from '../../kit/table.ts';
import { leaveMounts, roomTakenBy, whyNotCarry } from '../../kit/warriors.ts';
import { buildDungeon, homeOf, layout } from './dungeon.ts';
import { numberOf } from './options.ts';
import { greatTreasure, placeTreasure } from './treasure.ts';

export const wyrdstone = defineMarker({
  id: 'GAUNT-1.wyrdstone',
  name: 'Wyrdstone',
  explanation: 'A shard is no burden, and whoever is carrying it at the end keeps it.',
  says: 'Wyrdstone glints in the chamber',
  look: 'wyrdstone',
  radius: 0.3,
  prize: true,
});

const crowdedOut = definePart(
  layout,
  'crowded',
  '{who} finds no room in the deployment zone, and stands as near as may be',
);

/** The most man-sized bases that leave room in a corridor for the treasure to be carried back past them. */
const ROOM = 50;

export function whyNotRace(warbands: readonly Warband[]): string | undefined {
  const horde = warbands.find(({ cards }) => roomTakenBy(cards) > ROOM);
  if (horde)
    return `${horde.name} would choke its corridor. There is room for ${ROOM} man-sized bases, a Large one counting as three, and it needs ${roomTakenBy(horde.cards)}.`;
  const everyone = warbands.flatMap(({ cards }) => cards);
  return whyNotCarry(everyone, 'the treasure');
}

const RUBBLE_HEAPS = 4;

function dungeonMap({ options, sides }: Battle): Partial<TableMap> {
  const { table, regions, centre } = buildDungeon(options, sides.length);
  const radius = numberOf(options, 'chamber') / 2;
  const [traps, home] = regions.map(({ area }) => area) as [Rect, Rect];
  const alongside = (zone: Rect): Measure => ({
    from: pointOn(zone, -zone.halfLength, zone.halfWidth + STAND_OFF),
    to: pointOn(zone, zone.halfLength, zone.halfWidth + STAND_OFF),
  });
  const end = home.halfLength + STAND_OFF;
  return {
    grounds: table.pieces.flatMap(({ grounds = [] }) => grounds),
    zones: regions.filter(({ purpose }) => purpose !== 'exit'),
    measures: [
      alongside(traps),
      alongside(home),
      { from: pointOn(home, end, -home.halfWidth), to: pointOn(home, end, home.halfWidth) },
      measure(centre.x - radius, centre.y, centre.x + radius, centre.y),
    ],
    labels: [
      { x: traps.x, y: traps.y, text: 'Traps' },
      { x: centre.x, y: centre.y + radius / 2.5, text: 'Treasure' },
    ],
  };
}

export const buildTable = defineStep({
  title: 'Build the dungeon',
  rules: [layout, greatTreasure, wyrdstone],
  map: dungeonMap,
  play(battle, ctx) {
    const { table, regions, centre } = buildDungeon(battle.options, battle.sides.length);
    const radius = numberOf(battle.options, 'chamber') / 2;
    const spots = ctx.scenery
      .shuffled(compass(1))
      .map((heading) => offset(centre, heading, radius * ctx.scenery.between(0.45, 0.7)));
    const heaps = spots.slice(0, RUBBLE_HEAPS).map(({ x, y }, i) => {
      const heap = { x, y, radius: radius * ctx.scenery.between(0.1, 0.16) };
      return pieceOf(`rubble${i}`, 'rubble', heap, {
        patches: [{ ...heap, cost: 2, material: 'rubble' }],
      });
    });
    battle.table = withPieces(table, [...table.pieces, ...heaps]);
    battle.regions = regions;
    leaveMounts(battle, ctx);
    placeTreasure(battle, centre);
    const shards = ctx.dice.d3({ rule: wyrdstone });
    for (const spot of spots.slice(RUBBLE_HEAPS, RUBBLE_HEAPS + shards))
      addMarker(battle, wyrdstone, spot);
    return true;
  },
});

export const deployNext = defineStep({
  title: 'Deploy',
  hint: 'Each warband goes in the zone at the end of its corridor.',
  rules: [],
  play(battle, ctx) {
    const side = battle.warriors.find(({ place }) => place === 'reserve')?.side;
    if (side === undefined) return true;
    battle.side = side;
    const asking = {
      side,
      rule: layout,
      prompt: 'Place your warriors at the end of your corridor.',
      overflow: crowdedOut,
    };
    const zone = { areas: [homeOf(battle, side)], wholly: true, clearOfEnemies: 0 };
    deployOrOverflow(battle, ctx, asking, reservesOf(battle, side), 'any', zone);
    return false;
  },
});

export const rollForFirstTurn = defineStep({
  title: 'Roll for the first turn',
  hint: 'The highest D6 goes first.',
  rules: [],
  play(battle, ctx) {
    const seats = [...battle.sides.keys()].filter((side) => !battle.sides[side]!.beaten);
    battle.firstSide = ctx.dice.rollOff(seats, (side) => ({ rule: layout, side }));
    return true;
  },
});
