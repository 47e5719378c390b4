import { MOVED } from '../../battle/aiming.ts';
import { has } from '../../battle/special.ts';
import { ignoreModifier } from '../attacks.ts';
import { special } from '../define.ts';

export const expertRider = special(
  'expert-rider',
  'Expert rider',
  'In the saddle he may move and fire any weapon, with no penalty for moving.',
  {
    attacking(attack, who) {
      if (has(who, 'mounted')) ignoreModifier(attack, MOVED);
    },
    handles(missile) {
      if (!missile.moveOrFire) return missile;
      return {
        ...missile,
        moveOrFire: false,
        whyNotAt: (who) =>
          who.turn.moved && !has(who, 'mounted')
            ? `${who.card.name} has moved, and is on foot`
            : undefined,
      };
    },
  },
);
