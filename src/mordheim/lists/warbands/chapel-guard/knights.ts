import { setCounter, type Battle, type Warrior } from '../../../battle/battle.ts';
import { daringToCharge } from '../../../battle/charging.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { isA, itemOf } from '../../../battle/equipment.ts';
import { heldBy } from '../../../battle/hands.ts';
import { chargedByFear } from '../../../battle/psychology.ts';
import { routing } from '../../../battle/rout.ts';
import { defineSpecialRule, has, type SpecialRule } from '../../../battle/special.ts';
import { isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { weaponOf } from '../../attacks.ts';
import { chargeAt } from '../../compulsions.ts';
import { blowsOf, skillList, special } from '../../define.ts';
import { chargesUnlessHeld } from '../../impetuosity.ts';
import type { Ware } from '../../types.ts';
import { CONCUSSION, flail, morningStar } from '../../weapons.ts';
import { VIRTUES } from '../bretonnians/chivalry.ts';

const DISHONOURABLE = ['crimson-shade', 'mad-cap-mushrooms', 'mandrake-root', 'tome-of-magic'];

function isUnchivalrous({ id, category, poison }: Ware): boolean {
  return category === 'missile' || poison === true || DISHONOURABLE.includes(id);
}

export const chapelKnight = special(
  'chapel-knight',
  'Knight',
  'He uses no missile weapon, drug, poison or spell. He takes no All Alone tests, and never leaves a fight by choice. He may start with a warhorse or a suit of armour at half price, which is never sold or handed on.',
  {
    aka: ['Chivalry', 'Lord’s Boon'],
    traits: ['neverAlone'],
    between: { refuses: isUnchivalrous, boon: ['warhorse', 'light-armour', 'heavy-armour'] },
    forbids: (action, who, battle) =>
      action === 'move' && isStanding(who) && opponentsOf(battle, who).some(isStanding)
        ? 'a knight never leaves a fight'
        : undefined,
  },
);

export const vowOfPoverty = special('vow-of-poverty', 'Vow of Poverty', 'He has no lance.', {
  between: { refuses: ({ id, countsAs = id }) => countsAs === 'lance' },
});

export const vain = special('vain', 'Vain', 'He wears no helmet.', {
  between: { refuses: ({ worn }) => worn === 'helmet' },
});

const reckless = special('impetuous.charging', 'Impetuous', 'He charges with no Fear test.', {
  traits: ['chargesFearlessly'],
});

export const impetuous: SpecialRule = special(
  'impetuous',
  'Impetuous',
  'If he could charge a standing enemy and has not, he passes a Leadership test or must, with no Fear test.',
  {
    ruling: 'It is tested once the other charges are in, so a charge at the fallen stands.',
    says: '{who} is told to hold back',
    outcomes: { passed: 'he holds', failed: 'he will not be held' },
    compulsoryMoves: chargesUnlessHeld(
      () => impetuous,
      isStanding,
      (battle, ctx, who, enemy) => {
        addEffect(battle, who, reckless);
        chargeAt(battle, ctx, who, enemy);
        removeEffect(battle, who, reckless);
      },
    ),
  },
);

function mindTheVow(who: Warrior, battle: Battle): void {
  const isTried = opponentsOf(battle, who).some((foe) => has(foe, 'causesFear'));
  setCounter(who, questingVow.id, Number(isTried));
}

const questingVow: SpecialRule = special(
  'questing-vow',
  'Questing Vow',
  'While he charges, is charged by or fights an enemy who causes fear, he re-rolls failed Leadership tests, and the warband its Rout test.',
  {
    only: ['kind:questing-knight'],
    combatStarts: mindTheVow,
    turnEnds: mindTheVow,
    rerolls: (test, { counters }, on) =>
      test === chargedByFear ||
      test === daringToCharge ||
      (counters[questingVow.id] === 1 && (on === 'Ld' || test === routing)),
  },
);

const shieldBash: SpecialRule = special(
  'shield-bash',
  'Shield Bash',
  'With a shield in hand he makes one more attack, as a club at -1 Strength.',
  {
    swings(swings, who) {
      if (heldBy(who).some((id) => itemOf(id).guard === 'shield')) swings.push({ weapon: BASH });
    },
  },
);

const BASH = blowsOf(shieldBash, {
  adjust(attack) {
    attack.strength -= 1;
    attack.injuries = CONCUSSION;
  },
});

const bulgingMuscles = special(
  'bulging-muscles',
  'Bulging Muscles',
  'A flail or a morning star keeps its Strength after the first round.',
  {
    attacking(attack, { locked }) {
      const weapon = { ...weaponOf(attack), id: attack.source.id };
      if (locked) attack.strength += isA(weapon, flail) ? 2 : Number(isA(weapon, morningStar));
    },
  },
);

export function isWeighedDown({ equipment }: Warrior): boolean {
  return (
    equipment.includes('heavy-armour') && equipment.some((id) => itemOf(id).guard === 'shield')
  );
}

const untiring = special(
  'untiring',
  'Untiring',
  'Armour does not slow him. Only magic can make his save worse than 5+, or deny it.',
  {
    profile: (profile, who) => (isWeighedDown(who) ? adjusted(profile, { M: 1 }) : profile),
    defending(attack) {
      if (!attack.magical) attack.worstSave = 5;
    },
  },
);

/** Each is one of the older list's Virtues, of which he may have one. */
const RENOWNED = VIRTUES.map((virtue) =>
  defineSpecialRule({
    ...virtue,
    id: `renowned-${virtue.id}`,
    name: `Renowned ${virtue.name}`,
    aka: [],
    explanation: `${virtue.explanation} He may have only one Virtue.`,
    not: VIRTUES.filter((other) => other !== virtue).map(({ id }) => `has:renowned-${id}` as const),
  }),
);

export const knightlySkills = skillList('knightly', 'Knightly', [
  ...RENOWNED,
  questingVow,
  shieldBash,
  bulgingMuscles,
  untiring,
]);
