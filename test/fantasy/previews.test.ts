import { expect, test } from 'vitest';
import { inlineContext } from '../../src/engine/context.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { Random } from '../../src/engine/random.ts';
import { cloneBattle } from '../../src/fantasy/battle/copies.ts';
import {
  orders,
  type CheckedOrder,
  type Order,
  type Orders,
} from '../../src/fantasy/battle/orders.ts';
import { planGeneralAdvance } from '../../src/fantasy/planning/advance.ts';
import * as planning from '../../src/fantasy/planning/index.ts';
import { previewMove, stepsNearestTo, stepsToAdvance } from '../../src/fantasy/planning/index.ts';
import { stepsToLeave, unitOf, type Battle } from '../../src/fantasy/planning/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { delegationOf, isDelegated } from '../../src/session/delegation.ts';
import { Session } from '../../src/session/index.ts';
import { direction } from '../../src/table/geometry.ts';
import { advance, move, staged } from './kit.ts';

const SEATS = ['slayers', 'ogres'].map((force) => ({ force, player: 'person' }));
const MOVES = { depths: true, stage: 'moves' } as const;

/** The battle after an order, with every die a 1 so that chasms are crossed, and the rules that rolled. */
function after(before: Battle, order: Order) {
  const battle = cloneBattle(before);
  const rolled = new Set<string>();
  const decision = { kind: 'orders', stage: 'moves', side: battle.side } as Orders;
  const deed = orders.review(battle, decision, order);
  expect((deed as Refusal).reason, JSON.stringify(order)).toBeUndefined();
  (deed as CheckedOrder)(
    inlineContext(battle, {
      scenery: Random.seeded(1, 1, 'terrain'),
      faces: (count, _, { rule }) => (rolled.add(rule.id), Array(count).fill(1)),
      answer: () => expect.unreachable('a move asks nothing'),
    }),
  );
  return { battle, rolled: [...rolled] };
}

const rulesOf = (risks: readonly planning.Risk[]) => [...new Set(risks.map(({ rule }) => rule))];

function checkOrders(battle: Battle, random: Random, seen: Record<string, number>) {
  for (const unit of battle.units.filter(({ side }) => side === battle.side)) {
    const start = previewMove(battle, unit, []);
    if (start instanceof Refusal) continue;
    const { x, y } = start.at;
    const spot = { x: x + random.between(-12, 12), y: y + random.between(-12, 12) };
    const plans = {
      pointed: stepsNearestTo(battle, unit, spot),
      marched: stepsToAdvance(battle, unit, Infinity),
      left: stepsToLeave(battle, unit),
    };
    for (const [kind, steps] of Object.entries(plans).filter(([, { length }]) => length > 0)) {
      const shown = previewMove(battle, unit, steps) as planning.MovePreview;
      const result = after(battle, move(unit.id, ...steps));
      const moved = unitOf(result.battle, unit.id);
      expect(moved).toMatchObject({
        at: shown.at,
        files: shown.unit.files,
        turn: { spent: shown.spent },
      });
      expect([shown.exits, moved.place]).toEqual(
        kind === 'left' ? [true, 'exited'] : [false, 'table'],
      );
      expect(result.rolled).toEqual(rulesOf(shown.risks));
      for (const other of battle.units.filter(({ id }) => id !== unit.id && id !== unit.host))
        expect(unitOf(result.battle, other.id).at).toEqual(other.at);
      const canShoot = (state: Battle) =>
        !planning.volleysOf(state, unitOf(state, unit.id)).next().done;
      if (kind !== 'left' && unit.place === 'table' && moved.turn.noShooting && canShoot(battle))
        expect(shown.shotsLost).not.toEqual([]);
      const sent = direction(start.at, spot);
      if (kind === 'pointed' && !planning.isLooseGroup(shown.unit))
        expect(moved.at.ux * sent.x + moved.at.uy * sent.y).toBeGreaterThan(0.69);
      seen[kind]++;
      seen.risky += result.rolled.length;
    }
    for (const host of planning.hostsFor(battle, unit)) {
      const shown = planning.previewJoining(battle, unit, host) as planning.JoiningPreview;
      const result = after(battle, { type: 'join', who: unit.id, target: host.id });
      expect(unitOf(result.battle, host.id)).toMatchObject(shown.stand);
      expect(result.rolled).toEqual(rulesOf(shown.risks));
      seen.joined++;
    }
  }
}

test('in seeded games, each move ends as it was shown, rolls only what was warned of, and leaves only when told to', () => {
  const seen = { pointed: 0, marched: 0, left: 0, joined: 0, risky: 0 };
  for (const seed of [1, 2, 3]) {
    const scenario = seed > 2 ? 'pitched-battle' : 'into-the-depths';
    const session = Session.start({ scenario, seed, seats: SEATS }, catalogue) as Session<Battle>;
    const random = Random.seeded(seed, 1, 'bots');
    while (session.decision) {
      if (session.decision.kind === 'orders' && session.state.stage === 'moves')
        checkOrders(session.state, random, seen);
      session.answer(session.suggest());
    }
  }
  for (const troops of ['3 bulls', 'bruiser', '8 gnoblar-trappers']) {
    const random = Random.seeded(1, 1, 'bots');
    for (const facing of ['south', 'west', 'southwest', 'east']) {
      const spec = `${troops} @${random.int(5, 7)},${random.int(41, 43)} ${facing}`;
      checkOrders(staged([spec], ['10 troll-slayers @40,4'], MOVES).battle, random, seen);
    }
  }
  for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(0);
});

test('Bulls sent south with the way blocked do not go off east', () => {
  const game = staged(
    ['3 bulls @24,24 south', '6 bulls @23,27.5 south 6'],
    ['10 troll-slayers @4,4'],
    MOVES,
  );
  const steps = stepsNearestTo(game.battle, game.unit('u1'), { x: 27, y: 34 });
  expect(game.turn(move('u1', ...steps)).unit('u1').at.uy).toBeGreaterThan(0.69);
});

test('a march stops at the way out, and only the order to leave goes through it', () => {
  const game = staged(['3 bulls @3,44 south'], ['10 troll-slayers @40,4'], MOVES);
  const [battle, unit] = [game.battle, game.unit('u1')];
  expect(stepsToAdvance(battle, unit, Infinity)).toEqual([advance(expect.closeTo(4, 1))]);
  expect(planGeneralAdvance(battle, 0, true).advances).toEqual([]);
  expect(game.turn(move('u1', ...stepsToLeave(battle, unit))).unit('u1').place).toBe('exited');
});

test('a lone model is told that a fall is fatal, and a regiment is not', () => {
  const game = staged(['tyrant @24,30', '3 bulls @30,30'], ['10 troll-slayers @40,4'], {
    ...MOVES,
    features: [['chasm', 26, 27, 16, 1.5]],
  });
  const risksOf = (id: string) =>
    (previewMove(game.battle, game.unit(id), [advance(5)]) as planning.MovePreview).risks;
  expect([risksOf('u1'), risksOf('u2')]).toMatchObject([[{ fatal: true }], [{ fatal: false }]]);
});

test('All march costs no unit its shot', () => {
  const slayers = staged(
    ['goblin-hewer @10,40', '10 troll-slayers @24,40'],
    ['3 bulls @24,10'],
    MOVES,
  );
  expect(planGeneralAdvance(slayers.battle, 0, true)).toMatchObject({
    advances: [{ who: 'u2', move: { marches: true } }],
    heldBack: [{ who: 'u1', why: 'stays, to shoot' }],
  });
  const ogres = staged(['2 leadbelchers @24,30'], ['10 troll-slayers @24,14'], MOVES);
  expect(planGeneralAdvance(ogres.battle, 0, true)).toMatchObject({
    advances: [{ who: 'u1', move: { marches: false } }],
    heldBack: [{ who: 'u1', why: 'walks, to shoot' }],
  });
});

test('in Into the Depths, leaving deployment to the computer does not leave it the surge', () => {
  const session = Session.start({ scenario: 'into-the-depths', seed: 2, seats: SEATS }, catalogue);
  const delegation = delegationOf(session, 'set-up');
  const answered = new Set<string>();
  while (session.state.round === 0) {
    answered.add(`${session.decision!.kind} ${isDelegated(session, 'set-up', delegation)}`);
    session.answer(session.suggest());
  }
  expect([...answered]).toEqual(['deployment true', 'choice false']);
});

test.each(['into-the-depths', 'pitched-battle'])(
  'in %s, the rules take every order of a general advance, and units end where it showed them',
  (scenario) => {
    let moved = 0;
    for (const seed of [1, 2, 3, 4]) {
      const session = Session.start({ scenario, seed, seats: SEATS }, catalogue) as Session<Battle>;
      const marching = seed % 2 === 0;
      while (session.decision && session.state.round < 4) {
        const { state, decision } = session;
        const moving = decision.kind === 'orders' && state.stage === 'moves';
        const advances = moving ? planGeneralAdvance(state, decision.side, marching).advances : [];
        if (advances.length === 0) session.answer(session.suggest());
        for (const { who, steps, move } of advances) {
          expect(session.answer({ type: 'move', who, steps })).toBeUndefined();
          if (session.state.stage === 'moves' && session.state.side === decision.side)
            expect(unitOf(session.state, who).at).toEqual(move.at);
          if (!marching) expect(move.marches).toBe(false);
          moved++;
        }
      }
    }
    expect(moved).toBeGreaterThan(20);
  },
);
