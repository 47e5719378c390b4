export { playBatch, type Batch } from './batch.ts';
export { playGame, recordGame, type Played } from './play.ts';
export { summarise, type Summary } from './summary.ts';
export type { Tally } from './tally.ts';
