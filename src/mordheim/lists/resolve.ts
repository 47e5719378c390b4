import { routing } from '../battle/rout.ts';
import type { Hooks } from '../battle/special.ts';

export const REROLLS_LEADERSHIP: Pick<Hooks, 'rerolls'> = { rerolls: (_, __, on) => on === 'Ld' };

export const REROLLS_ROUTS: Pick<Hooks, 'rerolls'> = { rerolls: (test) => test === routing };
