import { expect } from 'vitest';
import { addEffect } from '../../src/fantasy/battle/units.ts';
import { ruleOf } from '../../src/fantasy/battle/special.ts';
import type { Battle } from '../../src/fantasy/planning/index.ts';
import { staged } from '../fantasy/kit.ts';
import { app, test } from './fixture.ts';
import { answersOn, PHONE, stage } from './staged.ts';

const onPhone = (battle: Battle) => stage(app, { battle }, PHONE, 'pitched-battle');

test('a shot’s odds tell of misfires', async () => {
  const { battle } = staged(['3 leadbelchers @24,30'], ['20 troll-slayers @24,24'], {
    stage: 'shooting',
  });
  const page = await onPhone(battle);
  expect(await page.getByText('to slay').innerText()).toMatch(/Your own side loses 0\.\d/);
});

test('dispel dice left over are offered with their odds', async () => {
  const { battle, unit } = staged(['3 bulls @24,30'], ['20 troll-slayers @24,24'], {
    stage: 'magic',
  });
  addEffect(unit('u1'), ruleOf('FB-GUT-8'));
  const page = await onPhone(battle);
  await page.getByRole('button', { name: '3 dice: 88%' }).tap();
  expect(await answersOn(page)).toEqual(['3']);
});
