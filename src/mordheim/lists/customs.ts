import { special } from './define.ts';

// The ways of whole warbands in the ruins, which several lists share.

export const slavers = special(
  'slavers',
  'Slavers',
  'A straggler or prisoners found in the ruins are sold into slavery.',
  {
    between: { prisoners: 'sell' },
  },
);

export const sacrifices = special(
  'sacrifices',
  'Sacrifices',
  'A straggler, prisoners and captives may be sacrificed, for experience.',
  {
    between: { prisoners: 'sacrifice' },
  },
);

export const corpseTakers = special(
  'corpse-takers',
  'Corpse takers',
  'A straggler, prisoners and captives may be raised as Zombies.',
  {
    between: { prisoners: 'raise' },
  },
);

export const abstinent = special(
  'abstinent',
  'Abstinent',
  'Nobody drinks what the warband finds in a tavern.',
  {
    between: { abstinent: true },
  },
);

export const pious = special(
  'pious',
  'Pious',
  'The warband has a weapon blessed at a shrine, and seals graves that others would loot.',
  {
    between: { pious: true },
  },
);
