// What users bring, at the usual size and at ten times that.
import { readFileSync } from 'node:fs';
import { catalogue, readFighter, Session, writeRecord } from 'wyrdtable';
import type { Fighter, SetupRequest } from 'wyrdtable';
import { begin, NEXT, openLedger, type Ledger } from '../../src/companion/index.ts';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import type { Warband } from '../../src/mordheim/battle/warband.ts';
import { writeBackup } from '../../src/mordheim/campaign/core/index.ts';
import { League, readyMade, sure } from '../../test/campaign/league.ts';
import { lengthened } from '../history.ts';
import { percentile, row } from '../measure.ts';
import { ROSTERS } from './rosters.ts';

export interface Job {
  readonly times: number;
  /** The Gauntlet, with 24 or 240 models and a person in the first seat. */
  readonly request: SetupRequest;
  /** That game, saved as he is about to move in the fourth round. */
  readonly game: string;
  /** The same forces at a real table, after 200 or 2,000 deeds. */
  readonly ledger: Ledger;
  /** Its backup, after 200 or 2,000 games. */
  readonly campaign: string;
  /** With 2 Attacks and 2 Wounds, or 10 and 4. */
  readonly fighters: readonly [Fighter, Fighter];
  /** By the name of the file. */
  readonly rosters: Readonly<Record<string, Uint8Array>>;
}

const REIKLAND = catalogue.scenarios[0]!.forces.find(({ id }) => id === 'reikland') as Warband;
const HEROES = 5;

export function warbandOf(models: number): Warband {
  const { cards } = REIKLAND;
  const place = (i: number): number =>
    i < HEROES ? i : HEROES + ((i - HEROES) % (cards.length - HEROES));
  return { ...REIKLAND, cards: Array.from({ length: models }, (_, i) => cards[place(i)]!) };
}

function inMidGame(request: SetupRequest): string {
  const session = Session.start(request, catalogue) as unknown as Session<Battle>;
  for (;;) {
    const { state, decision } = session;
    if (decision!.side !== 0) session.playBot();
    else if (state.round < 4 || state.stage !== 'moves') session.answer(session.suggest());
    else return writeRecord(session.record());
  }
}

function refereed(forces: readonly Warband[], deeds: number): Ledger {
  let ledger = openLedger({ scenario: 'gauntlet', seed: 1, forces }, true);
  while (ledger.state.round === 0) ledger = sure(begin(ledger, NEXT));
  const last = ledger.entries.at(-1)!;
  return { ...ledger, entries: [...ledger.entries, ...Array<typeof last>(deeds).fill(last)] };
}

/** Two rivals meet so many times. Its history repeats a few real games. */
function campaignOf(games: number): string {
  const league = League.ofRivals([readyMade('reikland'), readyMade('skaven')]);
  while (league.campaign.games < 10) league.playRound();
  return writeBackup(lengthened(league.backup, games / 10));
}

function veterans(changes: object): [Fighter, Fighter] {
  return ['axe-veteran.json', 'sword-veteran.yml'].map((name) => {
    const fighter = readFighter(readFileSync(`test/fixtures/fighters/${name}`), name);
    return { ...fighter, profile: { ...fighter.profile, ...changes } };
  }) as [Fighter, Fighter];
}

function jobOf(times: number, sides: number, fighter: object): Job {
  const forces = Array<Warband>(sides).fill(warbandOf((24 * times) / sides));
  const seats = forces.map((force, seat) => ({ force, player: seat ? 'quick' : 'person' }));
  const request = { scenario: 'gauntlet', seed: 1, seats };
  return {
    times,
    request,
    game: inMidGame(request),
    ledger: refereed(forces, 200 * times),
    campaign: campaignOf(200 * times),
    fighters: veterans(fighter),
    rosters: Object.fromEntries(Object.entries(ROSTERS).map(([name, make]) => [name, make(times)])),
  };
}

export function makeJobs(): Job[] {
  return [jobOf(1, 2, {}), jobOf(10, 6, { A: 10, W: 4 })];
}

/** Takes the milliseconds that a piece of work took. */
export type Note = (label: string, ms: number) => void;

/** Prints the median of each label's notes at each size. The sizes take turns. */
export async function compare(
  heading: string,
  jobs: readonly Job[],
  turns: number,
  work: (job: Job, note: Note) => unknown,
): Promise<void> {
  console.log(`\n${heading}: the usual size, ten times that, and the ratio`);
  const notes = new Map<string, number[][]>();
  for (let turn = 0; turn < turns; turn++) {
    for (const [size, job] of jobs.entries()) {
      await work(job, (label, ms) => {
        if (!notes.has(label)) notes.set(label, [[], []]);
        notes.get(label)![size]!.push(ms);
      });
    }
  }
  for (const [label, sizes] of notes) {
    const [usual, tenfold] = sizes.map((all) => percentile(all, 0.5)) as [number, number];
    const figures = [usual, tenfold].map((ms) => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`.padStart(10));
    row(label, `${figures.join('')}  ×${(tenfold / usual).toFixed(1)}`);
  }
}
