import { idsOf } from '../list.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { special } from '../define.ts';
import type { Lore } from '../spells/lore.ts';

// What several of the Dramatis Personae share.

export const wanderer = special(
  'wanderer',
  'Wanderer',
  'He stays for one battle, and cannot be sought again until the warband has fought one without him.',
  { aka: ['Wanderers'], between: { departs: 'wanders' } },
);

export function knowingAll(id: string, name: string, lore: Lore): SpecialRule {
  return special(id, name, `Knows all six of the list, ${lore.name}, and rolls for none.`, {
    musters: (who) => void (who.spells = idsOf(lore.spells)),
  });
}
