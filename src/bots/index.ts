import type { Bot } from '../engine/scenario.ts';
import { quick } from './quick/index.ts';
import { random } from './random.ts';

// Each is only ever handed the state of the game that asked.
export const bots = { quick: quick as Bot, random: random as Bot };
