import { resultsOf, type Results } from '../../lab/results.ts';
import { Run, threadsFor } from '../../lab/run.ts';
import type { Study } from '../../lab/study.ts';
import { catalogue } from '../../session/catalogue.ts';
import { Session, type Setup } from '../../session/index.ts';
import { goTo } from '../common/route.ts';
import { Store } from '../common/store.ts';
import { messageOf } from '../common/text.ts';
import { withThreads } from './threads.ts';

/** Each holds a copy of the rules, and a phone has little memory. */
const MOST_THREADS = 8;
const MS_BETWEEN_UPDATES = 400;

export interface Experiment {
  readonly study: Study;
  readonly results: Results;
  readonly running: boolean;
}

interface State {
  readonly experiment?: Experiment;
  /** Which of its settings is shown in detail. */
  readonly shown?: number;
  /** The number of the game that is being played again for its replay. */
  readonly preparing?: number | undefined;
  readonly replay?: Session;
  readonly problem?: string | undefined;
}

/** The latest study. It outlives the page, so that results are still there after a replay. */
class Bench extends Store<State> {
  #playing = new AbortController();
  #replaying = new AbortController();

  async start(study: Study): Promise<void> {
    this.stop();
    const playing = (this.#playing = new AbortController());
    const run = new Run(study);
    const start = performance.now();
    const show = (running: boolean): void => {
      if (playing !== this.#playing) return;
      const results = resultsOf(study, run.scores, (performance.now() - start) / 1000);
      this.set({ experiment: { study, results, running } });
    };
    this.set({ shown: 0, problem: undefined });
    show(true);
    const timer = setInterval(show, MS_BETWEEN_UPDATES, true);
    const threads = threadsFor(study, Math.min(MOST_THREADS, navigator.hardwareConcurrency));
    try {
      await withThreads(threads, playing.signal, (players) =>
        Promise.all(players.map((player) => run.feed((part) => player.play(part)))),
      );
    } catch (error) {
      this.set({ problem: `The games could not be played: ${messageOf(error)}` });
    } finally {
      clearInterval(timer);
      show(false);
    }
  }

  stop(): void {
    this.#playing.abort();
    this.stopPreparing();
  }

  /** No records are kept: the same set-up gives the same game. */
  async watch(setup: Setup): Promise<void> {
    this.stopPreparing();
    const { signal } = (this.#replaying = new AbortController());
    this.set({ preparing: setup.game, problem: undefined });
    try {
      const record = await withThreads(1, signal, ([player]) => player!.record(setup));
      if (!record) return;
      this.set({ preparing: undefined, replay: Session.resume(record, catalogue) });
      goTo('lab', this.get().experiment!.study.settings[0]!.setup.scenario, 'replay');
    } catch (error) {
      this.set({ preparing: undefined, problem: `Game ${setup.game} threw: ${messageOf(error)}` });
    }
  }

  stopPreparing(): void {
    this.#replaying.abort();
    this.set({ preparing: undefined });
  }
}

export const bench = new Bench({});
