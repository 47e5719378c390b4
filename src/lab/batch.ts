import type { Progress } from '../engine/scenario.ts';
import type { GameRecord } from '../session/record.ts';
import type { Catalogue, Setup } from '../session/setup.ts';
import { playGame, recordGame, type Played } from './play.ts';
import { countFailure, countGame, emptyTally, type Tally } from './tally.ts';

/** A run of games, numbered on from the set-up's own. Its seats are the sides of the tally. */
export interface Batch {
  readonly setup: Setup;
  readonly games: number;
  /** Rotate the seats from game to game. */
  readonly swap?: boolean;
}

/** Which side has each seat. It hangs on the game's number alone, so batches can be cut anywhere. */
function seating({ setup, swap }: Batch, game: number): number[] {
  const turns = swap ? game - 1 : 0;
  return setup.seats.map((_, seat) => (seat + turns) % setup.seats.length);
}

/** A game that throws is counted as a failure, never as a result. */
export function playBatch<State extends Progress>(
  batch: Batch,
  catalogue: Catalogue<State>,
  keep?: (record: GameRecord<State>) => void,
): Tally {
  const tally = emptyTally();
  const { seed, seats } = batch.setup;
  for (let i = 0; i < batch.games; i++) {
    const game = batch.setup.game + i;
    const sides = seating(batch, game);
    const setup = { ...batch.setup, game, seats: sides.map((side) => seats[side]!) };
    let played: Played & { record?: GameRecord<State> };
    try {
      played = keep ? recordGame(setup, catalogue) : playGame(setup, catalogue);
    } catch (error) {
      countFailure(tally, { seed, game, message: String(error) });
      continue;
    }
    countGame(tally, played, sides);
    if (played.record) keep?.(played.record);
  }
  return tally;
}

/** Cuts a batch into consecutive parts, one at a time. */
export function* partsOf(batch: Batch, size: number): Generator<Batch> {
  for (let done = 0; done < batch.games; done += size) {
    const setup = { ...batch.setup, game: batch.setup.game + done };
    yield { ...batch, setup, games: Math.min(size, batch.games - done) };
  }
}
