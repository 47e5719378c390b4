import { routing } from '../battle/rout.ts';
import type { Hooks } from '../battle/special.ts';

export const REROLLS_ROUTS: Pick<Hooks, 'rerolls'> = { rerolls: (test) => test === routing };
