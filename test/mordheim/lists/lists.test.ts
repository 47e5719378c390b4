import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rulesOf, specialRule } from '../../../src/mordheim/battle/special.ts';
import {
  BETWEEN_BATTLES,
  EXPLORATION_RULES,
  HIRED_SWORDS,
  INJURY_RULES,
  isOpenTo,
  ITEMS,
  LISTS,
  rarityOf,
  SKILLS,
  SPELL_LISTS,
} from '../../../src/mordheim/lists/index.ts';
import { READY_MADE } from '../../../src/mordheim/lists/ready-made.ts';

const ENTRIES = [...Object.values(LISTS).flatMap(({ entries }) => entries), ...HIRED_SWORDS];
const entryOf = (list, kind) => LISTS[list].entries.find((entry) => entry.kind === kind);

const LISTED = new Set([
  ...ENTRIES.flatMap(({ rules, equipment, kits = [] }) => [
    ...rules,
    ...Object.keys(equipment),
    ...kits.flat(),
  ]),
  ...Object.keys(ITEMS),
  ...Object.values(SKILLS).flatMap((skills) => skills.map(({ id }) => id)),
  ...Object.values(SPELL_LISTS).flatMap(({ id, spells }) => [id, ...spells]),
  ...Object.values({ ...INJURY_RULES, ...EXPLORATION_RULES }),
  ...Object.keys(BETWEEN_BATTLES),
]);

describe('everything on a list', () => {
  const SOURCE = ['src/mordheim', 'src/scenarios']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const isRead = (trait) => new RegExp(`(has|traitOf)\\([\\w.!, ]*'${trait}'\\)`).test(SOURCE);
  const WORDS = [
    'id',
    'name',
    'explanation',
    'ruling',
    'says',
    'outcomes',
    'cost',
    'traits',
    'fiery',
    'once',
  ];
  const isInert = (rule) =>
    Object.keys(rule).every((key) => WORDS.includes(key)) && !rule.traits?.some(isRead);

  it('has an effect, in battle or between battles, or says that it does not fight', () => {
    const idle = [...LISTED].filter((id) => {
      const rule = specialRule(id);
      if (ITEMS[id]?.category === 'mount')
        return !/does not fight/.test(rule.explanation) || rule.traits;
      return (isInert(rule) || rule.difficulty === 0) && !rule.afterSetUp && !BETWEEN_BATTLES[id];
    });
    expect(idle).toEqual([]);
  });

  it('has only traits that some rule asks about', () => {
    const traits = rulesOf({ rules: [...LISTED] }).traits.keys();
    expect([...traits].filter((trait) => !isRead(trait))).toEqual([]);
  });
});

it.each([
  ['weapons-training', { mayUse: 'melee' }],
  ['weapons-expert', { mayUse: 'missile' }],
  ['streetwise', { rarity: 2 }],
  ['haggle', { haggles: true }],
  ['arcane-lore', { learns: 'lesser-magic' }],
  ['wyrdstone-hunter', { exploration: 'reroll' }],
  ['extra-tough', { injuryRoll: 'reroll' }],
  ['resource-hunter', { exploration: 'nudge' }],
  ['seeker', { exploration: 'nudge' }],
  ['mutant', { mutations: 1 }],
  ['cook', { warbandSize: 1 }],
  ['halfling-cookbook', { warbandSize: 1 }],
  ['mordheim-map', { map: true }],
  ['tome-of-magic', { teaches: 'lesser-magic' }],
  ['inheritance', { heirloom: { lost: 'disinherited', rebuy: 1.5 } }],
  ['addicted', { craves: 'crimson-shade' }],
])('%s works between battles: %j', (id, between) =>
  expect(BETWEEN_BATTLES[id]).toMatchObject(between),
);

it('keeps some things from some warriors, and makes some easier to find', () => {
  const [priest, hunter] = ['warrior-priest', 'witch-hunter'].map((kind) => [
    LISTS['witch-hunters'],
    entryOf('witch-hunters', kind),
  ]);
  expect([priest, hunter].map((who) => isOpenTo(ITEMS['holy-tome'], ...who))).toEqual([
    true,
    false,
  ]);
  expect([priest, hunter].map((who) => rarityOf(ITEMS['blessed-water'], ...who))).toEqual([
    null,
    6,
  ]);
  expect(isOpenTo(ITEMS['black-lotus'], ...hunter)).toBe(false);
  expect(isOpenTo(ITEMS['tears-of-shallaya'], LISTS.undead, entryOf('undead', 'vampire'))).toBe(
    false,
  );
});

it('has a ready-made warband for each of the fifteen lists', () => {
  expect(READY_MADE.map(({ id }) => id)).toEqual(Object.keys(LISTS));
  expect(READY_MADE).toHaveLength(15);
});
