import { answer, begin, openLedger, progressOf, sceneOf } from '../../src/companion/index.ts';
import { plainWarband } from '../../src/companion/forces.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { narrate, narrationText } from '../../src/session/index.ts';

export function allowed(result) {
  if (result instanceof Refusal) throw new Error(result.reason);
  return result;
}

/**
 * Does a deed. Each input is the faces of a roll, the ids to tick, or an option's id or label.
 * It may leave the deed waiting.
 */
export function act(ledger, deed, who = null, ...inputs) {
  return inputs.reduce(give, allowed(begin(ledger, deed, who)));
}

export function give(ledger, input) {
  const options = needOf(ledger)?.decision?.options;
  return allowed(answer(ledger, options?.find(({ label }) => label === input)?.id ?? input));
}

export function needOf(ledger) {
  return progressOf(ledger)?.need;
}

/** The last entry of the log, in words. */
export function told(ledger) {
  const scene = sceneOf(ledger);
  return ledger.entries
    .at(-1)
    .events.map((event) => narrationText(narrate(event, scene)))
    .join('\n');
}

/** Red's four ordinary men are w1 to w4, and Blue's w5 to w8. Each has a leader and one more Hero. */
export function counted(scenario, options = {}) {
  const forces = ['Red', 'Blue'].map((name, seat) =>
    plainWarband({ name, models: 4, heroes: 2, names: '' }, seat),
  );
  return openLedger({ scenario, seed: 1, options, forces });
}

/** The Gauntlet, in Red's first Movement phase. */
export function inTheDungeon(options = {}) {
  const steps = [[], [[1]], [], [[6], [1]], []];
  return steps.reduce(
    (ledger, inputs) => act(ledger, 'next', null, ...inputs),
    counted('gauntlet', options),
  );
}

/** Through the set-up, with the app's dice and the first of every choice. */
export function begun(start) {
  let ledger = { ...start, appRolls: true };
  while (ledger.state.round === 0) {
    ledger = act(ledger, 'next');
    while (needOf(ledger)) ledger = give(ledger, firstAnswer(needOf(ledger).decision));
  }
  return { ...ledger, appRolls: false };
}

function firstAnswer({ options, warriors, count }) {
  return options?.[0].id ?? warriors?.slice(0, count) ?? [];
}
