import {
  addMarker,
  CHEST_HOLDS,
  defineChest,
  defineMarker,
  defineRule,
  markersOf,
  rollTable,
  setCounter,
  win,
  type Battle,
  type MarkerKind,
  type Referee,
  type Spoil,
} from '../../kit/index.ts';
import type { Marker, Spot } from '../../kit/table.ts';
import { adjusted, HEAVY, refresh } from '../../kit/warriors.ts';
import { ARTEFACT, IDOL } from './looks.ts';
import { numberOf } from './options.ts';

export const greatTreasure = defineRule({
  id: 'GAUNT-20',
  name: 'The Great Treasure',
  explanation:
    'It may be an idol, one of the rulebook’s six artefacts, a chest as in Hidden Treasure, or anything that the players name.',
  ruling: 'The idol is no burden, and is worth 3D6 x 5 gold crowns.',
  says: '{side|rolls|roll} for what the treasure is worth',
});

/** The counter of the bearer's turns that have begun since it was taken. */
export const HELD = 'GAUNT-18';

function treasure(
  look: MarkerKind['look'],
  name: string,
  explanation: string,
  more?: Partial<MarkerKind>,
): MarkerKind {
  return defineMarker({
    id: `GAUNT-20.${typeof look === 'string' ? look : look.name}`,
    name,
    explanation,
    look,
    radius: 0.45,
    prize: true,
    ...more,
    taken(marker, bearer, battle, ctx) {
      setCounter(battle, HELD, 0);
      more?.taken?.(marker, bearer, battle, ctx);
    },
  });
}

const ARTEFACTS = [
  'The Boots and Rope of Pieter',
  'The Count of Ventimiglia’s Misericordia',
  'Att’la’s Plate Mail',
  'The Bow of Seeking',
  'The Executioner’s Hood',
  'The All-seeing Eye of Numas',
];

const idol = treasure(IDOL, 'The golden idol', 'The Great Treasure. It is no burden.');
const artefact = treasure(
  ARTEFACT,
  'The ancient artefact',
  'The Great Treasure. It is no burden, and gives up its secret only after the battle.',
  {
    table: rollTable(
      'D6',
      ARTEFACTS.map((name, i) => [i + 1, name]),
    ),
  },
);
const chest = treasure(
  'chest',
  'The treasure chest',
  `The Great Treasure. One warrior carries it at half speed, and two at full speed. ${CHEST_HOLDS}`,
  HEAVY,
);

export const ownTreasure: MarkerKind = treasure(
  IDOL,
  'The Great Treasure',
  'Its weight and its way with traps are as the players set them.',
  {
    id: 'GAUNT-20.own',
    taken(_, bearer, battle) {
      setCounter(bearer, ownTreasure.id, numberOf(battle.options, 'treasurePenalty'));
      refresh(battle, bearer);
    },
    // However heavy it is, he can drag it.
    profile: (profile, { counters }) =>
      adjusted(profile, { M: -Math.min(profile.M - 1, counters[ownTreasure.id] ?? 0) }),
  },
);

const KINDS: Readonly<Record<string, MarkerKind>> = { idol, artefact, chest, own: ownTreasure };

export const TREASURES = Object.values(KINDS);

export function treasureKindOf({ options }: Battle): MarkerKind {
  return KINDS[options['treasure']!]!;
}

export function treasureOf(battle: Battle): Marker {
  return markersOf(battle, treasureKindOf(battle))[0]!;
}

export function placeTreasure(battle: Battle, at: Spot): void {
  const kind = treasureKindOf(battle);
  addMarker(battle, kind, at, {
    name: kind === ownTreasure ? battle.options['treasureName']! : kind.name,
  });
}

const openChest = defineChest(greatTreasure);

type Find = Omit<Spoil, 'side'>;

function worthOf(battle: Battle, ctx: Referee, side: number): Find[] {
  const about = { rule: greatTreasure, side };
  const { name } = treasureOf(battle);
  switch (treasureKindOf(battle)) {
    case idol:
      return [{ kind: 'gold', name, count: 5 * ctx.dice.total(3, { ...about, ruled: true }) }];
    case artefact:
      return [{ kind: 'artefact', name: ARTEFACTS[ctx.dice.total(1, about) - 1]!, count: 1 }];
    case chest:
      return openChest(ctx, side);
    default:
      return [{ kind: 'gold', name, count: numberOf(battle.options, 'treasureValue') }];
  }
}

export function claimTreasure(battle: Battle, ctx: Referee, side: number): void {
  for (const find of worthOf(battle, ctx, side)) win(battle, ctx, { side, ...find });
}
