import type { Warband } from '../battle/warband.ts';
import { LATER_WARBANDS } from './ready-made/later.ts';
import { RULEBOOK_WARBANDS } from './ready-made/rulebook.ts';

export const READY_MADE: readonly Warband[] = [...RULEBOOK_WARBANDS, ...LATER_WARBANDS];
