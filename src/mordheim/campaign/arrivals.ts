import { defineRule } from '../../engine/rule.ts';
import { inStash, moveToStash, takeFromStash } from '../roster/edits.ts';
import { about, addGold, findMember, type Camp, type Step, type CampContext } from './camp.ts';
import { earn, takeBackExperience } from './experience.ts';
import { impress, setFree } from './press-gang.ts';
import type { Transfer } from './transfer.ts';
import { layToRest, loseZombies, raiseHero, raiseZombies } from './zombies.ts';

const arriving = defineRule({
  id: 'transfer',
  name: 'From another warband, or a correction',
  explanation:
    'What a captive brings, or a corrected result changes, reaches the warband at its next step, or at once between battles.',
  says: '{side} settles up: {reason}',
});

/** From the stash, or else from whoever carries one. One that has been sold or used is not missed. */
function giveUp(camp: Camp, item: string): void {
  const bearer = camp.roster.members.find(({ equipment }) => equipment.includes(item));
  if (bearer && inStash(camp.roster, item) === 0)
    camp.roster = moveToStash(camp.roster, bearer.id, item);
  camp.roster = takeFromStash(camp.roster, item);
}

export function receive(camp: Camp, ctx: CampContext, transfer: Transfer): void {
  const { reason, gold = 0, wyrdstone = 0, zombies = 0, gained = [], lost = [] } = transfer;
  if (camp.roster.members.length === 0) return;
  ctx.note(about(camp, arriving, undefined, { reason }));
  addGold(camp, gold);
  camp.roster = {
    ...camp.roster,
    wyrdstone: Math.max(0, camp.roster.wyrdstone + wyrdstone),
    stash: [...camp.roster.stash, ...gained],
  };
  for (const item of lost) giveUp(camp, item);
  raiseZombies(camp, zombies);
  loseZombies(camp, -zombies);
  if (transfer.raised) raiseHero(camp, ctx, transfer.raised);
  if (transfer.laidToRest !== undefined) layToRest(camp, transfer.laidToRest);
  if (transfer.pressed) impress(camp, ctx, transfer.willingly === true, transfer.pressed);
  if (transfer.unpressed !== undefined) setFree(camp, transfer.unpressed);
  for (const { member, points } of transfer.experience ?? []) {
    const found = findMember(camp, member ?? camp.roster.leader);
    if (found && points > 0) earn(camp, ctx, found.id, points, reason);
    else if (found) takeBackExperience(camp, found, -points);
  }
}

/** Never before the inputs that were given without it, so that those still mean what they did. */
export const takeInArrivals: Step = (camp, ctx, state) => {
  const due = state.arrivals.filter(({ after }) => after <= ctx.position());
  state.arrivals = state.arrivals.filter((arrival) => !due.includes(arrival));
  for (const { transfer } of due) receive(camp, ctx, transfer);
};

/** What undoes a transfer. */
export function reversed(transfer: Transfer): Transfer {
  const { reason, gold = 0, wyrdstone = 0, zombies = 0, experience = [] } = transfer;
  return {
    reason: `${reason}, taken back`,
    gold: 0 - gold,
    wyrdstone: 0 - wyrdstone,
    zombies: 0 - zombies,
    gained: transfer.lost ?? [],
    lost: transfer.gained ?? [],
    experience: experience.map(({ member, points }) => ({ member, points: -points })),
    ...(transfer.raised && { laidToRest: transfer.raised.name }),
    ...(transfer.pressed && { unpressed: transfer.pressed.name }),
  };
}
