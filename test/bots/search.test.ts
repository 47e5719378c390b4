import { describe, expect, it } from 'vitest';
import { matchedDice } from '../../src/bots/strong/dice.ts';
import { tacticIn } from '../../src/bots/strong/plan.ts';
import { race } from '../../src/bots/strong/race.ts';
import { refine } from '../../src/bots/strong/refine.ts';
import { Random } from '../../src/engine/random.ts';

/** Playouts worth `worthOf` their course, plus the seed's large luck and a little of their own. */
function trialsOf(worthOf, budget, seed) {
  const random = Random.seeded(seed, 0, 'bots');
  const tried = [];
  return {
    tried,
    get spent() {
      return tried.length / budget;
    },
    newSeed: () => random.int(0, 1000),
    valueOf(course, luck) {
      tried.push(course);
      return worthOf(course) + luck / 10 + random.between(-1, 1);
    },
  };
}

const SEEDS = [1, 2, 3, 4, 5];

describe('a race between courses', () => {
  it.each(SEEDS)('finds the best under luck a hundred times its lead (seed %i)', (seed) => {
    const trials = trialsOf(Number, 400, seed);
    expect(race(trials, [0, -3, 1, 0.2])).toBe(2);
    const playoutsOf = (course) => trials.tried.filter((each) => each === course).length;
    expect(playoutsOf(-3)).toBeLessThan(playoutsOf(1) / 3);
    expect(trials.tried.length).toBeLessThan(404);
  });

  it('gives up at once where a fair race would take many times its budget', () => {
    const trials = trialsOf(Number, 1, 1);
    expect([race(trials, [0, 50, 100]), trials.tried]).toEqual([0, [0]]);
  });

  it('keeps to the usual course when no other is better, and plays nothing out for a lone one', () => {
    const trials = trialsOf(Number, 100, 1);
    trials.valueOf = (course, luck) => trials.tried.push(course) && luck;
    expect(race(trials, ['usual', 'same', 'same again'])).toBe(0);
    const idle = trialsOf(Number, 100, 1);
    expect([race(idle, [0]), idle.tried]).toEqual([0, []]);
  });
});

describe('refining a plan', () => {
  const EFFECTS = {
    a: { left: 1, right: -1 },
    b: { left: -1, right: -0.6 },
    c: { left: 0.2, right: 1.2 },
  };
  const worthOf = (plan) =>
    Object.entries(EFFECTS).reduce(
      (sum, [unit, effects]) => sum + (effects[tacticIn(plan, unit)] ?? 0),
      0,
    );

  it.each(SEEDS)(
    'gives each unit its best tactic, though all are tried at once (seed %i)',
    (seed) => {
      const variations = new Map(Object.keys(EFFECTS).map((unit) => [unit, ['left', 'right']]));
      const plan = refine(
        trialsOf(worthOf, 400, seed),
        'usual',
        variations,
        Random.seeded(seed, 1, 'bots'),
      );
      expect(plan).toEqual({ all: 'usual', but: { a: 'left', c: 'right' } });
    },
  );
});

describe('the dice of playouts', () => {
  const rule = { id: 'hit' };
  const [hans, grim] = ['w1', 'w2'].map((id) => ({ rule, who: { id, side: 0 } }));

  it('give a model the same luck whatever others have rolled, and new luck for each roll, turn and seed', () => {
    const dice = matchedDice();
    const alone = dice(7, () => 1)(20, 6, hans);
    const busy = dice(7, () => 1);
    expect(busy(20, 6, grim)).not.toEqual(alone);
    expect([...busy(5, 6, hans), ...busy(15, 6, hans)]).toEqual(alone);
    for (const other of [busy, dice(7, () => 2), dice(8, () => 1)])
      expect(other(20, 6, hans)).not.toEqual(alone);
  });

  it('show every pair of faces equally often, over neighbouring seeds', () => {
    const dice = matchedDice();
    const counts = Array(36).fill(0);
    for (let seed = 1; seed <= 36_000; seed++) {
      const [first, second] = dice(seed, () => 1)(2, 6, hans);
      counts[6 * (first - 1) + second - 1]++;
    }
    // Five standard deviations.
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(156);
  });
});
