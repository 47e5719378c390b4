import type { Bot } from '../engine/scenario.ts';
import * as fantasy from './fantasy/index.ts';
import { quick } from './mordheim/quick/index.ts';
import { random } from './mordheim/random.ts';

/** Each bot is only ever handed the state of its own game. */
function either(forWarbands: Bot<never>, forRegiments: Bot<never>): Bot {
  return (state, decision, dice) => {
    const bot = 'game' in state && state.game === 'fantasy' ? forRegiments : forWarbands;
    return bot(state as never, decision, dice);
  };
}

export const bots = {
  quick: either(quick, fantasy.quick),
  strong: either(quick, fantasy.quick),
  random: either(random, fantasy.random),
};
