import type { Rule } from '../../engine/rule.ts';
import type { Warrior } from '../battle/battle.ts';
import type { Item } from '../battle/equipment.ts';
import { enlist } from '../battle/muster.ts';
import { comradesOf, useUp } from './belongings.ts';
import { cardOf, type Entry } from './list.ts';

interface Keeping {
  readonly equipment?: readonly string[];
  /** It does not count for Rout tests. */
  readonly isIgnored?: boolean;
}

/** The parts of an item that takes the field as a creature of its own, called its owner's `noun`. */
export function companion(
  rule: () => Rule,
  creature: Entry,
  noun: string,
  { equipment = [], isIgnored = false }: Keeping = {},
): Partial<Item> {
  const namesFor = ({ card }: Warrior): string[] =>
    card.equipment
      .filter((id) => id === rule().id)
      .map((_, i) => `${card.name}’s ${noun}${i > 0 ? ` ${i + 1}` : ''}`);
  return {
    between: { companion: true },
    says: '{who} licks its wounds',
    outcomes: { passed: 'it lives', failed: 'it dies' },
    beforeSetUp(owner, battle) {
      if (!battle.warriors.includes(owner)) return;
      for (const name of namesFor(owner))
        enlist(battle, owner.owner, { ...cardOf(creature, name), equipment }, isIgnored);
    },
    afterBattle(owner, battle, ctx) {
      for (const who of comradesOf(battle, owner)) {
        if (!namesFor(owner).includes(who.card.name)) continue;
        const dies = who.place === 'outOfAction' && !ctx.dice.atLeast(3, { rule: rule(), who });
        if (dies || who.place === 'lost') useUp(owner, rule());
      }
    },
  };
}
