import { defineRule } from '../../engine/rule.ts';
import { itemOf, type Item } from '../battle/equipment.ts';
import { ITEMS } from '../lists/index.ts';
import { bardingAmong, fellOnFoot } from '../lists/mounts/define.ts';
import { isBeast, mountAmong } from '../lists/mounts/saddle.ts';
import { unequip } from '../roster/edits.ts';
import type { Member } from '../roster/roster.ts';
import { modelName } from '../roster/warband.ts';
import { setApart } from './advances.ts';
import { about, findMember, type Camp, type CampContext, type Step } from './camp.ts';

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

/** For those of a member's models who fell and are not among the `dead`. */
export function rollForMounts(
  camp: Camp,
  ctx: CampContext,
  member: Member,
  dead: readonly number[],
): void {
  const mount = mountAmong(itemsOf(member));
  if (!mount || !isBeast(mount)) return;
  const diesOn = bardingAmong(itemsOf(member), mount) ? 1 : 2;
  for (const { member: id, place, end, aftermath } of camp.report.fates) {
    if (id !== member.id || end !== 'outOfAction' || aftermath.includes(fellOnFoot.id)) continue;
    const owner = findMember(camp, id);
    if (!owner?.equipment.includes(mount.id) || dead.includes(place)) continue;
    if (ctx.hasGonePast(losingAMount, camp.side)) return;
    const rider = { ...member, name: modelName(member, place) };
    if (!ctx.dice.atLeast(diesOn + 1, about(camp, losingAMount, rider, { item: mount.id })))
      camp.unhorsed = [...camp.unhorsed, id];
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
