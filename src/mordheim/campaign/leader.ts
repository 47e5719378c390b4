import { definePart, defineRule } from '../../engine/rule.ts';
import { specialRule } from '../battle/special.ts';
import { SPELL_LISTS } from '../lists/index.ts';
import { loreOf } from '../roster/access.ts';
import { dismiss } from '../roster/edits.ts';
import { customOf, listOf, nameOf, swordsFor } from '../roster/entries.ts';
import { mantle } from '../roster/marks.ts';
import { emptyRoster, type Member, type Roster } from '../roster/roster.ts';
import { heirsAmong } from '../roster/warband.ts';
import {
  about,
  addGain,
  pick,
  removeGain,
  type Camp,
  type CampContext,
  type Step,
} from './camp.ts';
import { learnSpell } from './spells.ts';

const succession = defineRule({
  id: 'LDR-1',
  name: 'Death of a leader',
  explanation:
    'The Hero with the highest Leadership takes over, then the most experienced, then by a roll. He may use the leader’s equipment list, and keeps his own skills and kind. No replacement can be hired.',
  says: '{who} now leads the warband',
});

const contest = definePart(succession, 'roll', '{who} rolls to lead');

const leaderless = defineRule({
  id: 'LDR-6',
  name: 'No Hero left',
  explanation: 'The rulebook does not say what becomes of a warband with nobody to lead it.',
  ruling: 'It disbands.',
  says: '{side|disbands|disband}, with nobody left to lead',
});

export function disband(camp: Camp): void {
  const { name, list, notes, nextId } = camp.roster;
  camp.roster = { ...emptyRoster(name, list), notes, nextId };
  camp.fortunes = [];
  camp.disbanded = true;
}

export const findLeader: Step = (camp, ctx) => {
  const { roster } = camp;
  if (roster.leader !== null) return;
  const line = customOf(roster, 'heirs');
  const heirs = heirsAmong(roster, roster.members).filter(
    ({ kind }) => line?.heirs?.includes(kind) ?? true,
  );
  const [first] = heirs;
  if (!first) {
    ctx.note({ ...about(camp, line ? specialRule(line.id) : leaderless), ruled: !line });
    return disband(camp);
  }
  const tied = heirs.filter(
    ({ profile, experience }) => profile.Ld === first.profile.Ld && experience === first.experience,
  );
  const heir = ctx.dice.rollOff(tied, (each) => about(camp, contest, each));
  camp.roster = { ...roster, leader: heir.id };
  if (listOf(roster).entries[0]?.spellList && !loreOf(roster, heir))
    addGain(camp, heir.id, mantle.id);
  ctx.note(about(camp, succession, heir));
  loseHiredSwords(camp, ctx);
};

const unhired = definePart(succession, 'unhired', '{who} served only the old leader, and leaves');

function loseHiredSwords(camp: Camp, ctx: CampContext): void {
  const serves = (roster: Roster, { kind }: Member): boolean =>
    swordsFor(roster).some((sword) => sword.kind === kind);
  for (const member of camp.roster.members) {
    if (!serves(camp.band.roster, member) || serves(camp.roster, member)) continue;
    camp.roster = dismiss(camp.roster, member.id);
    ctx.note(about(camp, unhired, member));
  }
}

/** True if he takes a prayer or a spell in place of this advance. He is asked only once. */
export function takesUpMantle(camp: Camp, ctx: CampContext, hero: Member): boolean {
  const lore = SPELL_LISTS[listOf(camp.roster).entries[0]?.spellList ?? ''];
  if (!lore || !hero.gains?.includes(mantle.id)) return false;
  removeGain(camp, hero, mantle.id);
  const spells = lore.spells.map((id) => ({ id, label: nameOf(camp.roster, id), worth: 1 }));
  const prompt = `${hero.name} may learn from ${lore.name} instead of rolling this advance.`;
  const { id } = pick(camp, ctx, mantle, prompt, [
    ...spells,
    { id: 'roll', label: 'Roll as usual', worth: 0 },
  ]);
  if (id === 'roll') return false;
  addGain(camp, hero.id, lore.id);
  ctx.note({ ...about(camp, mantle, hero), ruled: true });
  learnSpell(camp, ctx, hero, id);
  return true;
}

/** It must hire a leader of the list's kind before it buys anything else. */
export function lacksLeader(roster: Roster): boolean {
  const kind = listOf(roster).entries[0]?.kind;
  return (
    customOf(roster, 'needsLeader') !== undefined &&
    !roster.members.some((member) => member.kind === kind)
  );
}

/** Why nobody of the list's leading kind can be recruited now. */
export function whyNoNewLeader({ band, roster, report }: Camp, kind: string): string | undefined {
  if (lacksLeader(roster)) return undefined;
  if (!customOf(roster, 'replacesLeader')) return 'A leader cannot be replaced by hiring.';
  const hadOne =
    report.fates.length === 0 || band.roster.members.some((member) => member.kind === kind);
  return hadOne
    ? `A new ${listOf(roster).entries[0]!.title} comes only after a game has been played without one.`
    : undefined;
}
