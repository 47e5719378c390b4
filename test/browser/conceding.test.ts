import { expect } from 'vitest';
import { duel } from '../support/battle.ts';
import { button, link, settled, setUp } from './app.ts';
import { app, test } from './fixture.ts';
import { PHONE, stage } from './staged.ts';

test('on a phone, a player concedes while the other is asked whether to stand up', async () => {
  const us = { Otto: { at: [21.97, 24] } };
  const them = { Snag: { at: [30, 30], posture: 'stunned' } };
  const game = duel({ posture: 'knockedDown' }, {}, { us, them, stage: 'recovery' });
  const page = await stage(app, game, PHONE);
  await button(page, 'Stay down').waitFor();
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await page.getByText('These count as out of action: Snag.').waitFor();
  await button(page, 'Concede for Blue').click();
  expect((await settled(page)).result).toMatchObject({ winners: [0], rule: 'ALL-6' });
  await page.getByText('Forfeited: no experience and no spoils.').waitFor();
});

test('at a real table, a warband concedes in the middle of a question, which backing out leaves as it was', async () => {
  const page = await app.visit({ ...PHONE, route: 'referee' });
  await link(page, 'Betrayal').click();
  for (const name of [/^Set up the table/, /^Muster/, /^Set out/, /^Choose the reserves/])
    await page.getByRole('button', { name }).first().click();
  const first = page.locator('.question-panel .choices button').first();
  await first.click();
  await button(page, 'Concede').click();
  await button(page, 'Back').click();
  expect(await first.getAttribute('aria-pressed')).toBe('true');
  await button(page, 'Concede').click();
  await page.getByRole('region', { name: 'Who concedes?' }).getByRole('button').first().click();
  await page.getByText('Forfeited: no experience and no spoils.').waitFor();
});

test('a game that is conceded while setting up names no round', async () => {
  const page = await app.visit();
  await setUp(page, { seed: 1 });
  await settled(page);
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page, 'Concede').click();
  expect(await page.locator('.ending .summary').innerText()).toMatch(
    /concedes\. Victory to [^.]+\.$/,
  );
});
