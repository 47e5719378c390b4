export type { Harm } from '../../mordheim/planning/harm.ts';
export { roundOdds, shotOdds } from './attacks.ts';
export type { Attacks, Range, Scores, Shooting } from './attacks.ts';
export { duelOdds, type Chances, type DuelOdds } from './exact.ts';
export { fighterOf, readFighter } from './fighter-file.ts';
export { FIGHTER_LIMITS, type Fighter } from './fighter.ts';
export { kitOdds, type KitWorth, type Role } from './kit.ts';
export { sampleDuels, type Sampling } from './sample.ts';
