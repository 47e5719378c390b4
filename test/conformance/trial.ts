import { inlineContext } from '../../src/engine/context.ts';
import { facesFrom } from '../../src/engine/dice.ts';
import { Random } from '../../src/engine/random.ts';
import { asSaved } from '../../src/engine/saved.ts';
import { isSame } from '../../src/engine/scene.ts';
import { MAX_ROUNDS } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { patchBetween } from '../../src/session/patch.ts';
import { openingPosition } from '../../src/session/record.ts';
import { findScenario } from '../../src/session/setup.ts';
import { watchRegiments } from './watch/regiments.ts';
import { watchWarriors } from './watch/warriors.ts';

/** Random play need not finish, so it is followed only this far. */
const RANDOM_ROUNDS = 8;
const MOST_STEPS = 100_000;

/** Plays a game between bots. `between` is handed the state after each step, and gives the one to go on with. */
function play(setup, see, between) {
  const scenario = findScenario(setup.scenario, catalogue);
  const { player } = setup.seats[0];
  const { step, dice, bots } = openingPosition(scenario, setup);
  let { state } = step;
  const thoughts = new Random(bots);
  const told = [];
  const sources = {
    faces: facesFrom(new Random(dice)),
    scenery: new Random(step.scenery),
    answer: (decision) => catalogue.bots[player](state, decision, thoughts),
    witness(about, roll) {
      told.push(
        `${about.rule.id} ${about.who?.id} ${about.whom?.id} ${roll?.target} ${roll?.dice}`,
      );
      see?.(state, about, roll);
    },
  };
  const rounds = player === 'random' ? RANDOM_ROUNDS : MAX_ROUNDS;
  for (let steps = 0; !state.result && state.round <= rounds; steps++) {
    if (steps === MOST_STEPS) throw new Error(`Round ${state.round} never ends.`);
    scenario.step(state, inlineContext(state, sources));
    state = between(state);
  }
  return { state: asSaved(scenario.stateShape.parse(state)), told };
}

/** Plays a game twice: once under a watcher's eye, and once saved and reopened after every step. */
export function trial(setup, reopen = asSaved) {
  const faults = [];
  const watch = 'cards' in setup.seats[0].force ? watchWarriors : watchRegiments;
  const watcher = watch((fault) => faults.push(fault));
  const see = (state, about, roll) => {
    if (about.ruled && !about.rule.ruling)
      faults.push(`${about.rule.id} cites a ruling that it lacks`);
    watcher.see(state, about, roll);
  };
  const straight = play(setup, see, (state) => {
    watcher.stepEnds(state);
    return state;
  });
  const saved = play(setup, undefined, reopen);
  const at = straight.told.findIndex((line, i) => line !== saved.told[i]);
  if (at >= 0)
    faults.push(`A save changes event ${at}: "${straight.told[at]}" to "${saved.told[at]}"`);
  else if (!isSame(straight.state, saved.state))
    faults.push(
      `A save changes the end: ${JSON.stringify(patchBetween(straight.state, saved.state))}`,
    );
  return { faults, result: straight.state.result };
}
