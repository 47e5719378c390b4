import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { By, Key, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createServer } from '../../src/server/server.ts';
import { measureLayout } from '../browser/layout.ts';
import { positions } from '../browser/positions.ts';
import { scratchFolder } from '../cli/run.ts';
import { BROWSERS } from './browsers.ts';

const SHOTS = 'dist/smoke';
const PATIENCE = 60_000;
/** A desktop browser's window goes no narrower than 500. */
const SIZES = { upright: [500, 1000], landscape: [740, 450], desktop: [1280, 860] } as const;
const POSITIONS = positions();
const folder = scratchFolder();
const server = await createServer(resolve('dist/web'), { data: folder });
const origin = await server.listen({ host: '127.0.0.1', port: 0 });
mkdirSync(SHOTS, { recursive: true });
afterAll(() => server.close());

/** What the page draws with no size, and so cannot be seen. Runs in the page. */
function blanks(): string[] {
  const hasNoSize = (element: Element): boolean =>
    element.getBoundingClientRect().width === 0 ||
    parseFloat(getComputedStyle(element).fontSize) <= 1;
  return [...document.querySelectorAll('button > svg, .map-sheet text')]
    .filter((element) => element.parentElement!.checkVisibility() && hasNoSize(element))
    .map(({ outerHTML }) => outerHTML.slice(0, 100));
}

describe.each(Object.entries(BROWSERS))('in %s', (name, start) => {
  const cleanUps: (() => unknown)[] = [];
  let browser: WebDriver;

  const find = (css: string): Promise<WebElement> =>
    browser.wait(until.elementLocated(By.css(css)), PATIENCE);

  /** WebKit's driver takes some text for hidden that is not, so this asks the page. */
  const textOf = async (css: string): Promise<string> =>
    (await find(css)).getProperty('textContent');

  /** By key: WebDriver's click misses a button that moves, as when the saved games are listed. */
  async function press(label: string): Promise<void> {
    const path = By.xpath(`//*[self::button or self::a][starts-with(., "${label}")]`);
    await (await browser.wait(until.elementLocated(path), PATIENCE)).sendKeys(Key.ENTER);
  }

  async function shoot(what: string): Promise<void> {
    writeFileSync(join(SHOTS, `${name}-${what}.png`), await browser.takeScreenshot(), 'base64');
  }

  /** Loads a page afresh, and from then on keeps what it throws. */
  async function visit(route = ''): Promise<void> {
    await browser.get('about:blank');
    await browser.get(`${origin}/#/${route}`);
    await browser.executeScript(`
      localStorage.setItem('wyrdtable.speed', 'instant');
      window.thrown = [];
      addEventListener('error', ({ message }) => thrown.push(message));
      addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));`);
  }

  const thrown = (): Promise<string[]> => browser.executeScript('return thrown');

  beforeAll(async () => {
    browser = await start((cleanUp) => cleanUps.unshift(cleanUp));
    cleanUps.unshift(() => browser.quit());
    await visit();
  });

  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });

  test.each(['warriors orders moves', 'regiments orders moves'])(
    '%s: all is drawn, and no control is covered',
    async (position) => {
      const file = join(folder, 'game.json');
      writeFileSync(file, POSITIONS.get(position)!);
      await visit();
      await (await find('input[type=file]')).sendKeys(file);
      await find('[data-asking]');
      // A pointer over the map would put a preview in the card's place.
      await browser.actions().move({ x: 1, y: 1 }).perform();
      for (const [size, [width, height]] of Object.entries(SIZES)) {
        await browser.manage().window().setRect({ width, height });
        await browser.wait(() => browser.executeScript(`return outerWidth === ${width}`), PATIENCE);
        const layout = await browser.executeScript(measureLayout);
        await shoot(`${position.split(' ')[0]}-${size}`);
        expect.soft(layout, size).toMatchObject({ covered: [] });
        expect.soft(await browser.executeScript(blanks), size).toEqual([]);
      }
      expect(await thrown()).toEqual([]);
    },
  );

  test('a game is played to its end, and is there after a reload', async () => {
    await visit();
    await press('Learn to play');
    while (await find('.ending, [data-asking]')) {
      if ((await browser.findElements(By.css('.ending'))).length > 0) break;
      await browser.actions().sendKeys('d').perform();
    }
    const summary = await textOf('.ending .summary');
    expect(summary).toContain('Round');
    await find('[data-save=saved]');
    await shoot('ending');
    expect(await thrown()).toEqual([]);
    await browser.navigate().refresh();
    expect(await textOf('.ending .summary')).toBe(summary);
  });

  test('a worker gives the odds', async () => {
    await visit('odds');
    expect(await textOf('.verdict .charger b')).toMatch(/^\d+\.\d%$/);
    await shoot('odds');
    expect(await thrown()).toEqual([]);
  });

  test('an online lobby hears from the server', async () => {
    await visit();
    await press('Play online');
    await press('Get the links');
    await press('I am ready');
    await press('I am not ready after all');
    await shoot('lobby');
    expect(await thrown()).toEqual([]);
  });
});
