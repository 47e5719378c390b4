import { describe, expect, test } from 'vitest';
import { SUITE } from '../../src/cli/conformance/suite.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { narrate, narrationText, Session } from '../../src/session/index.ts';
import { generatedSetup } from './generated/setups.ts';
import { trial } from './trial.ts';

/** The first few games that are not refused. The soak goes on from here. */
function setupsOf(scenario, bot, count) {
  const setups = [];
  for (let game = bot === 'quick' ? 1 : 101; setups.length < count; game++) {
    const { setup, refusal } = generatedSetup(scenario, game, bot);
    if (!refusal) setups.push(setup);
  }
  return setups;
}

const BOTS = ['quick', 'random'];
const PROMPTS = 300;

describe.each(catalogue.scenarios)('$id, between generated forces', (scenario) => {
  test.each(BOTS)('%s: every move is legal, and a save after each step changes nothing', (bot) => {
    for (const setup of setupsOf(scenario, bot, 3)) expect(trial(setup).faults).toEqual([]);
  });

  test.each(SUITE)('$bot: $claim', ({ bot, every, run }) => {
    for (const setup of setupsOf(scenario, bot, every === 1 ? 2 : 1))
      expect(() => run(setup, catalogue)).not.toThrow();
  });

  test('random play is put into words', () => {
    const session = Session.start(setupsOf(scenario, 'random', 1)[0], catalogue);
    for (let left = PROMPTS; session.decision && left > 0; left--) session.playBot();
    const lines = session.events.map((event) => narrationText(narrate(event, session.scene)));
    expect(lines.filter((line) => /[?{}]|undefined|NaN/.test(line))).toEqual([]);
  });
});
