import { countOf } from '../battle/special.ts';
import type { Downtime } from '../downtime.ts';
import { loreOf } from '../roster/access.ts';
import { dismiss, recruit, takeFromStash } from '../roster/edits.ts';
import { findType, listOf, ownRules, perksWithCustoms } from '../roster/entries.ts';
import { countOfKind } from '../roster/size.ts';
import { lessOne, memberOf, type Member } from '../roster/roster.ts';
import {
  ableMembers,
  about,
  addGain,
  change,
  changeProfile,
  findMember,
  missGames,
  pick,
  removeGain,
  type Aftermath,
  type Camp,
  type CampContext,
  type Step,
} from './camp.ts';
import { earn, shareAmongHeroes } from './experience.ts';
import { findGold, findItem } from './loot.ts';
import { killsBy } from './outcome.ts';
import { rollSeriousInjury } from './serious-injuries.ts';
import { rollSpell } from './spells.ts';

// What the lists' own rules do between battles.

function battleOf({ camp, outcome }: Aftermath, { id }: Member): Pick<Downtime, 'battle'> {
  const { report, band, side } = camp;
  const fate = report.fates.find(({ member }) => member === id);
  if (!fate) return {};
  const heroes = band.roster.members.filter(({ rank }) => rank === 'hero').map((hero) => hero.id);
  const fallen = report.fates.filter(({ end }) => end !== 'unharmed');
  const everyone = outcome.reports.flatMap(({ fates }) => fates);
  return {
    battle: {
      won: report.won,
      lost: !report.won && outcome.reports.some(({ won }) => won),
      led: band.roster.leader === id,
      isOutOfAction: fate.end !== 'unharmed',
      kills: killsBy(everyone, side, id),
      heroesDown: fallen.filter(({ member }) => heroes.includes(member)).length,
      aftermath: fate.aftermath,
      enemies: outcome.reports.filter((_, seat) => seat !== side).map(({ list }) => list),
    },
  };
}

function turnInto(camp: Camp, { id, name }: Member, kind: string): void {
  camp.roster = dismiss(camp.roster, id);
  const type = findType(camp.roster, kind);
  if (type && countOfKind(camp.roster, kind) < (type.max ?? Infinity))
    camp.roster = recruit(camp.roster, kind, name);
}

function discard(camp: Camp, item: string): void {
  const without = (ids: readonly string[]): string[] => ids.filter((id) => id !== item);
  const { stash, members } = camp.roster;
  camp.roster = {
    ...camp.roster,
    stash: without(stash),
    members: members.map((each) => ({ ...each, equipment: without(each.equipment) })),
  };
}

export function downtimeOf(ctx: CampContext, state: Aftermath, member: Member): Downtime {
  const { camp } = state;
  const { roster } = camp;
  const { id } = member;
  const fate = {
    member: id,
    place: 0,
    end: 'outOfAction',
    usedUp: [],
    aftermath: [],
    spells: [],
  } as const;
  return {
    member,
    roster,
    rules: [...listOf(roster).rules, ...ownRules(roster, member)],
    comradesRules: roster.members.flatMap((each) => (each.id === id ? [] : ownRules(roster, each))),
    ...battleOf(state, member),
    dice: ctx.dice,
    about: (rule, facts) => about(camp, rule, member, facts),
    note: (what) => ctx.note(what),
    choose: (rule, prompt, options) => pick(camp, ctx, rule, prompt, options),
    findGold: (count) => findGold(camp, ctx, count),
    lose(what, count) {
      const had = camp.roster[what];
      camp.roster = { ...camp.roster, [what]: Math.max(Math.min(0, had), had - count) };
    },
    guide: (knack) => void (camp.guidance = [...camp.guidance, knack]),
    waiveUpkeep: () => void (camp.unpaid = [...camp.unpaid, id]),
    findItem: (item, count) => findItem(camp, ctx, item, count),
    takeFromStash: (item) => void (camp.roster = takeFromStash(camp.roster, item)),
    discard: (item) => discard(camp, item),
    earn: (points, reason) => earn(camp, ctx, id, points, reason),
    shareExperience: (points, reason) => shareAmongHeroes(camp, ctx, points, reason),
    ofLeader() {
      const leader = findMember(camp, camp.roster.leader);
      return leader && downtimeOf(ctx, state, leader);
    },
    owned: (item) =>
      countOf(item, [
        ...camp.roster.stash,
        ...camp.roster.members.flatMap(({ equipment }) => equipment),
      ]),
    shed: (rule) => removeGain(camp, member, rule.id),
    gain: (rule) => addGain(camp, id, rule.id),
    forget: (skill) => change(camp, id, ({ skills }) => ({ skills: lessOne(skills, skill.id) })),
    changeProfile: (by) => changeProfile(camp, id, by),
    rollSpell() {
      const lore = loreOf(camp.roster, memberOf(camp.roster, id));
      if (lore) rollSpell(camp, ctx, id, lore);
    },
    missGames: (count) => missGames(camp, id, count),
    rollSeriousInjury: () => rollSeriousInjury({ camp, ctx, state, hero: member, fate }),
    leave: () => void (camp.roster = dismiss(camp.roster, id)),
    turnInto: (kind) => turnInto(camp, member, kind),
  };
}

export function deedsOf(moment: 'deed' | 'afterExploring' | 'afterSale' | 'beforeTrading'): Step {
  return (camp, ctx, state) => {
    for (const each of ableMembers(camp)) {
      for (const { [moment]: deed } of perksWithCustoms(camp.roster, each)) {
        const member = deed && findMember(camp, each.id);
        if (member) deed(downtimeOf(ctx, state, member));
      }
    }
  };
}

export const doDeeds: Step = deedsOf('deed');
