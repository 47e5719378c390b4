import type { DiceTable } from '../engine/dice.ts';
import type { RuleTable } from '../engine/rule.ts';
import { capitalised } from '../engine/words.ts';
import { CHARACTERISTICS, type Profile } from './profile.ts';

/** A rule's `table`, from the one that it rolls on. `names` words any outcome that is not plain. */
export function rollTable<Outcome extends string>(
  dice: 'D6' | '2D6',
  table: DiceTable<Outcome>,
  names: Partial<Record<Outcome, string>> = {},
): RuleTable {
  const rows = table.map(([upTo, outcome], i) => {
    const from = i > 0 ? table[i - 1]![0] + 1 : dice === 'D6' ? 1 : 2;
    return [from < upTo ? `${from}-${upTo}` : `${upTo}`, names[outcome] ?? capitalised(outcome)];
  });
  return { heads: [dice, 'Result'], rows };
}

/** A rule's `table` of some creatures' profiles. */
export function profileTable(
  creatures: readonly { readonly name: string; readonly profile: Profile }[],
): RuleTable {
  return {
    heads: ['', ...CHARACTERISTICS],
    rows: creatures.map(({ name, profile }) => [
      name,
      ...CHARACTERISTICS.map((key) => `${profile[key]}`),
    ]),
  };
}
