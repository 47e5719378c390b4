import type { Locator, Page } from 'playwright-core';
import type { Progress } from '../../src/engine/scenario.ts';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session, type Catalogue } from '../../src/session/index.ts';
import type { Point } from '../../src/table/geometry.ts';

export const battles = catalogue as unknown as Catalogue<Battle>;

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

/** Until its heading is up, the fields on the page are those of the scenario before. */
export async function chooseScenario(page: Page, name: string): Promise<void> {
  await link(page, name).click();
  await page.getByRole('heading', { name, exact: true }).waitFor();
}

/** Goes from the title screen into a game. */
export async function setUp(page: Page, choices: Choices): Promise<void> {
  const { seed, scenario, warbands = [], players = [], options = {}, speed = 'Instant' } = choices;
  const select = (name: string): Locator => page.getByRole('combobox', { name });
  await link(page, 'Set up a battle').click();
  if (scenario) await chooseScenario(page, scenario);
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
export async function stored(
  page: Page,
  id: string,
  record?: unknown,
  store = 'records',
): Promise<unknown> {
  // As text, which leaves the page many times faster than an object does.
  const text = await page.evaluate(
    ([key, value, name]) =>
      new Promise<string>((done) => {
        const opening = indexedDB.open('wyrdtable');
        opening.onsuccess = () => {
          const tx = opening.result.transaction(name, 'readwrite');
          if (value) tx.objectStore(name).put(value, key);
          const reading = tx.objectStore(name).get(key);
          tx.oncomplete = () => done(JSON.stringify(reading.result));
          opening.result.close();
        };
      }),
    [id, record, store] as const,
  );
  return JSON.parse(text);
}

/** The game as it is saved, once the page waits for a person or shows the result. */
export async function settled(page: Page): Promise<Session<Battle>> {
  // Playwright's own waits back off to half a second, and a game waits here at every answer.
  const id = await page.waitForFunction(
    () =>
      document.querySelector('.screen:has([data-asking], .ending):has([data-save=saved])') &&
      location.hash.split('/').at(-1),
    null,
    { polling: 10 },
  );
  return Session.resume(await stored(page, (await id.jsonValue())!), battles);
}

/** Leaves each decision to the computer, until the game stands as wanted or is over. */
export async function playUntil<State = Battle>(
  page: Page,
  wanted: (state: State, kind: string) => boolean = () => false,
): Promise<Session<State & Progress>> {
  for (;;) {
    const session = (await settled(page)) as unknown as Session<State & Progress>;
    if (!session.decision || wanted(session.state, session.decision.kind)) return session;
    await page.keyboard.press('d');
  }
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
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
