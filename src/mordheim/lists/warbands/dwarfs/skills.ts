import type { DiceTable } from '../../../../engine/dice.ts';
import type { Injury } from '../../../battle/attack.ts';
import { itemOf } from '../../../battle/equipment.ts';
import { heldBy } from '../../../battle/hands.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { helmet } from '../../armour.ts';
import { changeHit, gainBy, gambit, isUsing } from '../../attacks.ts';
import { skillList, special } from '../../define.ts';

const masterOfBlades = special(
  'master-of-blades',
  'Master of Blades',
  'He parries by matching the roll to hit. With two weapons that parry he may parry two hits, against the two highest dice.',
  {
    ruling: 'His first die is thrown against the highest, and his second against the next.',
    parries(parry, dwarf) {
      parry.onEqual = true;
      if (heldBy(dwarf).filter((id) => itemOf(id).parry === 'blade').length > 1) parry.count = 2;
    },
  },
);

export const extraTough = special(
  'extra-tough',
  'Extra Tough',
  'He may re-roll his serious injury once.',
  { between: { injuryRoll: 'reroll' } },
);

export const resourceHunter = special(
  'resource-hunter',
  'Resource Hunter',
  'If he searches after a battle, one exploration die may be moved up or down by 1.',
  { between: { exploration: 'nudge' } },
);

export const TRUE_GRIT: DiceTable<Injury> = [
  [3, 'knockedDown'],
  [5, 'stunned'],
  [6, 'outOfAction'],
];

export const trueGrit = special(
  'true-grit',
  'True Grit',
  'His injuries are knocked down on 1-3, stunned on 4-5 and out of action on 6.',
  {
    defending: (attack) => (attack.injuries = TRUE_GRIT),
  },
);

export function skullSkill(id: string, name: string): SpecialRule {
  const rule: SpecialRule = special(
    id,
    name,
    'On 3+ a stunned result only knocks him down. A helmet makes that 2+, and has no roll of its own.',
    {
      says: `${name} may spare {who} the stun`,
      outcomes: { passed: 'only knocked down', failed: 'it is not enough' },
      traits: ['thickSkulled'],
      avoids: ({ kind }, who, { dice }) =>
        kind === 'stun' &&
        (who.equipment.includes(helmet.id)
          ? dice.atLeast(2, { rule, who, reasons: [{ rule: helmet.id, text: '+1' }] })
          : dice.atLeast(3, { rule, who })),
    },
  );
  return rule;
}

export const thickSkull = skullSkill('thick-skull', 'Thick Skull');

const ferociousCharge: SpecialRule = special(
  'ferocious-charge',
  'Ferocious Charge',
  'On the turn he charges he may double his attacks, at -1 to hit.',
  {
    ruling: 'The attack of a second weapon is doubled too.',
    ...gambit(
      () => ferociousCharge,
      (who, whom, battle) =>
        who.turn.charged ? gainBy(ferociousCharge, who, whom, battle) : undefined,
    ),
    swings(swings, warrior, battle) {
      if (isUsing(ferociousCharge, warrior, battle)) swings.push(...swings);
    },
    attacking(attack, warrior, battle) {
      if (isUsing(ferociousCharge, warrior, battle)) changeHit(attack, 'ferocious charge', -1);
    },
  },
);

const monsterSlayer = special(
  'monster-slayer',
  'Monster Slayer',
  'His blows never need more than 4 to wound.',
  {
    attacking(attack) {
      if (attack.kind === 'blow') attack.woundsOn = Math.min(4, attack.woundsOn ?? 4);
    },
  },
);

const berserker = special('berserker', 'Berserker', '+1 to hit on the turn he charges.', {
  attacking(attack, { turn }) {
    if (turn.charged) changeHit(attack, 'berserker', 1);
  },
});

export const dwarfSkills = skillList('dwarfs', 'Dwarf', [
  masterOfBlades,
  extraTough,
  resourceHunter,
  trueGrit,
  thickSkull,
]);

export const slayerSkills = skillList('slayer', 'Troll Slayer', [
  ferociousCharge,
  monsterSlayer,
  berserker,
]);
