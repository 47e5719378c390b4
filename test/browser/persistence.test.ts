import { expect } from 'vitest';
import { settled } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';

test('the browser is asked to keep what is stored, once, when there is something to keep', async () => {
  const script = `${INSTANT} asked = 0; navigator.storage.persist = async () => !++asked;`;
  const page = await app.visit({ script });
  const learn = page.getByRole('button', { name: 'Learn to play' });
  await learn.waitFor();
  expect(await page.evaluate('asked')).toBe(0);
  await learn.click();
  await settled(page);
  await page.goBack();
  await learn.click();
  await settled(page);
  expect(await page.evaluate('asked')).toBe(1);
});
