import { describe, expect, it } from 'vitest';
import { HIRED_SWORDS, hiredSwordsOf, ITEMS, LISTS } from '../../../src/mordheim/lists/index.ts';
import { CHARACTERISTICS } from '../../../src/warhammer/profile.ts';
import { EQUIPMENT, HIRED, PRICES, WARBANDS } from './book.ts';

const SHORT = {
  combat: 'C',
  shooting: 'Sh',
  academic: 'A',
  strength: 'St',
  speed: 'Sp',
  'PSY-1': 'fear',
  'PSY-10': 'stupid',
  'PSY-13': 'no-psychology',
  'LARGE-1': 'large',
  'ANIM-1': 'animosity',
};
const ITEM_IDS = {
  club: ['club', 'mace', 'hammer'],
  '2H': ['double-handed-weapon'],
  light: ['light-armour'],
  heavy: ['heavy-armour'],
};
const COSTS = Object.fromEntries(
  PRICES.map((line) => line.split(/[ +]/)).map(([id, cost]) => [id, Number(cost)]),
);

const isInRulebook = ({ grade, famous }) => grade === 'core' && !famous;
const words = (text) => text.split(' ').filter(Boolean);
const cellsOf = (line) => line.split('|').map((cell) => cell.trim());
const short = (ids) => ids.map((id) => SHORT[id] ?? id);
const profileOf = ({ profile }) => CHARACTERISTICS.map((key) => profile[key]).join(' ');

function pricesOf(list, rules) {
  const all = words(EQUIPMENT[list]).flatMap((word) => {
    const [name, price] = word.split('=');
    return (ITEM_IDS[name] ?? [name]).map((id) => [id, Number(price ?? COSTS[id])]);
  });
  return Object.fromEntries(all.filter(([id]) => !rules.includes(`no:${ITEMS[id].category}`)));
}

/** His rules and his limits, in the book's shorthand. */
function rulesOf(entry) {
  const {
    rules,
    never = [],
    gifts,
    limitedBy,
    talent,
    promotedSkillLists,
    upkeep,
    grudge,
    rank,
  } = entry;
  return [
    ...short(rules),
    ...never.map((category) => `no:${category}`),
    ...['neverLeader', 'slowLearner', 'anyGroupSize'].filter((flag) => entry[flag]),
    gifts && `${gifts.category}s:${gifts.min}`,
    limitedBy && `per:${limitedBy.each}`,
    talent && `talent:${talent}`,
    promotedSkillLists && `promoted:${short(promotedSkillLists)}`,
    rank !== 'hiredSword' && upkeep && `upkeep:${upkeep}`,
    grudge && `grudge:${grudge.race},${grudge.upkeep}`,
  ]
    .filter(Boolean)
    .sort();
}

describe.each(Object.keys(WARBANDS))('%s', (id) => {
  const { gold, minSize, maxSize, entries } = LISTS[id];
  const [heading, ...rows] = WARBANDS[id].split('\n');

  it('has the book’s gold, size and hired swords', () => {
    const hires = hiredSwordsOf(LISTS[id])
      .filter(isInRulebook)
      .map(({ kind }) => kind.split('-')[0]);
    expect([[gold, maxSize, ...hires].join(' '), minSize]).toEqual([heading, 3]);
  });

  it('has the book’s entries', () => {
    const ours = entries.map((entry) => [
      entry.title,
      entry.rank,
      [entry.max ?? '-', entry.cost, entry.experience, profileOf(entry)].join(' | '),
      entry.equipment,
      short(entry.skillLists).join(' '),
      rulesOf(entry),
    ]);
    const printed = rows
      .map(cellsOf)
      .map(([title, max, cost, xp, profile, list, skills, rules]) => [
        title,
        max === '1!' ? 'leader' : skills ? 'hero' : 'henchman',
        [max.replace('!', ''), cost, xp, profile].join(' | '),
        pricesOf(list, rules),
        skills.replace('X', id),
        words(rules).sort(),
      ]);
    expect(ours).toEqual(printed);
  });
});

it('has the book’s hired swords', () => {
  const ours = HIRED_SWORDS.filter(isInRulebook).map((sword) => [
    sword.title,
    [sword.cost, sword.upkeep, sword.rating].join(' '),
    profileOf(sword),
    sword.kits[0].toSorted(),
    short(sword.skillLists).join(' '),
    rulesOf(sword),
  ]);
  const printed = HIRED.split('\n')
    .map(cellsOf)
    .map(([title, fees, profile, kit, skills, rules]) => [
      title,
      fees,
      profile,
      words(kit).sort(),
      skills,
      words(rules).sort(),
    ]);
  expect(ours).toEqual(printed);
});

it('prices what is in the books as they do', () => {
  const price = ({ id, cost, dice, rarity }) =>
    `${id} ${cost}${dice ? `+${dice.count}D6${dice.times > 1 ? `x${dice.times}` : ''}` : ''}${rarity ? ` R${rarity}` : ''}`;
  // The book has only the first lists' items.
  const forSale = Object.values(ITEMS).filter(
    ({ id }) => id in COSTS || id.replace(/^(gromril|ithilmar)-/, '') in COSTS,
  );
  const forged = forSale.flatMap(({ id, category }) => {
    const [, metal, steel] = /^(gromril|ithilmar)-(.*)/.exec(id) ?? [];
    if (!metal || category !== 'melee') return [];
    return metal === 'gromril' ? `${id} ${4 * COSTS[steel]} R11` : `${id} ${3 * COSTS[steel]} R9`;
  });
  expect(forSale.map(price).sort()).toEqual([...PRICES, ...forged].sort());
});
