import type { Page } from 'playwright-core';
import type { Options, Progress } from '../../src/engine/scenario.ts';
import { Session, writeRecord } from '../../src/session/index.ts';
import { battles, settled } from './app.ts';
import { INSTANT, type App, type Visit } from './launch.ts';

export async function importText(page: Page, text: string): Promise<void> {
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

export const PHONE: Visit = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/** A page at a position made for one test, with people in both seats. */
export async function stage(
  app: App,
  { battle: state }: { battle: Progress & { options: Options } },
  options?: Visit,
  scenario = 'skirmish',
): Promise<Page> {
  const { forces } = battles.scenarios.find(({ id }) => id === scenario)!;
  const seats = forces.slice(0, 2).map(({ id }) => ({ force: id, player: 'person' }));
  const request = { scenario, seed: 1, seats, options: state.options };
  const opening = Session.start(request, battles).record();
  const step = { ...opening.step, state, inputs: 0, events: 0 };
  const page = await app.visit({ script: INSTANT, ...options });
  await importText(page, writeRecord({ ...opening, step, inputs: [], events: [] }));
  await settled(page);
  return page;
}

/** The answers given so far, as they are saved. */
export async function answersOn(page: Page): Promise<unknown[]> {
  const { inputs } = (await settled(page)).record();
  return inputs.flatMap((input) => (input.kind === 'answer' ? [input.answer] : []));
}
