import {
  defineRule,
  defineStep,
  deployOrOverflow,
  reservesOf,
  type Battle,
  type Options,
  type Warband,
} from '../../kit/index.ts';
import {
  measure,
  middleOf,
  MINE_SIZE,
  outerEdgesOf,
  PASSAGE,
  reachedFrom,
  readLayout,
  squareOf,
  STAND_OFF,
  TILE,
  tilePiece,
  type TableMap,
  type Tile,
} from '../../kit/table.ts';
import { leaveMounts, roomTakenBy, whyNotCarry, whyNotPass } from '../../kit/warriors.ts';
import { lay, tiles, tilesOf } from './mine.ts';
import { lendTools, tools } from './tools.ts';

export const deploying = defineRule({
  id: 'HORROR-2',
  name: 'Deployment',
  explanation:
    'The attacker deploys on the start tile. The defender deploys on the crossroads, and moves first.',
  ruling:
    'The first warband named attacks. Warriors who do not fit go as near as they can on the next tile.',
  says: '{who} finds no room on the tile, and stands as near as may be',
});

export const goingUnderground = defineRule({
  id: 'HORROR-3',
  name: 'Going underground',
  explanation: 'Ridden animals and wagons miss the battle. Their riders go on foot.',
  says: '{who} dismounts, and goes in on foot',
});

const ATTACKER = 0;
const DEFENDER = 1;

/** How many man-sized bases are sure to fit on the start tile and on any other. */
const ROOM = { start: 24, tile: 10 };

export function whyNotFit(options: Options, warbands: readonly Warband[]): string | undefined {
  const room = ROOM.start + ROOM.tile * ((readLayout(options['opening']!) as Tile[]).length - 1);
  const cards = warbands.flatMap((warband) => warband.cards);
  const needed = roomTakenBy(cards);
  if (needed <= room) return whyNotPass(cards, 2 * PASSAGE) ?? whyNotCarry(cards, 'the egg');
  return `The opening layout is too small for ${cards.length} warriors. Tiles to add: ${Math.ceil((needed - room) / ROOM.tile)}.`;
}

/** The tiles that are down, or before any are, those that will be. */
function knownOf(battle: Battle): Tile[] {
  const laid = tilesOf(battle);
  return laid.length > 0 ? laid : (readLayout(battle.options['opening']!) as Tile[]);
}

function mineMap(battle: Battle): Partial<TableMap> {
  const known = knownOf(battle);
  const { x, y } = middleOf(startOf(known));
  const below = y + TILE / 2 + STAND_OFF / 2;
  return {
    grounds: known.flatMap((tile) => tilePiece(tile).grounds!),
    tiles: known.map(squareOf),
    measures: [measure(x - TILE / 2, below, x + TILE / 2, below)],
  };
}

export const openMine = defineStep({
  title: 'Lay the tiles, and hand out torches',
  rules: [tiles, goingUnderground, tools],
  map: mineMap,
  play(battle, ctx) {
    battle.table = { width: MINE_SIZE, depth: MINE_SIZE, setting: 'mine', pieces: [] };
    lay(battle, readLayout(battle.options['opening']!) as Tile[]);
    battle.regions = outerEdgesOf(startOf(tilesOf(battle)), 0).map((area, i) => ({
      id: `exit${i}`,
      name: 'The way out',
      purpose: 'exit',
      side: null,
      area,
    }));
    battle.sides[ATTACKER]!.role = 'attacker';
    battle.sides[DEFENDER]!.role = 'defender';
    battle.firstSide = DEFENDER;
    ctx.note({ rule: tiles });
    leaveMounts(battle, ctx, goingUnderground);
    lendTools(battle, ctx);
    return true;
  },
});

function startOf(known: readonly Tile[]): Tile {
  return known.find(({ kind }) => kind === 'start')!;
}

/** The tile that a side deploys on. */
export function postOf(known: readonly Tile[], side: number): Tile {
  const inward = reachedFrom(known, startOf(known));
  if (side === ATTACKER) return inward[0]!;
  return inward.find(({ kind }) => kind === 'crossroads') ?? inward.at(-1)!;
}

export const deployNext = defineStep({
  title: 'Deploy',
  rules: [deploying],
  map: (battle) => ({
    zones: (battle.round === 0 ? ['Attacker', 'Defender'] : []).map((label, side) => ({
      area: squareOf(postOf(knownOf(battle), side)),
      side,
      label,
    })),
    measures: [],
  }),
  play(battle, ctx) {
    const side = [DEFENDER, ATTACKER].find((seat) => reservesOf(battle, seat).length > 0);
    if (side === undefined) return true;
    battle.side = side;
    const tile = postOf(tilesOf(battle), side);
    const asking = {
      side,
      rule: deploying,
      prompt: `Place your warriors on the ${tile.kind} tile.`,
      overflow: deploying,
    };
    deployOrOverflow(battle, ctx, asking, reservesOf(battle, side), 'any', {
      areas: [squareOf(tile)],
      wholly: true,
      clearOfEnemies: 0,
    });
    return false;
  },
});
