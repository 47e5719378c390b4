import { describe, expect, it } from 'vitest';
import { commander as general } from '../../src/bots/fantasy/strong/index.ts';
import { commander as captain } from '../../src/bots/mordheim/strong/index.ts';
import { searcher } from '../../src/bots/strong/index.ts';
import { playGame } from '../../src/lab/play.ts';
import { catalogue as shipped } from '../../src/session/catalogue.ts';
import { resolveSetup, Session } from '../../src/session/index.ts';
import { solve } from '../../src/session/puzzle.ts';

const commanderOf = (state) => (state.game === 'fantasy' ? general : captain);

function catalogueWith(strong) {
  return { ...shipped, bots: { ...shipped.bots, strong } };
}

/** The real search, with the least work that it will do. */
const hasty = catalogueWith((state, ...rest) => {
  const commander = commanderOf(state);
  const doctrines = (...about) => commander.doctrines(...about).slice(0, 2);
  // With much less, a warband would not compare its tactics at all.
  const budgetOf = () => (commander === captain ? 500 : 1);
  return searcher({ ...commander, doctrines, budgetOf })(state, ...rest);
});

function requestFor(scenario, seed = 1) {
  const { defaultForces } = shipped.scenarios.find(({ id }) => id === scenario);
  return {
    scenario,
    seed,
    seats: defaultForces.map((force, i) => ({ force, player: i === 0 ? 'strong' : 'quick' })),
  };
}

function playTo(session, isThere) {
  while (!isThere(session)) session.playBot();
  return session;
}

const isFirstMove = ({ decision }) => decision.stage === 'moves' && decision.side === 0;

it.each(shipped.scenarios.map(({ id }) => id))(
  'in %s, every tactic gives legal orders, each with a reason',
  (scenario) => {
    const reasons = [];
    const catalogue = catalogueWith((state, decision, random) => {
      const commander = commanderOf(state);
      let answer, plan;
      if (commander.occasionOf(state, decision) === undefined)
        answer = random.pick(commander.answersTo(state, decision, random));
      else {
        const all = random.pick(commander.doctrines(state, decision.side));
        const variations = [...commander.variations(state, decision.side)];
        plan = {
          all,
          but: Object.fromEntries(
            variations.map(([id, tactics]) => [id, random.pick([all, ...tactics])]),
          ),
        };
        answer = commander.staff()(plan)(state, decision, random);
      }
      reasons.push(commander.counsel.why(state, decision, answer, plan));
      return answer;
    });
    const setup = resolveSetup(requestFor(scenario), catalogue);
    playGame(
      { ...setup, seats: setup.seats.map((seat) => ({ ...seat, player: 'strong' })) },
      catalogue,
    );
    expect(reasons.length).toBeGreaterThan(30);
    for (const reason of reasons)
      expect(reason).toMatch(/^(?!.*(undefined|NaN|false))\p{Lu}.*[.”]$/u);
  },
);

describe.each(['betrayal', 'into-the-depths'])('the strong bot in %s', (scenario) => {
  const atFirstMove = playTo(Session.start(requestFor(scenario), hasty), isFirstMove).record();
  const resumed = (changes = {}) => Session.resume({ ...atFirstMove, ...changes }, hasty);

  it('plays the same turn when it is saved and resumed at every order', () => {
    const isOver = ({ decision }) => !decision || decision.side === 1;
    let session = resumed();
    while (!isOver(session)) {
      session.playBot();
      session = Session.resume(JSON.parse(JSON.stringify(session.record())), hasty);
    }
    expect(session.record().inputs).toEqual(playTo(resumed(), isOver).record().inputs);
  });

  it('thinks the same whatever the game’s dice are about to show', () => {
    const [one, other] = [resumed(), resumed({ dice: [1, 2, 3, 4] })];
    expect(solve(other.puzzle('strong'), hasty)).toEqual(solve(one.puzzle('strong'), hasty));
  });

  it('searches once for a stage, changes nothing by it, and gives a reason when asked', () => {
    const session = resumed();
    const before = JSON.stringify(session.state);
    const [shares, reasons] = [[], []];
    const watch = {
      progress: (share) => shares.push(share),
      explain: (reason) => reasons.push(reason),
    };
    const { plan, answer } = solve(session.puzzle('strong'), hasty, watch);
    expect(JSON.stringify(session.state)).toBe(before);
    expect(shares.splice(0).at(-1)).toBe(1);
    expect(solve({ ...session.puzzle('strong'), plan }, hasty, watch).answer).toEqual(answer);
    expect(shares).toEqual([]);
    expect(reasons).toEqual([expect.stringMatching(/On average over \d+ playouts?, /), reasons[0]]);
  });

  it('gives a legal order whatever plan a saved game holds', () => {
    const { occasion } = solve(resumed().puzzle('strong'), hasty).plan;
    for (const plan of [
      7,
      { occasion, plan: { all: 'constructor', but: { u1: 'face nobody' } } },
    ]) {
      const session = resumed({ plan });
      expect(session.review(session.suggest('strong'))).toBeTypeOf('function');
    }
  });
});

it.each([1, 4])('the strong bot plays a round of The Gauntlet with %i sides', (sides) => {
  const seats = Array.from({ length: sides }, (_, i) => ({
    force: 'reikland',
    player: i === 0 ? 'strong' : 'quick',
  }));
  const session = playTo(
    Session.start({ scenario: 'gauntlet', seed: 1, seats }, hasty),
    ({ state }) => state.round === 2,
  );
  const moves = session.events.filter(({ side, inches }) => side === 0 && inches > 0);
  expect(moves.length).toBeGreaterThan(4);
});
