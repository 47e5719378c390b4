import type { Warrior } from '../../../battle/battle.ts';
import type { Item } from '../../../battle/equipment.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { changeInjury, gainBy, gambit, isUsing } from '../../attacks.ts';
import { blowsOf, item, special } from '../../define.ts';
import { poison } from '../../items/consumables.ts';
import { changeSave } from '../../weapons.ts';

export function isLizardman(warrior: Warrior): boolean {
  return has(warrior, 'lizardman:any');
}

export function isSkink(warrior: Warrior): boolean {
  return has(warrior, 'lizardman:skink');
}

export const coldBlooded = special(
  'cold-blooded',
  'Cold-blooded',
  'He takes Leadership tests, Rout tests among them, on the lowest two of three dice.',
  {
    ruling: 'Every Leadership test in a battle counts as one of psychology.',
    traits: ['coldBlooded', 'lizardman:any'],
  },
);

export const skink = special(
  'skink',
  'Skink',
  'He puts poison only on missiles, and uses his own people’s.',
  {
    traits: ['lizardman:skink'],
    between: {
      refuses: (ware) => ware.poison === true && !SKINK_POISONS.some(({ id }) => id === ware.id),
    },
  },
);

export const slowMinded = special(
  'slow-minded',
  'Slow-minded',
  'His Leadership is never used for a Rout test.',
  {
    traits: ['neverTestsForRout'],
  },
);

export const priestOfTheOldOnes = special(
  'priest-of-the-old-ones',
  'Priest of the Old Ones',
  'He casts his spells even in armour.',
  { traits: ['castsInArmour'] },
);

export const templeCity = special(
  'temple-city',
  'Far from the temple city',
  'Light armour always costs 50 gold crowns. A dead Skink Priest may be replaced, after a game without one.',
  { between: { charged: { 'light-armour': 50 }, replacesLeader: true } },
);

/** Lower than anyone's Initiative, so that it follows all else that strikes last. */
const SLOWEST = { initiative: -20 };

export const saurusBite: SpecialRule = special(
  'saurus-bite',
  'Bite',
  'He makes one more attack, at his own Strength, after even double-handed weapons.',
  { aka: ['Bite Attack'], swings: (swings) => swings.push({ weapon: JAWS, priority: 'last' }) },
);

const JAWS = blowsOf(saurusBite, SLOWEST);

const oversizedJaws = item('oversized-jaws', 'Oversized jaws', 40, 'His bite has +1 Strength.', {
  attacking(attack) {
    if (attack.source.id === saurusBite.id) attack.strength += 1;
  },
});

const poisonGlands: Item = item(
  'poison-glands',
  'Poison glands',
  40,
  'He may bite instead of using his weapons. Bites come last of all and add 1 to injury rolls, and the victim saves 1 better, whatever their Strength.',
  {
    ruling: 'In each round he bites with all the Attacks of his profile, or with none.',
    ...gambit(
      () => poisonGlands,
      (who, whom, battle) => gainBy(poisonGlands, who, whom, battle),
    ),
    swings(swings, who, battle) {
      if (!isUsing(poisonGlands, who, battle)) return;
      for (const [i, { offHand }] of swings.entries())
        if (!offHand) swings[i] = { weapon: FANGS, priority: 'last' };
    },
  },
);

const FANGS = blowsOf(poisonGlands, {
  ...SLOWEST,
  adjust(attack) {
    attack.saveStrength = 3;
    changeSave(attack, 'small teeth', 1);
    changeInjury(attack, 'poison glands', 1);
  },
});

const markOfTheOldOnes = item(
  'mark-of-the-old-ones',
  'Mark of the Old Ones',
  50,
  'Once a battle he makes one of his own failed rolls, or a failed Rout test, a success.',
  {
    ruling:
      'It is offered when he fails to hit, to wound, to parry or to cast, an armour save, or a test of any characteristic.',
    once: true,
    atWill: true,
    certain: true,
    rerolls: () => true,
  },
);

export const MARKINGS = { oversizedJaws, poisonGlands, markOfTheOldOnes };

function isMissile({ missile }: Item): boolean {
  return missile !== undefined;
}

export const SKINK_POISONS: readonly Item[] = [
  poison(
    'frog-venom',
    'Frog venom',
    20,
    'The Skinks’ dark venom: hits with a missile weapon have +1 Strength.',
    (attack) => (attack.strength += 1),
    isMissile,
  ),
  poison(
    'swamp-lotus',
    'Swamp lotus',
    10,
    'The Skinks’ black lotus: with a missile weapon, a 6 to hit wounds with no roll.',
    (attack) => (attack.poisoned = true),
    isMissile,
  ),
  poison(
    'reptile-venom',
    'Reptile venom',
    5,
    'Hits with a missile weapon have +1 Strength, which does not modify the save.',
    (attack) => (attack.saveStrength = attack.strength++),
    isMissile,
  ),
];
