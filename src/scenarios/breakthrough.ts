import {
  askForEdge,
  award,
  defineRule,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployAlongEdge,
  deployIn,
  edgeAfter,
  edgeZone,
  has,
  isEngaged,
  isSteady,
  nearest,
  placeTerrain,
  TERRAIN_OPTION,
  warriorsOf,
  winBy,
  type Battle,
  type Objective,
  type SpecialRule,
  type Warrior,
} from '../kit/index.ts';
import {
  baseAt,
  between,
  distance,
  inchesOutside,
  measure,
  nearestIn,
  stripAlong,
  type Spot,
} from '../kit/table.ts';
import { isStanding, runOf } from '../kit/warriors.ts';

const [ATTACKER, DEFENDER] = [0, 1];
const [NEEDED, LINE, APART] = [2, 2, 14];

const pickingEdge = defineRule({
  id: 'BREAK-1',
  name: 'The attacker’s edge',
  explanation:
    'Both roll a D6, and the higher picks the attacker’s edge. The facing one is the defender’s.',
  says: '{side|rolls|roll} to pick the attacker’s edge',
});

const blocking = defineRule({
  id: 'BREAK-2',
  name: 'Deployment',
  explanation:
    'The attacker sets up first, within 8" of his edge, and has the first turn. The defender sets up anywhere that is 14" or more from every attacker.',
});

const inchesLeft = ({ regions }: Battle, who: Warrior): number =>
  inchesOutside(regions[0]!.area, who) - who.radius;

function through(battle: Battle): Warrior[] {
  return battle.warriors.filter(
    (who) => who.side === ATTACKER && isStanding(who) && inchesLeft(battle, who) <= 0,
  );
}

const breaking: SpecialRule = defineSpecialRule({
  id: 'BREAK-3',
  name: 'Breaking through',
  explanation:
    'The attacker wins as soon as two of his warriors stand within 2" of the defender’s edge. Each of them earns 1 experience, a Henchman for his whole group. A warband that routs loses.',
  ruling: 'One who is fleeing does not count. One who is there alone at the end earns nothing.',
  due: [{ phase: 'Movement', text: 'Two attackers within 2" of the far edge win.' }],
  says: '{who} breaks through',
  judges(battle, ctx) {
    const winners = through(battle).filter(isSteady);
    if (winners.length < NEEDED) return;
    for (const who of winners) {
      ctx.note({ rule: breaking, who });
      if (!has(who, 'noExperience')) award(ctx, who, 'Breaks through');
    }
    winBy(battle, ctx, ATTACKER, breaking, 'breaks through', 'break through');
  },
  meter: (side, battle) =>
    side === ATTACKER && battle.round > 0
      ? { label: 'Through', value: through(battle).filter(isSteady).length, of: NEEDED }
      : undefined,
});

const pickEdge = defineStep({
  title: 'Roll for the attacker’s edge',
  rules: [pickingEdge],
  play(battle, ctx) {
    const side = ctx.dice.rollOff([0, 1], (seat) => ({ rule: pickingEdge, side: seat }));
    const prompt = 'Pick the edge that the attacker starts from.';
    const edge = askForEdge(battle, ctx, { side, rule: pickingEdge, prompt });
    Object.assign(battle.sides[ATTACKER]!, { role: 'attacker', edge });
    Object.assign(battle.sides[DEFENDER]!, { role: 'defender', edge: edgeAfter(edge, 2) });
    battle.firstSide = ATTACKER;
    const area = stripAlong(battle.table, edgeAfter(edge, 2), LINE);
    battle.regions = [{ id: 'line', name: 'The far edge', purpose: 'home', side: ATTACKER, area }];
    return true;
  },
});

const deploy = defineStep({
  title: 'Deploy',
  rules: [blocking],
  map(battle) {
    const { table, sides } = battle;
    const edge = sides[DEFENDER]!.edge ?? 'north';
    const area = stripAlong(table, edge, table.depth - 8 - APART);
    const attackers = { ...edgeZone(battle, ATTACKER), label: 'Attacker' };
    const line = { area: stripAlong(table, edge, LINE), purpose: 'exit' } as const;
    const zones = [attackers, { area, side: DEFENDER, label: 'Defender' }, line];
    const gaps = [measure(8, 40, 8, 48), measure(8, 40 - APART, 8, 40), measure(8, 0, 8, LINE)];
    return { zones, ...(edge === 'north' && { measures: gaps }) };
  },
  play(battle, ctx) {
    const { table, sides } = battle;
    if (!deployAlongEdge(battle, ctx, { side: ATTACKER, rule: blocking }, 8)) return false;
    const prompt = 'Place your warriors anywhere 14" or more from every attacker.';
    const { x, y } = stripAlong(table, sides[DEFENDER]!.edge!, 36);
    const areas = [stripAlong(table, 'north', table.depth)];
    const zone = { areas, clearOfEnemies: APART, suggested: { x, y } };
    return deployIn(battle, ctx, { side: DEFENDER, rule: blocking, prompt }, zone);
  },
});

/** The turns that he needs to get through, with some for whatever holds him up. */
function turnsLeft(battle: Battle, who: Warrior): number {
  const delay = (isEngaged(battle, who) ? 2 : 0) + (isSteady(who) ? 0 : 2);
  return Math.max(0, inchesLeft(battle, who)) / Math.max(1, runOf(who)) + delay;
}

function freeOf(battle: Battle, side: number): Warrior[] {
  return warriorsOf(battle, side).filter((who) => isSteady(who) && !isEngaged(battle, who));
}

/** Well over the line, since a bot stops a hair short of its goal. */
function aheadOf({ table, sides }: Battle, { x, y }: Warrior): Spot {
  return nearestIn(stripAlong(table, sides[DEFENDER]!.edge!, LINE / 2), { x, y, z: 0 });
}

/** The guards who could get to him before his last move, if he ran straight for it. */
function catchersOf(battle: Battle, runner: Warrior, guards: readonly Warrior[]): Warrior[] {
  const turns = Math.ceil(turnsLeft(battle, runner));
  const stops = Array.from({ length: Math.max(0, turns - 1) }, (_, i) =>
    between(runner, aheadOf(battle, runner), (i + 1) / turns),
  );
  return guards.filter((guard) =>
    stops.some((stop, i) => distance(guard, stop) <= (i + 1) * runOf(guard)),
  );
}

/**
 * Attackers fight their way forward. One runs if nobody can catch him, or if he and another each
 * have one guard at most to pass. Defenders go after any who get by.
 */
function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const mine = inchesLeft(battle, warrior);
  const attackers = freeOf(battle, ATTACKER);
  if (warrior.side === DEFENDER) {
    const goal = nearest(
      warrior,
      attackers.filter((who) => inchesLeft(battle, who) < mine),
    );
    return goal && { goal, urgent: false };
  }
  if (mine <= 0) return { goal: warrior, urgent: true };
  const guards = freeOf(battle, DEFENDER);
  const threatTo = (who: Warrior): number => catchersOf(battle, who, guards).length;
  const threat = attackers.includes(warrior) ? threatTo(warrior) : Infinity;
  const urgent =
    threat === 0 ||
    (threat === 1 && attackers.filter((who) => threatTo(who) <= 1).length >= NEEDED);
  return { goal: baseAt(aheadOf(battle, warrior), 0), urgent };
}

/** The second runner decides it, and counts for more the nearer he is. */
function prospects(side: number, battle: Battle): number {
  const turns = warriorsOf(battle, ATTACKER).map((who) => turnsLeft(battle, who));
  const [, second = Infinity, third = Infinity] = turns.sort((a, b) => a - b);
  return (side === ATTACKER ? 1 : -1) * (7 / (1 + second) + 3 / (1 + third));
}

export const breakthrough = defineScenario({
  id: 'breakthrough',
  title: 'Breakthrough',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'The first warband is on its way to a rich seam of wyrdstone. The second has got ahead of it, and bars the way.',
  howToWin:
    'The attacker must get two warriors to the far edge. Either side wins by routing the other.',
  rules: [],
  inForce: [breaking],
  options: [TERRAIN_OPTION],
  roles: ['attacker', 'defender'],
  setUp: [placeTerrain, pickEdge, deploy],
  objective,
  prospects,
});
