import { expect } from 'vitest';
import { duel } from '../support/battle.ts';
import { button, settled, tapAt } from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn, stage } from './staged.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

test('on a phone, a player picks what his captain holds for a first round', async () => {
  const game = duel({ kit: ['sword', 'dagger', 'pistol', 'pistol'] }, {}, { stage: 'combat' });
  const page = await stage(app, game, PHONE);
  await button(page, 'Sword + pistol').tap();
  expect(await answersOn(page)).toContain('pistol');
});

test('on a phone, a player picks the line of a blunderbuss', async () => {
  const them = { Left: { at: [28, 25.8] }, Right: { at: [28, 22.2] } };
  const game = duel({ kit: ['blunderbuss'] }, { east: 3 }, { them, stage: 'shooting' });
  const page = await stage(app, game, PHONE);
  await tapAt(page, game.warrior('Grim'));
  await button(page, 'Shoot').tap();
  await settled(page);
  await button(page, 'Grim, Right').tap();
  expect(await answersOn(page)).toHaveLength(2);
});
