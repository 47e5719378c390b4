import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder, start } from '../cli/run.ts';
import { launchChromium } from '../support/chromium.ts';
import { button } from './app.ts';

const server = start(
  'serve',
  '--port',
  '0',
  '--data',
  scratchFolder(),
  '--scenario',
  'templates/scenario.ts',
);
afterAll(() => void server.kill());

test('a scenario that the host added is played in the page and in its worker', async () => {
  const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    await page.goto(`${url}#/new/starter`);
    await page.getByRole('button', { name: /^Begin/ }).click();
    await button(page, 'Deploy for me').click();
    await page.getByText('feels the ground shake').first().waitFor();
    await button(page, 'Hint').click();
    await page.getByText(/^Hint: /).waitFor();
    expect(await page.getByText('Points').count()).toBeGreaterThan(0);
  } finally {
    await browser.close();
  }
});
