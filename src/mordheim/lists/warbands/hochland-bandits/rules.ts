import { definePart } from '../../../../engine/rule.ts';
import type { Battle, Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import { defineItem, type Item } from '../../../battle/equipment.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { isSteady, warriorsOf, within } from '../../../battle/warriors.ts';
import { comradesOf, remember } from '../../belongings.ts';
import { special } from '../../define.ts';
import { hideInShadows } from '../../skills/stealth.ts';
import { dagger } from '../../weapons.ts';

export const foragers = special(
  'foragers',
  'Foragers',
  'The warband sells wyrdstone as if it were of the next smaller size.',
  { between: { frugal: true } },
);

export const fences = special(
  'know-who-to-sell-to',
  'Know who to sell to',
  'What the warband sells fetches half of the rolled part of its price too.',
  { ruling: 'That part is taken at its average.', between: { fences: true } },
);

export const mainGauche = defineItem<Item>({
  id: 'main-gauche',
  name: 'Main gauche',
  explanation: 'A dagger that can parry. The victim saves 1 better.',
  cost: 7,
  parry: 'blade',
  melee: dagger.melee,
});

export const concealment = special(
  'concealment',
  'Concealment',
  'An enemy has -1 Initiative to charge him unseen, and halves his Initiative for the distance at which he finds him hidden.',
  { ruling: 'A half is rounded up.', stealth: 1, eludes: hideInShadows.eludes! },
);

export const swordmaster = special(
  'duelist-swordmaster',
  'Swordmaster',
  'He parries by matching the roll to hit.',
  { parries: (parry) => (parry.onEqual = true) },
);

const EARSHOT = 12;

function isSpokenFor(battle: Battle, who: Warrior): boolean {
  return warriorsOf(battle, who.side).some(
    (friend) =>
      friend.rules.includes(convincingManner.id) &&
      isSteady(friend) &&
      within(EARSHOT, who, friend),
  );
}

const spokenFor: SpecialRule = special(
  'convincing-manner.friend',
  'Spoken for',
  `While he is within ${EARSHOT}" of the Huckster, enemies test Leadership to charge him.`,
  {
    says: '{who} tries not to listen to the Huckster, and to charge {whom}',
    avoids(threat, who, ctx) {
      if (threat.kind !== 'charge') return false;
      const { battle, charger } = threat;
      if (has(charger, 'stupid') || has(charger, 'animal') || !isSpokenFor(battle, who))
        return false;
      return !passesLeadership(battle, ctx, charger, spokenFor, who);
    },
  },
);

export const convincingManner: SpecialRule = special(
  'convincing-manner',
  'Convincing manner',
  `To charge any of his warband within ${EARSHOT}" of him, an enemy tests Leadership, and stays put if he fails. Animals and the stupid take no test.`,
  {
    ruling: 'He must be on his feet, and not fleeing.',
    beforeSetUp(huckster, battle) {
      for (const friend of comradesOf(battle, huckster)) addEffect(battle, friend, spokenFor);
    },
  },
);

export const slickOperator: SpecialRule = special(
  'slick-operator',
  'Slick operator',
  'After each battle he may run a con. On 2+ it brings in 2D6 gold crowns; on a 1 he misses the next game.',
  {
    says: '{who} runs a con',
    outcomes: { passed: 'it comes off', failed: 'he must lie low for a game' },
    between: {
      deed(huckster) {
        const { id } = huckster.choose(slickOperator, `Does ${huckster.member.name} run a con?`, [
          { id: 'yes', label: 'Run a con', worth: 1 },
          { id: 'no', label: 'Not this time', worth: 0 },
        ]);
        if (id === 'no') return;
        if (huckster.dice.atLeast(2, huckster.about(slickOperator)))
          huckster.findGold(huckster.dice.total(2, huckster.about(takings)));
        else huckster.missGames(1);
      },
    },
  },
);

const takings = definePart(slickOperator, 'gold', '{who} counts his takings');

export const looting: SpecialRule = special(
  'looting-the-dead',
  'Looting the dead',
  'For each warrior of any warband who dies of his injuries, each Looter rolls a D6. On 4+ his warband has all of the dead man’s equipment.',
  {
    ruling:
      'A Looter who was put out of action does not roll. After a result that is entered by hand, he loots only his own warband’s dead.',
    says: 'A Looter of {side} goes through the things of {name}',
    outcomes: { passed: 'and has the lot', failed: 'and comes too late' },
    between: { loots: 4 },
    // Other warbands know nothing of him but what the battle's result says.
    afterBattle: (who) => remember(who, looting),
  },
);

export const blackhearted = special(
  'blackhearted',
  'Black heart',
  'He takes no Fear or All Alone tests.',
  { traits: ['immuneToFear', 'neverAlone'] },
);

export const trailblazer = special(
  'trailblazer',
  'Trailblazer',
  'One exploration die may be re-rolled for each Poacher.',
  { aka: ['Trailblazers'], between: { exploration: 'reroll' } },
);
