import {
  askForEdge,
  choose,
  comeOn,
  definePart,
  defineRule,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployAlongEdge,
  deployOrOverflow,
  edgeAfter,
  edgeZone,
  groupsOf,
  placeTerrain,
  reservesOf,
  setCounter,
  TERRAIN_OPTION,
  type Battle,
  type DiceTable,
  type Referee,
  type Warrior,
} from '../../kit/index.ts';
import { boxAt, EDGES, type Edge, type Rect } from '../../kit/table.ts';

const [ATTACKER, DEFENDER] = [0, 1];

const atHand = defineRule({
  id: 'SURPRISE-1',
  name: 'Who is at hand',
  explanation:
    'The defender rolls for each Hero and group of Henchmen, in any order: on 4+ it starts on the table. If none has, the last does.',
  says: '{who} is looked for',
  outcomes: { passed: 'at hand', failed: 'elsewhere in the ruins' },
});

const spreadThin = defineRule({
  id: 'SURPRISE-2',
  name: 'Spread thin',
  explanation: 'Defenders set up at least 8" from each other and from every table edge.',
  ruling: 'Once no such spot is left, the rest stand as near the centre as they can.',
});
const crowded = definePart(spreadThin, 'crowded', '{who} finds no room, and stands in the middle');

const anyEdge = defineRule({
  id: 'SURPRISE-3',
  name: 'A random edge',
  explanation:
    'The attacker names an edge. A D6 gives it on a 1, those beside it on 2-3 and 4-5, and the far one on a 6. He sets up within 8" of the edge that he rolls, and has the first turn.',
  says: '{side|rolls|roll} for an edge',
});

const reinforcements = defineSpecialRule({
  id: 'SURPRISE-4',
  name: 'Reinforcements',
  explanation:
    'From his second turn the defender may roll for each missing Hero and group. Those that roll 4+ all come on by one random edge, and may charge.',
  ruling:
    'He calls all or none. While missing they count towards the warband’s size, and may take its Rout test. On arriving they take the tests that open a turn.',
  due: [
    {
      phase: 'Movement',
      text: 'From his second turn, the defender may first roll for those who are missing.',
      isPlayed: true,
    },
  ],
  says: '{who} is called',
  outcomes: { passed: 'comes running', failed: 'does not hear' },
  movementStarts(battle, ctx) {
    const missing = groupsOf(reservesOf(battle, DEFENDER));
    if (battle.side !== DEFENDER || battle.round < 2 || missing.length === 0) return;
    const asking = { side: DEFENDER, rule: reinforcements, prompt: 'Call for reinforcements?' };
    const call = { id: 'call', label: 'Call them', worth: 1 };
    if (choose(ctx, asking, [call, { id: 'wait', label: 'Not now', worth: 0 }]) !== call) return;
    const coming = missing.filter(([who]) => ctx.dice.atLeast(4, { rule: reinforcements, who }));
    if (coming.length > 0)
      comeOn(battle, ctx, asking, coming.flat(), [rollEdge(battle, ctx, DEFENDER)]);
  },
});

function rollEdge({ counters }: Battle, { dice }: Referee, side: number): Edge {
  const after = (turns: number): Edge => edgeAfter(EDGES[counters[anyEdge.id]!]!, turns);
  const edges: DiceTable<Edge> = [
    [1, after(0)],
    [3, after(3)],
    [5, after(1)],
    [6, after(2)],
  ];
  return dice.table(edges, { rule: anyEdge, side });
}

/** The order of the rolls matters only if all fail, so only then is he asked who was last. */
function askWhoIsLast(ctx: Referee, groups: readonly Warrior[][]): Warrior[] {
  const prompt = 'Every roll has failed, so whoever you rolled for last is at hand. Who was that?';
  const options = groups.toReversed().map((group) => {
    const { id, card } = group[0]!;
    return { id, label: card.group ?? card.name, worth: Number(card.rank === 'leader'), group };
  });
  return options.length > 0
    ? choose(ctx, { side: DEFENDER, rule: atHand, prompt }, options).group
    : [];
}

const seeWhoIsAtHand = defineStep({
  title: 'See who is at hand',
  rules: [atHand],
  play(battle, ctx) {
    battle.sides[ATTACKER]!.role = 'attacker';
    battle.sides[DEFENDER]!.role = 'defender';
    battle.firstSide = ATTACKER;
    const groups = groupsOf(reservesOf(battle, DEFENDER));
    groups.sort(
      ([a], [b]) => Number(a!.card.rank === 'leader') - Number(b!.card.rank === 'leader'),
    );
    const present = groups.filter(([who]) => ctx.dice.atLeast(4, { rule: atHand, who }));
    for (const warrior of present.length > 0 ? present.flat() : askWhoIsLast(ctx, groups))
      setCounter(warrior, atHand.id, 1);
    return true;
  },
});

function middleOf({ table }: Battle): Rect {
  const half = table.width / 2;
  return boxAt({ x: half, y: half }, half - 8, half - 8);
}

const deployDefenders = defineStep({
  title: 'Deploy the defenders',
  rules: [spreadThin],
  map: (battle) => ({ zones: [{ area: middleOf(battle), side: DEFENDER, label: 'Defender' }] }),
  play(battle, ctx) {
    const waiting = reservesOf(battle, DEFENDER).filter(({ counters }) => counters[atHand.id]);
    if (waiting.length === 0) return true;
    const prompt = 'Place a warrior 8" or more from his friends and from every edge.';
    const asking = { side: DEFENDER, rule: spreadThin, prompt, overflow: crowded };
    const zone = { areas: [middleOf(battle)], wholly: true, clearOfEnemies: 0, clearOfFriends: 8 };
    deployOrOverflow(battle, ctx, asking, waiting, 'one', zone);
    return false;
  },
});

const deployAttackers = defineStep({
  title: 'Deploy the attackers',
  rules: [anyEdge],
  map: (battle) => ({
    zones: [{ ...edgeZone(battle, ATTACKER), label: 'Attacker: a random edge' }],
    measures: [],
  }),
  play(battle, ctx) {
    const asking = {
      side: ATTACKER,
      rule: anyEdge,
      prompt: 'Your edge is rolled for. Pick one for a roll of 1.',
    };
    if (!battle.sides[ATTACKER]!.edge) {
      setCounter(battle, anyEdge.id, EDGES.indexOf(askForEdge(battle, ctx, asking)));
      battle.sides[ATTACKER]!.edge = rollEdge(battle, ctx, ATTACKER);
    }
    return deployAlongEdge(battle, ctx, asking, 8);
  },
});

export const surpriseAttack = defineScenario({
  id: 'surprise-attack',
  title: 'Surprise Attack',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'The second warband is scattered through the ruins, looking for loot, when the first falls on it. It must hold until the rest come back.',
  howToWin: 'The first warband to fail a Rout test loses.',
  rules: [reinforcements],
  inForce: [reinforcements],
  options: [TERRAIN_OPTION],
  roles: ['attacker', 'defender'],
  setUp: [placeTerrain, seeWhoIsAtHand, deployDefenders, deployAttackers],
});
