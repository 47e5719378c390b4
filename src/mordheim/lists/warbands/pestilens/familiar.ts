import { setCounter } from '../../../battle/battle.ts';
import type { Item } from '../../../battle/equipment.ts';
import { spaceOf } from '../../../battle/space.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { isSpell } from '../../../battle/spell.ts';
import { friendsOf } from '../../../battle/warriors.ts';
import type { Roster } from '../../../roster/roster.ts';
import { item, special } from '../../define.ts';

export const FAMILIAR = 'rat-familiar';
const NEAR = 6;

/** One for each advance that a Henchman can have. */
const WILES = [1, 2, 3, 4].map((step) =>
  special(
    `rat-familiar.wiles-${step}`,
    'Improved spellcasting',
    `Its sorcerer has +1 to cast while it is within ${NEAR}".`,
  ),
);

/** The counter is 0 if his familiar is not near, and otherwise 1 more than it adds to his casting. */
const NEARNESS = 'rat-familiar/near';

export const ratScroll: Item = item(
  'scroll-of-the-rat-familiar',
  'Scroll of the Rat Familiar',
  25,
  `The Sorcerer may keep one Giant Rat as a Rat Familiar. Once a battle, with it within ${NEAR}", he re-rolls a failed roll to cast.`,
  {
    ruling: 'The Rat Familiar is recruited in a Giant Rat’s place, at the same price.',
    once: true,
    atWill: true,
    shootingStarts(who, battle, ctx) {
      if (who.side !== battle.side) return;
      const rat = friendsOf(battle, who).find(
        (friend) => friend.card.kind === FAMILIAR && spaceOf(ctx).isWithin(NEAR, who, friend),
      );
      setCounter(
        who,
        NEARNESS,
        rat ? 1 + WILES.filter(({ id }) => rat.rules.includes(id)).length : 0,
      );
    },
    rerolls: (test, { counters }) => isSpell(test) && Boolean(counters[NEARNESS]),
    modifies: (test, { counters }) =>
      isSpell(test) ? Math.max(0, (counters[NEARNESS] ?? 0) - 1) : 0,
  },
);

function hasMaster({ members }: Roster): boolean {
  return members.some(
    ({ kind, equipment }) => kind === 'pestilens-sorcerer' && equipment.includes(ratScroll.id),
  );
}

export const enchantedAnimal: SpecialRule = special(
  'enchanted-animal',
  'Enchanted animal',
  'It is an animal, but gains experience. Each time that it would be promoted, its sorcerer has a further +1 to cast near it instead. Without him and his scroll it is a Giant Rat again.',
  {
    says: '{who} is only a Giant Rat again',
    traits: ['animal', 'naturalWeapons'],
    needs: WILES,
    between: {
      talents: WILES,
      fault: (_, roster) =>
        hasMaster(roster) ? undefined : 'needs a Sorcerer with a Scroll of the Rat Familiar',
      deed(time) {
        if (hasMaster(time.roster)) return;
        time.note(time.about(enchantedAnimal));
        time.turnInto('giant-rat');
      },
    },
  },
);
