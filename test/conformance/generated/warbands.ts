import type { Random } from '../../../src/engine/random.ts';
import {
  EXPLORATION_RULES,
  HIRED_SWORDS,
  INJURY_RULES,
  ITEMS,
  LISTS,
  SKILLS,
  SPELL_LISTS,
} from '../../../src/mordheim/lists/index.ts';
import { emptyRoster, warbandOf, withMember } from '../../../src/mordheim/roster/index.ts';
import { MOST_WARRIORS } from '../../../src/mordheim/scenario.ts';

const ALL_SKILLS = Object.values(SKILLS).flatMap((skills) => skills.map(({ id }) => id));
const ALL_SPELLS = Object.values(SPELL_LISTS).flatMap(({ spells }) => spells);

export function some(random: Random, from: readonly string[], most: number) {
  return random.shuffled(from).slice(0, random.int(0, most));
}

/** Advances up to his race's limits, and sometimes the loss of a point to an injury. */
function seasoned(random: Random, { profile, maximum }) {
  const own = { ...profile };
  for (const key of some(random, Object.keys(own), 4))
    own[key] = random.int(own[key], Math.max(own[key], maximum?.[key] ?? 0));
  for (const key of some(random, ['M', 'WS', 'BS', 'T', 'I', 'Ld'], 1))
    own[key] = Math.max(1, own[key] - 1);
  return own;
}

function recruit(random: Random, entry, count: number) {
  const { kind, title, rank, profile, spellList } = entry;
  return {
    name: title,
    kind,
    rank: rank === 'leader' ? 'hero' : rank,
    count,
    profile,
    equipment: entry.kits ? random.pick(entry.kits) : some(random, Object.keys(entry.equipment), 4),
    spells: spellList ? [random.pick(SPELL_LISTS[spellList].spells)] : [],
  };
}

/** With skills, spells and items from anywhere, as an imported roster may have. */
function veteran(random: Random, entry, count: number) {
  const fresh = recruit(random, entry, count);
  const profile = seasoned(random, entry);
  if (entry.rank === 'henchman') return { ...fresh, profile };
  return {
    ...fresh,
    profile,
    equipment: [...fresh.equipment, ...some(random, Object.keys(ITEMS), 5)],
    skills: some(random, ALL_SKILLS, 5),
    spells: [...new Set([...fresh.spells, ...some(random, ALL_SPELLS, 1)])],
    injuries: some(random, Object.values(INJURY_RULES), 1),
    gains: random.chance(0.1) ? some(random, Object.values(EXPLORATION_RULES), 2) : [],
    enmities: [{ leader: true }],
  };
}

function sizeOf(random: Random, { minSize, maxSize }) {
  if (random.chance(0.8)) return random.int(minSize, maxSize);
  return random.pick([1, 2, minSize, maxSize, MOST_WARRIORS]);
}

/** A warband of any list and size, which need not be legal. One in four is newly raised. */
export function generatedWarband(random: Random) {
  const list = random.pick(Object.values(LISTS));
  const enlist = random.chance(0.25) ? recruit : veteran;
  const [leader, ...others] = list.entries;
  const henchmen = others.filter(({ rank }) => rank === 'henchman');
  const size = sizeOf(random, list);
  const singles = [leader, ...random.shuffled([...others, random.pick(HIRED_SWORDS)])];
  let roster = emptyRoster(list.name, list.id);
  for (let models = 0; models < size;) {
    const entry = singles.shift() ?? random.pick(henchmen);
    const most = entry.rank === 'henchman' ? Math.min(entry.max ?? 5, size - models) : 1;
    const count = random.int(1, most);
    const member = enlist(random, entry, count);
    roster = withMember(roster, { ...member, name: `${member.name} ${models + 1}` });
    models += count;
  }
  return warbandOf({ ...roster, leader: roster.members[0].id });
}
