import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { specialRule } from '../../../src/mordheim/battle/special.ts';
import {
  EXPLORATION_RULES,
  GRADES,
  HIRED_SWORDS,
  hiredSwordsOf,
  INJURY_RULES,
  ITEMS,
  LISTS,
  PACKS,
} from '../../../src/mordheim/lists/index.ts';
import { problemsOf, rosterOf } from '../../../src/mordheim/roster/index.ts';
import { entryNamed, listNamed } from '../../../src/rosters/warband/kinds.ts';

// What every pack must pass. A pack is tested by being in an index.

function sources(folder, isWanted: (name: string) => boolean = () => true) {
  return readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`)
    .filter((file) => /\.tsx?$/.test(file) && isWanted(file))
    .map((file) => ({ file, text: readFileSync(file, 'utf8') }));
}

const textOf = (files) => files.map(({ text }) => text).join('\n');
const isPack = (file) => /mordheim\/lists\/(warbands|hired-swords)\//.test(file);

const CODE = textOf([...sources('src/mordheim'), ...sources('src/scenarios')]);
const BETWEEN_BATTLES = textOf([
  ...sources('src/mordheim/campaign'),
  ...sources('src/mordheim/roster'),
]);
/** These two only copy out the books. */
const TESTS = textOf(sources('test', (file) => !/lists\/(book|ready-made)\b/.test(file)));

const LISTED = Object.values(LISTS);
const ENTRIES = [...LISTED.flatMap(({ entries }) => entries), ...HIRED_SWORDS];
const WORDING = 'id name explanation ruling says outcomes table aka only not cost forgedFrom'.split(
  ' ',
);

const isAskedAbout = (trait) =>
  new RegExp(`(has|traitOf|hasTrait)\\([\\w.!, ]*'${trait}'\\)|trait:${trait}'`).test(CODE);

/** Whether a battle or a campaign has anything of the rule to apply. Its own test shows what comes of that. */
function isApplied({ traits = [], between = {}, ...rule }) {
  return (
    traits.length > 0 ||
    Object.keys(between).length > 0 ||
    Object.keys(rule).some((key) => !WORDING.includes(key))
  );
}

function checkRules(rules) {
  const idsWhere = (fails) => rules.filter(fails).map(({ id }) => id);

  it('explains every rule, skill, item and spell', () =>
    expect(idsWhere(({ name, explanation }) => !name || !/\w.*[.!]$/.test(explanation))).toEqual(
      [],
    ));

  it('has each of them applied, or marked as played at the table', () =>
    expect(idsWhere((rule) => !rule.playedAtTable && !isApplied(rule))).toEqual([]));

  it('has a test that names each of them', () => {
    const isTested = ({ id, forgedFrom = id }) =>
      new RegExp(`['"\` ]${forgedFrom}['"\`:, ]`).test(TESTS);
    expect(idsWhere((rule) => !rule.playedAtTable && !isTested(rule))).toEqual([]);
  });

  it('gives no trait, and says nothing between battles, that no rule asks about', () => {
    const traits = rules.flatMap(({ traits = [] }) => traits);
    const keys = rules.flatMap(({ between = {} }) => Object.keys(between));
    expect(traits.filter((trait) => !isAskedAbout(trait))).toEqual([]);
    expect(keys.filter((key) => !new RegExp(`\\b${key}\\b`).test(BETWEEN_BATTLES))).toEqual([]);
  });
}

function checkOrigin({ source, grade }) {
  it('credits its source and grade', () => {
    expect(source).toMatch(/\w/);
    expect(GRADES).toContain(grade);
  });
}

function checkList(list, readyMade) {
  it('has a legal ready-made warband', () =>
    expect(problemsOf(rosterOf(readyMade), { starting: true })).toEqual([]));

  it('gives each kind of warrior an id and an emblem of its own', () => {
    expect(new Set(list.entries.map(({ kind }) => kind)).size).toBe(list.entries.length);
    expect(new Set(list.entries.map(({ emblem }) => emblem)).size).toBe(list.entries.length);
  });

  it('has rules for the whole warband that work between battles only', () => {
    const inBattle = ({ between, playedAtTable, ...rest }) => isApplied(rest);
    expect(list.rules.filter((id) => inBattle(specialRule(id)))).toEqual([]);
  });

  it('names only kinds that there are', () => {
    const kinds = list.entries.flatMap(({ limitedBy, eats }) =>
      [limitedBy?.kinds ?? [], eats?.kinds ?? []].flat(),
    );
    const hired = Object.values(list.hires ?? {}).flat();
    expect(kinds.filter((kind) => !list.entries.some((each) => each.kind === kind))).toEqual([]);
    expect(hired.filter((kind) => !HIRED_SWORDS.some((each) => each.kind === kind))).toEqual([]);
  });

  it('is imported by each of its names, and so are its warriors', () => {
    for (const name of [list.name, ...(list.aka ?? [])])
      expect(listNamed(name)?.id, name).toBe(list.id);
    for (const { kind, title, aka = [] } of list.entries)
      for (const name of [title, ...aka])
        expect(entryNamed(name, list, false)?.kind, name).toBe(kind);
  });
}

describe.each(PACKS)('$id', ({ rules, wares, skillLists, list, readyMade, hiredSword }) => {
  const named = [...rules, ...wares, ...skillLists.flatMap(({ skills }) => skills)];
  checkRules(named.map(({ id }) => specialRule(id)));
  if (list ?? hiredSword) checkOrigin(list ?? hiredSword);
  if (list) checkList(list, readyMade);
  if (hiredSword)
    it('serves some warband', () => expect(LISTED.flatMap(hiredSwordsOf)).toContain(hiredSword));

  it('sells each item on the same terms as every other pack', () =>
    expect(wares).toEqual(wares.map(({ id }) => ITEMS[id])));
});

describe('what injuries and exploration leave', () =>
  checkRules(Object.values({ ...INJURY_RULES, ...EXPLORATION_RULES }).map(specialRule)));

it('gives a kind of warrior one emblem, in whatever list', () => {
  const first = (kind) => ENTRIES.find((each) => each.kind === kind);
  const clashes = ENTRIES.filter(({ kind, emblem }) => !emblem || first(kind).emblem !== emblem);
  expect(clashes.map(({ kind }) => kind)).toEqual([]);
});

it('names a list nowhere but in the packs', () => {
  const ids = LISTED.map(({ id }) => id).join('|');
  // Traits and armies have some of the same words.
  const plain = ids.replace(/\|(undead|possessed|dwarfs)(?=\|)/g, '');
  const naming = new RegExp(
    `'(${plain})'|list(:| [!=]== |: )'?(${ids})'|LISTS(\\.|\\[')(${ids})\\b`,
  );
  const found = sources('src', (file) => !isPack(file) && !file.endsWith('lists/races.ts'))
    .filter(({ text }) => naming.test(text))
    .map(({ file, text }) => `${file}: ${naming.exec(text)[0]}`);
  expect(found).toEqual([]);
});
