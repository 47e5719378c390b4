import { expect, test } from 'vitest';
import { sum } from '../../src/engine/collections.ts';
import { ownModels } from '../../src/fantasy/battle/units.ts';
import { observeGame, playGame } from '../../src/lab/play.ts';
import { summarise } from '../../src/lab/summary.ts';
import { countGame, emptyTally } from '../../src/lab/tally.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { resolveSetup } from '../../src/session/index.ts';

function setupOf({ id, defaultForces }, game = 1) {
  const seats = defaultForces.map((force) => ({ force, player: 'quick' }));
  return resolveSetup({ scenario: id, seed: 1, game, seats }, catalogue);
}

/** From the last state alone. The default forces raise nobody from the dead. */
function missing(state, seat) {
  if (!state.units) {
    const isGone = ({ owner, place, summoned }) =>
      owner === seat && !summoned && ['outOfAction', 'lost'].includes(place);
    return state.warriors.filter(isGone).length;
  }
  const holder = (unit) =>
    state.units.find(({ id }) => id === (unit.place === 'joined' ? unit.host : unit.id));
  return sum(
    state.units.filter(({ side }) => side === seat),
    (unit) => unit.size - (holder(unit).place === 'fled' ? 0 : ownModels(state, unit).length),
  );
}

test.each(catalogue.scenarios)('$id: every model that is lost has a cause', (scenario) => {
  let state;
  const spy = { ...scenario, start: (...given) => (state = scenario.start(...given)) };
  for (const game of [1, 2, 3]) {
    const setup = setupOf(scenario, game);
    const { seen, result, rounds } = observeGame(setup, { ...catalogue, scenarios: [spy] });
    const lost = (seat) => sum(seen.casualties, (each) => (each.seat === seat ? each.count : 0));
    expect([lost(0), lost(1)]).toEqual([missing(state, 0), missing(state, 1)]);
    if (game === 1) expect(playGame(setup, catalogue)).toEqual({ result, rounds });
  }
});

test('casualties and experience follow a side into any seat, and a role to any side', () => {
  const tally = emptyTally();
  const played = {
    result: { winners: [0], rule: 'ROUT-1', summary: '', roles: ['betrayer', 'defender'] },
    rounds: 4,
    seen: {
      casualties: [
        { seat: 1, cause: 'shot', count: 3, x: 5, y: 1.9 },
        { seat: 0, cause: 'blow', count: 1, x: 4, y: 0 },
      ],
      ...{ stands: [], firstSeat: 0, reward: 'experience', earned: [9, 2] },
    },
  };
  for (const sides of [
    [0, 1],
    [0, 1],
    [0, 1],
    [1, 0],
  ])
    countGame(tally, played, sides);
  expect(summarise({ setup: setupOf(catalogue.scenarios[0]), games: 4 }, tally, 1)).toMatchObject({
    sides: [
      { wins: 3, casualties: { blow: 0.75, shot: 0.75 }, experience: { value: 7.25 } },
      { wins: 1, casualties: { blow: 0.25, shot: 2.25 }, experience: { value: 3.75 } },
    ],
    byRole: { defender: { wins: 0, casualties: { shot: 3 }, experience: { value: 2 } } },
    seats: [4, 0],
    turns: { first: 4 },
    heat: { fell: { '4,0': 16 } },
  });
});
