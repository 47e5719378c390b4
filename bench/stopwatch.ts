import type { Page } from 'playwright-core';
import { createServer } from '../src/server/server.ts';
import { launchChromium } from '../test/support/chromium.ts';
import type { Battle } from '../src/mordheim/battle/battle.ts';
import { whyNot } from '../src/mordheim/battle/actions.ts';
import { centreOf, direction, offset } from '../src/table/geometry.ts';
import { pixelOf } from '../test/browser/app.ts';

/** Gives the page `painted(selector)`: its clock, once a change has left that on the screen. */
export const STOPWATCH = `
  window.painted = (selector) => new Promise((done, fail) => {
    setTimeout(() => fail(new Error('The page never showed ' + selector)), 60000);
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' }));
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  window.usable = painted('.doors a');`;

/** Milliseconds from running `act` in the page until the frame that shows `selector`. */
export function answerTo(page: Page, act: string, selector: string): Promise<number> {
  return page.evaluate(`(async () => {
    const [start, end] = [performance.now(), painted(${JSON.stringify(selector)})];
    ${act};
    return (await end) - start;
  })()`);
}

/** `visit` opens the title screen, with nothing cached. */
export async function withBrowser(
  work: (visit: () => Promise<Page>) => Promise<void>,
): Promise<void> {
  const server = await createServer(`${process.cwd()}/dist/web`);
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const browser = await launchChromium();
  try {
    await work(async () => {
      const viewport = { width: 1366, height: 768 };
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      await page.addInitScript(STOPWATCH);
      await page.goto(url);
      return page;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Selects up to a dozen of the first seat's warriors, and previews three moves for each. */
export async function pointAbout(
  page: Page,
  battle: Battle,
): Promise<Record<'selecting' | 'previewing', number[]>> {
  const own = battle.warriors.filter(({ side }) => side === 0).slice(0, 12);
  const [selecting, previewing]: [number[], number[]] = [[], []];
  for (const [i, warrior] of [...own.entries()].reverse()) {
    if (whyNot(battle, warrior, 'move')) continue;
    const button = `document.querySelectorAll('.roll-call button')[${i}]`;
    selecting.push(await answerTo(page, `${button}.click()`, '.screen'));
    for (const inches of [3, 5, 7]) {
      const spot = offset(warrior, direction(warrior, centreOf(battle.warriors)), inches);
      const [clientX, clientY] = await pixelOf(page, spot);
      const move = JSON.stringify({ clientX, clientY, bubbles: true });
      const point = `document.querySelector('.battle-map').dispatchEvent(new PointerEvent('pointermove', ${move}))`;
      previewing.push(await answerTo(page, point, '.screen'));
    }
  }
  return { selecting, previewing };
}
