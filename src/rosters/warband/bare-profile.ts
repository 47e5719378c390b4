import type { Warrior } from '../../mordheim/battle/battle.ts';
import { specialRule } from '../../mordheim/battle/special.ts';
import type { ListEntry } from '../../mordheim/lists/index.ts';
import { isGift } from '../../mordheim/roster/access.ts';
import { wareOf } from '../../mordheim/roster/index.ts';
import { adjusted, CHARACTERISTICS, type Profile } from '../../warhammer/profile.ts';
import { oneOf } from '../names.ts';
import type { Belongings } from './belongings.ts';

const isLegWound = oneOf('Leg Wound|Broken Leg');

/**
 * A file's profile without what a battle will add again. It always has his mutations and blessings in
 * it. It has his armour's penalty in it if he is slower than his kind, and no wound explains that.
 */
export function bareProfile(
  profile: Profile,
  { equipment, notes }: Belongings,
  entry: ListEntry | undefined,
): Profile {
  const wearer = { equipment, rules: entry?.rules ?? [] } as unknown as Warrior;
  const without = (bare: Profile, id: string): Profile => {
    const changed = specialRule(id).profile?.(bare, wearer) ?? bare;
    const undone = CHARACTERISTICS.map((key) => [key, bare[key] - changed[key]]);
    return adjusted(bare, Object.fromEntries(undone) as Profile);
  };
  const ungifted = equipment.filter((id) => isGift(wareOf(id))).reduce(without, profile);
  const usualPace = entry ? entry.profile.M - notes.filter(isLegWound).length : 0;
  const armour = equipment.filter((id) => wareOf(id)?.category === 'armour');
  return ungifted.M < usualPace
    ? { ...ungifted, M: Math.min(usualPace, armour.reduce(without, ungifted).M) }
    : ungifted;
}
