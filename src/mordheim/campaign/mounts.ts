import { defineRule } from '../../engine/rule.ts';
import { itemOf, type Item } from '../battle/equipment.ts';
import { ITEMS } from '../lists/index.ts';
import { bardingAmong, fellOnFoot } from '../lists/mounts/define.ts';
import { isBeast, mountAmong } from '../lists/mounts/saddle.ts';
import { addToStash, unequip } from '../roster/edits.ts';
import { customOf } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import { modelName } from '../roster/warband.ts';
import { setApart } from './advances.ts';
import { about, findMember, type Camp, type CampContext, type Step } from './camp.ts';
import type { Fate } from './outcome.ts';

const losingAMount = defineRule({
  id: 'riding.loss',
  name: 'A fallen mount',
  explanation:
    'If a rider was put out of action in the saddle, his mount is killed on a D6 roll of 1-2, or of 1 if it is barded.',
  ruling:
    'Its barding is kept. A Henchman who loses his mount leaves his group. In a result that is entered by hand, a rider counts as having been mounted.',
  says: 'The {item} of {who} fell with him',
  outcomes: { passed: 'it lives', failed: 'it is killed' },
});

function itemsOf({ equipment }: Member): Item[] {
  return equipment.filter((id) => id in ITEMS).map(itemOf);
}

/** For those of a member's models who fell. `dead` are the places of its Henchmen who died. */
export function rollForMounts(
  camp: Camp,
  ctx: CampContext,
  member: Member,
  dead: readonly number[],
): void {
  const mount = mountAmong(itemsOf(member));
  if (!mount) return;
  const needs = bardingAmong(itemsOf(member), mount) ? 2 : 3;
  const isKilled = ({ place, aftermath, usedUp }: Fate): boolean => {
    if (!isBeast(mount)) return usedUp.includes(mount.id);
    if (aftermath.includes(fellOnFoot.id) || ctx.hasGonePast(losingAMount, camp.side)) return false;
    const rider = { ...member, name: modelName(member, place) };
    return !ctx.dice.atLeast(needs, about(camp, losingAMount, rider, { item: mount.id }));
  };
  for (const fate of camp.report.fates) {
    if (fate.member !== member.id || fate.end !== 'outOfAction') continue;
    const owner = findMember(camp, member.id);
    if (!owner || dead.includes(fate.place)) {
      if (customOf(camp.roster, 'savesMounts') && !isKilled(fate))
        camp.roster = addToStash(camp.roster, mount.id);
    } else if (isBeast(mount) && owner.equipment.includes(mount.id) && isKilled(fate))
      camp.unhorsed = [...camp.unhorsed, member.id];
  }
}

/** It waits until a group has had its experience and advances, in which all of it shares. */
export const strikeOffMounts: Step = (camp) => {
  for (const id of camp.unhorsed) {
    const owner = findMember(camp, id);
    const mount = owner && mountAmong(itemsOf(owner));
    if (!mount) continue;
    const rider = setApart(camp, owner);
    camp.roster = unequip(camp.roster, rider.id, mount.id);
  }
  camp.unhorsed = [];
};
