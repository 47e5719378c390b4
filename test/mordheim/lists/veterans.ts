import { bots } from '../../../src/bots/index.ts';
import { inlineContext } from '../../../src/engine/context.ts';
import { facesFrom } from '../../../src/engine/dice.ts';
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
import { Journal } from '../../../src/session/journal.ts';
import { narrate, narrationText } from '../../../src/session/narrate.ts';
import { defaultOf } from '../../../src/session/setup.ts';
import { faultsIn } from '../../../src/cli/conformance/play.ts';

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

/** Plays a game between bots, and throws at an illegal answer, an overlap or an event with no words. */
export function playChecked(scenario, warbands, bot, seed: number, { rounds, options = {} }) {
  const defaults = scenario.options.map((option) => [option.key, defaultOf(option, 2)]);
  const state = scenario.start(warbands, { ...Object.fromEntries(defaults), ...options });
  const thoughts = Random.seeded(seed, 1, 'bots');
  const journal = new Journal(scenario);
  const ctx = inlineContext(state, {
    faces: facesFrom(Random.seeded(seed, 1, 'dice')),
    scenery: Random.seeded(seed, 1, 'terrain'),
    answer: (decision) => bots[bot](state, decision, thoughts),
    witness: (about, roll) => journal.addEvent(state, about, roll),
  });
  for (let steps = 0; !state.result && state.round <= rounds; steps++) {
    scenario.step(state, ctx);
    const [fault] =
      steps > 20_000 ? ['It goes round in circles.'] : faultsIn(scenario.scene(state));
    if (fault)
      throw new Error(`${fault} After: ${journal.events.slice(-4).map(({ rule }) => rule)}`);
  }
  const scene = scenario.scene(state);
  const lines = journal.events.map((event) => narrationText(narrate(event, scene)));
  const garbled = lines.find((line) => /[?{}]|undefined|NaN/.test(line));
  if (garbled) throw new Error(`An event is not put into words: ${garbled}`);
  return scenario.stateShape.parse(state);
}
