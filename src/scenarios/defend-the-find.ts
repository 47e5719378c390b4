import {
  beingInside,
  defineRule,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployIn,
  indoors,
  isHero,
  isInside,
  middleOfTable,
  objectiveAt,
  onTable,
  placeBuilding,
  placeTerrain,
  spaceOf,
  TERRAIN_OPTION,
  win,
  winBy,
  type Battle,
  type Objective,
  type SpecialRule,
  type Warrior,
} from '../kit/index.ts';
import { boxAt, EDGES, inchesTo, isPlaced, stripAlong, type Rect } from '../kit/table.ts';
import { isStanding, membersOf, runOf } from '../kit/warriors.ts';

const REACH = 6;
const MOST_SHARDS = 3;

const theFind = defineRule({
  id: 'FIND-1',
  name: 'The find',
  explanation: 'The first building goes in the middle of the table. It is the objective.',
});

const whoDefends = defineRule({
  id: 'FIND-2',
  name: 'Who defends',
  explanation:
    'The warband with fewer warriors defends, and equal ones roll off. The attacker has the first turn.',
  ruling: 'The higher roll defends.',
  says: '{side|rolls|roll} to defend',
});

const surrounding = defineRule({
  id: 'FIND-3',
  name: 'Deployment',
  explanation:
    'The defender sets up first, in the building or within 6" of it. The attacker then sets up within 6" of any table edges, and may split his warband.',
});

const findOf = ({ regions }: Battle): Rect => regions[0]!.area as Rect;
const attackerOf = ({ firstSide }: Battle): number => firstSide;
const inchesOff = (battle: Battle, who: Warrior): number =>
  inchesTo(findOf(battle), who) - who.radius - REACH;

function countNear(battle: Battle, side: number): number {
  const counts = (who: Warrior): boolean =>
    who.side === side && isStanding(who) && inchesOff(battle, who) <= 0;
  return battle.warriors.filter(counts).length;
}

const taking: SpecialRule = defineSpecialRule({
  id: 'FIND-4',
  name: 'Taking the find',
  explanation:
    'The attacker wins if, as any turn of the defender’s ends, he has more standing warriors within 6" of the building. A warband that routs loses.',
  ruling: 'The 6" run from its outer walls, at any height.',
  due: [{ phase: 'Combat', text: 'After the defender’s turn, count heads.', isPlayed: true }],
  says: 'Within 6" of the find: {attackers|attacker|attackers} and {defenders|defender|defenders}',
  // The players are asked when it matters, and need not tell of each move.
  reports: () => [],
  roundEnds(battle, ctx) {
    const query = { rule: taking, prompt: 'Who is standing within 6" of the building?' };
    const standing = onTable(battle).filter(isStanding);
    const near = spaceOf(ctx).which(query, standing, (who) => inchesOff(battle, who) <= 0);
    const side = attackerOf(battle);
    const attackers = near.filter((who) => who.side === side).length;
    const defenders = near.filter((who) => who.side === 1 - side).length;
    ctx.note({ rule: taking, facts: { attackers, defenders } });
    if (attackers > defenders) winBy(battle, ctx, side, taking, 'takes the find', 'take the find');
  },
  meter: (side, battle) =>
    battle.round > 0 && onTable(battle).some(isPlaced)
      ? { label: 'At the find', value: countNear(battle, side), of: membersOf(battle, side).length }
      : undefined,
});

const hoard: SpecialRule = defineSpecialRule({
  id: 'FIND-5',
  name: 'The hoard',
  explanation:
    'Each warband gains a shard of wyrdstone for each of its Heroes who is inside the building at the end, up to three.',
  needs: [beingInside],
  battleEnds(_winners, battle, ctx) {
    if (battle.round === 0) return;
    const query = { rule: hoard, prompt: 'Which Heroes are inside the building?' };
    const heroes = onTable(battle).filter(isHero);
    const inside = spaceOf(ctx).which(query, heroes, (who) => isInside(findOf(battle), who));
    for (const side of battle.sides.keys()) {
      const count = Math.min(MOST_SHARDS, inside.filter(({ owner }) => owner === side).length);
      if (count > 0) win(battle, ctx, { side, kind: 'wyrdstone', name: 'Wyrdstone', count });
    }
  },
});

const placeFind = defineStep({
  title: 'Place the building in the middle',
  rules: [theFind],
  play(battle, ctx) {
    const building = placeBuilding(battle, ctx, 'house', middleOfTable(battle.table));
    battle.regions = [{ ...objectiveAt(building, 'The find'), reach: REACH }];
    return true;
  },
});

const takeSides = defineStep({
  title: 'See who defends',
  rules: [whoDefends],
  play(battle, ctx) {
    const sizes = [0, 1].map((side) => membersOf(battle, side).length);
    const smaller = [0, 1].filter((side) => sizes[side] === Math.min(...sizes));
    const defender = ctx.dice.rollOff(smaller, (side) => ({ rule: whoDefends, side }));
    battle.sides[defender]!.role = 'defender';
    battle.sides[1 - defender]!.role = 'attacker';
    battle.firstSide = 1 - defender;
    return true;
  },
});

const deploy = defineStep({
  title: 'Deploy',
  rules: [surrounding],
  map({ table, sides }) {
    const attacker = sides[1]!.role === 'attacker' ? 1 : 0;
    const { x, y } = middleOfTable(table);
    return {
      zones: [
        ...EDGES.map((edge) => ({ area: stripAlong(table, edge, 6), side: attacker })),
        { area: boxAt({ x, y }, 4 + REACH, 3 + REACH), side: 1 - attacker },
        { area: boxAt({ x, y }, 4, 3), purpose: 'objective', label: 'Find' },
      ],
      measures: [
        { from: { x: 12, y: 0 }, to: { x: 12, y: 6 } },
        { from: { x: x + 4, y }, to: { x: x + 4 + REACH, y } },
      ],
      labels: [
        { x, y: 3, text: 'Attacker' },
        { x, y: y + 6, text: 'Defender' },
      ],
    };
  },
  play(battle, ctx) {
    const [side, area] = [attackerOf(battle), findOf(battle)];
    const guards = {
      areas: [boxAt(area, area.halfLength + REACH, area.halfWidth + REACH)],
      near: { area, inches: REACH },
      suggested: { x: area.x, y: area.y },
      clearOfEnemies: 0,
    };
    const areas = EDGES.map((edge) => stripAlong(battle.table, edge, 6));
    const [inside, around] = [
      'in the building or within 6" of it',
      'within 6" of an edge, or of several',
    ].map((where) => ({ rule: surrounding, prompt: `Place your warriors ${where}.` }));
    return (
      deployIn(battle, ctx, { ...inside!, side: 1 - side }, guards) &&
      deployIn(battle, ctx, { ...around!, side }, { areas, clearOfEnemies: 0 })
    );
  },
});

/** Everyone gets within reach, and fights from there. Heroes with nobody to fight go in for the hoard. */
function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const goal = indoors(findOf(battle));
  const isAttacker = warrior.side === attackerOf(battle);
  if (inchesOff(battle, warrior) > 0) return { goal, urgent: !isAttacker };
  if (isAttacker) return undefined;
  const stays = !isHero(warrior) || isInside(findOf(battle), warrior);
  return { goal: stays ? warrior : goal, urgent: false };
}

/** The attacker's lead in heads, with those who are a run or two away counted in part. */
function prospects(side: number, battle: Battle): number {
  let lead = -0.5;
  for (const who of onTable(battle)) {
    const turns = Math.max(0, inchesOff(battle, who)) / Math.max(1, runOf(who));
    const share = (isStanding(who) ? 1 : 0.4) * (turns > 0 ? Math.max(0, 0.8 - turns / 3) : 1);
    lead += who.side === attackerOf(battle) ? share : -share;
  }
  return (side === attackerOf(battle) ? 0.7 : -0.7) * Math.max(-4, lead);
}

export const defendTheFind = defineScenario({
  id: 'defend-the-find',
  title: 'Defend the Find',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'The smaller warband has turned up a hoard in a ruined house, and the larger has got wind of it.',
  howToWin:
    'The attacker must outnumber the defender within 6" of the house. Either side wins by routing the other.',
  rules: [],
  inForce: [taking, hoard],
  options: [TERRAIN_OPTION],
  setUp: [placeFind, placeTerrain, takeSides, deploy],
  objective,
  prospects,
});
