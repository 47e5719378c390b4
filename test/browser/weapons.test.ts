import { expect } from 'vitest';
import { duel } from '../support/battle.ts';
import { button, clickAt, settled, tapAt } from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn, PHONE, stage } from './staged.ts';

const pistolier = () =>
  duel({ kit: ['sword', 'dagger', 'pistol', 'pistol'] }, {}, { stage: 'combat' });

test('on a phone, a player picks what his captain holds for a first round', async () => {
  const page = await stage(app, pistolier(), PHONE);
  await button(page, 'Sword + pistol').tap();
  expect(await answersOn(page)).toContain('pistol');
});

test('on a phone, a player picks the line of a blunderbuss', async () => {
  const them = { Left: { at: [28, 25.8] }, Right: { at: [28, 22.2] } };
  const game = duel({ kit: ['blunderbuss'] }, { east: 3 }, { them, stage: 'shooting' });
  const page = await stage(app, game, PHONE);
  await tapAt(page, game.warrior('Grim'));
  expect(await page.locator('.pointed .route').count()).toBe(2);
  await button(page, 'Shoot').tap();
  await settled(page);
  await button(page, 'Grim, Right').tap();
  expect(await answersOn(page)).toHaveLength(2);
});

test('a click on a warrior does not pick one of his weapons for him', async () => {
  const game = pistolier();
  const page = await stage(app, game);
  await clickAt(page, game.warrior('Hans'));
  await button(page, 'Sword + pistol').click();
  expect((await answersOn(page))[0]).toBe('pistol');
});
