import { expect } from 'vitest';
import { scenarios } from '../../src/scenarios/index.ts';
import { app, test } from './fixture.ts';

async function pagesOf(page, format) {
  await page.evaluate(() => document.fonts.ready);
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('every sheet has a map, and fits one side of A4 or Letter, or both for the longest', async () => {
  const page = await app.visit({ route: 'print', painted: true });
  for (const { id, title } of scenarios) {
    await page.getByLabel('Scenario').selectOption(id);
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    expect(await page.getByRole('img', { name: /^Map/ }).count()).toBe(1);
    const sides = ['gauntlet', 'horrors'].includes(id) ? 2 : 1;
    expect([id, await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([
      id,
      sides,
      sides,
    ]);
  }
});

test('HORROR-1 the twenty tiles print 8" square, one to a page', async () => {
  const page = await app.visit({ route: 'print/horrors/tiles', painted: true });
  const tile = page.getByRole('img', { name: 'Cavern, 4 of 4' });
  await tile.waitFor();
  await page.emulateMedia({ media: 'print' });
  expect(await tile.boundingBox()).toMatchObject({ width: 8 * 96, height: 8 * 96 });
  expect(await pagesOf(page, 'A4')).toBe(20);
});
