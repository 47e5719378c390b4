import type { Catalogue } from '../session/setup.ts';
import { sliceOf } from './batch.ts';
import { addScore, emptyScore, playPart, type Part, type Score } from './part.ts';
import type { Study } from './study.ts';

/** Long enough to make the messages between threads cheap, and short enough to look live. */
const SECONDS_A_PART = 0.2;

/** A thread takes about as long to start as this many games between quick bots take to play. */
const GAMES_WORTH_A_THREAD = 40;

export interface PartPlayed {
  readonly scores: readonly Score[];
  /** What playing it took. */
  readonly seconds: number;
}

export function gamesIn({ settings }: Study): number {
  return settings.reduce((games, setting) => games + setting.games, 0);
}

/** The settings that are played together, game by game. */
function groupsOf({ kind, settings }: Study): Part[] {
  if (kind !== 'grid') return [{ index: 0, batches: settings }];
  return settings.map((setting, index) => ({ index, batches: [setting] }));
}

/** As many of the threads on offer as the study has work for. */
export function threadsFor(study: Study, offered: number): number {
  const { settings } = study;
  const slow = settings.some(({ setup }) => setup.seats.some(({ player }) => player === 'strong'));
  const parts = groupsOf(study).length * settings[0]!.games;
  const worthwhile = slow ? parts : Math.floor(gamesIn(study) / GAMES_WORTH_A_THREAD);
  return Math.max(1, Math.min(offered, parts, worthwhile));
}

/**
 * A study under way. Parts are cut as they are needed and merged as they end, so memory stays flat.
 * A game may take a millisecond or a minute, so each part is sized by the pace of the last.
 */
export class Run {
  /** So far, by setting. */
  readonly scores: readonly Score[];
  readonly #parts: Iterable<Part>;
  #size = 1;

  constructor(study: Study) {
    this.scores = study.settings.map(emptyScore);
    this.#parts = this.#cut(study);
  }

  /** Those that threw included. */
  get games(): number {
    return this.scores.reduce((games, { tally }) => games + tally.games + tally.failed, 0);
  }

  /** A grid's pairings take turns, so that a run cut short has seen as many as it could. */
  *#cut(study: Study): Generator<Part> {
    const waiting = groupsOf(study).map((group) => ({ ...group, done: 0 }));
    for (let group; (group = waiting.shift());) {
      const { batches, index, done } = group;
      const left = batches[0]!.games - done;
      const games = Math.min(this.#size, left);
      if (games < left) waiting.push({ ...group, done: done + games });
      yield { index, batches: batches.map((batch) => sliceOf(batch, done, games)) };
    }
  }

  /** Hands parts to `play`, one at a time, until none is left. Call it once for each thread. */
  async feed(play: (part: Part) => Promise<PartPlayed>): Promise<void> {
    for (const part of this.#parts) {
      const { scores, seconds } = await play(part);
      scores.forEach((score, i) => addScore(this.scores[part.index + i]!, score));
      const fits = Math.floor((part.batches[0]!.games * SECONDS_A_PART) / seconds);
      this.#size = Math.max(1, Math.min(fits, 2 * this.#size));
    }
  }
}

/** Plays a whole study on this thread. */
export function playStudy(study: Study, catalogue: Catalogue): Score[] {
  return groupsOf(study).flatMap((group) => playPart(group, catalogue));
}
