import { Refusal } from '../../engine/decision.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { EXPLORATION_RULES, INJURY_RULES, tagsOf, type Ware } from '../lists/index.ts';
import { dismiss, equip, inStash, moveFromStash, removeModels } from '../roster/edits.ts';
import { hasTrait, nameOf, ownRules, perksFrom } from '../roster/entries.ts';
import { lessOne, tally, type Member } from '../roster/roster.ts';
import { convalescent, quickened } from '../roster/marks.ts';
import { heirloomOf, listPrice } from '../roster/total.ts';
import { setApart } from './advances.ts';
import {
  about,
  addGain,
  addGold,
  addInjury,
  agrees,
  change,
  changeProfile,
  findMember,
  perkFor,
  removeGain,
  spend,
  type Camp,
  type CampContext,
  type Step,
} from './camp.ts';
import { graveRobbers } from './locations.ts';
import { MAPS } from './loot.ts';
import { cravingOf, finds, offer, pricing } from './rare-items.ts';
import { allowed } from './recruits.ts';

// What a battle uses up, and what drugs, sickness and a lost heirloom do before the next one.

const sideEffects = defineRule({
  id: 'side-effects',
  name: 'Side effects',
  explanation: 'Whoever took a drug rolls after the battle, as its own rule says.',
  ruling: 'A group of Henchmen rolls once.',
  says: '{who} rolls for the side effects of {item}',
});

const craving = defineRule({
  id: 'addicted.dose',
  name: 'A craving',
  explanation:
    'An addict needs a dose for every battle, or he leaves. It is rare: if there is none in the stash, the Heroes who have not looked for anything else roll for it.',
  says: '{who} has no {item}, and leaves',
});

const rot = defineRule({
  id: 'rotting.test',
  name: 'The Rot',
  explanation:
    'Before each battle he tests Toughness. If he fails he loses a point for good, and dies at 0. On a 6 he also infects a comrade.',
  ruling:
    'The test is made at the end of the post-battle sequence. A Henchman with the Rot is kept in a group of his own.',
  says: '{who} fights the Rot, with Toughness {toughness}',
});

const infected = definePart(rot, 'caught', '{who} has caught the Rot');
const rotted = definePart(rot, 'dead', '{who} dies of the Rot');

const heirloomLost = defineRule({
  id: 'inheritance.lost',
  name: 'A lost heirloom',
  explanation:
    'A Druzhina Captain who loses his heirloom is shamed until he buys another, at half as much again.',
  outcomes: { lost: '{who} has lost his heirloom', regained: '{who} has an heirloom again' },
});

function leaveTheTunnels(camp: Camp, member: Member): void {
  removeGain(camp, member, EXPLORATION_RULES.catacombs);
  if (member.inTunnels !== undefined) change(camp, member.id, () => ({ inTunnels: undefined }));
}

/** The battle has been fought: games missed are counted off, and what held for it alone is over. */
export const breakCamp: Step = (camp, _, { outcome }) => {
  for (const member of camp.roster.members) {
    const fate = camp.report.fates.find((each) => each.member === member.id);
    const heirloom = heirloomOf(camp.roster, member);
    change(camp, member.id, ({ gamesToMiss, spells }) => ({
      gamesToMiss: fate ? gamesToMiss : Math.max(0, gamesToMiss - 1),
      spells: [...new Set([...spells, ...(fate?.spells ?? [])])],
      ...(heirloom !== undefined && { heirloom }),
    }));
    if (fate) leaveTheTunnels(camp, member);
    if (member.gamesToMiss <= 1) removeGain(camp, member, convalescent.id);
  }
  spend(camp, MAPS.fake);
  spend(camp, MAPS.catacombs);
  const enemies = outcome.reports.filter((_, seat) => seat !== camp.side);
  if (enemies.some(({ list }) => tagsOf(list).includes('sigmarite'))) spend(camp, graveRobbers);
};

function rollSideEffects(camp: Camp, ctx: CampContext, member: Member, item: string): void {
  const effects = perksFrom([item])[0]?.sideEffects;
  if (!effects) return;
  const roll = ctx.dice.total(effects.dice, {
    ...about(camp, sideEffects, member, { item }),
    ruled: member.count > 1,
  });
  const { change: by, gains } =
    effects.results.find(({ from, to }) => roll >= from && roll <= to) ?? {};
  if (by) changeProfile(camp, member.id, by);
  if (by?.I) addGain(camp, member.id, quickened.id);
  if (gains) addInjury(camp, member.id, gains);
}

/** A group stays alike, so all of it loses what any of it used. */
export const useUpItems: Step = (camp, ctx) => {
  for (const { spent } of camp.report.fates) if (spent) addGold(camp, -spent);
  for (const member of camp.roster.members) {
    const fates = camp.report.fates.filter((fate) => fate.member === member.id);
    const used = fates.map(({ usedUp }) => usedUp);
    const most = used.reduce<readonly string[]>(
      (sum, ids) => [...sum, ...sum.reduce(lessOne, [...ids])],
      [],
    );
    change(camp, member.id, ({ equipment }) => ({
      equipment: most.reduce(lessOne, [...equipment]),
    }));
    const perks = perksFrom(fates.flatMap(({ aftermath }) => aftermath));
    if (perks.some(({ unaffected }) => unaffected)) continue;
    for (const [item] of tally(most)) rollSideEffects(camp, ctx, member, item);
  }
};

function infect(camp: Camp, ctx: CampContext, id: string): void {
  const member = findMember(camp, id);
  if (!member || perkFor(camp, member, 'rots')) return;
  const victim = setApart(camp, member);
  addInjury(camp, victim.id, INJURY_RULES.rotting);
  ctx.note({ ...about(camp, infected, victim), ruled: member.count > 1 });
}

function testForRot(camp: Camp, ctx: CampContext, member: Member): void {
  const toughness = member.profile.T;
  const face = ctx.dice.total(1, about(camp, rot, member, { toughness }));
  if (face <= toughness && face < 6) return;
  if (toughness > 1) changeProfile(camp, member.id, { T: -1 });
  else {
    camp.roster = removeModels(camp.roster, member.id, [member.count - 1]);
    ctx.note(about(camp, rotted, member));
  }
  const comrades = camp.roster.members.filter((other) => canRot(camp, other));
  const models = comrades.flatMap(({ id, count }) => Array<string>(count).fill(id));
  if (face === 6)
    for (const id of ctx.dice.draw(models, 1, about(camp, infected))) infect(camp, ctx, id);
}

function canRot(camp: Camp, member: Member): boolean {
  const unliving =
    hasTrait(camp.roster, member, 'undead') || hasTrait(camp.roster, member, 'possessed');
  const own = [...ownRules(camp.roster, member), ...member.equipment];
  const immune = ['daemon', 'nurgles-rot', INJURY_RULES.rotting].some((id) => own.includes(id));
  return !unliving && !immune && !hasTrait(camp.roster, member, 'disease:immune');
}

export const sufferRot: Step = (camp, ctx) => {
  for (const { member, aftermath } of camp.report.fates)
    if (perksFrom(aftermath).some(({ rots }) => rots)) infect(camp, ctx, member);
  for (const member of camp.roster.members)
    if (perkFor(camp, member, 'rots')) testForRot(camp, ctx, member);
};

/** True if one is found, by the Heroes who have not used their rarity roll, and bought. */
function buysDose(camp: Camp, ctx: CampContext, ware: Ware): boolean {
  // A sequence that was begun when a dose took no roll goes straight to the price.
  if (ctx.isNext(pricing)) return offer(camp, ctx, ware);
  for (const id of camp.unoccupied) {
    camp.unoccupied = camp.unoccupied.slice(1);
    const hero = findMember(camp, id);
    if (hero && finds(camp, ctx, hero, ware)) return offer(camp, ctx, ware);
  }
  return false;
}

export const feedCravings: Step = (camp, ctx) => {
  for (const member of camp.roster.members) {
    const ware = cravingOf(camp, member);
    if (!ware) continue;
    if (inStash(camp.roster, ware.id) > 0 || buysDose(camp, ctx, ware)) {
      camp.roster = moveFromStash(camp.roster, member.id, ware.id);
    } else {
      camp.roster = dismiss(camp.roster, member.id);
      ctx.note(about(camp, craving, member, { item: ware.id }));
    }
  }
};

/** An heirloom is lost once he no longer carries it. Only buying it at the higher price mends that. */
export const mindHeirlooms: Step = (camp, ctx) => {
  for (const member of camp.roster.members) {
    const { id, name, heirloom, equipment, gains } = member;
    const terms = perkFor(camp, member, 'heirloom')?.heirloom;
    if (!terms || heirloom === undefined) continue;
    if (!gains?.includes(terms.lost)) {
      if (equipment.includes(heirloom)) continue;
      addGain(camp, id, terms.lost);
      ctx.note({ ...about(camp, heirloomLost, member), outcome: 'lost' });
    }
    const gold = Math.ceil(terms.rebuy * listPrice(camp.roster, heirloom, member));
    const after = allowed(
      camp,
      equipment.includes(heirloom) ? camp.roster : equip(camp.roster, id, heirloom),
      gold,
    );
    const prompt = `${name} can replace his heirloom, ${nameOf(camp.roster, heirloom)}, for ${gold} gold crowns.`;
    if (after instanceof Refusal || !agrees(camp, ctx, heirloomLost, prompt, ['Buy it', 'Not yet']))
      continue;
    camp.roster = after;
    removeGain(camp, findMember(camp, id)!, terms.lost);
    ctx.note({ ...about(camp, heirloomLost, member), outcome: 'regained' });
  }
};
