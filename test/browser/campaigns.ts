import type { Locator, Page } from 'playwright-core';
import { rival } from '../../src/bots/campaign/index.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { Random } from '../../src/engine/random.ts';
import {
  apply,
  newCampaign,
  readBackup,
  writeBackup,
  type Backup,
} from '../../src/mordheim/campaign/core/index.ts';
import { newRoster, recruit, type Roster } from '../../src/mordheim/roster/index.ts';
import { button, link } from './app.ts';
import { downloaded } from './rosters.ts';

export const MARKUP = '<img src=x onerror=alert(1)>';

function sure<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw new Error(result.reason);
  return result;
}

export function reiklanders(name: string, kinds = ['captain', 'champion', 'warrior']): Roster {
  return kinds.reduce((band, kind) => recruit(band, kind), newRoster(name, 'reikland'));
}

/** The backup of a private campaign in which nobody has fought. */
export function backupWith(name: string, own: Roster[], rivals: Roster[] = []): string {
  const id = name.replaceAll(/\W/g, '');
  let campaign = newCampaign(id, name, { id: 'me', name: 'You' });
  const chronicle = [...own, ...rivals].flatMap((roster, i) => {
    const band = `${id}${i}`;
    const command = {
      type: 'bringBand',
      band,
      roster,
      owner: i < own.length ? 'me' : null,
    } as const;
    const random = Random.seeded(1, i, 'dice');
    const applied = sure(
      apply(campaign, command, { id: band, by: 'me', at: 0, random, rival, archived: [] }),
    );
    campaign = applied.campaign;
    return applied.entries;
  });
  return writeBackup({ campaign, archive: [], chronicle });
}

export function group(within: Page | Locator, name: string): Locator {
  return within.getByRole('group', { name, exact: true });
}

export function region(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

export function choice(within: Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** From a campaign's overview, and back to it. */
export async function backUp(page: Page): Promise<Backup> {
  await link(page, 'Settings').click();
  const text = await downloaded(page, 'Back up to a file');
  await link(page, 'Overview').click();
  return sure(readBackup(text));
}

export async function finishSequence(page: Page): Promise<void> {
  await button(page, 'Do the rest for me').click();
  await button(page, 'Apply the changes').click();
  await page.getByRole('table', { name: 'Standings' }).waitFor();
}

export async function typeDice(page: Page, ...throws: string[]): Promise<void> {
  for (const faces of throws) {
    await page.locator('.watch[aria-busy=false]').waitFor();
    await page.getByLabel('Your own dice').fill(faces);
    await page.keyboard.press('Enter');
  }
  await page.locator('.watch[aria-busy=false]').waitFor();
}

/** Each warband's wins, draws, losses and points. */
export async function standings(page: Page): Promise<Record<string, string>> {
  await page.getByRole('table', { name: 'Standings' }).waitFor();
  return page.locator('.standings tbody tr').evaluateAll((rows) =>
    Object.fromEntries(
      rows.map((row) => {
        const [won, drawn, lost, , points] = [...row.querySelectorAll('td')].map(
          (cell) => cell.textContent,
        );
        return [row.querySelector('a')!.textContent, `${won}-${drawn}-${lost} ${points}`];
      }),
    ),
  );
}

export async function concede(page: Page, label = 'Concede'): Promise<void> {
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page, label).click();
  await page.locator('.ending').waitFor();
}
