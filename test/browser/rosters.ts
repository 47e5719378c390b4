import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { button, link } from './app.ts';

/** Goes from the title screen into the builder. */
export async function raise(page: Page, list: string): Promise<void> {
  await link(page, 'Warbands').click();
  await button(page, 'New warband').click();
  await button(page, list).click();
}

/** Presses each in turn, among the recruits and the wares on show. */
export async function buy(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await page
      .locator('.shop')
      .getByRole('button', { name: new RegExp(`^${name} `) })
      .click();
  }
}

export function warrior(page: Page, name: string): Locator {
  return page.getByRole('listitem', { name, exact: true });
}

export async function saved(page: Page): Promise<void> {
  await page.waitForSelector('[data-save=saved]', { state: 'attached' });
}

export async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([content, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [text, name] as const,
  );
  // As a browser does, it drops only where the page has agreed to take it.
  await page.waitForFunction((held) => {
    const over = new DragEvent('dragover', { dataTransfer: held, bubbles: true, cancelable: true });
    return document.querySelector('main')?.dispatchEvent(over) === false;
  }, dataTransfer);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export async function downloaded(page: Page, buttonName: string): Promise<string> {
  const download = page.waitForEvent('download');
  await button(page, buttonName).click();
  return readFile(await (await download).path(), 'utf8');
}
