import {
  choose,
  defineRule,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployIn,
  isHero,
  leaderOf,
  placeTerrain,
  rollForSetUp,
  setCounter,
  TERRAIN_OPTION,
  whoSetsUp,
  win,
  type Battle,
  type SpecialRule,
  type Warrior,
} from '../kit/index.ts';
import { boxAt, type Rect } from '../kit/table.ts';
import { membersOf } from '../kit/warriors.ts';

const SIDES = [0, 1];
/** Clockwise, so that each faces the next but one. */
const QUARTERS = ['north-west', 'north-east', 'south-east', 'south-west'];

const facingQuarters = defineRule({
  id: 'CHANCE-1',
  name: 'Deployment',
  explanation:
    'The first player picks a quarter of the table and sets up in it. The other sets up in the quarter that is diagonally opposite, 14" or more from every enemy.',
  says: '{side|takes|take} the {quarter} quarter',
});

const reacting = defineRule({
  id: 'CHANCE-2',
  name: 'First turn',
  explanation: 'Each player rolls a D6 and adds his leader’s Initiative. The higher goes first.',
  ruling: 'Ties are rolled again. With no leader in the battle, the best Initiative is added.',
  says: '{side|rolls|roll} for the first turn',
});

const laden = defineRule({
  id: 'CHANCE-3',
  name: 'The day’s takings',
  explanation: 'Each warband is carrying D3 shards of wyrdstone.',
  says: '{side|rolls|roll} for the shards carried',
});

const carriedBy = ({ counters }: Battle, side: number): number =>
  counters[`${laden.id}/${side}`] ?? 0;

/** What a warband would take home if the battle ended now. */
function shardsOf(battle: Battle, side: number): number {
  const fallenOf = (seat: number): Warrior[] =>
    membersOf(battle, seat).filter((who) => isHero(who) && who.place === 'outOfAction');
  const ours = battle.warriors.filter(({ owner }) => owner === side).map(({ id }) => id);
  const felled = fallenOf(1 - side).filter(({ felledBy }) => ours.includes(felledBy ?? ''));
  const kept = Math.max(0, carriedBy(battle, side) - fallenOf(side).length);
  return kept + Math.min(carriedBy(battle, 1 - side), felled.length);
}

const spilling: SpecialRule = defineSpecialRule({
  id: 'CHANCE-4',
  name: 'Ending the game',
  explanation:
    'The first warband to rout loses. A warband loses one of the shards that it brought for each of its Heroes who is out of action. It gains one for each enemy Hero that it takes out, up to the number that the enemy brought.',
  meter(side, battle) {
    const of = carriedBy(battle, 0) + carriedBy(battle, 1);
    return of > 0 ? { label: 'Shards', value: shardsOf(battle, side), of } : undefined;
  },
  battleEnds(_winners, battle, ctx) {
    for (const side of SIDES) {
      const count = shardsOf(battle, side);
      if (count > 0) win(battle, ctx, { side, kind: 'wyrdstone', name: 'Wyrdstone', count });
    }
  },
});

function quarter({ table: { width, depth } }: Battle, index: number): Rect {
  const name = QUARTERS[index % QUARTERS.length]!;
  const x = width * (name.endsWith('west') ? 0.25 : 0.75);
  const y = depth * (name.startsWith('north') ? 0.25 : 0.75);
  return boxAt({ x, y }, width / 4, depth / 4);
}

/** The counter holds the first seat's. */
function quarterOf(battle: Battle, side: number): Rect {
  return quarter(battle, (battle.counters[facingQuarters.id] ?? 0) + 2 * side);
}

const countShards = defineStep({
  title: 'Roll for the shards carried',
  rules: [laden],
  play(battle, { dice }) {
    for (const side of SIDES)
      setCounter(battle, `${laden.id}/${side}`, dice.d3({ rule: laden, side }));
    return true;
  },
});

const pickQuarters = defineStep({
  title: 'Roll for the quarters',
  rules: [whoSetsUp],
  play(battle, ctx) {
    const side = rollForSetUp(ctx, 'the quarter');
    const options = QUARTERS.map((id, index) => {
      const area = quarter(battle, index);
      const shows = { at: { x: area.x, y: area.y }, areas: [area] };
      return { id, label: `The ${id} quarter`, shows, index };
    });
    const asking = { side, rule: facingQuarters, prompt: 'Pick your quarter of the table.' };
    const { id, index } = choose(ctx, asking, options);
    setCounter(battle, facingQuarters.id, index + 2 * side);
    battle.side = side;
    ctx.note({ rule: facingQuarters, side, facts: { quarter: id } });
    return true;
  },
});

const deploy = defineStep({
  title: 'Deploy',
  rules: [facingQuarters],
  map: (battle) => ({
    zones: SIDES.map((side) => ({ area: quarterOf(battle, side), side, label: 'Deploy' })),
  }),
  play: (battle, ctx) =>
    [battle.side, 1 - battle.side].every((side) => {
      const area = quarterOf(battle, side);
      const apart = side === battle.side ? '' : ', 14" or more from every enemy';
      const prompt = `Place your warriors in your quarter${apart}.`;
      const zone = { areas: [area], clearOfEnemies: 14, suggested: { x: area.x, y: area.y } };
      return deployIn(battle, ctx, { side, rule: facingQuarters, prompt }, zone);
    }),
});

function initiativeOf(battle: Battle, side: number): number {
  const leader = leaderOf(battle, side);
  return Math.max(...(leader ? [leader] : membersOf(battle, side)).map((w) => w.card.profile.I));
}

const rollToReact = defineStep({
  title: 'Roll for the first turn',
  rules: [reacting],
  play(battle, { dice }) {
    battle.firstSide = dice.rollOff(SIDES, (side) => {
      const modifiers = [{ name: 'Initiative', value: initiativeOf(battle, side) }];
      return { rule: reacting, side, modifiers };
    });
    return true;
  },
});

export const chanceEncounter = defineScenario({
  id: 'chance-encounter',
  title: 'Chance Encounter',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'Two warbands are trudging home with the day’s wyrdstone when they walk into each other. Neither is ready for it.',
  howToWin: 'Rout the enemy. Win or lose, each enemy Hero that you take out is worth a shard.',
  rules: [],
  inForce: [spilling],
  options: [TERRAIN_OPTION],
  setUp: [placeTerrain, countShards, pickQuarters, deploy, rollToReact],
});
