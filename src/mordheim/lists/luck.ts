import { routing } from '../battle/rout.ts';
import type { SpecialRule } from '../battle/special.ts';

/** The parts of any rule that re-rolls one of his own rolls in a battle. */
export const ONE_REROLL = {
  ruling:
    'It is offered when he fails to hit, to wound or to parry, an armour save, or a test of any characteristic. It is not offered on other rolls, such as those for injury.',
  once: true,
  atWill: true,
  rerolls: (test) => test !== routing,
} satisfies Partial<SpecialRule>;
