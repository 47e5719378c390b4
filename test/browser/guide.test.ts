import { expect } from 'vitest';
import { findRule } from '../../src/engine/rule.ts';
import { LESSONS } from '../../src/web/guide/lessons.ts';
import { button, link, playUntil, press, settled } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { PHONE } from './staged.ts';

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

test('a card that is left open gives way to the next, once the player plays on', async () => {
  const page = await app.visit({ script: INSTANT });
  const title = page.getByRole('region', { name: 'Guide' }).getByRole('heading');
  await page.getByRole('button', { name: 'Learn to play' }).click();
  await title.getByText('Your first battle').waitFor();
  while ((await settled(page)).decision!.kind === 'choice') await press(page, '1');
  await press(page, 'ArrowLeft', 'Enter');
  await title.getByText('Deploying').waitFor();
  await button(page, 'Got it').click();
  expect(await title.innerText()).toBe('Your first battle');
});

test('on a phone, the card on shooting comes before the shot that is offered', async () => {
  const page = await app.visit({ ...PHONE, script: INSTANT });
  await page.getByRole('button', { name: 'Learn to play' }).tap();
  await playUntil(page, ({ stage }, kind) => kind === 'orders' && stage === 'shooting');
  const read = [];
  while (await button(page, 'Got it').isVisible()) {
    read.push(await page.locator('.guide h2').innerText());
    await press(page, 'o');
  }
  expect(read).toContain('Shooting');
  expect(await button(page, 'Shoot').isVisible()).toBe(true);
});

test('pressing the name of a rule keeps the search', async () => {
  const page = await app.visit({ route: 'rules' });
  await page.getByRole('searchbox').fill('line of sight');
  await link(page, 'Sight').click();
  await page.locator('.rule[aria-current=true]').waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe('line of sight');
});
