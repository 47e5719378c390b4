import { buildingAt } from '../../../table/footing.ts';
import { isA } from '../../battle/equipment.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { opponentsOf } from '../../battle/warriors.ts';
import { addAttack, addWard, changeCritical, changeInjury, strengthenBlow } from '../attacks.ts';
import { skillList, special } from '../define.ts';
import { weepingBlades } from '../warbands/skaven/rules.ts';
import { isSword } from '../weapons.ts';

// The Combat and Strength skills.

const strikeToInjure = special(
  'strike-to-injure',
  'Strike to Injure',
  '+1 to the injury rolls that he causes in combat.',
  {
    attacking(attack) {
      if (attack.kind === 'blow') changeInjury(attack, 'strike to injure', 1);
    },
  },
);

const combatMaster = special(
  'combat-master',
  'Combat Master',
  'One more attack while he fights two or more enemies, and no All Alone tests.',
  {
    traits: ['neverAlone'],
    swings(swings, warrior, battle) {
      if (opponentsOf(battle, warrior).length > 1) addAttack(swings, warrior);
    },
  },
);

export const weaponsTraining = special(
  'weapons-training',
  'Weapons Training',
  'He may use any close combat weapon, on his list or not.',
  { between: { mayUse: 'melee' } },
);

const webOfSteel = special(
  'web-of-steel',
  'Web of Steel',
  '+1 to his rolls for critical hits in combat.',
  {
    attacking(attack) {
      if (attack.kind === 'blow') changeCritical(attack, 'web of steel', 1);
    },
  },
);

export const expertSwordsman: SpecialRule = special(
  'expert-swordsman',
  'Expert Swordsman',
  'On the turn he charges, he re-rolls misses with a sword or weeping blades.',
  {
    attacking(attack, { turn }) {
      const isBlade = isSword(attack.source) || isA(attack.source, weepingBlades);
      if (turn.charged && isBlade) attack.rerollMisses ??= expertSwordsman;
    },
  },
);

export const stepAside: SpecialRule = special(
  'step-aside',
  'Step Aside',
  'After his armour, he avoids each wound in combat on an unmodified 5+.',
  {
    says: '{who} tries to step aside',
    outcomes: { saved: 'avoided', fails: 'not avoided' },
    defending(attack) {
      if (attack.kind === 'blow') addWard(attack, stepAside, 5);
    },
  },
);

const mightyBlow = special(
  'mighty-blow',
  'Mighty Blow',
  '+1 Strength in combat, except with pistols.',
  {
    attacking: (attack) => strengthenBlow(attack, 1),
  },
);

export const pitFighter = special(
  'pit-fighter',
  'Pit Fighter',
  '+1 Weapon Skill and one more attack inside a building or ruin.',
  {
    weaponSkill: (warrior, { table }) => (buildingAt(table, warrior) ? 1 : 0),
    swings(swings, warrior, { table }) {
      if (buildingAt(table, warrior)) addAttack(swings, warrior);
    },
  },
);

const resilient = special(
  'resilient',
  'Resilient',
  'Blows on him have -1 Strength, though they modify his save as before.',
  {
    defending(attack) {
      if (attack.kind !== 'blow') return;
      attack.saveStrength ??= attack.strength;
      attack.strength = Math.max(1, attack.strength - 1);
    },
  },
);

const fearsome = special('fearsome', 'Fearsome', 'Causes fear.', { traits: ['causesFear'] });

export const strongman = special(
  'strongman',
  'Strongman',
  'He does not strike last with a double-handed weapon.',
  {
    traits: ['strongman'],
  },
);

const unstoppableCharge = special(
  'unstoppable-charge',
  'Unstoppable Charge',
  '+1 Weapon Skill on the turn he charges.',
  {
    weaponSkill: ({ turn }) => Number(turn.charged),
  },
);
export const combatSkills = skillList('combat', 'Combat', [
  strikeToInjure,
  combatMaster,
  weaponsTraining,
  webOfSteel,
  expertSwordsman,
  stepAside,
]);

export const strengthSkills = skillList('strength', 'Strength', [
  mightyBlow,
  pitFighter,
  resilient,
  fearsome,
  strongman,
  unstoppableCharge,
]);
