import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, link } from './app.ts';
import { app, test } from './fixture.ts';
import { drop } from './rosters.ts';
import { PHONE } from './staged.ts';

const SWARM = `warband: The Swarm (Skaven)
heros:
  - hero: Skritch (Assassin Adept)
    weapons: Sword
henchmen:
  - group: Rabble (22 Verminkin)
    weapons: Club
  - group: Dregs (22 Verminkin)
    weapons: Club
`;
const REASON = 'The Swarm has 45 warriors, and a battle takes at most 40 a side.';

async function withTheSwarm(): Promise<Page> {
  const page = await app.visit(PHONE);
  await drop(page, 'swarm.yml', SWARM);
  await page.waitForURL(/warbands/);
  await page.goBack();
  return page;
}

/** The reason is given when it is picked, in sight when the button is pressed, and gone with it. */
async function isRefusedBy(page: Page, name: string): Promise<void> {
  const warband = page.getByRole('combobox', { name: 'Warband' }).first();
  await warband.selectOption({ label: 'The Swarm' });
  expect(await page.getByRole('note').innerText()).toBe(`It cannot play. ${REASON}`);
  await button(page, name).tap();
  const alert = page.getByRole('alert');
  expect(await alert.innerText()).toBe(REASON);
  const { y, height } = (await alert.boundingBox())!;
  expect(y + height).toBeLessThan(PHONE.viewport!.height);
  await warband.selectOption('reikland');
  expect(await alert.count()).toBe(0);
}

test('a warband that cannot play is refused with the reason', async () => {
  const page = await withTheSwarm();
  await link(page, 'Set up a battle').click();
  await isRefusedBy(page, 'Begin the battle');
});

test.for([
  ['warbands', 'New warband'],
  ['armies', 'New army'],
])('when one of the %s cannot be stored, that is said beside the button', async ([route, name]) => {
  const script = `IDBObjectStore.prototype.put = () => { throw new Error('The disk is full.'); };`;
  const page = await app.visit({ ...PHONE, route, script });
  await button(page, name).tap();
  const last = page.locator('dialog .list-grid button').last();
  await last.tap();
  const alert = page.getByRole('alert');
  expect(await alert.innerText()).toBe('It could not be saved. The disk is full.');
  const [pressed, said] = [(await last.boundingBox())!, (await alert.boundingBox())!];
  const gap = Math.max(said.y - pressed.y - pressed.height, pressed.y - said.y - said.height);
  expect(Math.abs(gap)).toBeLessThan(2);
});

test('a warband that cannot play is refused in an online lobby too', async () => {
  const page = await withTheSwarm();
  await link(page, 'Play online').click();
  await button(page, 'Get the links').click();
  await page.getByLabel('Your name').waitFor();
  await isRefusedBy(page, 'I am ready');
});
