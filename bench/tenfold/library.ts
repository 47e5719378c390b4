import * as wyrdtable from 'wyrdtable';
import { begin, NEXT, readLedger } from '../../src/companion/index.ts';
import { readBackup, standingsOf } from '../../src/mordheim/campaign/core/index.ts';
import { sure } from '../../test/campaign/league.ts';
import { benchmarkOf } from '../games.ts';
import { millisecondsOf } from '../measure.ts';
import type { Job, Note } from './jobs.ts';

const { catalogue, Session } = wyrdtable;

export function timeLibrary(job: Job, note: Note): void {
  const { times, request, game, fighters, ledger } = job;
  const time = (label: string, work: () => unknown): void => note(label, millisecondsOf(work));
  const resume = (): wyrdtable.Session =>
    Session.resume(wyrdtable.readRecord(game, catalogue), catalogue);

  time('Start a game', () => Session.start(request, catalogue));
  time('Open a saved game', resume);
  const session = resume();
  time('Save it', () => wyrdtable.writeRecord(session.record()));
  time('A hint', () => session.suggest('strong'));
  time('A round of quick’s orders', () => {
    while (session.decision && session.state.round < 5) session.answer(session.suggest());
  });
  const batch = { setup: benchmarkOf('betrayal'), games: 30 * times };
  time('30 games in the lab', () => wyrdtable.playBatch(batch, catalogue));
  time('Exact odds', () => wyrdtable.duelOdds(...fighters));
  time('What kit is worth', () => wyrdtable.kitOdds(...fighters, 'charger'));
  time('100,000 sampled duels', () =>
    wyrdtable.sampleDuels(...job.fighters, { duels: 100_000, seed: 1 }),
  );
  for (const [name, bytes] of Object.entries(job.rosters))
    time(`Check ${name}`, () => wyrdtable.checkRoster(wyrdtable.readRoster(bytes, name)));
  time('Open a campaign', () => standingsOf(sure(readBackup(job.campaign)).campaign));
  const books = JSON.stringify(ledger);
  time('Open a real table', () => readLedger(books));
  time('End a turn there', () => sure(begin(ledger, NEXT)));
}
