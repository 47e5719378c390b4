import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { battle, duel, floor, ladder, wall } from '../support/battle.ts';
import { button, clickAt, pixelOf, pointAt, press, settled, tapAt } from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn, stage } from './staged.ts';

function near(x: number, y: number, z = 0) {
  return { x: expect.closeTo(x, 0), y: expect.closeTo(y, 0), z };
}

function preview(page: Page): Promise<string> {
  return page.getByRole('region', { name: 'Preview' }).innerText();
}

function marching(setting = {}) {
  const us = { Hans: {}, Otto: { at: [20, 26] }, Kurt: { at: [20, 22] } };
  return battle({ us, them: { Grim: { at: [40, 24] } }, stage: 'moves', ...setting });
}

test('a move goes by its waypoints, and can be undone', async () => {
  const page = await stage(app, marching());
  await page.keyboard.down('Shift');
  await clickAt(page, { x: 23, y: 24 });
  await page.keyboard.up('Shift');
  await pointAt(page, { x: 23, y: 27 });
  expect(await preview(page)).toContain('Run');
  await clickAt(page, { x: 23, y: 27 });
  expect(await answersOn(page)).toMatchObject([{ who: 'w1', path: [near(23, 24), near(23, 27)] }]);
  await button(page, 'Undo').click();
  expect(await answersOn(page)).toEqual([]);
  await button(page, 'Undo').click({ force: true });
  expect(await page.getByRole('tooltip').innerText()).toBe('There is nothing to undo yet.');
});

test('a group moves together and is undone as one', async () => {
  const page = await stage(app, marching());
  await button(page, 'Hold').click();
  await button(page, 'Select all').click();
  await clickAt(page, { x: 24, y: 24 });
  const hold = { who: 'w1', path: [] };
  const [held, ...moved] = await answersOn(page);
  expect(held).toMatchObject(hold);
  expect(moved).toHaveLength(2);
  await button(page, 'Undo').click();
  expect(await answersOn(page)).toMatchObject([hold]);
});

test('a warrior is sent up a ladder by viewing the floor above, and another hides', async () => {
  const terrain = [
    floor([22, 27], [22, 26]),
    ladder([21.5, 24], [22.5, 24, 3]),
    wall([22, 22.4], [26.5, 30]),
  ];
  const page = await stage(app, marching({ terrain }));
  await button(page, '3″ up').click();
  await clickAt(page, { x: 24, y: 24 });
  await settled(page);
  await button(page, 'Walk and hide').click();
  await clickAt(page, { x: 21.4, y: 28 });
  const [hans, otto] = (await settled(page)).state.warriors;
  expect(hans).toMatchObject(near(24, 24, 3));
  expect(otto!.hidden).toBe(true);
});

test('the keyboard alone moves, ends a phase, shoots and undoes', async () => {
  const us = { Hans: {}, Otto: { at: [20, 26], kit: ['bow'] } };
  const page = await stage(app, battle({ us, them: { Grim: { at: [32, 24] } }, stage: 'moves' }));
  await press(page, 'n', 'ArrowDown', 'ArrowDown', 'Enter');
  expect(await answersOn(page)).toMatchObject([{ who: 'w2', path: [near(20, 28)] }]);
  await press(page, 'u', 'e', 'Enter');
  await settled(page);
  await press(page, 'ArrowRight');
  expect(await preview(page)).toContain('50% to hit');
  await press(page, 'Enter');
  expect(await answersOn(page)).toMatchObject([{ type: 'done' }, { type: 'shoot', target: 'w3' }]);
  await press(page, '?');
  expect(await page.getByRole('dialog').innerText()).toContain('Next warrior');
});

test('on a phone, one tap gives a plain move, and any other is shown first', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await stage(app, marching(), phone);
  await tapAt(page, { x: 23, y: 24 });
  expect(await answersOn(page)).toMatchObject([{ who: 'w1', path: [near(23, 24)] }]);

  await button(page, 'Table').tap();
  await tapAt(page, { x: 5, y: 26 });
  expect(await preview(page)).toContain('as far as he gets');
  await tapAt(page, { x: 16, y: 26 });
  expect(await answersOn(page)).toHaveLength(1);
  await tapAt(page, { x: 16, y: 26 });
  expect(await answersOn(page)).toHaveLength(2);

  // The last move ends the phase.
  await tapAt(page, { x: 17, y: 22 });
  expect(await preview(page)).toContain('Walk');
  await button(page, 'Move').tap();
  expect((await answersOn(page))[2]).toMatchObject({ who: 'w3', path: [near(17, 22)] });
});

test('a drag within a warrior’s own base is a short step, once confirmed', async () => {
  const page = await stage(app, marching());
  const to = await pixelOf(page, { x: 20.4, y: 24 });
  await pointAt(page, { x: 20, y: 24 });
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
  expect(await answersOn(page)).toEqual([]);
  await button(page, 'Move').click();
  expect(await answersOn(page)).toMatchObject([{ path: [{ x: expect.closeTo(20.4, 1) }] }]);
});

test('a tap just behind a friend is a move, and the front rank is asked first', async () => {
  const us = { Hans: {}, Otto: { at: [24, 24] } };
  const tablet = { viewport: { width: 1180, height: 820 }, hasTouch: true, isMobile: true };
  const page = await stage(app, marching({ us }), tablet);
  await button(page, 'Hold').tap();
  await tapAt(page, { x: 23.1, y: 24 });
  await button(page, 'Move').tap();
  expect(await answersOn(page)).toMatchObject([{ who: 'w2' }, { who: 'w1', path: [near(23, 24)] }]);
});

test('a touch screen offers the likeliest shot unasked', async () => {
  const us = { Hans: { kit: ['bow'] } };
  const them = { Ulf: { at: [38, 24] }, Snag: { at: [20, 30] } };
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await stage(app, battle({ us, them, stage: 'shooting' }), phone);
  expect(await preview(page)).toContain('Shoot Snag');
  await button(page, 'Cancel').tap();
  expect(await page.locator('.label').allTextContents()).toEqual(['50%']);
  await page.reload();
  await button(page, 'Shoot').tap();
  expect((await answersOn(page))[0]).toMatchObject({ type: 'shoot', target: 'w3' });
});

test('an interception is asked with the charge and the way to meet it drawn', async () => {
  const them = { Grim: { at: [27, 24] }, Ulf: { at: [24, 26] } };
  const page = await stage(app, battle({ us: { Hans: {} }, them, stage: 'charges' }));
  await clickAt(page, { x: 27, y: 24 });
  await settled(page);
  expect(await page.locator('.route.charge .line').getAttribute('d')).toMatch(/^M20\.0+ 24\./);
  expect(await page.locator('.route.walk .line').getAttribute('d')).toMatch(/^M24\.0+ 26\./);
  await clickAt(page, { x: 22, y: 22 });
  await clickAt(page, { x: 24, y: 26 });
  expect((await answersOn(page))[1]).toBe('w3');
});

test('a warrior who is not selected is dragged into a charge, and another to a spot', async () => {
  const us = { Hans: {}, Otto: { at: [20, 26] }, Kurt: { at: [20, 20] } };
  const page = await stage(app, battle({ us, them: { Grim: { at: [26, 25] } }, stage: 'charges' }));
  async function drag(from, to) {
    const [start, end] = [await pixelOf(page, from), await pixelOf(page, to)];
    await page.mouse.move(...start);
    await page.mouse.down();
    await page.mouse.move(end[0], end[1] + 30);
    await page.mouse.move(...end);
    await page.mouse.up();
    return answersOn(page);
  }
  const otto = { x: 20, y: 26 };
  expect(await drag(otto, otto)).toEqual([]);
  expect(await drag(otto, { x: 26, y: 25 })).toMatchObject([{ who: 'w2', target: 'w4' }]);
  await button(page, 'End charges').click();
  const answers = await drag({ x: 20, y: 20 }, { x: 22, y: 21 });
  expect(answers.at(-1)).toMatchObject({ who: 'w3', path: [near(22, 21)] });
});

test('during the charges, the ground offers to end them and move', async () => {
  const page = await stage(app, duel({}, { east: 5 }));
  await clickAt(page, { x: 17, y: 24 });
  expect(await answersOn(page)).toEqual([]);
  await button(page, 'End charges and move').click();
  expect(await answersOn(page)).toMatchObject([{ type: 'done' }, { path: [near(17, 24)] }]);
});

test('a charge takes two targets, and the attacks are split across a reload', async () => {
  const them = { Grim: { at: [25, 23.4] }, Snag: { at: [25, 24.6] } };
  const page = await stage(app, battle({ us: { Hans: { A: 2 } }, them }));
  await clickAt(page, { x: 25, y: 23.4 });
  await button(page, 'Also Snag').click();
  await button(page, 'Charge').click();
  expect((await settled(page)).state.stage).toBe('combat');
  await page.reload();
  await button(page, 'Split the attacks').click();
  await clickAt(page, { x: 25, y: 24.6 });
  await clickAt(page, { x: 25, y: 23.4 });
  const [charge, blows] = await answersOn(page);
  expect(charge).toMatchObject({ type: 'charge', target: 'w2', also: 'w3' });
  expect(blows).toEqual(['w3', 'w2']);
});

test('a diving charge shows its test', async () => {
  const terrain = [floor([17, 21], [22, 26])];
  const page = await stage(app, duel({ at: [20, 24, 3] }, { at: [23.5, 24] }, { terrain }));
  await pointAt(page, { x: 23.5, y: 24 });
  expect(await preview(page)).toMatch(/A diving charge[^]*Jumping down, 50% to pass/);
});

test('with declared measuring, nothing gives a distance away', async () => {
  const page = await stage(app, duel({}, { east: 5 }, { options: { measuring: 'declared' } }));
  await pointAt(page, { x: 26, y: 24 });
  expect(await preview(page)).not.toMatch(/reach|\d"/i);
  expect(await page.locator('.reach, .route').count()).toBe(0);
});

test('two shots, and spells at a model and at a spot, are given from the card', async () => {
  const us = {
    Hans: { kit: ['sling'] },
    Otto: { at: [20, 27], spells: ['warpfire'] },
    Kurt: { at: [20, 21], spells: ['wings-of-darkness'] },
  };
  const them = { Grim: { at: [25, 24], W: 9 } };
  const page = await stage(app, battle({ us, them, stage: 'shooting' }));
  await button(page, 'Two shots').click();
  for (const at of [
    [25, 24],
    [25, 24],
    [25, 24],
    [17, 19],
  ] as const) {
    await clickAt(page, { x: at[0], y: at[1] });
    await settled(page);
  }
  expect(await answersOn(page)).toMatchObject([
    { type: 'shoot', twice: true },
    { type: 'shoot', who: 'w1' },
    { type: 'cast', target: 'w4' },
    { type: 'cast', at: near(17, 19) },
  ]);
});

test('a warrior escapes a combat, where that rule is on', async () => {
  const page = await stage(app, duel({}, {}, { options: { escape: 'on' } }));
  await clickAt(page, { x: 16, y: 24 });
  expect((await answersOn(page))[0]).toMatchObject({ type: 'escape', path: [near(16, 24)] });
});

test('weapons are swapped, a draw is declined and the game is conceded', async () => {
  const page = await stage(app, duel({ kit: ['sword', 'dagger'] }, { east: 5 }));
  await page.getByText('In hand').click();
  await button(page, 'Wield dagger + sword').click();
  expect((await settled(page)).state.warriors[0]!.hands).toEqual(['dagger', 'sword']);
  await button(page, 'Undo').click();
  await button(page, 'Menu').click();
  await button(page, 'Offer a draw').click();
  await button(page, 'Fight on').click();
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page, 'Concede for Red').click();
  expect((await settled(page)).result).toMatchObject({ winners: [1], rule: 'ALL-6' });
});
