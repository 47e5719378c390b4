import { AUTOMATIC } from '../../../../warhammer/charts.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { addWard, gainBy, gambit, isFire, isUsing } from '../../attacks.ts';
import { blowsOf, special } from '../../define.ts';
import { saveMushrooms } from './ball-and-chain.ts';

export const orc = special('orc', 'Orc', 'Dwarfs hate him, and no Goblin dares to charge him.', {
  traits: ['orc', 'greenskin'],
});

export const goblin = special(
  'goblin-kind',
  'Goblin',
  'Dwarfs hate him, and he keeps Squigs in hand.',
  {
    traits: ['greenskin'],
  },
);

export const notOrcs = special(
  'not-orcs',
  'Not Orcs',
  'His loss counts as half a warrior towards a Rout test.',
  {
    routWeight: 0.5,
    beforeSetUp: saveMushrooms,
  },
);

export const regeneration: SpecialRule = special(
  'regeneration',
  'Regeneration',
  'It ignores each wound on an unmodified 4+, unless that comes from fire. It makes no injury roll after a battle.',
  {
    between: { injuryRoll: 'none' },
    says: '{who} tries to regenerate',
    outcomes: { saved: 'healed', fails: 'not healed' },
    defending(attack) {
      if (!isFire(attack)) addWard(attack, regeneration, 4);
    },
  },
);

export const vomit: SpecialRule = special(
  'vomit',
  'Vomit',
  'In place of its attacks it may make one automatic Strength 5 hit, with no armour save.',
  {
    ...gambit(
      () => vomit,
      (who, whom, battle) => gainBy(vomit, who, whom, battle),
    ),
    swings(swings, troll, battle) {
      if (isUsing(vomit, troll, battle)) swings.splice(0, Infinity, { weapon: BILE });
    },
  },
);

const BILE = blowsOf(vomit, {
  ownStrength: true,
  adjust: (attack) => Object.assign(attack, { toHit: AUTOMATIC, strength: 5, ignoresArmour: true }),
});
