import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Choice } from '../../src/engine/decision.ts';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import { warriorsOf } from '../../src/mordheim/battle/warriors.ts';
import { Session, writeRecord } from '../../src/session/index.ts';
import { marginTo } from '../../src/table/geometry.ts';
import type { Sketch } from '../../src/table/scene.ts';
import { explorer, toTheEdge } from '../scenarios/horrors/mine.ts';
import {
  battles,
  button,
  chooseScenario,
  clickAt,
  link,
  playUntil,
  pointAt,
  setUp,
  settled,
} from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { answersOn, importText, recordAt } from './staged.ts';

function playToOrders(page: Page, reached: (battle: Battle) => boolean): Promise<Session<Battle>> {
  return playUntil(page, (battle, kind) => kind === 'orders' && reached(battle));
}

async function playToTheEnd(page: Page): Promise<Session<Battle>> {
  const session = await playUntil(page);
  expect(await page.getByRole('dialog').innerText()).toContain(session.result!.summary);
  return session;
}

const toTheFirstMove = (page: Page) => playToOrders(page, ({ stage }) => stage === 'moves');

async function select(page: Page, name: string): Promise<void> {
  await page
    .getByRole('region', { name: 'Reikland', exact: true })
    .getByRole('button', { name })
    .first()
    .click();
}

test('The Gauntlet shows a move’s chance of a trap and its marks, and is played to its end', async () => {
  const page = await app.visit();
  await setUp(page, { seed: 1, scenario: 'The Gauntlet', warbands: ['reikland', 'undead'] });
  const { state } = await toTheFirstMove(page);
  const runner = warriorsOf(state, 0).toSorted((a, b) => b.x - a.x)[0]!;
  await select(page, runner.card.name);
  await pointAt(page, { x: runner.x + 6.3, y: runner.y });
  expect(await page.locator('.preview').innerText()).toContain('Springs a trap: 50%');
  expect(await page.locator('.label').allTextContents()).toEqual(
    expect.arrayContaining(['5"', '6"', '7"']),
  );

  await clickAt(page, { x: runner.x + 6.3, y: runner.y });
  const { events } = await settled(page);
  expect(events.findLast(({ rule }) => rule === 'GAUNT-2')).toMatchObject({
    who: runner.id,
    modifier: 2,
  });
  await playToTheEnd(page);
});

test('six corridors round too small a chamber are refused, with the reason', async () => {
  const page = await app.visit();
  await link(page, 'Set up a battle').click();
  await chooseScenario(page, 'The Gauntlet');
  for (let sides = 2; sides < 6; sides++) await button(page, 'Add a side').click();
  await page.getByRole('combobox', { name: 'Chamber' }).selectOption('10');
  await button(page, 'Begin the battle').click();
  expect(await page.getByRole('alert').innerText()).toContain('It must be at least 16"');
});

test('a mine is laid out in the editor, explored by hand, and played to its end', async () => {
  const page = await app.visit();
  await link(page, 'Set up a battle').click();
  await chooseScenario(page, 'Horrors of the Underground');
  await button(page, 'Cavern (4)').click();
  await button(page, 'Add a cavern at -1,2').click();
  await button(page, 'Turn it').click();
  expect(await page.locator('.options .refusal').innerText()).toContain('does not join up');
  for (let turns = 1; turns < 4; turns++) await button(page, 'Turn it').click();
  await page.getByRole('combobox', { name: 'Warband' }).first().selectOption('undead');
  await page.getByRole('combobox', { name: 'Warband' }).last().selectOption('reikland');
  await page.getByRole('combobox', { name: 'Played by' }).first().selectOption('quick');
  await page.getByRole('combobox', { name: 'Played by' }).last().selectOption('person');
  await page.getByRole('spinbutton').fill('1');
  await button(page, 'Begin the battle').click();
  await button(page, 'Instant').click();

  const { state } = await toTheFirstMove(page);
  expect(state.table.pieces.map(({ kind }) => kind)).toContain('cavern');
  const edge = state.markers.find(({ look }) => look === 'opening')!.at;
  const apart = ({ x, y }: { x: number; y: number }) => Math.hypot(x - edge.x, y - edge.y);
  await select(page, warriorsOf(state, 1).toSorted((a, b) => apart(a) - apart(b))[0]!.card.name);
  await clickAt(page, edge);
  const { events } = await playToOrders(page, () => true);
  expect(events.some(({ rule }) => rule === 'HORROR-6')).toBe(true);
  await playToTheEnd(page);
});

test('a tile that would lie beyond the map is chosen on the map all the same', async () => {
  const game = explorer();
  // The ninth tile of the pile is a junction.
  const session = Session.resume(recordAt(game, 'horrors'), battles, () => [9]);
  expect(session.answer({ ...toTheEdge, who: game.warrior('Hans').id })).toBeUndefined();
  const beyond = (session.decision as Choice).options.find(({ label }) => label.endsWith('north'))!;
  expect(marginTo(session.scene.game.backdrop.view, (beyond.shows as Sketch).at)).toBeGreaterThan(
    3,
  );
  const page = await app.visit({ script: INSTANT });
  await importText(page, writeRecord(session.record()));
  const before = await answersOn(page);
  await clickAt(page, (beyond.shows as Sketch).at);
  expect((await answersOn(page)).slice(before.length)).toEqual([beyond.id]);
});

test('the fog on the Eerie Downs follows each turn’s roll, and the game is played to its end', async () => {
  const page = await app.visit();
  await setUp(page, {
    seed: 1,
    scenario: 'Upon the Eerie Downs',
    warbands: ['reikland', 'skaven'],
  });
  for (const wanted of [1, 2]) {
    const { events } = await playToOrders(page, ({ round }) => round === wanted);
    const rolled = events.findLast(({ rule }) => rule === 'DOWNS-2')!.total;
    expect(await page.locator('.map-fog-bank').getAttribute('data-visibility')).toBe(
      String(rolled),
    );
  }
  await playToTheEnd(page);
});
