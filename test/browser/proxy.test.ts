import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createServer } from '../../src/server/server.ts';
import { tlsProxy } from '../support/proxy.ts';
import { button, link } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT, UNPAINTED } from './launch.ts';

test('two people play through a TLS proxy, under a path', async () => {
  const server = await createServer(resolve('dist/web'), { proxy: 'loopback' });
  const proxy = await tlsProxy(await server.listen({ host: '127.0.0.1', port: 0 }), '/table/');
  const browser = await app.browser.newContext({
    ignoreHTTPSErrors: true,
    serviceWorkers: 'block',
  });
  onTestFinished(async () => {
    await browser.close();
    proxy.close();
    await server.close();
  });
  await browser.addInitScript(INSTANT + UNPAINTED);
  const [host, guest] = [await browser.newPage(), await browser.newPage()];

  await host.goto(proxy.url);
  await link(host, 'Play online').click();
  await button(host, 'Get the links').click();
  const invitation = await host.getByRole('textbox', { name: 'For Player 2' }).inputValue();
  expect(invitation.startsWith(`${proxy.url}#/online/`)).toBe(true);
  await guest.goto(invitation);
  for (const page of [guest, host]) await button(page, 'I am ready').click();
  await button(host, 'Deploy for me').click();
  await button(guest, 'Deploy for me').waitFor();
  expect(proxy.strays).toEqual([]);
});
