import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Choice } from '../../src/engine/decision.ts';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import type { Placement } from '../../src/mordheim/battle/deployment.ts';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import type { Order } from '../../src/mordheim/battle/orders.ts';
import { findWarrior, isEngaged, onTable } from '../../src/mordheim/battle/warriors.ts';
import type { Session } from '../../src/session/index.ts';
import { battles, button, clickAt, link, setUp, settled } from './app.ts';
import { app, test } from './fixture.ts';

async function select(page: Page, { state }: Session<Battle>, id: string): Promise<void> {
  const { card, side } = findWarrior(state, id)!;
  const warband = page.getByRole('region', { name: state.sides[side]!.name, exact: true });
  // From the start of the name, or Itch would find Twitch.
  await warband
    .getByRole('button', { name: new RegExp(`^${card.name}`) })
    .first()
    .click();
}

/** Does on the map what the computer would do. False for what is left to the computer. */
async function playByHand(page: Page, session: Session<Battle>): Promise<boolean> {
  const { kind } = session.decision!;
  const advice = session.suggest();
  if (kind === 'selection') {
    for (const id of advice as string[]) await select(page, session, id);
    await button(page, 'Confirm').click();
  } else if (kind === 'choice') {
    const { options } = session.decision as Choice;
    await button(page, options.find(({ id }) => id === advice)!.label).click();
  } else if (kind === 'deployment') {
    const { who, at } = (advice as Placement[])[0]!;
    await select(page, session, who);
    await clickAt(page, at);
  } else if (kind === 'orders') {
    const order = advice as Order;
    const aim =
      order.type === 'charge' || order.type === 'shoot'
        ? findWarrior(session.state, order.target)
        : order.type === 'move' && order.path.at(-1);
    if (!aim || !('who' in order)) return false;
    await select(page, session, order.who);
    await clickAt(page, aim);
    const confirm = page.locator('.preview .primary');
    if (await confirm.isVisible()) await confirm.click();
  } else return false;
  return true;
}

test('a game of Betrayal is played through the controls to its end, with a reload in mid-combat', async () => {
  const page = await app.visit();
  await setUp(page, { seed: 1, warbands: ['skaven', 'possessed'] });
  const byHand = new Set<string>();
  let reloads = 0;
  let session = await settled(page);
  while (session.decision) {
    const { state, decision } = session;
    if (reloads < 2 && onTable(state).some((warrior) => isEngaged(state, warrior))) {
      const prompt = await page.locator('.prompt strong').innerText();
      await page.reload();
      expect((await settled(page)).record()).toEqual(session.record());
      expect(await page.locator('.prompt strong').innerText()).toBe(prompt);
      reloads++;
    }
    // Once each kind of order has been given by hand, the computer may give the rest.
    const before = session.record().inputs.length;
    const kind = decision.kind === 'orders' ? state.stage : decision.kind;
    const known = decision.kind === 'orders' && byHand.has(kind);
    if (!known && (await playByHand(page, session))) session = await settled(page);
    if (session.record().inputs.length > before) byHand.add(kind);
    else {
      await page.keyboard.press('d');
      session = await settled(page);
    }
  }

  expect(reloads).toBe(2);
  expect([...byHand]).toEqual(expect.arrayContaining(['selection', 'deployment', 'moves']));
  const ending = page.getByRole('dialog');
  expect(await ending.innerText()).toContain(session.result!.summary);
  expect(await ending.getByRole('listitem').count()).toBe(experienceOf(session.state).length);

  await link(page, 'Replay').click();
  const figures = page.locator('.figure');
  await page.getByRole('slider').fill('1');
  expect(await figures.count()).toBe(0);
  await page.getByRole('slider').fill(String(session.events.length));
  expect(await figures.count()).toBe(onTable(session.state).length);
});

test('two clicks from the title screen, the battle is on', async () => {
  const page = await app.visit();
  await page.getByRole('button', { name: 'Play Betrayal' }).click();
  await button(page, 'Instant').click();
  await button(page, 'Deploy for me').click();
  const { state, setup } = await settled(page);
  expect(setup.seats).toMatchObject([
    { player: 'person', force: { id: 'reikland' } },
    { player: 'strong', force: { id: 'possessed' } },
  ]);
  expect(state.round).toBe(1);
});

test('the title screen shows every scenario, the five main ones first, and a picture opens its set-up', async () => {
  const page = await app.visit({ painted: true });
  await page.locator('.cover .token').first().waitFor();
  const titles = await page.locator('.cover b').allInnerTexts();
  expect(titles).toEqual(battles.scenarios.map(({ title }) => title));
  await page
    .getByRole('navigation', { name: 'The main scenarios' })
    .getByText('The Gauntlet')
    .click();
  await page.getByRole('heading', { name: 'The Gauntlet' }).waitFor();
});

test('two computers can be watched, paused and hurried to the end', async () => {
  const page = await app.visit({ reducedMotion: 'no-preference' });
  await setUp(page, { seed: 2, players: ['quick', 'quick'], speed: 'Fast' });
  await page.locator('.tray .die').first().waitFor();
  await button(page, 'Pause').click();
  expect(await page.locator('.prompt').innerText()).toContain('Paused');
  await button(page, 'Instant').click();
  await button(page, 'Play on').click();
  expect((await settled(page)).result).not.toBeNull();
});

test('terrain is placed by hand, turned, and refused where it does not fit', async () => {
  const page = await app.visit();
  await setUp(page, { seed: 1, players: ['person', 'person'], options: { Terrain: 'by-hand' } });
  await button(page, 'Tower').click();
  for (let i = 0; i < 4; i++) await button(page, 'Turn').click();
  await clickAt(page, { x: 20, y: 20 });
  await settled(page);
  await clickAt(page, { x: 21, y: 20 });
  expect(await page.locator('.preview').innerText()).toContain('Another piece is in the way');
  const { pieces } = (await settled(page)).state.table;
  expect(pieces).toMatchObject([{ kind: 'tower', footprint: { uy: expect.closeTo(1) } }]);
});

test('the log explains a rule and links to it in a reference that can be searched', async () => {
  const page = await app.visit();
  await setUp(page, { seed: 1 });
  await page.getByRole('button', { name: 'The ruined streets are laid out' }).click();
  const tip = page.getByRole('tooltip');
  expect(await tip.innerText()).toContain('take turns to place ruins');
  const opened = page.context().waitForEvent('page');
  await tip.getByRole('link').click();
  const reference = await opened;
  expect(await reference.locator('[aria-current=true]').innerText()).toContain('SKIRM-1');
  await reference.getByRole('searchbox').fill('parry buckler');
  const found = await reference.locator('.rule-columns h2 a').allInnerTexts();
  expect(found).toContain('Parry');
  expect(found).not.toContain('Running');
});
