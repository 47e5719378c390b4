import { expect } from 'vitest';
import { app, test } from './fixture.ts';

async function pagesOf(page, format) {
  await page.evaluate(() => document.fonts.ready);
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

test.for([
  ['betrayal', 'Betrayal'],
  ['gauntlet', 'The Gauntlet'],
  ['horrors', 'Horrors of the Underground'],
  ['eerie-downs', 'Upon the Eerie Downs'],
  ['into-the-depths', 'Into the Depths'],
])('the sheet for %s has a map, and is one page of A4 or Letter', async ([id, name]) => {
  const page = await app.visit({ route: `print/${id}`, painted: true });
  await page.getByRole('heading', { name, exact: true }).waitFor();
  expect(await page.getByRole('img', { name: /^Map/ }).count()).toBe(1);
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([1, 1]);
});

test('HORROR-1 the twenty tiles print 8" square, one to a page', async () => {
  const page = await app.visit({ route: 'print/horrors/tiles', painted: true });
  const tile = page.getByRole('img', { name: 'Cavern, 4 of 4' });
  await tile.waitFor();
  await page.emulateMedia({ media: 'print' });
  expect(await tile.boundingBox()).toMatchObject({ width: 8 * 96, height: 8 * 96 });
  expect(await pagesOf(page, 'A4')).toBe(20);
});
