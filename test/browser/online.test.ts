import type { Page } from 'playwright-core';
import { afterEach, expect } from 'vitest';
import { readRecord, type GameRecord } from '../../src/session/index.ts';
import { battles, button, clickAt, link } from './app.ts';
import { checkAccess } from './axe.ts';
import { backupWith, finishSequence, reiklanders, standings } from './campaigns.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { downloaded, drop } from './rosters.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const PATIENTLY = { timeout: 30_000 };

afterEach(async () => {
  await app.leave();
  // A browser logs each connection that fails.
  const errors = app.errors.splice(0).filter((line) => !line.includes('WebSocket connection to'));
  expect(errors).toEqual([]);
});

/** While the page has a list `swallowed`, what the server sends goes there instead. */
const TAP = `
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      window.socket = this;
      this.addEventListener('message', (event) => {
        if (window.swallowed?.push(JSON.parse(event.data).type)) event.stopImmediatePropagation();
      });
    }
  };`;

function tapped(): Promise<Page> {
  return app.visit({ script: INSTANT + TAP });
}

/** A browser of its own, with a campaign that has one very small warband. */
async function player(warband: string): Promise<Page> {
  const page = await tapped();
  const roster = reiklanders(warband, ['captain', 'warrior']);
  await drop(page, 'saga.json', backupWith(`${warband} saga`, [roster]));
  await link(page, '← Campaigns').click();
  await link(page, '← Wyrdtable').click();
  return page;
}

async function sit(page: Page, name: string, warband: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('combobox', { name: 'Warband' }).selectOption({ label: warband });
  await button(page, 'I am ready').click();
}

async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel('Say something').fill(text);
  await page.keyboard.press('Enter');
}

/** Wherever the focus is. */
async function press(page: Page, key: string): Promise<void> {
  await page.evaluate((each) => dispatchEvent(new KeyboardEvent('keydown', { key: each })), key);
}

const ASKED = '.screen:has([data-asking]):has([data-line=live])';

/** The page that has a decision to make, or undefined at the end. */
async function asked(pages: Page[]): Promise<Page | undefined> {
  for (;;) {
    for (const page of pages) if (await page.locator(ASKED).count()) return page;
    if (await pages[0]!.locator('.ending').count()) return undefined;
    await pages[0]!.waitForTimeout(20);
  }
}

async function recordOn(page: Page): Promise<GameRecord> {
  await page.locator('.ending').waitFor();
  return readRecord(await downloaded(page, 'Export'), battles);
}

test('two people and a spectator play to the end, through a dropped line and a restart', async () => {
  const [anna, bruno] = [await player('Ravens'), await player('Wolves')];
  const watcher = await tapped();
  const requested: string[] = [];
  anna.on('request', (request) =>
    requested.push(request.url(), request.headers()['referer'] ?? ''),
  );

  await link(anna, 'Play online').click();
  await button(anna, 'Get the links').click();
  const linkFor = (name: string) => anna.getByRole('textbox', { name });
  await bruno.goto(await linkFor('For Player 2').inputValue());
  await watcher.goto(await linkFor('For spectators').inputValue());
  const ownLink = await linkFor('Yours, for another device').inputValue();
  await sit(anna, 'Anna', 'Ravens');
  await button(anna, 'I am not ready after all').waitFor();
  await checkAccess(anna, 'the host’s lobby');
  await bruno.getByLabel('Your name').waitFor();
  await checkAccess(bruno, 'a guest’s lobby');
  await sit(bruno, MARKUP, 'Wolves');

  const people = watcher.getByRole('complementary', { name: 'At the table' });
  await people.waitFor();
  await say(bruno, MARKUP);
  await people.getByRole('log').getByText(`${MARKUP}: ${MARKUP}`).waitFor();
  await button(anna, 'Point').click();
  await clickAt(anna, { x: 24, y: 24 });
  await watcher.locator('.ping').getByText('Anna').waitFor();
  await checkAccess(watcher, 'a spectator’s table');
  await checkAccess(anna, 'an online game');

  // The server takes a move and a line of chat, but its answers are lost with the connection.
  const first = (await asked([anna, bruno]))!;
  await first.evaluate('swallowed = []');
  await first.getByRole('button', { name: 'for me' }).click();
  await say(first, 'Once');
  const acknowledged = () => first.evaluate(`swallowed.filter((type) => type === 'done').length`);
  await expect.poll(acknowledged, PATIENTLY).toBe(2);
  await first.evaluate('swallowed = undefined; socket.close()');
  await first.locator('[data-line=live]').waitFor();
  expect(await first.locator('.prompt .refusal').count()).toBe(0);

  // A move that is made while the server is down is played once it is back.
  const second = (await asked([anna, bruno]))!;
  await app.restart(async () => {
    await second.getByText('Trying again').waitFor();
    await second.getByRole('button', { name: 'for me' }).click();
    await second.getByText('Your order will be sent').waitFor();
  });
  await second.locator('[data-line=live]').waitFor();

  for (let page; (page = await asked([anna, bruno]));) await press(page, 'd');

  const [ours, theirs, watched] = await Promise.all([anna, bruno, watcher].map(recordOn));
  expect(ours!.step.state.result).not.toBeNull();
  expect(ours!.setup.seats.map(({ force }) => force.name)).toEqual(['Ravens', 'Wolves']);
  expect(theirs).toEqual(ours);
  expect(watched).toEqual(ours);
  await watcher.reload();
  expect((await recordOn(watcher)).events).toEqual(ours!.events);
  expect(await watcher.locator('.chat bdi').allTextContents()).toEqual([MARKUP, 'Once']);
  const secret = ownLink.split('/').at(-1)!;
  expect([...requested, anna.url()].join()).not.toContain(secret);

  await button(anna, 'Rematch, with seats swapped').click();
  await anna.getByRole('heading', { name: 'Betrayal, online' }).waitFor();
  expect(await anna.locator('.people b').allInnerTexts()).toEqual([MARKUP, 'Anna (you)']);
  await link(bruno, 'Join the rematch').waitFor();

  await bruno.getByText('await in Wolves saga').waitFor();
  await checkAccess(bruno, 'the end of an online game');
  await button(bruno, 'Post-battle sequence').click();
  await finishSequence(bruno);
  expect((await standings(bruno))['Wolves']).toMatch(/^(1-0-0|0-1-0|0-0-1) /);
});

test('a move is undone, gone back over by consent, and replayed to one who comes by a new link', async () => {
  const [anna, bruno] = [await tapped(), await tapped()];
  await link(anna, 'Play online').click();
  await button(anna, 'Get the links').click();
  await bruno.goto(await anna.getByRole('textbox', { name: 'For Player 2' }).inputValue());
  await sit(bruno, 'Bruno', 'Possessed Cult');
  await button(bruno, 'I am not ready after all').waitFor();
  await button(anna, 'Roster of Possessed Cult').click();
  await anna.getByRole('dialog', { name: 'Possessed Cult' }).getByRole('table').first().waitFor();
  await button(anna, 'Close').click();
  await sit(anna, 'Anna', 'Reikland');
  await button(anna, 'Deploy for me').waitFor();
  expect(await anna.getByRole('button', { name: 'Hint' }).count()).toBe(0);
  const heldBack = bruno.locator('.log').getByText(/^Reikland holds/);

  await button(anna, 'Deploy for me').click();
  await heldBack.waitFor();
  await button(anna, 'Undo').click();
  await heldBack.waitFor({ state: 'detached' });

  await button(anna, 'Deploy for me').click();
  await button(bruno, 'Deploy for me').click();
  await anna.locator('.clock').getByText('Round 1').waitFor();
  expect(await button(anna, 'Undo').getAttribute('aria-disabled')).toBe('true');
  await button(anna, 'Go back').click();
  await button(anna, 'Ask everyone').click();
  await button(bruno, 'Agree').waitFor();
  await checkAccess(bruno, 'a request to go back');
  await button(bruno, 'Agree').click();
  await heldBack.waitFor({ state: 'detached' });

  await button(anna, 'Links').click();
  const row = anna.getByRole('group', { name: 'For Bruno' });
  const old = await row.getByRole('textbox').inputValue();
  await row.getByRole('button', { name: 'Replace' }).click();
  await button(anna, 'Replace it').click();
  await bruno.getByText('This link opens no game').waitFor();
  await expect.poll(() => row.getByRole('textbox').inputValue(), PATIENTLY).not.toBe(old);
  const replaced = await row.getByRole('textbox').inputValue();
  await button(anna, 'Close').click();
  await button(anna, 'Deploy for me').click();
  await anna.getByText('Waiting for Bruno, who is away.').waitFor();

  // The tray shows only what is played out, and nothing that a page merely loads.
  const later = await app.visit();
  await later.goto(replaced);
  await later
    .locator('.tray')
    .getByText(/^Reikland holds/)
    .waitFor({ state: 'attached' });
  await later.goto(replaced.split('#')[0] + '#/');
  const listed = later.getByRole('region', { name: 'Online games' });
  await listed.getByRole('link', { name: 'Your turn' }).waitFor();
  expect(await listed.getByRole('heading', { level: 3 }).innerText()).toBe(
    'Betrayal: Anna v Bruno',
  );

  await link(later, 'A game waits').click();
  await button(later, 'Standing choices').click();
  await later.getByLabel('Intercepting a charge').selectOption('Never intercept');
  await later.locator('[data-line=live]').waitFor();
  await later.reload();
  await button(later, 'Standing choices').click();
  expect(await later.getByLabel('Intercepting a charge').inputValue()).toBe('none');
  await checkAccess(later, 'standing choices');
  await button(later, 'Close').click();

  await button(later, 'Menu').click();
  await button(later, 'Concede').click();
  await button(later, 'Concede').click();
  await anna.getByRole('heading', { name: 'Victory' }).waitFor();
});

test('the host can allow hints, and a page of another version says how to update', async () => {
  const page = await tapped();
  await link(page, 'Play online').click();
  await button(page, 'Get the links').click();
  await page.getByText('Options', { exact: true }).click();
  await page.getByRole('combobox', { name: 'Hints' }).selectOption('Yes');
  await button(page, 'Use these, and ask everyone again').click();
  await button(page, 'Use these, and ask everyone again').waitFor({ state: 'detached' });
  const other = await page.getByRole('textbox', { name: 'For Player 2' }).inputValue();
  await button(page, 'I am ready').click();
  await button(page, 'I am not ready after all').waitFor();
  const own = await page.getByRole('textbox', { name: 'Yours, for another' }).inputValue();
  await page.goto(other);
  await button(page, 'I am ready').click();
  await page.getByText('Waiting for Player 1').first().waitFor();
  await page.goto(own);
  await page.getByRole('button', { name: 'Hint' }).waitFor();

  await page.evaluate(`{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(/"protocol":\\d+/, '"protocol":0'));
    };
    socket.close();
  }`);
  await page.getByText('Close every other Wyrdtable tab').waitFor();
  await button(page, 'Update').click();
  await page.getByRole('button', { name: 'Hint' }).waitFor();
});
