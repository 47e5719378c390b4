import type { Page } from 'playwright-core';
import { catalogue } from '../src/session/catalogue.ts';
import { Session, writeRecord } from '../src/session/index.ts';
import type { Battle } from '../src/mordheim/battle/battle.ts';
import { importText } from '../test/browser/staged.ts';
import { percentile, row } from './measure.ts';
import { answerTo, pointAbout, withBrowser } from './stopwatch.ts';

const PAGES = 'new warbands armies campaigns online referee print rules odds lab'.split(' ');
const WARBANDS = 'reikland skaven undead sisters witch-hunters middenheim'.split(' ');

function spread(times: readonly number[]): string {
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
  return `${median} ms (95% within ${slow})`;
}

/** Compressed kilobytes of the script that had arrived before a moment. */
function scriptBy(page: Page, moment: number): Promise<number> {
  return page.evaluate(
    (until) =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd < until)
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize / 1000, 0),
    moment,
  );
}

async function firstScreen(visit: () => Promise<Page>): Promise<void> {
  const visits: Record<'usable' | 'inGame' | 'needed' | 'all', number>[] = [];
  for (let i = 0; i < 3; i++) {
    const page = await visit();
    const usable = await page.evaluate<number>('usable');
    const inGame = await answerTo(page, `document.querySelector('.grand').click()`, '.screen');
    const [needed, all] = [await scriptBy(page, usable), await scriptBy(page, Infinity)];
    visits.push({ usable, inGame, needed, all });
    await page.close();
  }
  const median = (name: keyof (typeof visits)[0]): string =>
    percentile(
      visits.map((each) => each[name]),
      0.5,
    ).toFixed(0);
  row('First screen: script', `${median('needed')} kB compressed (limit 160)`);
  row('First screen: usable after', `${median('usable')} ms (limit 1000)`);
  row('Play, pressed at once', `${median('inGame')} ms, ${median('all')} kB in all (limit 700)`);
}

async function otherPages(page: Page): Promise<void> {
  await page.waitForLoadState('networkidle');
  for (const name of PAGES) {
    const leave = `document.querySelector('main').dataset.left = ''; location.hash = '#/${name}'`;
    const ms = await answerTo(page, leave, 'main:not([data-left]) h1');
    row(`Open #/${name}`, `${ms.toFixed(0)} ms`);
  }
  await answerTo(page, `location.hash = '#/'`, '.home');
}

/** Six warbands in The Gauntlet, at the first seat's moves in the second round. */
function crowdedGame(): Session<Battle> {
  const seats = WARBANDS.map((force, seat) => ({ force, player: seat ? 'quick' : 'person' }));
  const request = { scenario: 'gauntlet', seed: 1, seats };
  const session = Session.start(request, catalogue) as unknown as Session<Battle>;
  for (;;) {
    const { state, decision } = session;
    if (decision!.side !== 0) session.playBot();
    else if (state.round < 2 || state.stage !== 'moves') session.answer(session.suggest());
    else return session;
  }
}

async function crowdedTable(page: Page): Promise<void> {
  const session = crowdedGame();
  await importText(page, writeRecord(session.record()));
  await page.waitForSelector('[data-asking]');
  const { selecting, previewing } = await pointAbout(page, session.state);
  const models = session.state.warriors.filter(({ place }) => place === 'table').length;
  row(`Select one of ${models} models`, `${spread(selecting)} (limit 50)`);
  row('Preview a move', `${spread(previewing)} (limit 50)`);
}

export default async function page(): Promise<void> {
  console.log('\nThe page, in Chromium with no GPU, on loopback');
  await withBrowser(async (visit) => {
    await firstScreen(visit);
    const tab = await visit();
    await otherPages(tab);
    await crowdedTable(tab);
  });
}
