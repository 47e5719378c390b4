import { expect, test } from 'vitest';
import { inlineContext } from '../../src/engine/context.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { Random } from '../../src/engine/random.ts';
import { quick } from '../../src/bots/mordheim/quick/index.ts';
import { whyNot } from '../../src/mordheim/battle/actions.ts';
import { findWarrior, spotOf, warriorsOf } from '../../src/mordheim/battle/warriors.ts';
import { previewCharge } from '../../src/mordheim/planning/charges.ts';
import { previewGroupLeaving, previewGroupMove } from '../../src/mordheim/planning/groups.ts';
import { previewMove } from '../../src/mordheim/planning/moves.ts';
import { previewPlacing } from '../../src/mordheim/planning/placing.ts';
import { chargeChoicesOf } from '../../src/mordheim/planning/waiting.ts';
import { waysOutOf } from '../../src/mordheim/planning/ways-out.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';
import { distance } from '../../src/table/geometry.ts';
import { spot } from '../support/battle.ts';

const SCENARIOS = ['betrayal', 'gauntlet', 'horrors', 'eerie-downs', 'wyrdstone-hunt'];
const ROUNDS = 6;

/** Plays the step that takes an order. Gives its events, and the rules that rolled dice in it. */
function carryOut(scenario, battle, order, random: Random) {
  const [events, rolled] = [[], []];
  const ctx = inlineContext(battle, {
    faces(count, sides, { rule }) {
      rolled.push(rule.id);
      return Array.from({ length: count }, () => random.int(1, sides));
    },
    scenery: random,
    answer: (decision) => (decision.kind === 'orders' ? order : quick(battle, decision, random)),
    witness: (about) => events.push(about),
  });
  scenario.step(battle, ctx);
  return { events, rolled };
}

/** True if he ends as shown. He may do otherwise only by dice that the preview spoke of. */
function holdsTo(journey, scenario, battle, random: Random): boolean {
  const { order, end, inches, runs, leaves, risks, outcomes } = journey;
  const who = findWarrior(battle, order.who)!;
  const [wasHidden, prizes] = [who.hidden, carriedBy(battle, who)];
  const { events, rolled } = carryOut(scenario, battle, order, random);
  const said = outcomes.map(({ text }) => text).join();
  if (rolled.length > 0) expect([...risks, ...outcomes], `${rolled} unannounced`).not.toEqual([]);
  if (!leaves) expect(who.place).not.toBe('escaped');
  if (carriedBy(battle, who) > prizes && rolled.length === 0) expect(said).toContain('Picks up');
  const moves = events.filter((event) => event.who === who && /^MOVE-[24]$/.test(event.rule.id));
  const isPlain = rolled.length === 0 || (rolled.join() === 'DOWNS-3' && moves.length > 0);
  if (!isPlain) return false;
  expect(spotOf(who)).toEqual(end);
  expect(who.place).toBe(leaves ? 'escaped' : 'table');
  expect(moves).toMatchObject([{ facts: { inches: expect.closeTo(inches) } }]);
  expect(who.turn.ran).toBe(runs);
  if (wasHidden && !who.hidden) expect(said).toContain('Comes out of hiding');
  return true;
}

function carriedBy({ markers }, { id }): number {
  return markers.filter(({ bearer }) => bearer === id).length;
}

test.each(SCENARIOS)('in %s, an order does what its preview showed', (id) => {
  const random = Random.seeded(15, 1, 'bots');
  const scenario = catalogue.scenarios.find((each) => each.id === id)!;
  const seats = ['skaven', 'reikland'].map((force) => ({ force, player: 'quick' }));
  const near = ({ x, y }, inches: number) =>
    spot([x + random.between(-inches, inches), y + random.between(-inches, inches)]);
  const session = Session.start({ scenario: id, seed: 12, seats }, catalogue);
  let [kept, groupTurn] = [0, 0];

  for (; session.decision && session.state.round <= ROUNDS; session.playBot()) {
    const { state, decision } = session;
    if (decision.kind === 'deployment') {
      const pointed = near(random.pick(decision.zone.areas), 12);
      const who = decision.warriors.slice(0, decision.count === 'all' ? undefined : 1);
      const group = who.map((each) => findWarrior(state, each));
      const placements = previewPlacing(state, group, decision.zone, pointed);
      if (placements instanceof Refusal) continue;
      expect(session.review(placements)).not.toBeInstanceOf(Refusal);
      expect(distance(placements[0].at, pointed)).toBeLessThanOrEqual(3);
    }
    if (decision.kind !== 'orders' || decision.stage === 'shooting') continue;
    const free = warriorsOf(state, decision.side).filter((each) => !whyNot(state, each, 'move'));
    if (free.length === 0) continue;
    const warrior = random.pick(free);

    if (decision.stage === 'charges') {
      for (const target of chargeChoicesOf(state, warrior)) {
        const charge = previewCharge(state, warrior, target);
        if (charge instanceof Refusal || charge.measured.interceptors.length > 0) continue;
        if (charge.risks.length + charge.outcomes.length > 0) continue;
        const battle = scenario.clone(state);
        carryOut(scenario, battle, charge.order, random);
        expect(spotOf(findWarrior(battle, warrior.id))).toEqual(
          spotOf(charge.measured.stopsAt ?? warrior),
        );
      }
      continue;
    }

    const gait = { walk: random.chance(0.3), daring: random.chance(0.2) };
    const plans = [[previewMove(state, warrior, near(warrior, 9), gait)]];
    if (groupTurn !== state.turn) {
      groupTurn = state.turn;
      plans.push(previewGroupMove(state, free, near(warrior, 7), gait));
      for (const wayOut of waysOutOf(state, warrior, warrior))
        plans.push(previewGroupLeaving(state, free, wayOut));
    }
    for (const journeys of plans) {
      const battle = scenario.clone(state);
      for (const journey of journeys) {
        if (journey instanceof Refusal || battle.result) break;
        if (!holdsTo(journey, scenario, battle, random)) break;
        kept++;
      }
    }
  }
  expect(kept).toBeGreaterThan(15);
});
