import {
  buildingsOf,
  defineRule,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployWarbands,
  endBattle,
  enemiesOf,
  holderOf,
  holding,
  indoors,
  isInside,
  isSteady,
  middleOfTable,
  nearest,
  noRoutTests,
  objectiveAt,
  onTable,
  pickEdges,
  placeTerrain,
  rollForFirstTurn,
  spaceOf,
  TERRAIN_OPTION,
  warriorsOf,
  whoHolds,
  winBy,
  type Battle,
  type Objective,
  type SpecialRule,
  type Warrior,
} from '../kit/index.ts';
import { inchesOutside, isPlaced, type Area } from '../kit/table.ts';
import { runOf } from '../kit/warriors.ts';

const SIDES = [0, 1];
const ROUNDS = 8;

const marking = defineRule({
  id: 'OCCUPY-1',
  name: 'The buildings',
  explanation:
    'D3+2 buildings are fought for: the one nearest to the middle of the table, then the next nearest, and so on.',
  ruling: 'If the table has too few, all of them are.',
  says: 'Two buildings are worth holding, and D3 more',
});

const occupying: SpecialRule = defineSpecialRule({
  id: 'OCCUPY-2',
  name: 'Ending the game',
  explanation:
    'After eight turns each, the warband that holds more of the marked buildings wins, and equal numbers are a draw. If one routs, the other holds them all.',
  needs: [holding],
  due: [{ phase: 'Combat', text: 'After eight turns each, count the buildings.', isPlayed: true }],
  says: '{side|holds|hold} {count|building|buildings}',
  // The players are asked when it matters, and need not tell of each move.
  reports: () => [],
  notice: ({ regions }) => ({
    label: 'Buildings to hold',
    value: `${regions.length}, as round ${ROUNDS} ends`,
  }),
  judges(battle) {
    const holders = battle.regions.map(({ area }) => holderOf(battle, area));
    if (battle.regions.some(({ side }, i) => side !== holders[i]))
      battle.regions = battle.regions.map((region, i) => ({ ...region, side: holders[i]! }));
  },
  roundEnds(battle, ctx) {
    if (battle.round < ROUNDS) return;
    const holders = battle.regions.map((region) => whoHolds(battle, ctx, region));
    const held = SIDES.map((side) => holders.filter((holder) => holder === side).length);
    for (const side of SIDES) ctx.note({ rule: occupying, side, facts: { count: held[side] } });
    const side = SIDES.find((seat) => held[seat]! > held[1 - seat]!);
    if (side === undefined) endBattle(battle, ctx, [], occupying, 'Neither holds more buildings.');
    else winBy(battle, ctx, side, occupying, 'holds more buildings', 'hold more buildings');
  },
  meter(side, battle) {
    if (battle.round === 0 || !onTable(battle).some(isPlaced)) return undefined;
    const { regions, round } = battle;
    const value = regions.filter((region) => region.side === side).length;
    return { label: 'Buildings', value, of: regions.length, note: `Round ${round} of ${ROUNDS}` };
  },
});

const markBuildings = defineStep({
  title: 'Mark the buildings',
  rules: [marking],
  map: ({ table }) => ({ labels: [{ ...middleOfTable(table), text: 'Hold D3+2 buildings' }] }),
  play(battle, ctx) {
    const count = ctx.dice.d3({ rule: marking }) + 2;
    spaceOf(ctx).tell(`Number the ${count} buildings that are nearest to the middle, from 1`);
    battle.regions = buildingsOf(battle)
      .slice(0, count)
      .map((building, i) => objectiveAt(building, `Building ${i + 1}`));
    return true;
  },
});

/** The turns that he needs to get inside. */
function turnsTo(area: Area, who: Warrior): number {
  return Math.max(0, inchesOutside(area, who)) / Math.max(1, runOf(who));
}

/** The building that he is to keep: each, from the middle outwards, has the nearest who is left. */
function postOf(battle: Battle, warrior: Warrior): Area | undefined {
  let free = warriorsOf(battle, warrior.side).filter(isSteady);
  const [held, open] = [true, false].map((isOurs) =>
    battle.regions.filter(({ area }) => free.some((who) => isInside(area, who)) === isOurs),
  );
  for (const { area } of [...held!, ...open!]) {
    const keeper = free.find((who) => isInside(area, who)) ?? nearest(indoors(area), free);
    if (keeper === warrior) return area;
    free = free.filter((who) => who !== keeper);
  }
  return undefined;
}

/** One warrior keeps each building. The rest turn the enemy out, and at the last get a foot in a door. */
function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const post = postOf(battle, warrior);
  const areas = post ? [post] : battle.regions.map(({ area }) => area);
  const squatters = enemiesOf(battle, warrior).filter((w) => areas.some((a) => isInside(a, w)));
  const enemy = nearest(warrior, squatters);
  if (post && isInside(post, warrior)) return { goal: enemy ?? warrior, urgent: true };
  const area = post ?? (enemy && areas.find((each) => isInside(each, enemy)));
  if (!area) return undefined;
  const isLate = battle.round + turnsTo(area, warrior) > ROUNDS - 1;
  if (isLate && isInside(area, warrior)) return { goal: warrior, urgent: true };
  if (enemy && !isLate) return { goal: enemy, urgent: false };
  return { goal: indoors(area), urgent: true };
}

/** A building leans to whoever has warriors in it, or near enough to get there in time. */
function prospects(side: number, battle: Battle): number {
  const turnsLeft = ROUNDS + 1 - battle.round;
  let lead = 0;
  for (const { area } of battle.regions) {
    const claims = [0, 0];
    for (const who of onTable(battle)) {
      const turns = turnsTo(area, who);
      if (turns < turnsLeft && who.side >= 0)
        claims[who.side]! +=
          (isSteady(who) ? 1 : 0.4) * (turns > 0 ? 0.4 / (1 + turns * turns) : 1);
    }
    lead += Math.min(1.2, claims[side]!) - Math.min(1.2, claims[1 - side]!);
  }
  return 2 * lead;
}

export const occupy = defineScenario({
  id: 'occupy',
  title: 'Occupy',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'The houses in this quarter have never been looted. Whoever is standing in them at nightfall has the pick.',
  howToWin: 'Hold more of the marked buildings after eight turns. There are no Rout tests.',
  rules: [],
  inForce: [occupying, noRoutTests],
  options: [TERRAIN_OPTION],
  setUp: [placeTerrain, markBuildings, pickEdges, deployWarbands, rollForFirstTurn],
  objective,
  prospects,
});
