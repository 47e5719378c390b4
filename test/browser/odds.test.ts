import { expect } from 'vitest';
import { button } from './app.ts';
import { app, test } from './fixture.ts';

test('the Odds page follows what is picked and edited, and fits a phone', async () => {
  const page = await app.visit({ viewport: { width: 375, height: 720 }, route: 'odds' });
  const region = (name) => page.getByRole('region', { name, exact: true });
  const shows = (text) => page.getByRole('status').getByText(text).waitFor();

  for (const [role, weapon] of [
    ['Charger', 'Sword'],
    ['Defender', 'Club'],
  ]) {
    const card = region(role);
    await card.getByRole('combobox', { name: 'Warband' }).selectOption('reikland');
    await card.getByRole('combobox', { name: 'Warrior' }).selectOption('Warrior');
    const removals = card.getByRole('button', { name: /^Remove/ });
    while ((await removals.count()) > 0) await removals.first().click();
    await card.getByRole('combobox', { name: 'Add to Kit' }).selectOption({ label: weapon });
  }
  await shows('54.0%');
  await region('What kit is worth')
    .getByRole('row', { name: /^Buckler 5 \+/ })
    .waitFor();

  await region('Charger').getByRole('combobox', { name: 'Add to Kit' }).selectOption('bow');
  await region('One shot').getByText('75.0%').waitFor();
  await page.getByRole('spinbutton', { name: 'Inches' }).fill('12.5');
  await region('One shot').getByText('hit 5+').waitFor();
  await page.reload();
  await shows('54.0%');
  await region('One shot').getByText('hit 5+').waitFor();
  await page.getByRole('spinbutton', { name: 'Inches' }).fill('30');
  await region('One shot').getByText('its range is 24"').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await button(page, 'Swap who charges').click();
  await region('The duel').getByText('46.0%').waitFor();
  for (const role of ['Charger', 'Defender'])
    await region(role).getByRole('spinbutton', { name: 'T', exact: true }).fill('10');
  await region('The duel').getByText('neither can put the other out of action').waitFor();
});

test('a Zombie is offered no kit', async () => {
  const page = await app.visit({ route: 'odds' });
  const card = page.getByRole('region', { name: 'Charger', exact: true });
  await page.getByText('Worth buying').waitFor();
  await card.getByRole('combobox', { name: 'Warband' }).selectOption('undead');
  await card.getByRole('combobox', { name: 'Warrior' }).selectOption('Zombie');
  await page.getByText('Worth buying').waitFor({ state: 'detached' });
  expect(await card.getByRole('combobox', { name: 'Add to Kit' }).count()).toBe(0);
});
