import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import files from '@fastify/static';
import fastify from 'fastify';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../cli/run.ts';
import { button } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT, UNPAINTED } from './launch.ts';
import { releaseNext } from './release.ts';

const root = scratchFolder();
const host = fastify({ forceCloseConnections: true });
let url;

beforeAll(async () => {
  cpSync('dist/web', root, { recursive: true });
  await host.register(files, { root, prefix: '/club/games/' });
  url = `${await host.listen({ host: '127.0.0.1', port: 0 })}/club/games/`;
});

afterAll(() => host.close());

test('from a static host, under a sub-path: a game outlasts an update and the loss of the network', async () => {
  const context = await app.browser.newContext({ reducedMotion: 'reduce' });
  onTestFinished(() => context.close());
  await context.addInitScript(UNPAINTED + INSTANT);
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito'),
  ).toEqual([]);

  await page.getByRole('button', { name: /^Play Betrayal/ }).click();
  await button(page, 'Deploy for me').click();
  await button(page, 'Do the rest for me').waitFor();
  await page.locator('[data-save=saved]').waitFor();
  const prompt = await page.locator('.prompt strong').textContent();

  releaseNext(root);
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await host.close();
  await context.setOffline(true);

  // Another tab must not start the new version under the first.
  const second = await context.newPage();
  await second.goto(`${url}#/rules`);
  await second.getByRole('searchbox').waitFor();
  expect([await page.title(), await second.title()]).toEqual(['Wyrdtable', 'Wyrdtable']);
  // The old version still has all its code, though the host has it no more.
  await second.goto(`${url}#/odds`);
  await second.getByRole('status').getByText('%').first().waitFor();
  await second.close();

  await expect
    .poll(
      async () => {
        await page.reload().catch(() => undefined);
        await button(page, 'Do the rest for me').waitFor();
        return page.title();
      },
      { timeout: 60_000 },
    )
    .toBe('New Wyrdtable');
  expect(await page.locator('.prompt strong').textContent()).toBe(prompt);
  const scripts = await page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().flatMap(({ url }) => url.match(/assets\/.*\.js$/) ?? []);
  });
  const released = readdirSync(join(root, 'assets')).filter((name) => name.endsWith('.js'));
  expect(scripts.sort()).toEqual(released.map((name) => `assets/${name}`).sort());
});
