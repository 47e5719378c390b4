import { defineRule } from '../../../../engine/rule.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { remember } from '../../belongings.ts';
import { special } from '../../define.ts';

export const CREW = 'pirate-crew';
export const SWABBIE = 'swabbie';

export const pressGang = special(
  'press-gang',
  'Press gang',
  'Humans may be made Crew or Swabbies: a captured Hero, a straggler, prisoners, and on 4+ each Henchman whom a beaten enemy strikes off.',
  { between: { presses: { willing: CREW, unwilling: SWABBIE } } },
);

export const crampedQuarters = special(
  'cramped-quarters',
  'Cramped quarters',
  'With both an Elf and a Dwarf aboard, upkeep is 20 gold crowns more.',
  { between: { feud: { races: ['elf', 'dwarf'], gold: 20 } } },
);

export const expertRigger: SpecialRule = special(
  'expert-rigger',
  'Expert rigger',
  'With the rope and hook that he always has, he re-rolls failed tests to climb, to leap a gap, to jump down and to dive.',
  {
    aka: ['Expert Riggers'],
    trials: (trials) => trials.map((trial) => ({ ...trial, reroll: expertRigger })),
  },
);

const gotAway = defineRule({
  id: 'unwilling-hand.escaped',
  name: 'Got away',
  explanation: 'He is never seen again.',
  between: { destroyed: true },
});

export const unwillingHand = special(
  'unwilling-hand',
  'Unwilling hand',
  'His loss does not count towards Rout tests. If he has fled the table and the warband then routs, he is gone for good.',
  {
    routWeight: 0,
    afterBattle(who, { sides }) {
      if (who.place === 'fled' && sides[who.owner]!.beaten) remember(who, gotAway);
    },
  },
);
