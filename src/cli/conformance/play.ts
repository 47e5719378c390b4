import assert from 'node:assert/strict';
import { inlineContext } from '../../engine/context.ts';
import type { Choice } from '../../engine/decision.ts';
import { facesFrom } from '../../engine/dice.ts';
import { Random } from '../../engine/random.ts';
import { MAX_ROUNDS } from '../../lab/play.ts';
import { asSaved } from '../../engine/saved.ts';
import { foresightOf } from '../../session/puzzle.ts';
import { openingPosition } from '../../session/record.ts';
import { sceneOf } from '../../session/scenes.ts';
import { findScenario, type Catalogue, type Setup } from '../../session/setup.ts';
import { whyNotStand } from '../../table/footing.ts';
import type { TableScene } from '../../table/scene.ts';
import type { Body } from '../../table/terrain.ts';

/** Whatever is physically impossible about a scene. */
export function faultsIn({ game, pieces, figures }: TableScene): string[] {
  const table = { ...game.size, setting: game.backdrop.setting, pieces: Object.values(pieces) };
  const bodies = Object.values(figures).flatMap(({ name, at, radius }) =>
    at ? [{ name, ...at, radius: radius - 0.002, height: 1 }] : [],
  );
  // Down a hole, the walls are where they are above it.
  const surface = (each: Body): Body => ({ ...each, z: Math.max(0, each.z) });
  return bodies.flatMap((body) => {
    const bases = bodies.filter((other) => other !== body && other.z === body.z).map(surface);
    const fault = whyNotStand({ table, radius: body.radius, height: 1, bases }, surface(body));
    return fault ? [`${body.name} at ${body.x}, ${body.y}, ${body.z}: ${fault}`] : [];
  });
}

/** Random play need not finish, so it is followed only this far. */
const RANDOM_ROUNDS = 10;
const MOST_STEPS = 20_000;

export function playGoesOn(setup: Setup, catalogue: Catalogue): void {
  const scenario = findScenario(setup.scenario, catalogue);
  const bot = setup.seats[0]!.player === 'random' ? 'random' : 'quick';
  const { step, dice, bots } = openingPosition(scenario, setup);
  const { state } = step;
  const thoughts = new Random(bots);
  const foresight = foresightOf(scenario, { ...step, inputs: [] });
  const ctx = inlineContext(state, {
    faces: facesFrom(new Random(dice)),
    scenery: new Random(step.scenery),
    answer(decision) {
      if (decision.kind === 'choice')
        assert(
          (decision as Choice).options.length > 1,
          `There is no choice in: ${decision.prompt}`,
        );
      return catalogue.bots[bot](state, decision, thoughts, foresight);
    },
  });
  const clones = new Map<unknown, string>();
  const rounds = bot === 'random' ? RANDOM_ROUNDS : MAX_ROUNDS;
  for (let steps = 0; !state.result && state.round <= rounds; steps++) {
    if (steps % 50 === 0) clones.set(scenario.clone(state), JSON.stringify(state));
    scenario.step(state, ctx);
    const [fault] = faultsIn(sceneOf(scenario, state));
    assert(!fault, `After step ${steps}: ${fault}`);
    assert(steps < MOST_STEPS, `Round ${state.round} never ends.`);
  }
  assert(bot === 'random' || state.result, `The game is still going after ${rounds} rounds.`);
  for (const [clone, text] of clones) {
    assert(
      JSON.stringify(clone) === text,
      'A rule changed part of the state that should be replaced whole.',
    );
  }
  assert.deepEqual(
    asSaved(scenario.stateShape.parse(state)),
    asSaved(state),
    'The state has fields that a save would not check. Keep them in counters.',
  );
}
