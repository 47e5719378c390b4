import { defineRule, type Rule } from '../../engine/rule.ts';
import { distance } from '../../table/geometry.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { setCounter } from './battle.ts';
import { passesLeadership } from './leadership.ts';
import { runOf } from './movement.ts';
import { MEASURED } from './space.ts';
import { defineSpecialRule, has, rulesOf, type SpecialRule } from './special.ts';
import { isSpared } from './tests.ts';
import { isEnemy } from './warriors.ts';

export const fear = defineSpecialRule({
  id: 'PSY-1',
  name: 'Causes fear',
  explanation:
    'Enemies test Leadership to charge him, or when he charges them. He takes no Fear tests himself.',
  traits: ['causesFear'],
});

export const chargedByFear = defineRule({
  id: 'PSY-2',
  name: 'Fear: being charged',
  explanation:
    'A warrior charged by an enemy he fears tests Leadership. If he fails, he hits only on 6s that round, against anyone.',
  says: '{who} tests for fear of {whom}',
  outcomes: { failed: 'afraid, and hits only on 6s this round' },
});

export const immuneToPsychology = defineSpecialRule({
  id: 'PSY-13',
  name: 'Immune to psychology',
  explanation:
    'Fear, frenzy, hatred and stupidity mean nothing to him, and he never leaves a fight.',
  traits: ['immuneToPsychology'],
});

/** The parts of any rule that brings frenzy. */
export const FRENZIED: Pick<SpecialRule, 'traits' | 'befalls'> = {
  traits: ['frenzied'],
  befalls({ kind }, warrior) {
    if (kind === 'downed') endFrenzy(warrior);
  },
};

export function endFrenzy(warrior: Warrior): void {
  setCounter(warrior, 'PSY-8', 1);
}

/** Undoes what being floored did to his frenzy. */
export function rekindleFrenzy(warrior: Warrior): void {
  setCounter(warrior, 'PSY-8', 0);
}

export const frenzy: SpecialRule = defineSpecialRule({
  id: 'PSY-5',
  name: 'Frenzy',
  explanation:
    'He must charge if he can, has double Attacks, and ignores other psychology with an enemy in charge range. Being knocked down or stunned ends it for good.',
  ruling: 'His player picks among the enemies that he can reach.',
  ...FRENZIED,
});

export function isFrenzied(warrior: Warrior): boolean {
  return (
    has(warrior, 'frenzied') && !warrior.counters['PSY-8'] && !has(warrior, 'immuneToPsychology')
  );
}

export function ignoresPsychology(battle: Battle, warrior: Warrior, space = MEASURED): boolean {
  if (has(warrior, 'immuneToPsychology')) return true;
  if (!isFrenzied(warrior)) return false;
  const inches = runOf(warrior);
  const prompt = `Is any enemy within ${inches}" of ${warrior.card.name}?`;
  return space.whether({ rule: frenzy, prompt }, () =>
    battle.warriors.some(
      (other) =>
        isEnemy(warrior, other) &&
        distance(warrior, other) - warrior.radius - other.radius <= inches,
    ),
  );
}

/** Spared Fear tests, or another test of psychology. */
export function isUndaunted(
  battle: Battle,
  warrior: Warrior,
  space = MEASURED,
  test: Rule = fear,
): boolean {
  return ignoresPsychology(battle, warrior, space) || isSpared(battle, warrior, test, space);
}

export function fears(battle: Battle, warrior: Warrior, enemy: Warrior): boolean {
  const isFearsome =
    has(enemy, 'causesFear') ||
    rulesOf(enemy).frightens.some((rule) => rule.frightens(warrior, enemy));
  return (
    isFearsome &&
    !has(warrior, 'causesFear') &&
    !has(warrior, 'immuneToFear') &&
    !isUndaunted(battle, warrior)
  );
}

/** The test of a warrior who has just been charged. One failure is enough. */
export function testFearOfCharger(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  charger: Warrior,
): void {
  if (warrior.turn.afraid || !fears(battle, warrior, charger)) return;
  warrior.turn.afraid = !passesLeadership(battle, ctx, warrior, chargedByFear, charger);
}

/** The enemies in this battle whom he hates. Undefined if he has no hatreds. */
export function hatedBy(battle: Battle, warrior: Warrior): Warrior[] | undefined {
  const hatreds = rulesOf(warrior).all.filter(({ hates }) => hates);
  if (hatreds.length === 0) return undefined;
  return battle.warriors.filter(
    (other) =>
      other.owner !== warrior.owner && hatreds.some(({ hates }) => hates!(other, battle, warrior)),
  );
}

const HATRED = 'In the first round of each combat he re-rolls his misses against';

/** A rule of hatred towards `whom`, the enemies that `hates` picks out. */
export function defineHatred(
  { id, name, whom }: { id: string; name: string; whom: string },
  hates: (enemy: Warrior, battle: Battle, warrior: Warrior) => boolean,
  more?: Partial<SpecialRule>,
): SpecialRule {
  const rule: SpecialRule = defineSpecialRule({
    id,
    name,
    explanation: `${HATRED} ${whom}.`,
    hates,
    ...more,
    attacking(attack, warrior, battle) {
      if (attack.kind !== 'blow' || warrior.locked || !hates(attack.victim, battle, warrior))
        return;
      if (!ignoresPsychology(battle, warrior)) attack.rerollMisses ??= rule;
    },
  });
  return rule;
}
