import { expect, test } from 'vitest';
import { Session } from '../../src/session/index.ts';
import { battles, button, setUp, settled } from './app.ts';
import { app } from './fixture.ts';

test.each(['Skirmish', 'Into the Depths'])(
  'a hint in %s shows what the strong bot would do, and one press does it',
  async (scenario) => {
    const page = await app.visit();
    await setUp(page, { seed: 1, scenario });
    let session = await settled(page);
    while (session.decision!.kind !== 'orders') {
      await page.getByRole('button', { name: 'for me' }).click();
      session = await settled(page);
    }
    await button(page, 'Hint').click();
    expect(await page.locator('.preview h3').innerText()).toMatch(/^Hint: /);
    await button(page, 'Do it').click();
    const given = (await settled(page)).record().inputs[session.record().inputs.length];
    expect(given).toMatchObject({ answer: JSON.parse(JSON.stringify(session.suggest('strong'))) });
  },
);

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
