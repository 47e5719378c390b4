import { sum } from '../../engine/collections.ts';
import type { Rank } from '../../mordheim/roster/index.ts';
import { fullCost, descendantsOf, type ScribedRoster, type Selection } from '../battlescribe.ts';
import { glossaryOf, keyOf, oneOf } from '../names.ts';
import type { Counted } from '../phrases.ts';
import type { DraftWarband, DraftWarrior } from './draft.ts';
import { listNamed } from './kinds.ts';
import { skillListNamed } from './vocabulary.ts';

// A Mordheim roster from BattleScribe or New Recruit, as the BSData catalogues nest it.

const RANKS = glossaryOf<Rank>({
  hero: 'Heroes',
  henchman: 'Henchmen',
  hiredSword: 'Hired Swords|Dramatis Personae',
});

const isExperience = oneOf('Experience|XP');
const isPromotion = oneOf('Promoted|Promoted to Hero|The Lad’s Got Talent');
const isStash = oneOf('Stash|Treasury');
const isGold = oneOf('Gold|Gold Crowns|Variable Gold Cost');
const isWyrdstone = oneOf('Wyrdstone|Wyrdstone Shards');
const isSetting = oneOf('Grade|Warband Rules');
/** The catalogue lists it among the Henchmen; here it is something that the warband owns. */
const isWagon = oneOf('Plague Cart');
const isBookkeeping = oneOf(
  'Trading Post|Skills|Magic|Spells|Prayers|Mutations|Serious Injuries|Characteristic Increases|' +
    'Advancement (Hero)|Advancement (Henchmen)|Not First Blessing|Variable Gold Cost|DummyEntry',
);

const FOLDER = /^(starting |extra )?equipment( \(.*\))?$/i;
const ADVANCE = /^[+-]\d (M|WS|BS|S|T|W|I|A|Ld)$/i;
const METAL = /^(gromril|ithilmar) weapon$/i;

function isSkillList({ name }: Selection): boolean {
  return / skills$/i.test(name) && skillListNamed(name) !== undefined;
}

/** A metal is chosen under its weapon, whose name may or may not show it. */
function forged({ name, children }: Selection): string {
  const metal = children.map((child) => METAL.exec(child.name)?.[1]).find(Boolean);
  return metal && !keyOf(name).startsWith(keyOf(metal)) ? `${metal} ${name}` : name;
}

/** Everything under a selection that is a thing in its own right. Advances are in the profile, if there is one. */
function thingsIn(selections: readonly Selection[], hasProfile: boolean): Counted[] {
  return selections.flatMap((selection) => {
    const { name, number, children } = selection;
    const inside = thingsIn(
      children.filter((child) => FOLDER.test(name) || !METAL.test(child.name)),
      hasProfile,
    );
    const tests = [isBookkeeping, isExperience, isPromotion];
    const passedOver =
      tests.some((test) => test(name)) ||
      FOLDER.test(name) ||
      isSkillList(selection) ||
      (hasProfile && ADVANCE.test(name));
    return passedOver ? inside : [{ name: forged(selection), count: number }, ...inside];
  });
}

/** A number under several models is their total, where it can be. */
function eachOf(total: number, models: number): number {
  return total % models === 0 ? total / models : total;
}

/** What some selections say about each of so many models. */
interface Particulars extends Pick<DraftWarrior, 'things' | 'skillLists' | 'notes' | 'experience'> {
  readonly promoted: boolean;
}

function particularsOf(
  children: readonly Selection[],
  hasProfile: boolean,
  each: (total: number) => number,
): Particulars {
  const all = descendantsOf({ children });
  const points = all.filter(({ name }) => isExperience(name)).map(({ number }) => number);
  return {
    things: thingsIn(children, hasProfile).map(({ name, count }) => ({ name, count: each(count) })),
    skillLists: all.filter(isSkillList).map(({ name }) => name),
    notes: all.map(({ notes }) => notes),
    experience: points.length > 0 ? points.reduce((sum, n) => sum + n) : undefined,
    promoted: all.some(({ name }) => isPromotion(name)),
  };
}

/** `models` is the line that counts a group's models, or the Hero's own. */
function warriorOf(unit: Selection, models: Selection, shared: Particulars): DraftWarrior {
  const { number: count } = models;
  const stats = models.profiles[0] ?? unit.profiles[0];
  const own = particularsOf(models.children, stats !== undefined, (n) => eachOf(n, count));
  const rank = unit.categories.map((name) => RANKS.find(name)).find(Boolean);
  return {
    name: models.customName || unit.customName,
    type: unit.name,
    rank: own.promoted || shared.promoted ? 'hero' : rank,
    count,
    experience: own.experience === undefined ? shared.experience : eachOf(own.experience, count),
    stats,
    things: [...own.things, ...shared.things],
    skillLists: [...own.skillLists, ...shared.skillLists],
    notes: [...new Set([unit.notes, models.notes, ...own.notes, ...shared.notes])],
    fault: unit.fault,
  };
}

/** A group whose models are equipped differently becomes a group for each way. */
function warriorsOf(unit: Selection): DraftWarrior[] {
  const isBody = ({ name, isModel }: Selection): boolean =>
    !unit.isModel && (isModel || keyOf(name) === keyOf(unit.name));
  const bodies = unit.children.filter(isBody);
  const number = sum(bodies, (body) => body.number);
  const shared = particularsOf(
    bodies.length > 0 ? unit.children.filter((child) => !isBody(child)) : [],
    [unit, ...bodies].some(({ profiles }) => profiles.length > 0),
    // Beside the models a number is for each of them, but nobody carries three of one thing.
    (n) => (n > 2 ? eachOf(n, number) : n),
  );
  const alike = bodies.every(({ children }) => children.length === 0);
  const lines = bodies.length === 0 ? [unit] : alike ? [{ ...bodies[0]!, number }] : bodies;
  return lines.map((models) => warriorOf(unit, models, shared));
}

function isWarrior(selection: Selection): boolean {
  const isBody = ({ isModel, profiles }: Selection): boolean => isModel || profiles.length > 0;
  const { name, children } = selection;
  return [selection, ...children].some(isBody) && !isWagon(name) && !isStash(name);
}

function treasuryOf(
  { limit }: ScribedRoster,
  selections: readonly Selection[],
): Pick<DraftWarband, 'gold' | 'wyrdstone' | 'stash'> {
  const kept = selections.filter(({ name }) => isStash(name)).flatMap(({ children }) => children);
  const total = (test: (name: string) => boolean): number =>
    sum(kept, ({ name, number }) => (test(name) ? number : 0));
  const spent = sum(selections, fullCost);
  const goods = kept.filter(({ name }) => !isGold(name) && !isWyrdstone(name));
  const wagons = selections.filter(({ name }) => isWagon(name));
  return {
    gold: total(isGold) || Math.max(0, Math.floor((limit ?? 0) - spent)),
    wyrdstone: total(isWyrdstone),
    stash: [...thingsIn(goods, false), ...wagons.map(({ name }) => ({ name, count: 1 }))],
  };
}

export function scribedWarband(roster: ScribedRoster): DraftWarband {
  const { forces } = roster;
  // Hired swords come in a force of their own, from another catalogue.
  const main = forces.find(({ catalogue }) => listNamed(catalogue)) ?? forces[0]!;
  const rival = forces.find(
    ({ catalogue }) => listNamed(catalogue) && listNamed(catalogue) !== listNamed(main.catalogue),
  );
  if (rival) throw rival.fault('A second warband starts here; a file holds one roster.');
  if (main.catalogue === '') throw main.fault('The force does not name its catalogue.');
  const selections = forces.flatMap((force) => force.selections);
  const understood = [isStash, isSetting, isWagon];
  return {
    name: roster.name,
    list: main.catalogue,
    ...treasuryOf(roster, selections),
    warriors: forces.flatMap((force) => {
      const warriors = force.selections.filter(isWarrior).flatMap(warriorsOf);
      const hired = force.catalogue !== main.catalogue;
      return hired ? warriors.map((one) => ({ ...one, rank: 'hiredSword' as const })) : warriors;
    }),
    unknown: selections
      .filter((each) => !isWarrior(each) && !understood.some((test) => test(each.name)))
      .map(({ name }) => name),
    notes: [roster.notes],
    fault: main.fault,
  };
}
