import { findType, listOf, nameOf, wareOf } from '../../roster/entries.ts';
import { budgetOf, problemsOf } from '../../roster/problems.ts';
import type { Member, Roster } from '../../roster/roster.ts';
import { totalOf } from '../../roster/total.ts';
import { spellsAtStart } from '../spells.ts';
import type { Campaign } from './state.ts';

/** What the rules for a roster pass over, as they trust its owner. */
function* memberFaults(roster: Roster, member: Member): Generator<string> {
  const { name, kind, spells, skillLists, gains = [], enmities = [], easier = {} } = member;
  if (!findType(roster, kind)) yield `${name} is of a kind that is not on the list.`;
  const earned = [...skillLists, ...gains, ...enmities, ...Object.keys(easier)];
  if (earned.length > 0) yield `${name} has something that is only earned in a campaign.`;
  const most = spellsAtStart(roster, member);
  if (spells.length > most) yield `${name} knows ${spells.length} spells, but starts with ${most}.`;
  for (const id of member.equipment.filter((each) => !wareOf(each)))
    yield `${name} has ${nameOf(roster, id)}, which is not on any list.`;
}

function* faults({ settings }: Campaign, roster: Roster): Generator<string> {
  const terms = { houseRules: settings.houseRules, starting: true };
  const list = listOf(roster);
  for (const { message } of problemsOf(roster, terms)) yield message;
  if (settings.lists && !settings.lists.includes(roster.list))
    yield `${list.name} is not one of this campaign’s lists.`;
  const left = Math.max(0, budgetOf(roster) - totalOf(roster, terms).cost);
  if (roster.gold > left)
    yield `The treasury holds ${roster.gold} gold crowns, and a new warband like it has ${left} left.`;
  if (roster.wyrdstone > 0) yield 'A new warband has no wyrdstone.';
  if (roster.customTypes.length + roster.customItems.length > 0)
    yield 'It has warriors or items of its player’s own making.';
  for (const id of new Set(roster.stash))
    if (!list.entries.some(({ equipment }) => id in equipment))
      yield `The stash has ${nameOf(roster, id)}, which is not on its equipment lists.`;
  for (const member of roster.members) yield* memberFaults(roster, member);
}

/** Why a warband needs the organiser's leave to join. */
export function faultsOnJoining(campaign: Campaign, roster: Roster): string[] {
  return [...faults(campaign, roster)];
}
