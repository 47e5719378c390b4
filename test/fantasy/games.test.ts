import { describe, expect, test } from 'vitest';
import { inlineContext } from '../../src/engine/context.ts';
import type { Choice } from '../../src/engine/decision.ts';
import { facesFrom } from '../../src/engine/dice.ts';
import { Random } from '../../src/engine/random.ts';
import type { Battle } from '../../src/fantasy/battle/battle.ts';
import { separation } from '../../src/fantasy/battle/footprint.ts';
import { onTable } from '../../src/fantasy/battle/terrain.ts';
import { unitOf } from '../../src/fantasy/battle/units.ts';
import { READY_MADE } from '../../src/fantasy/lists/ready-made.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import { Session } from '../../src/session/session.ts';
import { catalogue } from './kit.ts';

const PAIRS = READY_MADE.flatMap((a) =>
  READY_MADE.filter((b) => a.list !== b.list && a.points === b.points).map((b) => [a, b]),
);
const GAMES = catalogue.scenarios.flatMap((scenario) =>
  (['quick', 'random'] as const).map((bot) => ({ scenario, bot })),
);

function faultsOf(battle: Battle): string[] {
  const units = battle.units.filter(({ place }) => place === 'table');
  return units.flatMap((a) => [
    ...(onTable(battle, a.at) ? [] : [`${a.id} is off the table`]),
    ...units
      .filter((b) => a.id < b.id && separation(a.at, b.at) < -0.001)
      .map((b) => `${a.id} overlaps ${b.id}`),
    ...a.foes
      .filter(({ id }) => !isFlush(battle, a.id, id))
      .map(({ id }) => `${a.id} is not flush with ${id}`),
  ]);
}

function isFlush(battle: Battle, first: string, second: string): boolean {
  const [a, b] = [unitOf(battle, first).at, unitOf(battle, second).at];
  const square = Math.abs((a.ux * b.ux + a.uy * b.uy) * (a.ux * b.uy - a.uy * b.ux)) < 1e-6;
  return square && Math.abs(separation(a, b)) < 0.001;
}

describe.each(GAMES)('$scenario.id between $bot bots', ({ scenario, bot }) => {
  test('regiments never overlap, charges end flush, no prompt has one answer, and a clone shares nothing that changes', () => {
    const faults: string[] = [];
    let charges = 0;
    for (let seed = 0; seed < PAIRS.length; seed++) {
      const battle = scenario.start(PAIRS[seed % PAIRS.length], {
        preamble: ['none', 'dwarfs', 'ogres'][seed % 3],
      });
      const chance = Random.seeded(seed, 1, 'bots');
      const ctx = inlineContext(battle, {
        faces: facesFrom(Random.seeded(seed, 1, 'dice')),
        scenery: Random.seeded(seed, 1, 'terrain'),
        answer(decision) {
          if ((decision as Choice).options?.length < 2)
            faults.push(`one answer to ${decision.prompt}`);
          return catalogue.bots[bot](battle, decision, chance);
        },
        witness({ rule, who, whom }) {
          if (rule.id !== 'FB-CHARGE-3') return;
          charges++;
          if (!isFlush(battle, who!.id, whom!.id)) faults.push(`seed ${seed}: a charge is askew`);
        },
      });
      for (let step = 0; !battle.result; step++) {
        const copy = (step + seed) % 32 === 0 && scenario.clone(battle);
        const before = JSON.stringify(copy);
        scenario.step(battle, ctx);
        if (JSON.stringify(copy) !== before) faults.push(`seed ${seed}: a clone changed`);
        faults.push(...faultsOf(battle).map((fault) => `seed ${seed}, step ${step}: ${fault}`));
      }
      expect(scenario.stateShape.parse(battle)).toEqual(battle);
    }
    expect(faults.slice(0, 5)).toEqual([]);
    expect(charges).toBeGreaterThan(5);
  });

  test('a game saved and resumed at its prompts is the same game, and every event is told in words', () => {
    const seats = ['slayers', 'ogres'].map((force) => ({ force, player: bot }));
    const start = () => Session.start({ scenario: scenario.id, seed: 3, seats }, catalogue);
    const whole = start();
    while (whole.decision) whole.playBot();
    let broken = start();
    for (let prompt = 0; broken.decision; prompt++) {
      if (prompt % 19 === 0)
        broken = Session.resume(JSON.parse(JSON.stringify(broken.record())), catalogue);
      broken.playBot();
    }
    expect(broken.events).toEqual(whole.events);
    expect(
      whole.events
        .map((event) => narrationText(narrate(event, whole.scene)))
        .filter((line) => line.includes('?')),
    ).toEqual([]);
  });
});
