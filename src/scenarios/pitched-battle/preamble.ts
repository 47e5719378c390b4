import { choose, type ScenarioOption } from '../../kit/index.ts';
import {
  defineStep,
  edgeGates,
  isCharacter,
  special,
  sum,
  undergroundAdvance,
  type Battle,
  type Gate,
  type Unit,
} from '../../kit/regiments.ts';

export const PREAMBLE: ScenarioOption = {
  key: 'preamble',
  name: 'After Into the Depths',
  explanation:
    'Who won it. After "dwarfs", an Ogre unit arrives on turn 2. After "ogres", one may use Underground Advance.',
  values: ['none', 'dwarfs', 'ogres'],
};

/** The first seat has the south edge. */
export function homeEdge({ side }: Unit, battle: Battle): Gate[] {
  const [north, , south] = edgeGates(battle);
  return [side === 0 ? south : north];
}

export const delayed = special({
  id: 'DEPTHS-8.late',
  name: 'The preamble',
  explanation:
    'After a Dwarf win in the Underway, an Ogre unit worth a tenth of its army comes on at its own edge in turn 2. After an Ogre win, one may use Underground Advance.',
  ruling:
    'The Ogre player picks, and a character only if the army has nothing else to deploy. If no unit is worth a tenth, it is the dearest.',
  outcomes: {
    dwarfs: '{who|is|are} delayed until turn 2',
    ogres: '{who|is|are} coming by the tunnels',
  },
  arrives: (_, { round }) => round >= 2,
  gates: homeEdge,
});

export const applyPreamble = defineStep({
  title: 'After Into the Depths, hold a unit back',
  rules: [delayed],
  play(battle, ctx) {
    const outcome = battle.options['preamble'];
    if (outcome === 'none') return true;
    const side = battle.sides.findIndex(({ list }) => list === 'ogres');
    const army = battle.units.filter((unit) => unit.side === side);
    const waiting = army.filter((unit) => unit.place === 'waiting');
    if (waiting.length === 0) return true;
    const regiments = waiting.filter((unit) => !isCharacter(unit));
    const units = regiments.length > 0 ? regiments : waiting;
    const late = outcome === 'dwarfs';
    const tenth = sum(army, ({ cost }) => cost) / 10;
    const least = Math.min(tenth, Math.max(...units.map(({ cost }) => cost)));
    const options = units
      .filter(({ cost }) => !late || cost >= least)
      .map((unit) => {
        const worth = late ? -unit.cost : Math.min(unit.cost, 2 * least - unit.cost) + 1000;
        return {
          id: unit.id,
          label: unit.name,
          who: unit.id,
          worth,
          unit: unit as Unit | undefined,
        };
      })
      .sort((a, b) => b.worth - a.worth);
    const nobody = { id: 'none', label: 'None', worth: 0, unit: undefined };
    const prompt = late ? 'Which unit arrives late?' : 'Which unit comes by the tunnels?';
    const { unit } = choose(
      ctx,
      { side, rule: delayed, prompt },
      late ? options : [...options, nobody],
    );
    if (!unit) return true;
    unit.place = 'reserve';
    unit.entrance = (late ? delayed : undergroundAdvance).id;
    ctx.note({
      rule: delayed,
      who: unit,
      outcome,
      ruled: isCharacter(unit) || (late && least < tenth),
    });
    return true;
  },
});
