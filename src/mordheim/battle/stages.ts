import {
  chanceOfAtLeast,
  chanceWithReroll,
  type Dice,
  type DiceTable,
  type Pool,
} from '../../engine/dice.ts';
import { sumOf, type About, type Modifier, type Reason } from '../../engine/event.ts';
import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import { AUTOMATIC, saveModifierOf, toWound } from '../../warhammer/charts.ts';
import type { Attack, Injury, Ward } from './attack.ts';
import type { Referee, Warrior } from './battle.ts';
import { INJURY_NAMES, reasonsToSave, reasonsToWound, TO_HIT, TO_INJURE } from './reasons.ts';
import { poolWithReroll, rerollOf } from './rerolls.ts';
import { avoidedBy } from './special.ts';

// The stages of an attack. Each reads the attack's facts, and harms nobody.

const wounding = defineRule({
  id: 'WND-3',
  name: 'To wound',
  explanation:
    'Equal Strength and Toughness wound on 4+. Each point of difference moves that by one, from 2+ to 6; Toughness 4 or more above Strength cannot be wounded.',
  says: '[[{weapon} at ]]Strength {strength} against the Toughness {toughness} of {whom}',
  outcomes: { wounds: 'wounded', fails: 'no wound' },
});

const foregone = definePart(wounding, 'foregone', undefined, {
  futile: '{weapon} at Strength {strength} cannot wound {whom}, whose Toughness is {toughness}',
  certain: '{weapon} wounds {whom} with no roll',
});

const poison = defineRule({
  id: 'poison',
  name: 'Poison',
  explanation:
    'A 6 to hit wounds with no roll. The die is still thrown to see if it is a critical hit.',
  says: 'Poison wounds {whom}',
  needing: 'critical on',
  outcomes: { critical: 'a critical hit', ordinary: 'an ordinary wound' },
});

const criticalHit = defineRule({
  id: 'CRIT-4',
  name: 'Critical hit',
  explanation:
    'A 6 to wound with a blow or a shot is critical, unless a 6 was needed; one a round for each warrior in combat. It causes two wounds: on 1-2 after one armour save, on 3-4 with none, on 5-6 with none and +2 to injury rolls.',
  says: 'A critical hit on {whom}',
  outcomes: {
    vitalPart: 'a vital part: two wounds unless saved',
    exposedSpot: 'an exposed spot: two wounds, no save',
    masterStrike: 'a master strike: two wounds, no save, +2 to injury',
  },
});

export const saving = defineRule({
  id: 'ARM-1',
  name: 'Armour save',
  explanation:
    'Roll for each wound; reaching the save cancels it. Each point of Strength over 3 takes 1 off the roll, and some weapons change it further.',
  says: '{who} tries to save',
  outcomes: { saved: 'saved', fails: 'not saved' },
});

const injuryRoll = defineRule({
  id: 'INJ-2',
  name: 'Injury',
  explanation:
    'Roll for the wound that takes a warrior to 0 and for each one after; the highest counts. 1-2 knocked down, 3-4 stunned, 5-6 out of action.',
  ruling: 'A warrior who is already down never improves through a milder result.',
  says: 'Injury to {whom}',
  outcomes: INJURY_NAMES,
});

const CRITICALS: DiceTable<'vitalPart' | 'exposedSpot' | 'masterStrike'> = [
  [2, 'vitalPart'],
  [4, 'exposedSpot'],
  [6, 'masterStrike'],
];

const HIT_OR_MISS = ['hit', 'miss'] as const;
const WOUNDS_OR_FAILS = ['wounds', 'fails'] as const;
const SAVED_OR_FAILS = ['saved', 'fails'] as const;

const MASTER_STRIKE = { name: 'master strike', value: 2 };

const multiplying = defineRule({
  id: 'WND-3.several',
  name: 'Several wounds from one',
  explanation:
    'Some weapons turn each unsaved wound into D3. A critical hit makes that at least two.',
  says: 'Wounds to {whom}',
});

/** As much of a roll to hit as matters to the rolls that follow. */
export type Hits = Pick<Pool, 'successes' | 'sixes'>;

export function hitsOf(attack: Attack, roll: Hits): Hits {
  return {
    successes: roll.successes,
    sixes: attack.poisoned || attack.tellsSixes ? roll.sixes : 0,
  };
}

/** The hits that some successful attacks come to. */
export function hitsFrom({ hitsEach }: Attack, hits: Hits): Hits {
  return hitsEach === 1 ? hits : { successes: hits.successes * hitsEach, sixes: hits.sixes };
}

export function automaticHits(count: number): Pool {
  return { successes: count, highest: 0, sixes: 0, nearMisses: 0 };
}

export function rollToHit(
  dice: Dice,
  attack: Attack,
  count: number,
  rule: Rule,
  rerollFailures = attack.rerollMisses,
  countsOnes = false,
): Pool {
  if (attack.toHit === AUTOMATIC && attack.kind !== 'shot') return automaticHits(count);
  return dice.pool(count, attack.toHit, {
    rule,
    who: attack.attacker,
    whom: attack.victim,
    modifiers: attack.hitModifiers,
    rerollFailures,
    rerollSuccesses: attack.rerollHits,
    countsOnes,
    outcomes: HIT_OR_MISS,
    reasons: attack.trace?.reasons(TO_HIT),
    facts: { weapon: attack.source.id },
  });
}

export function neededToHit(attack: Attack): number {
  return attack.toHit - sumOf(attack.hitModifiers);
}

function chanceOfRoll(
  needed: number,
  rerollFailures: Rule | undefined,
  rerollSuccesses?: Rule,
): number {
  const once = chanceOfAtLeast(needed);
  const stands = rerollSuccesses ? once * once : once;
  return stands + chanceWithReroll(once, rerollFailures) - once;
}

export function chanceToHit(attack: Attack): number {
  return chanceOfRoll(neededToHit(attack), attack.rerollMisses, attack.rerollHits);
}

/** How many of some hits or wounds get past the victim's wards. */
export function rollPast(dice: Dice, who: Warrior, wards: readonly Ward[], count: number): number {
  let left = count;
  for (const { rule, on } of wards) {
    if (left > 0) left -= dice.pool(left, on, { rule, who, outcomes: SAVED_OR_FAILS }).successes;
  }
  return left;
}

function chancePast(wards: readonly Ward[]): number {
  let chance = 1;
  for (const { on } of wards) chance *= 1 - chanceOfAtLeast(on);
  return chance;
}

/** Wounds that got through. */
export interface Wounds {
  readonly ordinary: number;
  /** Those of a master strike, which add to their injury rolls. */
  readonly masterful: number;
  readonly critical: boolean;
  /** A die to wound showed a 6. */
  readonly six: boolean;
  /** The rolls to wound that failed, if the attack `tellsFailures`. */
  readonly failed: number;
}

function targetToWound({ strength, victim, woundsOn }: Attack): number | undefined {
  const target = toWound(strength, victim.profile.T);
  return woundsOn === undefined ? target : Math.min(woundsOn, target ?? woundsOn);
}

function woundFacts({ source, strength, victim }: Attack): About['facts'] {
  return { weapon: source.id, strength, toughness: victim.profile.T };
}

function woundReasons(attack: Attack): Reason[] | undefined {
  return (
    attack.trace && reasonsToWound(attack, neededToSave(attack) > 6 && saveModifiersOf(attack))
  );
}

/** With `ctx`, either warrior may be asked whether he spends a re-roll. */
export function rollWounds(
  dice: Dice,
  attack: Attack,
  hits: Hits,
  mayBeCritical: boolean,
  ctx?: Referee,
): Wounds {
  const { attacker: who, victim: whom } = attack;
  const target = targetToWound(attack);
  const poisoned = attack.poisoned ? hits.sixes : 0;
  const canCrit = mayBeCritical && attack.criticals;
  let wounds = poisoned;
  let critical = false;
  let six = false;
  let failed = 0;
  if (poisoned > 0 && canCrit) {
    const test = {
      rule: poison,
      who,
      whom,
      outcomes: ['critical', 'ordinary'] as const,
      reasons: attack.trace?.reasons(['poisoned', 'criticalOn']),
    };
    critical = dice.pool(poisoned, attack.criticalOn, test).successes > 0;
  }
  const rolls = hits.successes - poisoned;
  if (dice.isWitnessed && rolls > 0 && (target === undefined || target === AUTOMATIC)) {
    const outcome = target === undefined ? 'futile' : 'certain';
    ctx?.note({
      rule: foregone,
      who,
      whom,
      outcome,
      reasons: woundReasons(attack),
      facts: woundFacts(attack),
    });
  }
  if (target === AUTOMATIC) wounds += rolls;
  else if (target !== undefined && rolls > 0) {
    const roll = (count: number, rerollFailures?: Rule): Pool =>
      dice.pool(count, target, {
        rule: wounding,
        who,
        whom,
        modifiers: attack.woundModifiers,
        rerollFailures,
        rerollSuccesses: attack.rerollWounding,
        outcomes: WOUNDS_OR_FAILS,
        reasons: woundReasons(attack),
        facts: woundFacts(attack),
      });
    const { successes, highest } =
      ctx && who
        ? poolWithReroll(ctx, rerollOf([who], wounding), rolls, roll, attack.rerollWounds)
        : roll(rolls, attack.rerollWounds);
    wounds += successes;
    six = highest === 6;
    if (attack.tellsFailures) failed = rolls - successes;
    critical ||=
      canCrit && highest >= attack.criticalOn && target - sumOf(attack.woundModifiers) < highest;
  }
  if (critical && ctx && avoidedBy({ kind: 'critical' }, whom, ctx)) critical = false;
  const effect =
    critical &&
    dice.table(CRITICALS, {
      rule: criticalHit,
      who,
      whom,
      modifiers: attack.criticalModifiers,
      reasons: attack.trace?.reasons(['criticalOn', 'criticalModifiers']),
    });
  const others = wounds - Number(critical);
  const ordinary = others === 0 ? 0 : dice.stage(suffered, dice, attack, others, 1, true, ctx);
  if (!effect) return { ordinary, masterful: 0, critical, six, failed };
  const maySave = effect === 'vitalPart' || attack.worstSave !== undefined;
  const doubled = dice.stage(suffered, dice, attack, 1, 2, maySave, ctx);
  return effect === 'masterStrike'
    ? { ordinary, masterful: doubled, critical, six, failed }
    : { ordinary: ordinary + doubled, masterful: 0, critical, six, failed };
}

/** The Wounds lost to some wounds, each worth at least `least` if it gets through. */
function suffered(
  dice: Dice,
  attack: Attack,
  wounds: number,
  least: number,
  maySave: boolean,
  ctx?: Referee,
): number {
  const { victim, woundsEach, wards } = attack;
  const left = rollPast(dice, victim, wards, maySave ? unsaved(dice, attack, wounds, ctx) : wounds);
  if (woundsEach !== 'D3') return left * Math.max(least, woundsEach);
  return dice.stage(rollD3s, dice, victim, left, least);
}

function rollD3s(dice: Dice, whom: Warrior, count: number, least: number): number {
  if (count === 0) return 0;
  const first = Math.max(least, dice.d3({ rule: multiplying, whom }));
  return first + dice.stage(rollD3s, dice, whom, count - 1, least);
}

/** The penalties, as one that takes the save no further than `worst`. */
function withinLimit(
  { armour, saveModifiers }: Attack,
  worst: number,
  strength: number,
): Modifier[] {
  const helps = saveModifiers.filter(({ value }) => value > 0);
  const room = Math.min(0, armour - sumOf(helps) - worst);
  const value = Math.max(room, sumOf(saveModifiers) - sumOf(helps) + strength);
  return value === 0 ? helps : [...helps, { name: 'Strength and weapon', value }];
}

function saveModifiersOf(attack: Attack): Modifier[] {
  const { saveModifiers, saveIsFixed, saveStrength: strength = attack.strength } = attack;
  if (saveIsFixed) return [];
  if (attack.worstSave) return withinLimit(attack, attack.worstSave, saveModifierOf(strength));
  const most = attack.keepsSave ? Math.min(0, attack.armour - sumOf(saveModifiers) - 6) : -Infinity;
  const value = Math.max(most, saveModifierOf(strength));
  return value === 0 ? saveModifiers : [...saveModifiers, { name: `Strength ${strength}`, value }];
}

/** Above 6 when there is no save. */
export function neededToSave(attack: Attack): number {
  return attack.ignoresArmour && !attack.worstSave
    ? Infinity
    : attack.armour - sumOf(saveModifiersOf(attack));
}

export function neededToWound(attack: Attack): number {
  return (targetToWound(attack) ?? Infinity) - sumOf(attack.woundModifiers);
}

/** The chance that one attack hits, wounds and is not saved, leaving out parries, poison, critical hits and what works only once a battle. */
export function chanceToHurt(attack: Attack): number {
  const lands = chanceToHit(attack) * chancePast(attack.dodges);
  const wounds = chanceOfRoll(neededToWound(attack), attack.rerollWounds, attack.rerollWounding);
  const saves = chanceOfRoll(neededToSave(attack), attack.rerollFailedSaves, attack.rerollSaves);
  return lands * wounds * (1 - saves) * chancePast(attack.wards);
}

function unsaved(dice: Dice, attack: Attack, wounds: number, ctx?: Referee): number {
  if (neededToSave(attack) > 6) return wounds;
  const { victim: who, rerollFailedSaves } = attack;
  const roll = (count: number, rerollFailures?: Rule): Pool =>
    dice.pool(count, attack.armour, {
      rule: saving,
      who,
      modifiers: saveModifiersOf(attack),
      reasons: reasonsToSave(attack),
      rerollSuccesses: attack.rerollSaves,
      rerollFailures,
      outcomes: SAVED_OR_FAILS,
    });
  const saves = ctx
    ? poolWithReroll(ctx, rerollOf([who], saving), wounds, roll, rerollFailedSaves)
    : roll(wounds, rerollFailedSaves);
  return wounds - saves.successes;
}

export function rollInjury(dice: Dice, attack: Attack, rolls: number, masterful = false): Injury {
  const modifiers = masterful ? [...attack.injuryModifiers, MASTER_STRIKE] : attack.injuryModifiers;
  const reasons = attack.trace?.reasons(TO_INJURE);
  const about = { rule: injuryRoll, who: attack.attacker, whom: attack.victim, modifiers, reasons };
  const injuries: DiceTable<Injury> = attack.stuns
    ? attack.injuries.map(([upTo, injury]) => [upTo, injury === 'knockedDown' ? 'stunned' : injury])
    : attack.injuries;
  return dice.worst(injuries, about, rolls);
}
