import { describe, expect, test } from 'vitest';
import {
  catalogue,
  findRule,
  narrate,
  readRecord,
  recordGame,
  resolveSetup,
  Session,
  withScenarios,
  writeRecord,
} from '../../src/index.ts';
import {
  defineRule,
  defineScenario,
  defineSpecialRule,
  deployWarbands,
  endBattle,
  pickEdges,
  rollForFirstTurn,
} from '../../src/kit/index.ts';

const request = (scenario, player = 'quick') => ({
  scenario,
  seed: 3,
  seats: [
    { force: 'reikland', player },
    { force: 'undead', player: 'quick' },
  ],
});
const recorded = (id, from) =>
  writeRecord(recordGame(resolveSetup(request(id), from), from).record);
const before = ['wyrdstone-hunt', 'skirmish'].map((id) => recorded(id, catalogue));

/** Its ids are those of a built-in scenario's rules, and of Causes fear. */
function curfew(id, winner) {
  const bell = defineRule({
    id: 'HUNT-2',
    name: 'Bell',
    explanation: '',
    says: `The bell of ${id} tolls`,
  });
  defineSpecialRule({ id: 'PSY-1', name: 'Not fear', explanation: '' });
  const rule = defineSpecialRule({
    id: 'HUNT-4',
    name: 'Curfew',
    explanation: '',
    forbids: (action, { card }) =>
      action === 'move' && card.rank === 'leader' ? 'under curfew' : undefined,
    roundEnds(battle, ctx) {
      ctx.note({ rule: bell });
      endBattle(battle, ctx, [winner], rule, 'Curfew.');
    },
  });
  const setUp = [pickEdges, deployWarbands, rollForFirstTurn];
  return defineScenario({
    id,
    title: id,
    rules: [],
    inForce: [rule],
    setUp,
    objective: () => undefined,
  });
}

const all = withScenarios(catalogue, [curfew('wyrdstone-hunt', 1), curfew('dusk', 0)]);

function finished(session) {
  while (session.decision) session.answer(session.suggest());
  return session;
}

describe('a module whose ids are taken', () => {
  test('plays its own rules, even by turns with a module that has the same ids', () => {
    const sessions = ['wyrdstone-hunt', 'dusk'].map((id) => Session.start(request(id), all));
    while (sessions.some(({ decision }) => decision))
      for (const session of sessions) if (session.decision) session.playBot();
    expect(sessions.map(({ result }) => result)).toMatchObject([
      { winners: [1], rule: 'HUNT-4' },
      { winners: [0], rule: 'HUNT-4' },
    ]);
  });

  test('has a rule that it does not list told in its own words', () => {
    const { events, scene } = finished(Session.start(request('dusk'), all));
    const toll = events.find(({ rule }) => rule === 'HUNT-2');
    expect(narrate(toll, scene).sentence).toBe('The bell of dusk tolls');
  });

  test('keeps its rules through a save, for reviewing answers too', () => {
    const first = Session.start(request('dusk', 'person'), all);
    while (first.state.stage !== 'moves' || first.decision.side !== 0)
      first.answer(first.decision.kind === 'orders' ? { type: 'done' } : first.suggest());
    const session = Session.resume(readRecord(writeRecord(first.record()), all), all);
    const [{ id, x, y }] = session.state.warriors;
    const move = { type: 'move', who: id, path: [{ x: x + 0.1, y, z: 0 }] };
    expect(session.review(move).reason).toContain('under curfew');
    expect(finished(session).result.summary).toBe('Curfew.');
  });

  test('changes no other scenario’s games or rules', () => {
    recorded('dusk', all);
    expect([recorded('wyrdstone-hunt', catalogue), recorded('skirmish', all)]).toEqual(before);
    expect(findRule('PSY-1').name).toBe('Causes fear');
  });
});

test('one module cannot give two rules one id', () => {
  const rule = { id: 'TWICE-1', name: 'Twice', explanation: '' };
  defineRule(rule);
  expect(() => defineRule({ ...rule })).toThrow('Two rules have the id "TWICE-1".');
});
