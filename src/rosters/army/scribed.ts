import { sum } from '../../engine/collections.ts';
import { quoted } from '../../engine/errors.ts';
import { armyShape, ownProfileShape, type Army, type Unmatched } from '../../fantasy/lists/army.ts';
import type { Entry, Upgrade } from '../../fantasy/lists/list.ts';
import { LISTS } from '../../fantasy/lists/lists.ts';
import { boosted } from '../../fantasy/lists/regiments.ts';
import { CHARACTERISTICS, type Characteristic } from '../../warhammer/profile.ts';
import { fullCost, type ScribedRoster, type Selection } from '../battlescribe.ts';
import { shaped, type Fault } from '../fault.ts';
import { FILE_LIMITS, TOO_MANY_THINGS } from '../limits.ts';
import { oneOf } from '../names.ts';
import { armyListNamed, isSwitch, troopsNamed, type Vocabulary } from './vocabulary.ts';

// A Fantasy Battle roster from BattleScribe or New Recruit.

/** An army with no stated limit is taken to be for the next size of game. */
const GAME_SIZE_STEP = 500;

const isGeneral = oneOf('General|Army General');

/** A selection under a unit. */
interface Choice {
  readonly selection: Selection;
  /** It is under a line of models, whose own it is. */
  readonly ofModels: boolean;
}

function choicesIn({ children }: Selection, ofModels = false): Choice[] {
  return children.flatMap((selection) => [
    { selection, ofModels },
    ...choicesIn(selection, ofModels || selection.isModel),
  ]);
}

/** Catalogues number an upgrade for a whole unit either 1 or once for each model. */
function timesTaken({ to }: Upgrade, { selection, ofModels }: Choice, size: number): number {
  const { number } = selection;
  if (to === 'all' && size > 1) return 1;
  return to === 'one' && number === 1 && !ofModels ? size : number;
}

type Value = readonly [Characteristic, number];

/** The values of the file's profile that are not the list's, with or without what his upgrades add. */
function differences(unit: Selection, words: Vocabulary, upgrades: readonly Upgrade[]): Value[] {
  const { troops, isModels } = words;
  const upgraded = boosted(troops.card.profile, upgrades);
  const profiles = [unit, ...unit.children].flatMap((selection) => selection.profiles);
  const { values } = profiles.find(({ name }) => isModels(name)) ?? {};
  if (!values || troops.crew) return [];
  return CHARACTERISTICS.filter((key) => /^\d+$/.test(values[key] ?? ''))
    .map((key): Value => [key, Number(values[key])])
    .filter(([key, value]) => value !== troops.card.profile[key] && value !== upgraded[key]);
}

function isPlayable([key, value]: Value): boolean {
  return ownProfileShape.safeParse({ [key]: value }).success;
}

interface Unit {
  readonly entry: Entry;
  readonly unmatched: readonly Unmatched[];
  readonly fault: Fault;
}

function sizeOf(unit: Selection, choices: readonly Choice[], words: Vocabulary): number {
  if (words.troops.size[1] === 1) return 1;
  const counts = choices.flatMap(({ selection: { name, isModel, number } }) =>
    words.isModels(name) || (isModel && words.upgrades.find(name)) ? number : [],
  );
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : unit.number;
}

/** `copies` is how many the file stacks on this one line, and every number under it is for them all. */
function unitOf(unit: Selection, words: Vocabulary, copies: number): Unit {
  const choices = choicesIn(unit);
  const size = Math.ceil(sizeOf(unit, choices, words) / copies);
  const upgrades: string[] = [];
  const changed = differences(
    unit,
    words,
    choices.flatMap(({ selection }) => words.upgrades.find(selection.name) ?? []),
  );
  const own = changed.filter(isPlayable);
  const unmatched: Unmatched[] = changed
    .filter((value) => !own.includes(value))
    .map(([key, value]) => ({
      name: `${words.troops.name} with ${key} ${value}`,
      count: 1,
      cost: 0,
    }));
  let general = unit.categories.some(isGeneral);

  for (const choice of choices) {
    const { name, number, cost, children } = choice.selection;
    const upgrade = words.upgrades.find(name);
    const isFolder = cost === 0 && children.length > 0;
    // "Gnoblar thiefstone" is a free heading over the stones themselves.
    if (
      upgrade &&
      isFolder &&
      children.some((child) => words.upgrades.find(child.name) === upgrade)
    )
      continue;
    if (upgrade) {
      const again = upgrade.to === 'all' && size > 1 && upgrades.includes(upgrade.id);
      const times = again ? 0 : Math.ceil(timesTaken(upgrade, choice, size) / copies);
      if (upgrades.length + times > FILE_LIMITS.things) throw unit.fault(TOO_MANY_THINGS);
      upgrades.push(...Array<string>(times).fill(upgrade.id));
    } else if (isGeneral(name)) general = true;
    else if (!words.isModels(name) && !words.isInnate(name) && !isFolder) {
      unmatched.push({ name, count: Math.ceil(number / copies), cost: cost / copies });
    }
  }
  const entry = {
    troops: words.troops.id,
    size,
    upgrades,
    ...(general && { general }),
    ...(own.length > 0 && { profile: Object.fromEntries(own) }),
    ...(unit.customName !== '' && { name: unit.customName }),
  };
  return { entry, unmatched, fault: unit.fault };
}

export function scribedArmy(roster: ScribedRoster): { army: Army; unmatched: Unmatched[] } {
  const { forces, name, notes } = roster;
  const edition = /\b(\d+)(?:st|nd|rd|th)\b/.exec(roster.game)?.[1];
  if (edition && edition !== '6')
    throw roster.fault(
      `This roster is for ${quoted(roster.game)}. We play the 6th edition, whose lists and costs differ.`,
    );
  const main = forces.find(({ catalogue }) => armyListNamed(catalogue)) ?? forces[0]!;
  const list = armyListNamed(main.catalogue);
  if (!list) {
    const ours = Object.values(LISTS).map((each) => each.name);
    throw main.fault(
      `We have no army list for ${quoted(main.catalogue)}, only ${ours.join(' and ')}.`,
    );
  }

  const selections = forces.flatMap((force) => force.selections);
  const units: Unit[] = [];
  const strangers: Unmatched[] = [];
  for (const selection of selections) {
    const words = troopsNamed(selection.name, list);
    if (isSwitch(selection.name) && fullCost(selection) === 0) continue;
    if (!words) {
      strangers.push({ name: selection.name, count: selection.number, cost: fullCost(selection) });
      continue;
    }
    const countsModels =
      words.troops.size[1] > 1 && !selection.children.some(({ name }) => words.isModels(name));
    const copies = countsModels ? 1 : selection.number;
    if (units.length + copies > FILE_LIMITS.things)
      throw selection.fault('The army has too many units.');
    units.push(...Array<Unit>(copies).fill(unitOf(selection, words, copies)));
  }

  const stated = sum(selections, fullCost);
  const points = roster.limit ?? GAME_SIZE_STEP * Math.max(1, Math.ceil(stated / GAME_SIZE_STEP));
  const entries = units.map(({ entry }) => entry);
  const army = { id: list, name, description: notes, list, points, entries };
  return {
    army: shaped(armyShape, army, ([part, i]) =>
      part === 'entries' ? (units[Number(i)] ?? main).fault : roster.fault,
    ),
    unmatched: [
      ...units.flatMap(({ unmatched }, entry) => unmatched.map((one) => ({ ...one, entry }))),
      ...strangers,
    ],
  };
}
