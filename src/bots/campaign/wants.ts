import { Refusal } from '../../engine/decision.ts';
import type { Camp } from '../../mordheim/campaign/index.ts';
import { allowed } from '../../mordheim/campaign/recruits.ts';
import {
  equip,
  loreOf,
  wareOf,
  whyNotUse,
  type Member,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { kitFaults } from '../../mordheim/roster/member-problems.ts';
import { memberOf } from '../../mordheim/roster/roster.ts';

function isUseful({ roster }: Camp, hero: Member, item: string): boolean {
  const ware = wareOf(item);
  if (!ware || hero.equipment.includes(item) || whyNotUse(roster, hero, ware)) return false;
  const has = (category: string): boolean =>
    hero.equipment.some((id) => wareOf(id)?.category === category);
  const castsSpells = loreOf(roster, hero)?.prayers === false;
  switch (ware.category) {
    case 'melee':
      return item === 'dagger' ? !has('melee') : item !== 'lance';
    case 'missile':
      return hero.profile.BS >= 3 && !has('missile');
    case 'armour':
      return !castsSpells && (ware.worn === 'suit of armour' || ware.worn === 'helmet');
    case 'miscellaneous':
      return !ware.between?.sideEffects && !ware.between?.teaches;
    default:
      return ware.category === 'artefact';
  }
}

function mayHave(camp: Camp, { id }: Member, item: string): boolean {
  const after = equip(camp.roster, id, item);
  const faults = (roster: Roster): number =>
    [...kitFaults(roster, memberOf(roster, id), false)].length;
  // A veteran mostly has no room for it, which shows without judging the whole warband.
  return faults(after) <= faults(camp.roster) && !(allowed(camp, after) instanceof Refusal);
}

/** A Hero who would be the better for it, and may have it. */
export function takerOf(camp: Camp, item: string): Member | undefined {
  return camp.roster.members.find(
    (hero) => hero.rank === 'hero' && isUseful(camp, hero, item) && mayHave(camp, hero, item),
  );
}
