import { defineRule, type Rule } from '../../engine/rule.ts';
import { chanceOfAtLeast, chanceWithReroll, type Dice } from '../../engine/dice.ts';
import { sum } from '../../engine/collections.ts';
import { sumOf, type Modifier, type Reason } from '../../engine/event.ts';
import { signed } from '../../engine/words.ts';
import { CHARACTERISTIC_NAMES, type Characteristic } from '../../warhammer/profile.ts';
import {
  chanceOf2D6AtMost,
  chanceOfCharacteristicTest,
  characteristicTest,
  leadershipTest,
} from '../../warhammer/tests.ts';
import { setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { basisOf } from './reasons.ts';
import { rerollOf, withReroll, type Reroll } from './rerolls.ts';
import { MEASURED, spaceOf, type Space } from './space.ts';
import {
  defineSpecialRule,
  has,
  rulesOf,
  totalOf,
  traitOf,
  valueOf,
  type SpecialRule,
} from './special.ts';
import { aurasOn, isSpared, modifiersOf, steelOf, type Bonus } from './tests.ts';
import { isSteady, leaderOf } from './warriors.ts';

const LEADER_RANGE = 6;

defineRule({
  id: 'LEAD-1',
  name: 'Leader',
  explanation: `Warriors within ${LEADER_RANGE}" of their leader may test on his Leadership, unless he is down or fleeing.`,
});

export const unbreakable = defineSpecialRule({
  id: 'unbreakable',
  name: 'Unbreakable',
  explanation: 'Passes every Leadership test of his own without a roll.',
  says: '{who} is unbreakable, and needs no Leadership test',
  traits: ['unbreakable'],
});

/** The best Leadership that he may test on. */
export function leadershipOf(battle: Battle, warrior: Warrior, space = MEASURED): number {
  const [own] = rulesOf(warrior).leadership;
  return own ? own.leadership(warrior, battle, space) : usualLeadershipOf(battle, warrior, space);
}

/** His own, or his leader's if that is better and he is near. */
export function usualLeadershipOf(battle: Battle, warrior: Warrior, space: Space): number {
  const leader = leaderOf(battle, warrior.owner);
  if (!leader || leader.side !== warrior.owner || !isSteady(leader)) return warrior.profile.Ld;
  const range = (valueOf(leader, 'leaderRange') ?? LEADER_RANGE) + totalOf(leader, 'leaderBonus');
  const isLed = leader.profile.Ld > warrior.profile.Ld && space.isWithin(range, warrior, leader);
  return (isLed ? leader : warrior).profile.Ld;
}

/** Spends a rule that passes one test for him, if he has one. */
export function isSteeled(battle: Battle, ctx: Referee, who: Warrior, test: Rule): boolean {
  const rule = steelOf(battle, who, test, spaceOf(ctx));
  if (!rule) return false;
  setCounter(who, rule.id, 1);
  ctx.note({ rule, who });
  return true;
}

/** The test is to roll low, so each bonus is a minus on the dice. */
function leadershipModifiers(battle: Battle, who: Warrior, test: Rule, space: Space): Modifier[] {
  const valueIn = (rule: SpecialRule): number => rule.modifies?.(test, who, 'Ld') ?? 0;
  return [...rulesOf(who).modifies, ...aurasOn(battle, who, space, valueIn)]
    .filter(valueIn)
    .map((rule) => ({ name: rule.name, value: -valueIn(rule) }));
}

/** One that works once, from the aura of a friend, who spends it. */
function lentReroll(battle: Battle, who: Warrior, test: Rule, space: Space): Reroll | undefined {
  for (const friend of battle.warriors) {
    if (friend.side !== who.side || friend.place !== 'table') continue;
    for (const rule of rulesOf(friend).auras) {
      if (!rule.once || friend.counters[rule.id] || !rule.rerolls?.(test, who, 'Ld')) continue;
      if (space.isWithin(rule.aura!, who, friend)) return { rule, who: friend, test };
    }
  }
  return undefined;
}

function leadershipReroll(
  battle: Battle,
  who: Warrior,
  test: Rule,
  space: Space,
): Reroll | undefined {
  const own = rerollOf([who], test, 'Ld');
  if (own && !own.rule.once) return own;
  const [rule] = aurasOn(
    battle,
    who,
    space,
    (each) => !each.once && each.rerolls?.(test, who, 'Ld'),
  );
  return rule ? { rule, who, test } : (own ?? lentReroll(battle, who, test, space));
}

export function passesLeadership(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  whom?: Warrior,
  leadership?: number,
): boolean {
  const space = spaceOf(ctx);
  if (isSpared(battle, who, rule, space)) return true;
  if (has(who, 'unbreakable')) {
    ctx.note({ rule: unbreakable, who });
    return true;
  }
  if (isSteeled(battle, ctx, who, rule)) return true;
  const value = (leadership ?? leadershipOf(battle, who, space)) - who.profile.Ld;
  const name = rulesOf(who).leadership[0]?.name ?? 'leader nearby';
  const modifiers = leadershipModifiers(battle, who, rule, space);
  if (value > 0) modifiers.unshift({ name, value: -value });
  const reasons = ctx.dice.isWitnessed ? basisOf(who, 'Ld') : undefined;
  return withReroll(ctx, leadershipReroll(battle, who, rule, space), (rerollFailures) =>
    leadershipTest(ctx.dice, who.profile.Ld, {
      rule,
      who,
      whom,
      modifiers,
      reasons,
      rerollFailures,
      spareDie: traitOf(who, 'coldBlooded'),
    }),
  );
}

export function chanceOfLeadership(battle: Battle, warrior: Warrior, test: Rule): number {
  if (
    has(warrior, 'unbreakable') ||
    isSpared(battle, warrior, test, MEASURED) ||
    steelOf(battle, warrior, test, MEASURED)
  )
    return 1;
  const modifier = sumOf(leadershipModifiers(battle, warrior, test, MEASURED));
  const once = chanceOf2D6AtMost(
    leadershipOf(battle, warrior) - modifier,
    traitOf(warrior, 'coldBlooded'),
  );
  return chanceWithReroll(once, leadershipReroll(battle, warrior, test, MEASURED)?.rule);
}

export interface Trial {
  readonly rule: Rule;
  readonly on: Characteristic;
  readonly reroll?: Rule;
  readonly whom?: Warrior;
  readonly inches?: number;
  /** What the rules of others add to it. */
  readonly bonuses?: readonly Bonus[];
  /** The least that one die must show, where that takes the place of a test of `on`. */
  readonly needs?: number;
}

function bonusesOf(who: Warrior, { rule, on, bonuses }: Trial): Bonus[] {
  const own = modifiersOf(rule, who, on);
  return bonuses ? [...own, ...bonuses] : own;
}

function valueTested(who: Warrior, trial: Trial): number {
  return who.profile[trial.on] + sum(bonusesOf(who, trial), ({ value }) => value);
}

function reasonsFor(who: Warrior, trial: Trial): Reason[] {
  const bonuses = bonusesOf(who, trial).map(({ rule, value }) => ({
    rule: rule.id,
    text: signed(value),
  }));
  return [...basisOf(who, trial.on), ...bonuses];
}

export function passes(dice: Dice, who: Warrior, trial: Trial): boolean {
  const { rule, on, reroll, whom, inches, needs } = trial;
  if (needs !== undefined) return dice.atLeast(needs, { rule, who, facts: { inches } });
  return characteristicTest(dice, valueTested(who, trial), {
    rule,
    who,
    whom,
    rerollFailures: reroll ?? traitOf(who, 'rerollsTests'),
    reasons: dice.isWitnessed ? reasonsFor(who, trial) : undefined,
    facts: { characteristic: CHARACTERISTIC_NAMES[on], inches },
  });
}

/** As `passes`, but he may spend a re-roll that he has for any test. */
export function passesTest(ctx: Referee, who: Warrior, trial: Trial): boolean {
  return withReroll(
    ctx,
    rerollOf([who], trial.rule, trial.needs === undefined ? trial.on : undefined),
    (reroll) => passes(ctx.dice, who, { ...trial, reroll }),
    trial.reroll ?? traitOf(who, 'rerollsTests'),
  );
}

export function chanceToPass(who: Warrior, trial: Trial): number {
  const { reroll, needs } = trial;
  if (needs !== undefined) return chanceOfAtLeast(needs);
  return chanceOfCharacteristicTest(
    valueTested(who, trial),
    reroll ?? traitOf(who, 'rerollsTests'),
  );
}
