import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../cli/run.ts';
import { button, link, settled } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT, launchApp } from './launch.ts';
import { releaseNext } from './release.ts';

const folder = scratchFolder();

/** Once `outdated` is set the page speaks an older protocol than the server's, until it is reloaded. */
const AGEING = `
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    send.call(this, window.outdated ? text.replace(/"protocol":\\d+/, '"protocol":0') : text);
  };`;

test('the server is upgraded under open pages, and each goes on where it was', async () => {
  const build = join(folder, 'web');
  cpSync('dist/web', build, { recursive: true });
  const club = await launchApp({ data: join(folder, 'data') }, build);
  onTestFinished(() => club.close());
  // A browser stores the app only if it came by TLS or from localhost.
  const stored = await club.visit({ script: INSTANT + AGEING, serviceWorkers: 'allow' });
  const unstored = await club.visit({ script: INSTANT + AGEING });
  const idle = await club.visit();
  const players = [stored, unstored];

  await link(stored, 'Play online').click();
  await button(stored, 'Get the links').click();
  await unstored.goto(await stored.getByRole('textbox', { name: 'For Player 2' }).inputValue());
  for (const page of players) await button(page, 'I am ready').click();
  for (const page of players) await page.locator('[data-line=live]').waitFor();
  await stored.waitForFunction(() => navigator.serviceWorker.controller);
  const prompts = () =>
    Promise.all(players.map((page) => page.locator('.prompt strong').innerText()));
  const before = await prompts();

  await club.restart(async () => {
    releaseNext(build);
    for (const page of players) await page.evaluate('outdated = true');
  });

  for (const page of players) {
    await button(page, 'Update').click();
    await page.locator('[data-line=live]').waitFor();
    expect(await page.title()).toContain('New Wyrdtable');
  }
  expect(await prompts()).toEqual(before);

  // The code of a screen that it has not yet shown is no longer on the server.
  await idle.evaluate(() => (location.hash = '#/odds'));
  await idle.getByRole('alert').getByText('has been updated').waitFor();
  await button(idle, 'Reload').click();
  await idle.getByRole('heading', { name: 'The odds' }).waitFor();
});

test('a page says why it cannot save, once a newer one has upgraded the database', async () => {
  const page = await app.visit({ script: INSTANT });
  await page.getByRole('button', { name: 'Learn to play' }).click();
  await settled(page);
  await page.evaluate(async () => {
    const [{ name, version }] = await indexedDB.databases();
    const opening = indexedDB.open(name!, version! + 1);
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  });
  await button(page, 'Deploy for me').click();
  await page.getByRole('alert').getByText('A newer Wyrdtable').waitFor();
});
