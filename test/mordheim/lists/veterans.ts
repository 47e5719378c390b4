import { Random } from '../../../src/engine/random.ts';
import { cardOf } from '../../../src/mordheim/lists/list.ts';
import {
  EXPLORATION_RULES,
  HIRED_SWORDS,
  INJURY_RULES,
  ITEMS,
  LISTS,
  SKILLS,
  SPELL_LISTS,
} from '../../../src/mordheim/lists/index.ts';

const RULES = [
  ...Object.values(SKILLS).flatMap((skills) => skills.map(({ id }) => id)),
  ...Object.values(INJURY_RULES),
  ...Object.values(EXPLORATION_RULES),
  'disinherited',
];
const SPELLS = Object.values(SPELL_LISTS).flatMap(({ spells }) => spells);

/** A warband of every entry in a list, with skills, spells and kit from anywhere: far stranger than a legal one. */
export function veterans(list: string, seed: number) {
  const random = Random.seeded(seed, 0, 'terrain');
  const some = (from, most) => random.shuffled(from).slice(0, random.int(0, most));
  const entries = [...LISTS[list].entries, random.pick(HIRED_SWORDS)];
  const cards = entries.map((entry, i) => {
    const card = cardOf(entry, `${entry.title} ${i + 1}`);
    const own = entry.kits?.[0] ?? some(Object.keys(entry.equipment), 3);
    if (entry.rank === 'henchman') return { ...card, equipment: own };
    return {
      ...card,
      equipment: [...own, ...some(Object.keys(ITEMS), 6)],
      rules: [...card.rules, ...some(RULES, 5)],
      spells: some(SPELLS, 2),
      enmities: [{ leader: true }],
    };
  });
  return { id: list, name: LISTS[list].name, description: '', cards };
}
