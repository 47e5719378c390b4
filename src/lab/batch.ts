import type { Progress } from '../engine/scenario.ts';
import type { GameRecord } from '../session/record.ts';
import type { Catalogue, Setup } from '../session/setup.ts';
import { observeGame, type Played } from './play.ts';
import { countFailure, countGame, emptyTally, keepExample, marksOf, type Tally } from './tally.ts';

/** A run of games, numbered on from the set-up's own. Its seats are the sides of the tally. */
export interface Batch {
  readonly setup: Setup;
  readonly games: number;
  /** Rotate the seats from game to game. */
  readonly swap?: boolean;
}

export type Keep<State extends Progress> = (record: GameRecord<State>) => void;

/** Which side has each seat. It hangs on the game's number alone, so batches can be cut anywhere. */
function seating({ setup, swap }: Batch, game: number): number[] {
  const turns = swap ? game - 1 : 0;
  return setup.seats.map((_, seat) => (seat + turns) % setup.seats.length);
}

/** The set-up of the batch's game with this number, from which it can be played again. */
export function gameOf(batch: Batch, game: number): Setup {
  const { setup } = batch;
  return { ...setup, game, seats: seating(batch, game).map((side) => setup.seats[side]!) };
}

export interface Counted extends Played {
  readonly marks: readonly string[];
}

/** Plays one game into a tally. One that throws is counted as a failure, never as a result. */
export function playInto<State extends Progress>(
  tally: Tally,
  batch: Batch,
  game: number,
  catalogue: Catalogue<State>,
  keep?: Keep<State>,
): Counted | undefined {
  let played: ReturnType<typeof observeGame<State>>;
  try {
    played = observeGame(gameOf(batch, game), catalogue, keep !== undefined);
  } catch (error) {
    countFailure(tally, { seed: batch.setup.seed, game, message: String(error) });
    return undefined;
  }
  const sides = seating(batch, game);
  const marks = marksOf(played, sides);
  countGame(tally, played, sides);
  for (const mark of marks) keepExample(tally, mark, game);
  if (played.record) keep?.(played.record);
  return { ...played, marks };
}

export function playBatch<State extends Progress>(
  batch: Batch,
  catalogue: Catalogue<State>,
  keep?: Keep<State>,
): Tally {
  const tally = emptyTally();
  for (let i = 0; i < batch.games; i++)
    playInto(tally, batch, batch.setup.game + i, catalogue, keep);
  return tally;
}

/** Some of a batch's games, after skipping others. */
export function sliceOf(batch: Batch, skip: number, games: number): Batch {
  return { ...batch, setup: { ...batch.setup, game: batch.setup.game + skip }, games };
}
