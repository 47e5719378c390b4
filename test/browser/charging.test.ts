import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { staged } from '../fantasy/kit.ts';
import { button, clickAt, pixelOf, press, tapAt } from './app.ts';
import { app, test } from './fixture.ts';
import type { Visit } from './launch.ts';
import { answersOn, PHONE, stage } from './staged.ts';

const CHARGE = { type: 'charge', who: 'u1', target: 'u2' };
const TARGET = { x: 24, y: 21.6 };

/** Three Bulls, free to charge any part of a long line of Slayers. */
function facingALine(options?: Visit): Promise<Page> {
  const game = staged(['3 bulls @24,30'], ['20 troll-slayers @24,22 20'], { stage: 'charges' });
  return stage(app, game, options, 'pitched-battle');
}

const previewOn = (page: Page): Promise<string> => page.locator('.preview').innerText();

/** How far to the right the declared charge is aimed. */
async function aimOn(page: Page): Promise<number> {
  const [answer] = (await answersOn(page)) as { facing: { x: number } }[];
  expect(answer).toMatchObject(CHARGE);
  return answer!.facing.x;
}

test('one click charges with the best wheel', async () => {
  const page = await facingALine();
  await clickAt(page, TARGET);
  expect(await answersOn(page)).toEqual([CHARGE]);
});

test('keys adjust a charge’s wheel', async () => {
  const page = await facingALine();
  await press(page, 'ArrowRight');
  expect(await previewOn(page)).toContain('straight ahead');
  await press(page, 'z', 'z', 'z', 'x');
  expect(await previewOn(page)).toContain('wheels 5° left');
  await press(page, 'Enter');
  expect(await aimOn(page)).toBeLessThan(0);
});

test('a mouse drags a corner to wheel a charge, and confirms it', async () => {
  const page = await facingALine();
  const end = await pixelOf(page, { x: 21.6, y: 28 });
  const handle = (await page.locator('[data-grip=left]').boundingBox())!;
  await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  await page.mouse.up();
  expect(await previewOn(page)).toMatch(/wheels \d+° right/);
  await button(page, 'Declare the charge').click();
  expect(await aimOn(page)).toBeGreaterThan(0);
});

test('a finger adjusts the wheel on a phone, and can go back to the best', async () => {
  const page = await facingALine(PHONE);
  await tapAt(page, { x: 24, y: 30.8 });
  await button(page, 'Adjust the charge on Troll Slayers').tap();
  await button(page, 'Wheel left').tap();
  await button(page, 'Best wheel').tap();
  for (let i = 0; i < 6; i++) await button(page, 'Wheel right').tap();
  expect(await previewOn(page)).toContain('wheels 15° right');
  await button(page, 'Declare the charge').tap();
  expect(await aimOn(page)).toBeCloseTo(Math.sin(Math.PI / 12));
});
