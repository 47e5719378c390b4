import { whyNot } from '../../../battle/actions.ts';
import { strike } from '../../../battle/blows.ts';
import { addEffect } from '../../../battle/effects.ts';
import { defineItem, isA, type Item, type Weapon } from '../../../battle/equipment.ts';
import { mainWeaponOf } from '../../../battle/hands.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import {
  friendsOf,
  isEngaged,
  isStanding,
  isSteady,
  opponentsOf,
  within,
} from '../../../battle/warriors.ts';
import { addAttack } from '../../attacks.ts';
import { comradesOf } from '../../belongings.ts';
import { skillList, special } from '../../define.ts';
import { profileFrom } from '../../races.ts';
import { REROLLS_ROUTS } from '../../resolve.ts';
import { changeSave, doubleHanded } from '../../weapons.ts';
import { WHIP, whipping } from '../../whips.ts';
import { mutant } from '../beastmen/skills.ts';

const enraged = special(
  'barbed-whip.enraged',
  'Under the whip',
  'It has one more attack within 4" of a barbed whip whose bearer is not in combat.',
  {
    swings(swings, hound, battle) {
      const isGoaded = friendsOf(battle, hound).some(
        (friend) =>
          friend.equipment.some((id) => id.endsWith(barbedWhip.id)) &&
          isSteady(friend) &&
          within(4, friend, hound) &&
          !isEngaged(battle, friend),
      );
      if (isGoaded) addAttack(swings, hound);
    },
  },
);

export const barbedWhip: Item = defineItem({
  id: 'barbed-whip',
  name: 'Barbed whip',
  explanation: `${WHIP} While he is not in combat, Warhounds within 4" have one more attack.`,
  cost: 15,
  ...whipping(),
  beforeSetUp(who, battle) {
    for (const hound of comradesOf(battle, who))
      if (hound.card.kind === 'chaos-warhound') addEffect(battle, hound, enraged);
  },
});

export const greatAxe: Weapon = defineItem({
  id: 'chaos-great-axe',
  name: 'Chaos great axe',
  explanation: `${doubleHanded.explanation} An extra -1 to the victim’s save.`,
  cost: 25,
  melee: {
    ...doubleHanded.melee,
    adjust(attack) {
      attack.strength += 2;
      changeSave(attack, 'great axe', -1);
    },
  },
});

const chosen = special(
  'chosen-of-chaos',
  'Chosen of Chaos',
  'He has the maximum profile of a Warrior of Chaos, and may use the Heroes’ equipment and a great axe.',
  {
    between: {
      amends: { equipmentOf: 'marauder-champion', maximum: profileFrom('4 8 8 5 5 3 8 5 9') },
    },
    not: ['kind:condemned'],
    ruling: 'The Condemned is already spoken for, and does not learn it.',
  },
);

const tattooed = special(
  'tattooed-body',
  'Tattooed Body',
  'The Eye of the Gods falls on him, for good or ill, on a roll 2 lower.',
  { only: ['rank:leader'], traits: ['marauders:tattooed'] },
);

const sweepingBlow: SpecialRule = special(
  'sweeping-blow',
  'Sweeping Blow',
  'Whenever his double-handed weapon puts an enemy out of action, he makes one more attack, at another opponent.',
  {
    only: ['trait:strongman'],
    ruling: 'It falls on one who is standing, if any is.',
    befalls(happening, who, battle, ctx) {
      if (
        happening.kind !== 'downs' ||
        happening.injury !== 'outOfAction' ||
        battle.stage !== 'combat'
      )
        return;
      const weapon = mainWeaponOf(who);
      if (!(isA(weapon, doubleHanded) || isA(weapon, greatAxe)) || whyNot(battle, who, 'attack'))
        return;
      const others = opponentsOf(battle, who);
      const next = others.find(isStanding) ?? others[0];
      if (next) strike(battle, ctx, who, next, [weapon]);
    },
  },
);

/** The Mutant skill may be taken again. */
function mutantAgain(id: string, name: string, after: SpecialRule): SpecialRule {
  return special(id, name, 'He may buy one more mutation.', {
    only: [`has:${after.id}`],
    between: { mutations: 1 },
  });
}

const twice = mutantAgain('twice-mutated', 'Twice Mutated', mutant);
const thrice = mutantAgain('thrice-mutated', 'Thrice Mutated', twice);

const heart = special(
  'heart-of-the-warrior',
  'Heart of the Warrior',
  'He takes no Fear or All Alone tests, and while he is on the table failed Rout tests are re-rolled.',
  { only: ['rank:leader'], traits: ['immuneToFear', 'neverAlone'], ...REROLLS_ROUTS },
);

export const marauderSkills = skillList('marauder', 'Marauder', [
  chosen,
  tattooed,
  sweepingBlow,
  mutant,
  twice,
  thrice,
  heart,
]);
