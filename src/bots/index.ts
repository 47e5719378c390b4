import type { Bot } from '../engine/scenario.ts';
import { quick } from './mordheim/quick/index.ts';
import { random } from './mordheim/random.ts';

// Each is only ever handed the state of the game that asked.
export const bots = { quick: quick as Bot, random: random as Bot };
