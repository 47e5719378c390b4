import type { DiceTable } from '../../../../engine/dice.ts';
import { bar } from '../../../battle/actions.ts';
import { legsTowards } from '../../../battle/approach.ts';
import type { Injury } from '../../../battle/attack.ts';
import { setCounter, type Battle, type Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import type { Hooks } from '../../../battle/hooks.ts';
import { walking, walkOf } from '../../../battle/movement.ts';
import { defineHatred, isFrenzied } from '../../../battle/psychology.ts';
import { isCasualty } from '../../../battle/rout.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { travel } from '../../../battle/travel.ts';
import { isSteady, nearest, within } from '../../../battle/warriors.ts';
import { addWard, changeHit } from '../../attacks.ts';
import { comradesOf } from '../../belongings.ts';
import { isAtLiberty } from '../../compulsions.ts';
import { item, special } from '../../define.ts';
import { dagger } from '../../weapons.ts';

export const MUSHROOMS = 'mad-cap-mushrooms';

export const hatesDwarfs = defineHatred(
  { id: 'hates-stunties', name: 'Hates stunties', whom: 'Dwarfs' },
  (enemy) => has(enemy, 'dwarf'),
);

export const squabbling: SpecialRule = special(
  'squabbling',
  'Squabbling',
  'At the start of his turn he rolls a D6. On a 1 he squabbles, and does nothing else.',
  {
    aka: ['Animosity'],
    ruling: 'As in an Orc mob, each Henchman rolls for himself, unless he is in combat.',
    says: '{who} rolls for animosity',
    outcomes: { passed: 'behaves', failed: 'squabbles, and does nothing' },
    turnStarts(who, battle, ctx) {
      if (who.card.rank !== 'henchman' || !isAtLiberty(battle, who)) return;
      if (!ctx.dice.atLeast(2, { rule: squabbling, who }))
        bar(who, 'squabbling', 'move', 'shoot', 'cast', 'hide');
    },
  },
);

const dreaded = special('dreaded-by-goblins', 'Dreaded by Night Goblins', 'They fear him.', {
  frightens: (enemy) => has(enemy, 'goblins:fearElves'),
});

export const fearsElves = special('fears-elves', 'Fears Elves', 'Elves cause fear in him.', {
  traits: ['goblins:fearElves'],
  afterSetUp({ owner }, battle) {
    for (const other of battle.warriors)
      if (other.owner !== owner && has(other, 'elf')) addEffect(battle, other, dreaded);
  },
});

export const madCapMaster = special(
  'mad-cap-master',
  'Mad cap master',
  'While mad cap mushrooms have him frenzied, he takes no Stupidity tests.',
  {
    spares: (test, who) =>
      test === stupidity && who.equipment.includes(MUSHROOMS) && isFrenzied(who),
  },
);

export const addict: SpecialRule = special(
  'mushroom-addict',
  'Mushroom addict',
  'He eats his mad cap mushrooms before each battle, and misses it if he has none.',
  {
    aka: ['Addict', 'Looney', 'Loony'],
    says: '{name} has no mushrooms, and stays in his cave',
    beforeSetUp(who, battle, ctx) {
      if (who.equipment.includes(MUSHROOMS)) return;
      ctx.note({ rule: addict, side: who.side, facts: { name: who.card.name } });
      battle.warriors = battle.warriors.filter((other) => other !== who);
    },
  },
);

export const frantic = special(
  'frantic',
  'Frantic',
  'He strikes before everyone else, whatever his weapon and their Initiative.',
  { priority: () => 'opening' },
);

export const pointyStick = item(
  'pointy-stick',
  'Pointy stick',
  0,
  'He finds one for himself, and uses nothing else. It is a dagger.',
  { melee: dagger.melee },
);

const WEEDY: DiceTable<Injury> = [
  [1, 'knockedDown'],
  [3, 'stunned'],
  [6, 'outOfAction'],
];

export const weedy = special(
  'weedy',
  'Weedy',
  'His injuries are knocked down on a 1, stunned on 2-3 and out of action on 4-6.',
  { defending: (attack) => (attack.injuries = WEEDY) },
);

export const ducking: SpecialRule = special(
  'ducks-and-dives',
  'Ducks and dives',
  'He has a 6+ save against missiles, which nothing modifies.',
  {
    aka: ['Dodgy'],
    says: '{who} ducks',
    outcomes: { saved: 'and is missed', fails: 'too late' },
    defending(attack) {
      if (attack.kind === 'shot') addWard(attack, ducking, 6);
    },
  },
);

export const dodgy = special('dodgy', 'Dodgy', 'Blows and missiles are -1 to hit him.', {
  defending(attack) {
    if (attack.kind === 'shot' || attack.kind === 'blow') changeHit(attack, 'dodgy', -1);
  },
});

function mobOf(battle: Battle, who: Warrior): Warrior[] {
  return comradesOf(battle, who).filter((other) => other !== who && has(other, 'mob'));
}

/** Takes back the kill that his felling earned, unless it `counts`. */
function worthAKillIf(
  counts: (by: Warrior, who: Warrior, battle: Battle) => boolean,
): Pick<Hooks, 'befalls'> {
  return {
    befalls(happening, who, battle) {
      if (happening.kind !== 'downed' || happening.injury !== 'outOfAction') return;
      const { by } = happening;
      if (by && by.owner !== who.owner && !counts(by, who, battle)) by.kills--;
    },
  };
}

const AS_ONE =
  'All the Snotlings count as one warrior for Rout tests, the warband’s size and its income.';

export const snotlingMob = special(
  'snotling-mob',
  'Snotling mob',
  `${AS_ONE} Only the last to fall earns experience for an enemy. They keep within 1" of each other.`,
  {
    aka: ['Mob', 'Insignificant'],
    ruling:
      'Once the moves are made, one who has been left on his own walks towards the others. A mob may start with fewer than five.',
    traits: ['mob'],
    ...worthAKillIf((_, who, battle) => mobOf(battle, who).every(isCasualty)),
    shootingStarts(who, battle, ctx) {
      const mate = nearest(who, mobOf(battle, who).filter(isSteady));
      if (!mate || within(1, who, mate) || !isAtLiberty(battle, who)) return;
      travel(battle, ctx, who, legsTowards(battle, who, mate, walkOf(who)), walking);
    },
  },
);

export const insignificant: SpecialRule = special(
  'insignificant',
  'Insignificant',
  `${AS_ONE} An enemy earns experience for every second one that he fells, and may shoot past them at others.`,
  {
    aka: ['Mob'],
    traits: ['mob', 'beneathNotice'],
    ...worthAKillIf((by) => {
      const felled = (by.counters[insignificant.id] ?? 0) + 1;
      setCounter(by, insignificant.id, felled);
      return felled % 2 === 0;
    }),
  },
);

const biggestBoss = special(
  'biggest-boss.heir',
  'The biggest now',
  'He may learn Strength skills.',
  {
    between: { amends: { skillLists: ['strength'] } },
  },
);

export const daBiggestBoss = special(
  'da-biggest-boss',
  'Da biggest Boss',
  'Only the leader learns Strength skills, and whoever takes over from him may.',
  {
    between: {
      deed(heir) {
        if (heir.member.kind !== 'night-goblin-chief') heir.gain(biggestBoss);
      },
    },
  },
);
