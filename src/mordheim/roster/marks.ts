import { defineRule, type Rule } from '../../engine/rule.ts';

// What a campaign writes on a roster for its own use. None of it is needed in a battle.

function wound(roll: number, name: string, explanation: string): Rule {
  return defineRule({
    id: `SI-${roll}`,
    name,
    explanation,
    says: `{who}: ${name}. ${explanation}`,
  });
}

/** The injuries that take a point from the profile. */
export const WOUNDS = {
  M: wound(22, 'Leg wound', '-1 Movement, for good.'),
  T: wound(26, 'Chest wound', '-1 Toughness, for good.'),
  BS: wound(
    31,
    'Blinded in one eye',
    '-1 Ballistic Skill, for good. If he loses the other eye he retires.',
  ),
  I: wound(33, 'Nervous condition', '-1 Initiative, for good.'),
  WS: wound(34, 'Hand injury', '-1 Weapon Skill, for good.'),
} as const;

export const arenaTraining = defineRule({
  id: 'arena-training',
  name: 'Arena training',
  explanation: 'He may learn Combat skills, and his greatest Weapon Skill is 1 higher.',
});

export const quickened = defineRule({
  id: 'quickened',
  name: 'Quickened',
  explanation: 'A drug has raised his Initiative for good, even past his racial maximum.',
});

export const convalescent = defineRule({
  id: 'SI-35.recovering',
  name: 'Recovering',
  explanation: 'He can do nothing at all until his deep wound has healed.',
});

export const mantle = defineRule({
  id: 'LDR-5',
  name: 'The leader’s mantle',
  explanation:
    'Whoever succeeds a Matriarch, Magister or Carnival Master may choose a prayer or spell of that list instead of rolling the next advance, and is a caster from then on.',
  ruling: 'The rulebook has the spell rolled, and its Rules Review has it chosen. He chooses.',
  says: '{who} takes up the leader’s mantle',
});

const WOUND_IDS = Object.values(WOUNDS).map(({ id }) => id);

export const MARKS: readonly string[] = [
  ...WOUND_IDS,
  arenaTraining.id,
  quickened.id,
  convalescent.id,
  mantle.id,
];
