import type { Browser, Page } from 'playwright-core';
import { createServer } from '../src/server/server.ts';
import { catalogue } from '../src/session/catalogue.ts';
import { Session, writeRecord } from '../src/session/index.ts';
import type { Battle } from '../src/mordheim/battle/battle.ts';
import { pixelOf } from '../test/browser/app.ts';
import { importText } from '../test/browser/staged.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { percentile, row } from './measure.ts';

const PAGES = 'new warbands armies campaigns online referee print rules odds lab'.split(' ');
const WARBANDS = 'reikland skaven undead sisters witch-hunters middenheim'.split(' ');

/** Gives the page `painted(selector)`: its clock, once a change has left that on the screen. */
const STOPWATCH = `
  window.painted = (selector) => new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' }));
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  window.usable = painted('.doors a');`;

/** Milliseconds from running `act` in the page until the frame that shows `selector`. */
function answerTo(page: Page, act: string, selector: string): Promise<number> {
  return page.evaluate(`(async () => {
    const [start, end] = [performance.now(), painted(${JSON.stringify(selector)})];
    ${act};
    return (await end) - start;
  })()`);
}

/** The title screen, with nothing cached. */
async function visit(browser: Browser, url: string): Promise<Page> {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.addInitScript(STOPWATCH);
  await page.goto(url);
  return page;
}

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

async function firstScreen(browser: Browser, url: string): Promise<void> {
  const visits: Record<'usable' | 'inGame' | 'needed' | 'all', number>[] = [];
  for (let i = 0; i < 3; i++) {
    const page = await visit(browser, url);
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
  row('First screen: script', `${median('needed')} kB compressed (limit 300)`);
  row('First screen: usable after', `${median('usable')} ms (limit 1000)`);
  row('Play, pressed at once', `${median('inGame')} ms, ${median('all')} kB in all`);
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
  const own = session.state.warriors.filter(({ side }) => side === 0);
  const [selecting, previewing]: [number[], number[]] = [[], []];
  for (const [i, warrior] of [...own.entries()].reverse()) {
    if (warrior.place !== 'table') continue;
    const button = `document.querySelectorAll('.roll-call button')[${i}]`;
    selecting.push(await answerTo(page, `${button}.click()`, '.screen'));
    for (const inches of [3, 5, 7]) {
      const { x, y, facing } = warrior;
      const spot = { x: x + inches * facing.x, y: y + inches * facing.y };
      const [clientX, clientY] = await pixelOf(page, spot);
      const move = JSON.stringify({ clientX, clientY, bubbles: true });
      const point = `document.querySelector('.battle-map').dispatchEvent(new PointerEvent('pointermove', ${move}))`;
      previewing.push(await answerTo(page, point, '.screen'));
    }
  }
  const models = session.state.warriors.filter(({ place }) => place === 'table').length;
  row(`Select one of ${models} models`, `${spread(selecting)} (limit 50)`);
  row('Preview a move', `${spread(previewing)} (limit 50)`);
}

export default async function page(): Promise<void> {
  console.log('\nThe page, in Chromium with no GPU, on loopback');
  const server = await createServer(`${process.cwd()}/dist/web`);
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const browser = await launchChromium();
  try {
    await firstScreen(browser, url);
    const tab = await visit(browser, url);
    await otherPages(tab);
    await crowdedTable(tab);
  } finally {
    await browser.close();
    await server.close();
  }
}
