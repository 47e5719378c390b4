import { expect } from 'vitest';
import { findWarrior } from '../../src/mordheim/battle/warriors.ts';
import { Session } from '../../src/session/index.ts';
import { battles, button, playUntil, setUp, settled } from './app.ts';
import { app, test } from './fixture.ts';

test('a hint says what a warrior should do and why, and one press does it', async () => {
  const page = await app.visit();
  await setUp(page, { seed: 1, scenario: 'Skirmish' });
  const before = await playUntil(page, (_, kind) => kind === 'orders');
  await button(page, 'Hint').click();
  const title = await page.locator('.preview h3').innerText();
  expect(await page.locator('.preview .reason').innerText()).toMatch(/\w+ \w+.*\.$/);
  await button(page, 'Do it').click();
  const { answer } = (await settled(page)).record().inputs[before.record().inputs.length] as {
    answer: { who?: string };
  };
  const subject = answer.who ? findWarrior(before.state, answer.who)!.card.name : 'End';
  expect(title).toContain(`Hint: ${subject} `);
});

test('the strong bot plays from a worker just as it does in this thread', async () => {
  const page = await app.visit();
  const worker = page.waitForEvent('worker');
  await setUp(page, { seed: 3, scenario: 'Skirmish', players: ['person', 'strong'] });
  await button(page, 'Deploy for me').click();
  const played = await settled(page);
  expect((await worker).url()).toContain('think.worker');

  const again = Session.start(played.setup, battles);
  const { inputs } = played.record();
  while (again.record().inputs.length < inputs.length) {
    if (again.player === 'person') again.answer(again.suggest());
    else again.playBot();
  }
  expect(again.record().inputs).toEqual(inputs);
});
