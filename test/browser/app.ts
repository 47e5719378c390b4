import { resolve } from 'node:path';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import type { OnlineOptions } from '../../src/server/online.ts';
import { createServer } from '../../src/server/server.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session, type Catalogue } from '../../src/session/index.ts';
import type { Point } from '../../src/table/geometry.ts';
import { launchChromium } from '../support/chromium.ts';

export const battles = catalogue as unknown as Catalogue<Battle>;

export interface App {
  /** Everything that any page has logged as an error, thrown, or been refused by its policy. */
  readonly errors: string[];
  /** The title screen, in a browser profile of its own. */
  visit(options?: BrowserContextOptions): Promise<Page>;
  /** Stops the server, does something meanwhile, and starts it again on the same port and data. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  closePages(): Promise<void>;
  close(): Promise<void>;
}

/** The built app (or the build in the folder WEB_BUILD), served on loopback with its real headers. */
export async function launchApp(options?: OnlineOptions): Promise<App> {
  const build = resolve(process.env['WEB_BUILD'] ?? 'dist/web');
  let server = await createServer(build, options);
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const browser = await launchChromium();
  const errors: string[] = [];
  return {
    errors,
    async visit(profile) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...profile,
      });
      context.on('weberror', (thrown) => errors.push(String(thrown.error())));
      context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
      await context.addInitScript(
        `addEventListener('securitypolicyviolation', (e) => console.error(e.violatedDirective))`,
      );
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    async restart(meanwhile) {
      await server.close();
      await meanwhile();
      server = await createServer(build, options);
      await server.listen({ host: '127.0.0.1', port: Number(new URL(url).port) });
    },
    async closePages() {
      for (const context of browser.contexts()) await context.close();
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function link(page: Page, name: string): Locator {
  return page.getByRole('link', { name, exact: true });
}

export interface Choices {
  readonly seed: number;
  readonly scenario?: string;
  readonly warbands?: readonly string[];
  readonly players?: readonly string[];
  /** By the option's name on the page. */
  readonly options?: Readonly<Record<string, string>>;
  readonly speed?: string;
}

/** The page offers the strong bot, which is too slow for most tests, so they get the quick one. */
export async function seatPlayers(page: Page, players: readonly string[] = []): Promise<void> {
  const seats = page.getByRole('combobox', { name: 'Played by' });
  await seats.first().waitFor();
  for (const [i, seat] of (await seats.all()).entries())
    await seat.selectOption(players[i] ?? (i === 0 ? 'person' : 'quick'));
}

/** Goes from the title screen into a game. */
export async function setUp(page: Page, choices: Choices): Promise<void> {
  const { seed, scenario, warbands = [], players = [], options = {}, speed = 'Instant' } = choices;
  const select = (name: string): Locator => page.getByRole('combobox', { name });
  await link(page, 'Set up a battle').click();
  if (scenario) await link(page, scenario).click();
  for (const [i, id] of warbands.entries()) await select('Warband').nth(i).selectOption(id);
  await seatPlayers(page, players);
  for (const [name, value] of Object.entries(options)) await select(name).selectOption(value);
  await page.getByRole('spinbutton').fill(String(seed));
  await button(page, 'Begin the battle').click();
  // On a phone the speed is under the log.
  const narrow = page.viewportSize()!.width < 600;
  if (narrow) await button(page, 'Log').click();
  await button(page, speed).click();
  if (narrow) await button(page, 'Warrior').click();
}

export function idOf(page: Page): string {
  return page.url().split('/').at(-1)!;
}

/** Reads a stored record, or with `record` replaces it. */
export function stored(
  page: Page,
  id: string,
  record?: unknown,
  store = 'records',
): Promise<unknown> {
  return page.evaluate(
    ([key, value, name]) =>
      new Promise((done) => {
        const opening = indexedDB.open('wyrdtable');
        opening.onsuccess = () => {
          const tx = opening.result.transaction(name, 'readwrite');
          if (value) tx.objectStore(name).put(value, key);
          const reading = tx.objectStore(name).get(key);
          tx.oncomplete = () => done(reading.result);
        };
      }),
    [id, record, store] as const,
  );
}

/** The game as it is saved, once the page waits for a person or shows the result. */
export async function settled(page: Page): Promise<Session<Battle>> {
  await page.waitForSelector('.screen:has([data-asking], .ending):has([data-save=saved])');
  return Session.resume(await stored(page, idOf(page)), battles);
}

/** Where a point of the table is in the window. */
export function pixelOf(page: Page, { x, y }: Point): Promise<[number, number]> {
  return page.evaluate(
    async (inches) => {
      const sheet = document.querySelector('.map-sheet')!;
      // A resize reaches the camera at the end of a frame.
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      await Promise.allSettled(sheet.getAnimations().map(({ finished }) => finished));
      const matrix = document.querySelector<SVGSVGElement>('.map-play')!.getScreenCTM()!;
      const pixel = new DOMPoint(inches.x, inches.y).matrixTransform(matrix);
      return [pixel.x, pixel.y] as [number, number];
    },
    { x, y },
  );
}

export async function pointAt(page: Page, at: Point): Promise<void> {
  await page.mouse.move(...(await pixelOf(page, at)));
}

export async function clickAt(page: Page, at: Point): Promise<void> {
  await page.mouse.click(...(await pixelOf(page, at)));
}

export async function tapAt(page: Page, at: Point): Promise<void> {
  await page.touchscreen.tap(...(await pixelOf(page, at)));
}
