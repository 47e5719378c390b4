import type { Page } from 'playwright-core';
import { afterEach, expect } from 'vitest';
import { button, link } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';

afterEach(async () => {
  await app.leave();
  // A browser logs each connection that fails.
  const failures = /WebSocket connection to|ERR_CONNECTION_REFUSED/;
  expect(app.errors.splice(0).filter((line) => !failures.test(line))).toEqual([]);
});

async function mirrorMatch(): Promise<[Page, Page]> {
  const [anna, bruno] = [
    await app.visit({ script: INSTANT }),
    await app.visit({ script: INSTANT }),
  ];
  await link(anna, 'Play online').click();
  await button(anna, 'Get the links').click();
  await bruno.goto(await anna.getByRole('textbox', { name: 'For Player 2' }).inputValue());
  await bruno.getByRole('combobox', { name: 'Warband' }).selectOption({ label: 'Reikland' });
  for (const page of [bruno, anna]) await button(page, 'I am ready').click();
  await button(anna, 'Deploy for me').waitFor();
  return [anna, bruno];
}

async function leave(page: Page): Promise<void> {
  await page.evaluate(`location.hash = '#/'`);
  await page.getByRole('region', { name: 'Online games' }).waitFor();
}

test('the address of a seat opens it again in its own browser, and nothing in another', async () => {
  const [anna] = await mirrorMatch();
  expect(new URL(anna.url()).hash).toMatch(/^#\/online\/\w+$/);
  const address = anna.url();
  await leave(anna);
  await anna.goto(address);
  await button(anna, 'Deploy for me').waitFor();

  const stranger = await app.visit();
  await stranger.goto(anna.url());
  await stranger.getByText('This address is not an invitation').waitFor();
});

test('with the server down, the title screen lists the game, and an order left behind is still sent', async () => {
  const [anna, bruno] = await mirrorMatch();
  await app.restart(async () => {
    await anna.getByText('Trying again').waitFor();
    await button(anna, 'Deploy for me').click();
    await leave(anna);
    await anna.getByRole('heading', { name: 'Betrayal: Player 1 v Player 2' }).waitFor();
  });
  await button(bruno, 'Deploy for me').waitFor();

  await button(anna, 'Take off this list').click();
  await button(anna, 'Take it off').click();
  await anna.getByRole('region', { name: 'Online games' }).waitFor({ state: 'detached' });
});

test('the loser of a mirror match is told that he lost, and is called to the rematch', async () => {
  const [anna, bruno] = await mirrorMatch();
  await button(anna, 'Menu').click();
  await button(anna, 'Concede').click();
  await button(anna, 'Concede').click();
  await anna.locator('.ending').waitFor();
  await leave(anna);
  await button(bruno, 'Rematch, with seats swapped').click();
  await bruno.getByRole('heading', { name: 'Betrayal, online' }).waitFor();
  await anna.reload();
  await anna.getByText(/^You lost/).waitFor();
  await anna.getByText('Player 2 offers a rematch.').waitFor();
  await link(anna, 'A game waits').waitFor();
});
