import { expect, test } from 'vitest';
import { inlineContext } from '../../src/engine/context.ts';
import { facesFrom } from '../../src/engine/dice.ts';
import { Random } from '../../src/engine/random.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { faultsIn } from './faults.ts';
import { gamesOfEveryScenario } from './games.ts';

/** Random play need not finish, so it is followed only this far. */
const ROUNDS = { quick: 60, random: 10 };

test.each(gamesOfEveryScenario(6))(
  '$id, $bot: play goes on, nothing overlaps, and a clone shares nothing that changes',
  ({ scenario, bot, setups }) => {
    for (const { seed, seats, options } of setups) {
      const state = scenario.start(
        seats.map(({ force }) => force),
        options,
      );
      const thoughts = Random.seeded(seed, 1, 'bots');
      const ctx = inlineContext(state, {
        faces: facesFrom(Random.seeded(seed, 1, 'dice')),
        scenery: Random.seeded(seed, 1, 'terrain'),
        answer(decision) {
          if (decision.kind === 'choice') expect(decision.options.length).toBeGreaterThan(1);
          return catalogue.bots[bot](state, decision, thoughts);
        },
      });
      const kept = [];
      for (let steps = 0; !state.result && state.round <= ROUNDS[bot]; steps++) {
        if (steps % 50 === 0) kept.push([scenario.clone(state), JSON.stringify(state)]);
        scenario.step(state, ctx);
        expect(faultsIn(scenario.scene(state)), `seed ${seed}, step ${steps}`).toEqual([]);
        expect(steps).toBeLessThan(20_000);
      }
      if (bot === 'quick') expect(state.result, `seed ${seed}`).not.toBeNull();
      for (const [clone, text] of kept) expect(JSON.stringify(clone)).toBe(text);
      expect(scenario.stateShape.parse(state)).toEqual(state);
    }
  },
);
