import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { battle } from '../support/battle.ts';
import { button, link, press, settled } from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn, stage } from './staged.ts';

/** Tabs go ten at a time, and the control swallows any that are left when it has the focus. */
async function tabTo(page: Page, control: Locator): Promise<void> {
  const trap = await control.evaluateHandle((element) => {
    const sprung = new AbortController();
    element.addEventListener('keydown', (key) => key.preventDefault(), { signal: sprung.signal });
    return { element, sprung };
  });
  for (let tabs = 0; tabs < 100; tabs += 10) {
    await Promise.all(Array.from({ length: 10 }, () => page.keyboard.press('Tab')));
    if (await trap.evaluate(({ element }) => element === document.activeElement))
      return trap.evaluate(({ sprung }) => sprung.abort());
  }
  throw new Error(`Tab never reaches ${control}.`);
}

test('the keyboard alone plays a Mordheim turn: a charge, a move, a shot and the fight', async () => {
  const us = { Hans: {}, Kurt: { at: [10, 20] }, Otto: { at: [10, 40], kit: ['bow'] } };
  const them = { Grim: { at: [26, 24] }, Ulf: { at: [22, 40] } };
  const page = await stage(app, battle({ us, them, stage: 'charges' }));
  await press(page, 'ArrowRight', 'Enter');
  await settled(page);
  // The focus is left on this button, and the last Enter must go to the map all the same.
  await tabTo(page, button(page, 'Otto, to act'));
  await press(page, 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await settled(page);
  await press(page, 'e');
  await settled(page);
  await press(page, 'ArrowRight', 'Enter');

  expect(await answersOn(page)).toMatchObject([
    { type: 'charge', who: 'w1', target: 'w4' },
    { type: 'move', who: 'w3', path: [{ x: 12, y: 40 }] },
    { type: 'done' },
    { type: 'shoot', who: 'w3', target: 'w5' },
  ]);
  const { state, events } = await settled(page);
  expect(events).toContainEqual(expect.objectContaining({ rule: 'CC-8', who: 'w1' }));
  expect(state.side).toBe(1);
});

test('the keyboard alone goes from the title screen through a Fantasy turn', async () => {
  const page = await app.visit();
  const use = async (control: Locator): Promise<void> => {
    await tabTo(page, control);
    await press(page, 'Enter');
  };
  await use(link(page, 'Set up a battle'));
  await use(link(page, 'Into the Depths'));
  await page.getByRole('combobox', { name: 'Army' }).first().waitFor();
  await tabTo(page, page.getByRole('combobox', { name: 'Played by' }).last());
  await press(page, 'Home');
  await tabTo(page, page.getByRole('spinbutton'));
  await press(page, '9');
  await use(button(page, 'Begin the battle'));
  await use(button(page, 'Instant'));
  let session = await settled(page);
  while (session.state.stage !== 'moves') {
    await press(page, session.state.round === 0 ? 'd' : 'e');
    session = await settled(page);
  }

  const before = (await answersOn(page)).length;
  await press(page, 'h');
  await settled(page);
  await press(page, 'b');
  const marchers = Number(/\d+/.exec(await page.locator('.preview').innerText()));
  await press(page, 'Enter');
  expect(marchers).toBeGreaterThan(1);
  expect((await answersOn(page)).slice(before)).toMatchObject([
    { type: 'move', steps: [] },
    ...Array(marchers).fill({ type: 'move', steps: [{ type: 'advance' }] }),
  ]);
  for (let stages = 0; stages < 3 && (await settled(page)).state.side === 0; stages++)
    await press(page, 'e', 'Enter');
  expect((await settled(page)).state.side).toBe(1);
});
