import { expect } from 'vitest';
import { findRule } from '../../src/engine/rule.ts';
import { LESSONS } from '../../src/web/guide/lessons.ts';
import { button, link, settled } from './app.ts';
import { app, test } from './fixture.ts';

test('every rule that a lesson names is in the rulebook', () => {
  expect(LESSONS.flatMap(({ rules }) => rules).filter((id) => !findRule(id))).toEqual([]);
});

test('a first game is coached to its end, each card once, through a reload', async () => {
  const page = await app.visit();
  const card = page.getByRole('region', { name: 'Guide' });
  await page.getByRole('button', { name: 'Learn to play' }).click();
  await button(page, 'Instant').click();
  await button(page, 'The turn').click();
  expect(await page.getByRole('tooltip').innerText()).toContain(findRule('TURN-1')!.explanation);

  const read = [];
  const due = new Set(['Your first battle', 'Deploying', 'Moving']);
  for (let session; (session = await settled(page));) {
    const { decision, state, events } = session;
    if (!decision) await button(page, 'Close').click();
    // The dice are random, so not every game has all of these.
    if (decision?.kind === 'orders' && state.stage === 'charges') due.add('Charging');
    if (decision?.kind === 'orders' && state.stage === 'shooting') due.add('Shooting');
    if (events.some(({ rule }) => rule === 'CC-8')) due.add('Combat');
    if (events.some(({ rule }) => rule === 'INJ-2')) due.add('Injuries');
    if (state.warriors.some(({ place }) => place === 'outOfAction')) due.add('The Rout test');
    while (await card.isVisible()) {
      read.push(await card.getByRole('heading').innerText());
      await page.keyboard.press('o');
      if (read.at(-1) !== 'Deploying') continue;
      await page.reload();
      await settled(page);
    }
    if (!decision) break;
    await page.keyboard.press(decision.kind === 'choice' ? '1' : 'd');
  }
  expect(read.toSorted()).toEqual([...due].sort());

  await button(page, 'Menu').click();
  await link(page, 'Title screen').click();
  await page.getByRole('button', { name: 'Learn to play' }).click();
  await button(page, 'Stop the guide').click();
  await button(page, 'Deploy for me').click();
  await settled(page);
  expect(await card.count()).toBe(0);
});
