import type { GameRecord } from '../session/record.ts';
import type { Catalogue } from '../session/setup.ts';
import { playInto, type Batch, type Counted } from './batch.ts';
import { add, addUp, type Counts } from './counts.ts';
import { include, noMoments, type Moments } from './statistics.ts';
import { emptyTally, mergeInto, type Tally } from './tally.ts';

/** How a setting's games differ from the first setting's games of the same numbers. */
export interface Contrast {
  pairs: number;
  /** The pairs in which only this setting's game had each mark, and only the other's. */
  readonly gained: Counts;
  readonly lost: Counts;
  /** Of pairs that both finished. */
  readonly extraRounds: Moments;
}

/** What has been counted for one setting. */
export interface Score {
  readonly tally: Tally;
  readonly contrast: Contrast;
}

/** Work for one thread: the same game numbers under one or more of a study's settings. */
export interface Part {
  /** Where its first batch stands among the settings. */
  readonly index: number;
  readonly batches: readonly Batch[];
}

export function emptyScore(): Score {
  return {
    tally: emptyTally(),
    contrast: { pairs: 0, gained: {}, lost: {}, extraRounds: noMoments() },
  };
}

export function addScore(total: Score, { tally, contrast }: Score): void {
  mergeInto(total.tally, tally);
  addUp(total.contrast, contrast);
}

function countPair(contrast: Contrast, before: Counted, after: Counted): void {
  contrast.pairs++;
  for (const mark of after.marks) if (!before.marks.includes(mark)) add(contrast.gained, mark);
  for (const mark of before.marks) if (!after.marks.includes(mark)) add(contrast.lost, mark);
  if (before.result && after.result) include(contrast.extraRounds, after.rounds - before.rounds);
}

/** Gives a score for each batch. `keep` is told which setting a record is from. */
export function playPart(
  { index, batches }: Part,
  catalogue: Catalogue,
  keep?: (record: GameRecord, setting: number) => void,
): Score[] {
  const scores = batches.map(emptyScore);
  const { setup, games } = batches[0]!;
  for (let game = setup.game; game < setup.game + games; game++) {
    const [first, ...others] = batches.map((batch, i) =>
      playInto(
        scores[i]!.tally,
        batch,
        game,
        catalogue,
        keep && ((record) => keep(record, index + i)),
      ),
    );
    others.forEach(
      (other, i) => first && other && countPair(scores[i + 1]!.contrast, first, other),
    );
  }
  return scores;
}
