import type { Bot, Progress, SearchingBot } from '../engine/scenario.ts';
import * as fantasy from './fantasy/index.ts';
import { commander as general } from './fantasy/strong/index.ts';
import { quick } from './mordheim/quick/index.ts';
import { random } from './mordheim/random.ts';
import { commander as captain } from './mordheim/strong/index.ts';
import { searcher } from './strong/index.ts';

function isFantasy(state: Progress): boolean {
  return 'game' in state && state.game === 'fantasy';
}

/** Each bot is only ever handed the state of its own game. */
function either(forWarbands: Bot<never>, forRegiments: Bot<never>): Bot {
  return (state, decision, dice) =>
    (isFantasy(state) ? forRegiments : forWarbands)(state as never, decision, dice);
}

const searchers = { warbands: searcher(captain), regiments: searcher(general) };

const strong: SearchingBot = (state, decision, dice, foresight) =>
  searchers[isFantasy(state) ? 'regiments' : 'warbands'](
    state as never,
    decision,
    dice,
    foresight as never,
  );

export const bots = {
  quick: either(quick, fantasy.quick),
  strong,
  random: either(random, fantasy.random),
};
