import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Session, writeRecord } from '../../src/session/index.ts';
import { moor } from '../scenarios/eerie-downs/moor.ts';
import { mine } from '../scenarios/horrors/mine.ts';
import { battles, button, playUntil, settled, setUp, tapAt } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { answersOn, importText, PHONE, stage } from './staged.ts';

const MOVING = { stage: 'moves' };

const preview = (page: Page) => page.locator('.preview').innerText();

test('a turn’s moves on the Downs take a tap a warrior, and one more to end the phase', async () => {
  const us = Object.fromEntries(
    Array.from({ length: 6 }, (_, i) => [`Man ${i + 1}`, { at: [10, 18 + 2 * i], Ld: 10 }]),
  );
  const game = moor(us, undefined, MOVING);
  game.battle.visibility = 13;
  game.battle.sides[0].name = 'The Righteous Sisterhood of the Rock';
  const page = await stage(app, game, PHONE, 'eerie-downs');
  const sight = (await page.getByText('sight 13"').boundingBox())!;
  const cutOff = page.getByText('sight 13"').evaluate((it) => it.scrollWidth - it.clientWidth);
  expect([await cutOff, sight.x + sight.width < PHONE.viewport!.width]).toEqual([0, true]);
  expect(await page.locator('.bar').innerText()).toMatch(/sight 13".*Gets lost[^.]*1%/s);
  let taps = 0;
  for (let { state } = await settled(page); state.turn === 1 && taps < 14; taps++) {
    const prompt = await page.locator('.prompt').innerText();
    const { x, y } = state.warriors.find(({ card }) => prompt.includes(card.name))!;
    // Every other one is sent a little farther than he can run.
    await tapAt(page, { x: x + (y % 4 === 0 ? 8.3 : 6.5), y });
    ({ state } = await settled(page));
  }
  expect([(await answersOn(page)).length, taps]).toEqual([6, 7]);
});

test('a tap on the way out asks first, and he may stop short of it instead', async () => {
  const us = { Hans: { at: [172, 173] }, Otto: { at: [170, 173] }, Karl: { at: [174, 173] } };
  const game = mine(us, { Grim: { at: [172, 148] } }, MOVING);
  const page = await stage(app, game, PHONE, 'horrors');
  await tapAt(page, { x: 172, y: 175.8 });
  expect(await preview(page)).toContain('Leaves the battle for good');
  await button(page, 'Stop short').tap();
  await button(page, 'Move').tap();
  expect((await settled(page)).state.warriors[0]).toMatchObject({ place: 'table' });

  await button(page, 'Leave the mine').tap();
  expect(await answersOn(page)).toHaveLength(1);
  await page.locator('.preview').getByRole('button', { name: 'Leave the mine' }).tap();
  expect((await settled(page)).state.warriors[1]).toMatchObject({ place: 'escaped' });
});

test('a new tile is drawn each way that it can lie', async () => {
  const seats = ['reikland', 'undead'].map((force) => ({ force, player: 'person' }));
  const session = Session.start({ scenario: 'horrors', seed: 12, seats }, battles);
  while (session.decision!.rule !== 'HORROR-5') session.answer(session.suggest());
  const page = await app.visit({ ...PHONE, script: INSTANT });
  await importText(page, writeRecord(session.record()));
  const { decision } = await settled(page);
  const ways = page.getByRole('button', { name: /^Leading/ });
  expect(await ways.locator('svg > :not(.laid) .mine-props').count()).toBe(decision.options.length);
  await ways.last().tap();
  expect(await answersOn(page)).toContain(decision.options.at(-1).id);
});

test('“Deploy for me” leaves the question of torches to the player', async () => {
  const page = await app.visit(PHONE);
  await setUp(page, { seed: 12, scenario: 'Horrors of the Underground' });
  await playUntil(page, (_, kind) => kind === 'deployment');
  expect(await page.locator('.clock').innerText()).toContain('attacker');
  await button(page, 'Deploy for me').tap();
  await page.getByText('Who holds a torch?').waitFor();
  expect(await button(page, 'Deploy for me').count()).toBe(0);
});
