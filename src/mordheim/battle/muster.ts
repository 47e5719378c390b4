import { defineRule } from '../../engine/rule.ts';
import type { Options } from '../../engine/scenario.ts';
import type { Table } from '../../table/terrain.ts';
import { freshTurn, type Battle, type Warrior } from './battle.ts';
import { refresh } from './effects.ts';
import { waysToWield } from './hands.ts';
import { houseRulesOf } from './house-rules.ts';
import { rulesOf, sharedList, specialRule, type SpecialRule, type Trait } from './special.ts';
import type { Card, Warband } from './warband.ts';

export const bases = defineRule({
  id: 'ALL-7',
  name: 'Bases',
  screenOnly: true,
  explanation:
    'Distances run from base edge to base edge, and every base is in the way of every other.',
  ruling: 'Bases are round: 25 mm across, or 40 mm for Large models. A man is 1.2" tall.',
});

const MM = 1 / 25.4;
const MAN_SIZED = { radius: 12.5 * MM, stature: 1.2 };
const LARGE = { radius: 20 * MM, stature: 2.2 };

/** The same few cards muster for thousands of simulated games. */
const usualHands = new WeakMap<Card, readonly string[]>();

export type Size = Pick<Warrior, 'radius' | 'stature'>;

export function sizeOf({ rules, base }: Pick<Card, 'rules' | 'base'>): Size {
  const { radius, stature } = rulesOf({ rules }).traits.has('large') ? LARGE : MAN_SIZED;
  return { radius: base ? (base / 2) * MM : radius, stature };
}

/** Adds a warrior to the battle, off the table. */
export function enlist(battle: Battle, side: number, card: Card, summoned = false): Warrior {
  const { radius, stature } = sizeOf(card);
  const warrior: Warrior = {
    id: `w${Number(battle.warriors.at(-1)?.id.slice(1) ?? 0) + 1}`,
    card,
    owner: side,
    side,
    summoned,
    place: 'reserve',
    x: 0.5,
    y: 0.5,
    z: 0,
    facing: { x: 0, y: -1 },
    radius,
    stature,
    height: stature,
    posture: 'standing',
    profile: card.profile,
    wounds: card.profile.W,
    rules: [],
    effects: [],
    equipment: card.equipment,
    spells: card.spells ?? [],
    hands: [],
    hidden: false,
    fleeing: false,
    locked: false,
    counters: {},
    kills: 0,
    awards: [],
    fellOnTurn: null,
    felledBy: null,
    usedUp: [],
    aftermath: [],
    turn: freshTurn(),
  };
  refresh(battle, warrior);
  if (!usualHands.has(card)) usualHands.set(card, waysToWield(warrior)[0]!);
  warrior.hands = usualHands.get(card)!;
  battle.warriors.push(warrior);
  for (const rule of rulesOf(warrior).musters) rule.musters(warrior, battle);
  return warrior;
}

/** He goes into this battle without some of his things. */
export function leaveAtHome(
  battle: Battle,
  warrior: Warrior,
  isLeft: (item: SpecialRule) => boolean,
): void {
  warrior.equipment = warrior.equipment.filter((id) => !isLeft(specialRule(id)));
  refresh(battle, warrior);
  warrior.hands = waysToWield(warrior)[0]!;
}

/** Takes from a warrior, for this battle, whatever he has that gives him a trait. */
export function leaveBehind(battle: Battle, warrior: Warrior, trait: Trait): void {
  leaveAtHome(battle, warrior, ({ traits }) => traits?.includes(trait) ?? false);
}

export function withOrdinal(name: string, namesakes: number): string {
  return name + ['', ' II', ' III', ' IV', ' V', ' VI', ' VII'][namesakes]!;
}

/** Two warbands of one name are told apart by their seats. */
export function namesOf(warbands: readonly Warband[]): string[] {
  return warbands.map(({ name }, seat) => {
    const namesakes = warbands.slice(0, seat).filter((other) => other.name === name).length;
    return withOrdinal(name, namesakes);
  });
}

export function muster(
  warbands: readonly Warband[],
  table: Table,
  rules: readonly string[],
  options: Options,
): Battle {
  const battle: Battle = {
    round: 0,
    result: null,
    options,
    rules: sharedList([...rules, ...houseRulesOf(options)]),
    table,
    regions: [],
    markers: [],
    visibility: null,
    spoils: [],
    sides: namesOf(warbands).map((name, seat) => ({
      name,
      force: warbands[seat]!.id,
      list: warbands[seat]!.list ?? warbands[seat]!.id,
      role: null,
      edge: null,
      beaten: false,
    })),
    warriors: [],
    side: 0,
    firstSide: 0,
    turn: 0,
    stage: 'setUp',
    setUpSteps: 0,
    begun: false,
    counters: {},
  };
  warbands.forEach(({ cards }, seat) => cards.forEach((card) => enlist(battle, seat, card)));
  return battle;
}
