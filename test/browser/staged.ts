import type { Page } from 'playwright-core';
import type { Options, Progress } from '../../src/engine/scenario.ts';
import { Session, writeRecord, type GameRecord } from '../../src/session/index.ts';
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

interface Position {
  readonly battle: Progress & { options: Options };
}

/** A game at a position made for one test, with people in both seats. */
export function recordAt({ battle: state }: Position, scenario: string): GameRecord {
  const { forces } = battles.scenarios.find(({ id }) => id === scenario)!;
  const seats = forces.slice(0, 2).map(({ id }) => ({ force: id, player: 'person' }));
  const request = { scenario, seed: 1, seats, options: state.options };
  const opening = Session.start(request, battles).record();
  const step = { ...opening.step, state, inputs: 0, events: 0 };
  return { ...opening, step, inputs: [], events: [] };
}

/** A page at such a position. */
export async function stage(
  app: App,
  position: Position,
  options?: Visit,
  scenario = 'skirmish',
): Promise<Page> {
  const page = await app.visit({ script: INSTANT, ...options });
  await importText(page, writeRecord(recordAt(position, scenario)));
  await settled(page);
  return page;
}

/** The answers given so far, as they are saved. */
export async function answersOn(page: Page): Promise<unknown[]> {
  const { inputs } = (await settled(page)).record();
  return inputs.flatMap((input) => (input.kind === 'answer' ? [input.answer] : []));
}
