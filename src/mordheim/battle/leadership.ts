import { defineRule, type Rule } from '../../engine/rule.ts';
import { chanceOfAtLeast, chanceWithReroll, type Dice } from '../../engine/dice.ts';
import type { Reason } from '../../engine/event.ts';
import { CHARACTERISTIC_NAMES, type Characteristic } from '../../warhammer/profile.ts';
import {
  chanceOf2D6AtMost,
  chanceOfCharacteristicTest,
  characteristicTest,
  leadershipTest,
} from '../../warhammer/tests.ts';
import { setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { basisOf, partsOf } from './reasons.ts';
import { rerollOf, withReroll } from './rerolls.ts';
import { MEASURED, spaceOf } from './space.ts';
import { defineSpecialRule, has, rulesOf, totalOf, traitOf, valueOf } from './special.ts';
import { isSteady, leaderOf, within } from './warriors.ts';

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
  if (own) return own.leadership(warrior, battle, space);
  const leader = leaderOf(battle, warrior.owner);
  if (!leader || leader.side !== warrior.owner || !isSteady(leader)) return warrior.profile.Ld;
  const range = (valueOf(leader, 'leaderRange') ?? LEADER_RANGE) + totalOf(leader, 'leaderBonus');
  const isLed = leader.profile.Ld > warrior.profile.Ld && space.isWithin(range, warrior, leader);
  return (isLed ? leader : warrior).profile.Ld;
}

/** The rule that will pass his next Leadership test for him, if any will. */
export function steelOf(who: Warrior): Rule | undefined {
  return rulesOf(who).steels.find((rule) => rule.steels(who));
}

export function isSteeled(ctx: Referee, who: Warrior): boolean {
  const rule = steelOf(who);
  if (!rule) return false;
  setCounter(who, rule.id, 1);
  ctx.note({ rule, who });
  return true;
}

export function passesLeadership(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  whom?: Warrior,
  leadership?: number,
): boolean {
  if (has(who, 'unbreakable')) {
    ctx.note({ rule: unbreakable, who });
    return true;
  }
  if (isSteeled(ctx, who)) return true;
  const value = (leadership ?? leadershipOf(battle, who, spaceOf(ctx))) - who.profile.Ld;
  // The test is to roll low, so a better Leadership counts as a minus on the dice.
  const name = rulesOf(who).leadership[0]?.name ?? 'leader nearby';
  const modifiers = value > 0 ? [{ name, value: -value }] : undefined;
  const reasons = ctx.dice.isWitnessed ? basisOf(who, 'Ld') : undefined;
  return withReroll(ctx, rerollOf([who], rule), (rerollFailures) =>
    leadershipTest(ctx.dice, who.profile.Ld, {
      rule,
      who,
      whom,
      modifiers,
      reasons,
      rerollFailures,
    }),
  );
}

export function chanceOfLeadership(battle: Battle, warrior: Warrior, test: Rule): number {
  if (has(warrior, 'unbreakable') || steelOf(warrior)) return 1;
  const once = chanceOf2D6AtMost(leadershipOf(battle, warrior));
  return chanceWithReroll(once, rerollOf([warrior], test)?.rule);
}

export interface Trial {
  readonly rule: Rule;
  readonly on: Characteristic;
  /** Which of his rules' bonuses counts, besides any to every test. */
  readonly bonus?: 'climbBonus';
  readonly reroll?: Rule;
  readonly whom?: Warrior;
  readonly inches?: number;
  /** The least that one die must show, where that takes the place of a test of `on`. */
  readonly needs?: number;
}

function valueTested(who: Warrior, { on, bonus }: Trial): number {
  return who.profile[on] + (bonus ? totalOf(who, bonus) : 0) + totalOf(who, 'testBonus');
}

function reasonsFor(who: Warrior, { on, bonus }: Trial): Reason[] {
  return [...basisOf(who, on), ...(bonus ? partsOf(who, bonus) : []), ...partsOf(who, 'testBonus')];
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
    rerollOf([who], trial.rule),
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
