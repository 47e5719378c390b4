import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchApp } from './app.ts';

let app;
let page;

beforeAll(async () => {
  app = await launchApp();
  page = await app.visit();
});

afterAll(() => app.close());

async function pagesOf(format) {
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

async function open(route, shown) {
  await page.evaluate((hash) => (location.hash = hash), `#/print/${route}`);
  await shown.waitFor();
  await page.evaluate(() => document.fonts.ready);
}

test.each([
  ['betrayal', 'Betrayal'],
  ['gauntlet', 'The Gauntlet'],
  ['horrors', 'Horrors of the Underground'],
  ['eerie-downs', 'Upon the Eerie Downs'],
  ['into-the-depths', 'Into the Depths'],
])('the sheet for %s has a map, and is one page of A4 or Letter', async (id, name) => {
  await open(id, page.getByRole('heading', { name, exact: true }));
  expect(await page.getByRole('img', { name: /^Map/ }).count()).toBe(1);
  expect([await pagesOf('A4'), await pagesOf('Letter')]).toEqual([1, 1]);
});

test('HORROR-1 the twenty tiles print 8" square, one to a page', async () => {
  const tile = page.getByRole('img', { name: 'Cavern, 4 of 4' });
  await open('horrors/tiles', tile);
  await page.emulateMedia({ media: 'print' });
  expect(await tile.boundingBox()).toMatchObject({ width: 8 * 96, height: 8 * 96 });
  expect(await pagesOf('A4')).toBe(20);
  expect(app.errors).toEqual([]);
});
