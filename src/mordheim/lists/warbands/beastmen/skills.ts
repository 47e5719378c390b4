import type { SpecialRule } from '../../../battle/special.ts';
import { blowsOf, skillList, special } from '../../define.ts';
import { hatredOf } from '../../hatreds.ts';
import { REROLLS_ROUTS } from '../../resolve.ts';
import { changeSave } from '../../weapons.ts';

const shaggyHide = special('shaggy-hide', 'Shaggy Hide', 'A 6+ save, which adds to any armour.', {
  defending: (attack) => changeSave(attack, 'shaggy hide', 1),
});

export const mutant = special('mutant', 'Mutant', 'He may buy one mutation.', {
  between: { mutations: 1 },
});

const fearless = special('fearless', 'Fearless', 'He takes no Fear or All Alone tests.', {
  traits: ['immuneToFear', 'neverAlone'],
});

const hornedOne: SpecialRule = special(
  'horned-one',
  'Horned One',
  'On the turn he charges he makes one more attack, at his own Strength.',
  {
    swings(swings, { turn }) {
      if (turn.charged) swings.push({ weapon: HORNS });
    },
  },
);

const HORNS = blowsOf(hornedOne, {});

const bellowingRoar = special(
  'bellowing-roar',
  'Bellowing Roar',
  'While he is on the table, failed Rout tests are re-rolled.',
  { ...REROLLS_ROUTS, only: ['rank:leader'] },
);

const manhater = hatredOf('manhater', 'human', 'Manhater', 'human warbands');

export const beastmanSkills = skillList('beastmen', 'Beastman', [
  shaggyHide,
  mutant,
  fearless,
  hornedOne,
  bellowingRoar,
  manhater,
]);
