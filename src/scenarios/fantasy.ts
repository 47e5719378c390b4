import { intoTheDepths } from './into-the-depths/index.ts';
import { pitchedBattle } from './pitched-battle/index.ts';

export const fantasyScenarios = [intoTheDepths, pitchedBattle] as const;
