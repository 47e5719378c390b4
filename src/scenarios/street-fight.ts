import {
  award,
  choose,
  defineLeaving,
  defineRule,
  defineScenario,
  defineStep,
  deployIn,
  edgeAfter,
  edgeZone,
  enemiesOf,
  exitBy,
  exitFor,
  isEngaged,
  isHero,
  isSteady,
  rollForFirstTurn,
  rollForSetUp,
  whoSetsUp,
  winBy,
  type Battle,
  type Objective,
  type SpecialRule,
  type Warrior,
} from '../kit/index.ts';
import {
  boxAt,
  inchesFrom,
  layStreet,
  sketchOfEdge,
  stripAlong,
  withPieces,
} from '../kit/table.ts';
import { membersOf, runOf } from '../kit/warriors.ts';

const SIDES = [0, 1];
const ENDS = ['west', 'east'] as const;

const theStreet = defineRule({
  id: 'STREET-1',
  name: 'The street',
  explanation:
    'The buildings stand wall to wall along one street, which may wind. Warriors may enter them, but not the ruins behind.',
  says: 'The street is laid out',
});

const facingEnds = defineRule({
  id: 'STREET-2',
  name: 'Deployment',
  explanation: 'The warbands set up within 6" of opposite ends of the street.',
  ruling: 'Whoever sets up first picks his end.',
  says: '{side|takes|take} the {edge} end',
});

const firstOut = defineRule({
  id: 'STREET-4',
  name: 'The first one out',
  explanation: 'The first Hero of either warband to leave by the far end earns 1 experience.',
});

const countIn = (battle: Battle, side: number, place: Warrior['place']): number =>
  membersOf(battle, side).filter((who) => who.place === place).length;

const passing: SpecialRule = defineLeaving({
  id: 'STREET-3',
  name: 'Getting past',
  explanation:
    'Warriors leave only by the enemy’s end of the street. A warband wins once all that it has left are out. A warband that routs loses.',
  ruling:
    'At least one must have got out. Those who have are no casualties, and a leader among them still takes the Rout test. One who flees off either end is a casualty, as usual.',
  needs: [firstOut],
  due: [{ phase: 'Movement', text: 'A warrior who reaches the enemy’s end leaves.' }],
  says: '{who} gets out of the street',
  order: 'Leave the street',
  outlook: () => ({ text: 'You win once all are out', danger: 0 }),
  left(who, battle, ctx) {
    const heroes = battle.warriors.filter((each) => each.place === 'escaped' && isHero(each));
    if (isHero(who) && heroes.length === 1) award(ctx, who, 'First out of the street');
  },
  judges(battle, ctx) {
    const side = SIDES.find(
      (seat) => countIn(battle, seat, 'table') === 0 && countIn(battle, seat, 'escaped') > 0,
    );
    if (side !== undefined) winBy(battle, ctx, side, passing, 'gets past', 'get past');
  },
  meter(side, battle) {
    const value = countIn(battle, side, 'escaped');
    const of = value + countIn(battle, side, 'table');
    return battle.round > 0 ? { label: 'Out of the street', value, of } : undefined;
  },
});

const buildStreet = defineStep({
  title: 'Build the street',
  rules: [theStreet],
  map: ({ table: { width, depth } }) => ({
    zones: [4, depth - 4].map((y) => ({
      area: boxAt({ x: width / 2, y }, width / 2, 4),
      purpose: 'danger',
      label: 'Impassable ruins',
    })),
    measures: [],
    labels: [{ x: width / 2, y: depth / 2, text: 'Leave by the far end' }],
  }),
  play(battle, ctx) {
    battle.table = withPieces(battle.table, layStreet(battle.table, ctx.scenery));
    ctx.note({ rule: theStreet });
    return true;
  },
});

const pickEnds = defineStep({
  title: 'Roll for the ends',
  rules: [whoSetsUp],
  play(battle, ctx) {
    const side = rollForSetUp(ctx, 'the end');
    const { id: edge } = choose(
      ctx,
      { side, rule: facingEnds, prompt: 'Pick your end of the street.' },
      ENDS.map((id) => ({ id, label: `The ${id} end`, shows: sketchOfEdge(battle.table, id) })),
    );
    battle.sides[side]!.edge = edge;
    battle.sides[1 - side]!.edge = edgeAfter(edge, 2);
    battle.side = side;
    battle.regions = SIDES.map((seat) => exitBy(battle, seat, battle.sides[1 - seat]!.edge!));
    ctx.note({ rule: facingEnds, side, facts: { edge } });
    return true;
  },
});

const deploy = defineStep({
  title: 'Deploy',
  rules: [facingEnds],
  map: (battle) => ({
    zones: SIDES.map((side) => ({
      ...edgeZone(battle, side),
      area: stripAlong(battle.table, battle.sides[side]!.edge ?? ENDS[side]!, 6),
    })),
  }),
  play: (battle, ctx) =>
    [battle.side, 1 - battle.side].every((side) => {
      const edge = battle.sides[side]!.edge!;
      const prompt = `Place your warriors within 6" of the ${edge} end.`;
      const zone = { areas: [stripAlong(battle.table, edge, 6)], clearOfEnemies: 0 };
      return deployIn(battle, ctx, { side, rule: facingEnds, prompt }, zone);
    }),
});

function inchesToGo({ table, sides }: Battle, side: number, who: Warrior): number {
  return inchesFrom(table, sides[1 - side]!.edge!, who);
}

/** The turns until the last of a warband could be out. */
function turnsLeft(battle: Battle, side: number): number {
  let most = 0;
  for (const who of membersOf(battle, side)) {
    if (who.place !== 'table') continue;
    const delay = (isEngaged(battle, who) ? 3 : 0) + (isSteady(who) ? 0 : 2);
    most = Math.max(most, inchesToGo(battle, side, who) / Math.max(1, runOf(who)) + delay);
  }
  return most + (side === battle.side ? 0 : 0.5);
}

/** A warband fights, unless it has got past the enemy and would win the race. */
function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const { side } = warrior;
  const rear = Math.max(
    ...membersOf(battle, side).map((who) =>
      who.place === 'table' ? inchesToGo(battle, side, who) : 0,
    ),
  );
  const isBarred = enemiesOf(battle, warrior).some(
    (enemy) => isSteady(enemy) && inchesToGo(battle, side, enemy) < rear,
  );
  const isRacing = !isBarred && turnsLeft(battle, side) < turnsLeft(battle, 1 - side);
  return isRacing ? { goal: exitFor(battle, warrior), urgent: true } : undefined;
}

/** The race counts only once a warband is within a few turns of winning it. */
function prospects(side: number, battle: Battle): number {
  const worthTo = (seat: number): number => 2 * Math.max(0, 3.5 - turnsLeft(battle, seat));
  return worthTo(side) - worthTo(1 - side);
}

export const streetFight = defineScenario({
  id: 'street-fight',
  title: 'Street Fight',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'Two warbands turn into one narrow street from its two ends. There is no way round, and neither will go back.',
  howToWin: 'Get all your remaining warriors out by the far end, or rout the enemy.',
  size: { width: 48, depth: 32 },
  rules: [],
  inForce: [passing],
  setUp: [buildStreet, pickEnds, deploy, rollForFirstTurn],
  objective,
  prospects,
});
