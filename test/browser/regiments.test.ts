import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import {
  chargesOf,
  facingAfter,
  previewMove,
  tallyOf,
  unitOf,
} from '../../src/fantasy/planning/index.ts';
import type { Battle, Manoeuvre, Unit } from '../../src/fantasy/planning/index.ts';
import type { Session } from '../../src/session/index.ts';
import { alongOf, marginTo, pointOn, type Point } from '../../src/table/geometry.ts';
import {
  button,
  clickAt,
  link,
  pixelOf,
  playUntil,
  pointAt,
  settled,
  setUp,
  tapAt,
} from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn } from './staged.ts';

const DEPTHS = { seed: 9, scenario: 'Into the Depths' };

async function game(page: Page): Promise<Session<Battle>> {
  return (await settled(page)) as unknown as Session<Battle>;
}

const moving = ({ stage }: Battle, kind: string): boolean => kind === 'orders' && stage === 'moves';

/** A regiment of the first seat that is free to make these manoeuvres, and to stop after each. */
function regimentFor(battle: Battle, steps: (unit: Unit) => Manoeuvre[]): Unit {
  return battle.units.find(
    (unit) =>
      unit.side === 0 &&
      unit.size > 1 &&
      steps(unit).every((_, i, all) => {
        const move = previewMove(battle, unit, all.slice(0, i + 1));
        return !(move instanceof Refusal) && move.risks.length === 0;
      }),
  )!;
}

/** The charges that the active side's units on the table could make. */
function chargesIn(battle: Battle): { unit: Unit; target: Unit }[] {
  return battle.units
    .filter(({ side, place }) => side === battle.side && place === 'table')
    .flatMap((unit) =>
      chargesOf(battle, unit).flatMap(({ target, preview }) =>
        preview instanceof Refusal ? [] : { unit, target },
      ),
    );
}

async function drag(page: Page, from: [number, number], to: Point): Promise<string> {
  const end = await pixelOf(page, to);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  const preview = await page.locator('.preview').innerText();
  await page.mouse.up();
  return preview;
}

test('Into the Depths is played for six turns, and leads to the larger battle', async () => {
  const page = await app.visit();
  // People in both seats, since in many games only the Ogres get to charge.
  await setUp(page, { ...DEPTHS, players: ['person', 'person'] });
  await playUntil<Battle>(page, ({ side }) => side === 0);
  await pointAt(page, { x: 40, y: 30 });
  expect(await page.locator('.preview').innerText()).toContain('DEPTHS-2');
  await page.keyboard.press('z');
  await clickAt(page, { x: 30, y: 45 });
  const placed = (await game(page)).state.units.find(
    ({ side, place }) => side === 0 && place === 'table',
  )!;
  expect(placed.at.x).toBeCloseTo(30, 0);
  expect(placed.at.ux).toBeCloseTo(-Math.sin(Math.PI / 12));

  let { state } = await playUntil<Battle>(page, moving);
  const { id, at } = regimentFor(state, (unit) => [
    { type: 'advance', inches: 1.2 },
    { type: 'wheel', facing: facingAfter(unit.at, 0.3) },
  ]);
  await clickAt(page, at);
  expect(await drag(page, await pixelOf(page, at), pointOn(at, 1, 0))).toMatch(/Advance[^]*left/);
  const advanced = unitOf((await game(page)).state, id).at;
  expect(alongOf(at, advanced)).toBeCloseTo(1, 0);

  await pixelOf(page, advanced);
  const handle = (await page.locator('[data-grip=left]').boundingBox())!;
  const grip: [number, number] = [handle.x + handle.width / 2, handle.y + handle.height / 2];
  // A click on a handle only previews.
  await page.mouse.click(...grip);
  await button(page, 'Cancel').click();
  const ahead = pointOn(advanced, advanced.halfLength + 1.5, -advanced.halfWidth - 0.5);
  expect(await drag(page, grip, ahead)).toContain('Wheel');
  const wheeled = unitOf((await game(page)).state, id).at;
  const [before, after] = [advanced, wheeled].map((each) =>
    pointOn(each, each.halfLength, each.halfWidth),
  );
  expect(at.ux * wheeled.uy - at.uy * wheeled.ux).toBeGreaterThan(0.05);
  expect(after).toEqual({ x: expect.closeTo(before!.x), y: expect.closeTo(before!.y), z: 0 });

  await page.getByRole('button', { name: 'Reform' }).hover();
  expect(await page.locator('.tip:popover-open').innerText()).toContain('FB-MOVE-5');

  ({ state } = await playUntil<Battle>(
    page,
    (battle, kind) =>
      kind === 'orders' && battle.stage === 'charges' && chargesIn(battle).length > 0,
  ));
  const [charge] = chargesIn(state);
  await clickAt(page, charge!.unit.at);
  await pointAt(page, charge!.target.at);
  expect(await page.locator('.preview').innerText()).toContain('Into its');
  await page.keyboard.press('Enter');
  expect(await answersOn(page)).toContainEqual({
    type: 'charge',
    who: charge!.unit.id,
    target: charge!.target.id,
  });

  const over = await playUntil<Battle>(page);
  const { total } = tallyOf(over.state).sides[0]!;
  expect(over.state.round).toBe(6);
  expect(await page.locator('.awards b').first().innerText()).toBe(String(total));
  await page.getByText('0 from 0 games').waitFor();
  await button(page, `Add this game’s ${total} to the total`).click();
  await page.getByText('from 1 game').waitFor();
  await page.reload();
  expect(await page.locator('.running-total summary').innerText()).toContain(
    `${total} from 1 game`,
  );

  await button(page, 'Fight the larger battle').click();
  await button(page, 'Begin the battle').click();
  await page.getByText('Pitched Battle: how to win').waitFor();
  const { setup, state: larger } = await game(page);
  expect(setup.options['preamble']).toBe(['dwarfs', 'ogres'][over.result!.winners[0]!] ?? 'none');
  expect([larger.width, larger.points]).toEqual([72, 2000]);
});

test('a result leaves the Slayers’ total when Undo takes it back', async () => {
  const page = await app.visit();
  await setUp(page, DEPTHS);
  await playUntil(page, (_, kind) => kind === 'orders');
  async function concede() {
    await button(page, 'Menu').click();
    await button(page, 'Concede').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Concede/ })
      .click();
  }
  await concede();
  await page.getByRole('button', { name: /^Add this game/ }).click();
  await page.getByText('from 1 game').waitFor();
  await button(page, 'Close').click();
  await button(page, 'Undo').click();
  await concede();
  await page.getByText('0 from 0 games').waitFor();
});

test('keys plan a move, a finger confirms one, and victory points change in mid-game', async () => {
  const page = await app.visit({ hasTouch: true });
  await setUp(page, DEPTHS);
  const steps = (unit: Unit): Manoeuvre[] => [
    { type: 'wheel', facing: facingAfter(unit.at, Math.PI / 12) },
    { type: 'advance', inches: 3 },
  ];
  const { state } = await playUntil<Battle>(
    page,
    (battle, kind) => moving(battle, kind) && !!regimentFor(battle, steps),
  );
  const { id, at } = regimentFor(state, steps);
  // Its rear, since the selected regiment's handles may lie over the middle of its neighbour.
  const rear = pointOn(at, 0.5 - at.halfLength, 0);
  await tapAt(page, rear);
  for (const key of ['x', 'a', 'Enter']) await page.keyboard.press(key);
  expect((await answersOn(page)).at(-1)).toMatchObject({
    who: id,
    steps: [{ type: 'wheel' }, { type: 'advance' }],
  });
  await page.keyboard.press('u');
  expect(unitOf((await game(page)).state, id).at).toEqual(at);
  await tapAt(page, rear);
  // The nearest of these lie under the regiment's handle, which must not swallow the tap.
  const open = [2, 3, 4, 5, 6]
    .map((inches) => pointOn(at, at.halfLength + inches, 0))
    .find((spot) => state.units.every((unit) => marginTo(unit.at, spot) > 1.5));
  await tapAt(page, open!);
  await button(page, 'Move').tap();
  const moved = unitOf((await game(page)).state, id).at;
  expect(alongOf(at, moved)).toBeGreaterThan(1);

  await button(page, 'Edit the victory points').click();
  await page.getByLabel('Winning lead').fill('40');
  await button(page, 'Use these values').click();
  await page.getByText('A lead of 400 wins.').nth(1).waitFor();
  const rescored = await game(page);
  expect(rescored.state.scoring['margin']).toBe(40);
  expect(unitOf(rescored.state, id).at).toEqual(moved);
});

test('an army is built, has its faults explained, is exported and takes the field', async () => {
  const page = await app.visit();
  const problems = (): Promise<string[]> => page.locator('.army-problems li').allInnerTexts();
  await link(page, 'Armies').click();
  await button(page, 'New army').click();
  await button(page, 'Slayers of Karak Kadrin').click();
  await page.getByLabel('Army name').fill('<b>Oathsworn</b>');
  const add = (name: string) => page.getByRole('button', { name: `Add ${name},` }).click();
  for (const name of ['Dragon Slayer', 'Troll Slayers']) await add(name);
  expect(await problems()).toEqual([expect.stringMatching(/Too few Core units.*FB-ARMY-1/)]);
  await add('Troll Slayers');
  await page.getByLabel('Deathblow').check();
  const models = page.getByLabel('Models').first();
  await models.fill('31');
  expect(await problems()).toEqual([expect.stringMatching(/10 to 30 models, not 31/)]);
  await models.fill('20');
  await page.waitForSelector('[data-save=saved]', { state: 'attached' });
  await page.reload();
  expect(await page.getByRole('status').innerText()).toContain('415 of 1000 points');
  expect(await problems()).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
    kind: 'army',
    army: { entries: [{ upgrades: ['deathblow'], general: true }, { size: 20 }, { size: 10 }] },
  });

  await models.fill('31');
  await page.waitForSelector('[data-save=saved]', { state: 'attached' });
  await button(page, 'Play a battle').click();
  await button(page, 'Begin the battle').click();
  expect(await page.getByRole('alert').innerText()).toContain('10 to 30 models, not 31');
  await button(page, 'Play it anyway').click();
  await page.getByRole('region', { name: '<b>Oathsworn</b>' }).waitFor();
  const { units } = (await game(page)).state;
  expect(units.filter(({ side }) => side === 0).map(({ size }) => size)).toEqual([1, 31, 10]);
});
