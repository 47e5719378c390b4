import {
  choose,
  comeOn,
  defineRule,
  defineSpecialRule,
  reservesOf,
  spaceOf,
  warriorsOf,
  type Battle,
  type Dice,
  type Referee,
  type Rule,
  type SpecialRule,
} from '../../kit/index.ts';
import { EDGES, inchesFrom, sketchOfEdge, type Edge } from '../../kit/table.ts';

export const betrayerCalls: SpecialRule = defineSpecialRule({
  id: 'BETRAY-5',
  name: 'The betrayer’s reserves',
  explanation:
    'In each of his turns, from the first, the betrayer may call reserves from any table edge, with no roll.',
  due: [{ phase: 'Movement', text: 'The betrayer may first call reserves.', isPlayed: true }],
  movementStarts(battle, ctx) {
    if (calls(battle, ctx, 'betrayer', betrayerCalls, 'from any edge'))
      bringOn(battle, ctx, EDGES, TOGETHER);
  },
});

const barring = defineRule({
  id: 'BETRAY-6.edge',
  name: 'Barring an edge',
  explanation:
    'Each time the defender tries for his reserves, the betrayer first names an edge that they cannot use.',
  says: '{side|bars|bar} the {edge} edge',
});

export const defenderCalls: SpecialRule = defineSpecialRule({
  id: 'BETRAY-6',
  name: 'The defender’s reserves',
  explanation:
    'They come on 3+ for four rounds and 2+ after that, by any of the three edges that the betrayer has not barred.',
  ruling:
    'He has one try in each of his turns, with one roll for the whole batch. The four rounds are his first four turns.',
  due: [{ phase: 'Movement', text: 'The defender may first try for reserves.', isPlayed: true }],
  needs: [barring],
  says: '{side|calls|call} for reserves',
  outcomes: { arrive: 'they arrive', delayed: 'they are delayed' },
  movementStarts(battle, ctx) {
    const { side, round } = battle;
    if (!calls(battle, ctx, 'defender', defenderCalls, `on ${neededIn(round)}+`)) return;
    const barred = barAnEdge(battle, ctx);
    if (reservesArrive(ctx.dice, side, round))
      bringOn(
        battle,
        ctx,
        EDGES.filter((edge) => edge !== barred),
      );
  },
});

export const batches = defineSpecialRule({
  id: 'BETRAY-7',
  name: 'Who comes',
  explanation:
    'Half of those still in reserve come at a time, rounded up and drawn at random: five come as 3, then 1, then 1.',
  says: '{side|brings|bring} on {count} of the {of} in reserve',
  meter(side, battle) {
    const value = reservesOf(battle, side).length;
    const of = battle.warriors.filter(({ owner, summoned }) => owner === side && !summoned).length;
    if (battle.round === 0 || value === 0) return undefined;
    return { label: 'In reserve', value, of, note: `Next batch: ${batchOf(value)}` };
  },
});

export const entering = defineRule({
  id: 'BETRAY-8',
  name: 'Coming on',
  explanation:
    'The betrayer’s batch enters with every warrior within 4" of every other. The defender’s enters anywhere along his edge.',
  ruling:
    'They enter at the start of movement, take the tests that open a turn, and may move, run or charge, measuring from the table edge. Those who cannot fit stand as near as they can.',
  due: [
    {
      phase: 'Movement',
      text: 'Those who have just come on test for any stupidity or animosity, and measure their move from the edge.',
      when: ({ warriors }: Battle) => warriors.some(({ turn }) => turn.moved),
    },
  ],
});

export const routingInReserve = defineSpecialRule({
  id: 'BETRAY-9',
  name: 'Ending the game',
  explanation:
    'A failed Rout test loses. The quarter is of the whole warband, reserves included, and the leader’s Leadership is used whether he is on the table or in reserve.',
});

const TOGETHER = 4;

function neededIn(round: number): number {
  return round <= 4 ? 3 : 2;
}

function reservesArrive(dice: Dice, side: number, round: number): boolean {
  return dice.atLeast(neededIn(round), {
    rule: defenderCalls,
    side,
    outcomes: ['arrive', 'delayed'],
  });
}

function batchOf(inReserve: number): number {
  return Math.ceil(inReserve / 2);
}

function calls(battle: Battle, ctx: Referee, role: string, rule: Rule, terms: string): boolean {
  const { side } = battle;
  const waiting = reservesOf(battle, side).length;
  if (battle.sides[side]!.role !== role || waiting === 0) return false;
  const prompt = `Call ${batchOf(waiting)} of your ${waiting} in reserve, ${terms}?`;
  const { id } = choose(ctx, { side, rule, prompt }, [
    { id: 'call', label: 'Call them', worth: 1 },
    { id: 'wait', label: 'Not this turn', worth: 0 },
  ]);
  return id === 'call';
}

function barAnEdge(battle: Battle, ctx: Referee): Edge {
  const side = 1 - battle.side;
  const defenders = warriorsOf(battle, battle.side);
  const prompt = 'The defender is calling his reserves. Bar one table edge to them.';
  const options = EDGES.map((id) => ({
    id,
    label: `Bar the ${id} edge`,
    shows: sketchOfEdge(battle.table, id),
    worth: -defenders.reduce((sum, defender) => sum + inchesFrom(battle.table, id, defender), 0),
  }));
  const { id: edge } = choose(ctx, { side, rule: barring, prompt }, options);
  ctx.note({ rule: barring, side, facts: { edge } });
  return edge;
}

function bringOn(battle: Battle, ctx: Referee, edges: readonly Edge[], together?: number): void {
  const { side } = battle;
  const reserve = reservesOf(battle, side);
  const count = batchOf(reserve.length);
  const about = { rule: batches, side, prompt: `Draw ${count} at random. Who comes?` };
  const batch = spaceOf(ctx).draw(ctx, about, reserve, count, ({ card }) => card.name);
  ctx.note({ rule: batches, side, facts: { count, of: reserve.length } });
  comeOn(battle, ctx, { side, rule: entering }, batch, edges, together);
}
