import { z } from 'zod';
import { sum } from '../../engine/collections.ts';
import { remembering } from '../../engine/memory.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Force } from '../../engine/scenario.ts';
import { CHARACTERISTICS } from '../../warhammer/profile.ts';
import { theGeneral } from '../battle/leadership.ts';
import type { Regiment } from '../battle/muster.ts';
import { citing, traitOf } from '../battle/special.ts';
import { battleStandard } from './gear.ts';
import type { ArmyList, Complain, Entry, Pick, Slot, Upgrade } from './list.ts';
import { LIST_IDS, LISTS, type ListId } from './lists.ts';
import { costOf, regimentsOf } from './regiments.ts';

const slotLimits = defineRule({
  id: 'FB-ARMY-1',
  name: 'Choosing an army',
  explanation:
    'An army keeps within its points. Its size sets how many characters and Special and Rare units it may have, and how many Core units it must.',
});

const unitLimits = defineRule({
  id: 'FB-ARMY-2',
  name: 'Units and the General',
  explanation: 'Command models are troopers, and count in a unit’s size. One character is General.',
});

/** A unit or an upgrade of another tool's file that our lists lack. It is paid for, and has no effect in play. */
export interface Unmatched {
  readonly name: string;
  /** How many, and what the file says that they cost together. */
  readonly count: number;
  readonly cost: number;
  /** The index of the army's entry that has it. Absent for a whole unit. */
  readonly entry?: number | undefined;
}

/** An army as its player chose it. */
export interface Army extends Force {
  readonly list: ListId;
  /** The size of game that it is chosen for. */
  readonly points: number;
  readonly entries: readonly Entry[];
  readonly unmatched?: readonly Unmatched[] | undefined;
}

const name = z.string().max(200);

export const ownProfileShape = z
  .partialRecord(z.enum(CHARACTERISTICS), z.int().min(0).max(10))
  .refine(({ W }) => W !== 0, 'a model needs a Wound');

export const armyShape = z.object({
  id: name,
  name,
  description: z.string(),
  list: z.enum(LIST_IDS),
  points: z.int().min(1).max(3999),
  entries: z
    .array(
      z.object({
        troops: name,
        size: z.int().min(0).max(1000).optional(),
        upgrades: z.array(name).max(100).optional(),
        general: z.boolean().optional(),
        name: name.optional(),
        profile: ownProfileShape.optional(),
      }),
    )
    .max(60),
  unmatched: z
    .array(
      z.object({
        name: z.string(),
        count: z.int().min(1),
        cost: z.number(),
        entry: z.int().min(0).optional(),
      }),
    )
    .optional(),
}) satisfies z.ZodType<Army>;

export interface Problem {
  readonly rule: string;
  /** It ends by naming the rule. */
  readonly message: string;
  /** The index of the entry at fault, if one is. */
  readonly entry?: number;
}

export interface SlotUse {
  readonly name: string;
  readonly used: number;
  readonly least: number;
  readonly most: number;
}

export interface BuiltArmy {
  readonly regiments: readonly Regiment[];
  readonly cost: number;
  /** By entry. */
  readonly costs: readonly number[];
  readonly slots: readonly SlotUse[];
  readonly problems: readonly Problem[];
}

function slotsOf(picks: readonly Pick[], points: number): SlotUse[] {
  const step = Math.max(0, Math.floor(points / 1000) - 1);
  const count = (...slots: Slot[]): number =>
    picks
      .flatMap(({ troops }) =>
        troops.auxiliary ? [] : [troops.slot, troops.alsoFills ?? []].flat(),
      )
      .filter((slot) => slots.includes(slot)).length;
  return [
    { name: 'characters', used: count('lord', 'hero'), least: 1, most: Math.max(3, 2 + 2 * step) },
    { name: 'Lords', used: count('lord'), least: 0, most: step },
    { name: 'Core units', used: count('core'), least: 2 + step, most: Infinity },
    { name: 'Special units', used: count('special'), least: 0, most: 3 + step },
    { name: 'Rare units', used: count('rare'), least: 0, most: 1 + step },
  ];
}

function checkUpgrades({ troops, size, upgrades }: Pick, complain: Complain): void {
  const fault = (reason: string): void => complain(troops.rule, `${troops.name}: ${reason}`);
  const given = (to: Upgrade['to']): Upgrade[] => upgrades.filter((each) => each.to === to);
  for (const each of new Set(upgrades)) {
    if (upgrades.filter((other) => other === each).length > each.most)
      fault(
        `${each.name} may be taken ${each.most === 1 ? 'once' : `${each.most} times`} at most.`,
      );
  }
  for (const { group, name, count, kinds = Infinity, points = Infinity } of troops.allowances) {
    const taken = upgrades.filter(({ groups }) => groups.includes(group));
    const most = count === 'size' ? size : (count ?? Infinity);
    if (taken.length > most) fault(`no more than ${most} of ${name}.`);
    if (new Set(taken).size > kinds) fault(`no more than ${kinds} of ${name}.`);
    if (sum(taken, ({ cost }) => cost) > points) fault(`no more than ${points} points of ${name}.`);
  }
  const flag = given('standard').length > 0 || upgrades.some(({ rule }) => rule === battleStandard);
  if (given('banner').length > 0 && !flag) fault(`${given('banner')[0]!.name} needs a standard.`);
  if (given('oneChampion').length > given('champion').length)
    fault(`there are too few champions for ${given('oneChampion').at(-1)!.name}.`);
  if (given('champion').length > size || given('standard').length + given('musician').length > size)
    complain(unitLimits, `${troops.name}: there are too few models for that command group.`);
}

function pickOf(list: ArmyList, entry: Entry, complain: Complain): Pick | undefined {
  const troops = list.troops.find(({ id }) => id === entry.troops);
  if (!troops) return void complain(slotLimits, `${list.name} have no "${entry.troops}".`);
  const [least, most] = troops.size;
  const { size = least, general = false } = entry;
  if (size < least || size > most) {
    const range = least === most ? `${least}` : `${least} to ${most}`;
    complain(troops.rule, `${troops.name}: a unit has ${range} models, not ${size}.`);
  }
  const upgrades = (entry.upgrades ?? []).flatMap((id) => {
    const found = troops.upgrades.find((each) => each.id === id);
    if (!found) complain(troops.rule, `${troops.name}: "${id}" is not among the options.`);
    return found ?? [];
  });
  const pick = {
    troops,
    size: Math.max(1, size),
    upgrades: [...(troops.included ?? []), ...upgrades],
    general,
  };
  checkUpgrades(pick, complain);
  return pick;
}

function checkGeneral(picks: readonly Pick[], complain: Complain): void {
  const bearers = picks.filter(({ upgrades }) => upgrades.some((u) => u.rule === battleStandard));
  const fit = picks.filter(
    (pick) =>
      pick.troops.card.role === 'character' &&
      !bearers.includes(pick) &&
      !traitOf(pick.troops.card.rules, 'neverGeneral'),
  );
  const [general, ...rivals] = picks.filter((pick) => pick.general);
  if (!general || rivals.length > 0)
    return complain(unitLimits, 'Exactly one character must be General.');
  const { name, card } = general.troops;
  const barred = bearers.includes(general) ? battleStandard : traitOf(card.rules, 'neverGeneral');
  if (!fit.includes(general)) return complain(barred ?? unitLimits, `${name} cannot be General.`);
  if (fit.some(({ troops }) => troops.card.profile.Ld > card.profile.Ld))
    complain(theGeneral, `${name} cannot be General over a character with better Leadership.`);
}

function assemble({ list: listId, points, entries, unmatched = [] }: Army): BuiltArmy {
  const list = LISTS[listId];
  const problems: Problem[] = [];
  const complainOf =
    (entry?: number): Complain =>
    (rule, reason) =>
      void problems.push({ rule: rule.id, message: citing(rule, reason), entry });
  const complain = complainOf();
  const found = entries.map((entry, i) => pickOf(list, entry, complainOf(i)));
  const picks = found.filter((pick) => pick !== undefined);
  const extras = found.map((_, i) => sum(unmatched, ({ entry, cost }) => (entry === i ? cost : 0)));
  const costs = found.map((pick, i) => (pick ? costOf(pick) : 0) + extras[i]!);
  const cost = sum(picks, costOf) + sum(unmatched, (each) => each.cost);
  if (cost > points) complain(slotLimits, `The army costs ${cost} points, over its ${points}.`);
  const slots = slotsOf(picks, points);
  for (const { name, used, least, most } of slots) {
    if (used < least) complain(slotLimits, `Too few ${name}: ${used}, and it needs ${least}.`);
    if (used > most) complain(slotLimits, `Too many ${name}: ${used}, and it may have ${most}.`);
  }
  checkGeneral(picks, complain);
  const uniques = picks.flatMap(({ upgrades }) =>
    [...new Set(upgrades)].filter(({ unique }) => unique),
  );
  uniques.forEach(({ id, name, rule }, i) => {
    if (uniques.findIndex((other) => other.id === id) < i)
      complain(rule ?? slotLimits, `An army may have only one ${name}.`);
  });
  list.check(picks, complain);
  const regiments = found.flatMap((pick, i) => {
    if (!pick) return [];
    const twins = picks.filter(({ troops }) => troops === pick.troops);
    const number = twins.length > 1 ? ` ${twins.indexOf(pick) + 1}` : '';
    const { name, profile } = entries[i]!;
    const [own, ...beasts] = regimentsOf(pick, name?.trim() || pick.troops.name + number, profile);
    return [{ ...own!, cost: own!.cost + extras[i]! }, ...beasts];
  });
  return { regiments, cost, costs, slots, problems };
}

/** Prices an army, makes its regiments and names every rule that it breaks. */
export const buildArmy = remembering(assemble);
