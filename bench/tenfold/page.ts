import type { Page } from 'playwright-core';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import type { GameRecord } from '../../src/session/record.ts';
import { idOf, stored } from '../../test/browser/app.ts';
import { answerTo, pointAbout } from '../stopwatch.ts';
import type { Job, Note } from './jobs.ts';

/** Times a script in the page, until a selector is on the screen. */
type Time = (label: string, act: string, selector: string) => Promise<void>;

const DROP = `dispatchEvent(new DragEvent('drop', { dataTransfer: brought }))`;
const go = (route: string): string => `location.hash = '#/${route}'`;
const press = (name: string): string =>
  `[...document.querySelectorAll('button')].find((each) => each.textContent.startsWith('${name}')).click()`;
const key = (name: string): string =>
  `dispatchEvent(new KeyboardEvent('keydown', { key: '${name}' }))`;

/** Goes to the title screen, with a file ready for `DROP`. */
async function bring(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  await page.evaluate(
    ([fileName, base64]) => {
      const brought = new DataTransfer();
      brought.items.add(new File([Uint8Array.fromBase64(base64)], fileName));
      Object.assign(window, { brought });
      location.hash = '#/';
    },
    [name, Buffer.from(content).toString('base64')] as const,
  );
  await page.waitForSelector('.home');
}

async function play(page: Page, { game, times }: Job, time: Time, note: Note): Promise<void> {
  await bring(page, 'game.json', game);
  await time('Open a saved game', DROP, '[data-asking]');
  await page.waitForSelector('[data-save=saved]');
  const { state } = (JSON.parse(game) as GameRecord<Battle>).step;
  const { selecting, previewing } = await pointAbout(page, state);
  for (const ms of selecting) note('Select a model', ms);
  for (const ms of previewing) note('Preview a move', ms);
  await time('A hint', press('Hint'), '.preview .reason');
  await time('An order, until it is saved', press('Do it'), '[data-save=saved]');

  const id = idOf(page);
  await time('Open its replay', go(`replay/${id}`), 'input[type=range]');
  await time('Step back', key('ArrowLeft'), '.screen');
  const summary = await stored(page, id, undefined, 'summaries');
  for (let n = 1; n < 20 * times; n++) await stored(page, `${n}`, summary, 'summaries');
  await time('List 20 saved games', go(''), '.saved li');
}

async function reckon(page: Page, { times, fighters }: Job, time: Time): Promise<void> {
  await page.evaluate(go('lab/betrayal'));
  await page.getByLabel('Games', { exact: true }).fill(String(100 * times));
  await time('100 games in the lab', press('Play the games'), '.lab-outcome:not(:has(progress))');

  await page.evaluate(go('odds'));
  for (const name of ['A', 'W'] as const) {
    const fields = page.getByRole('spinbutton', { name, exact: true });
    for (const [i, { profile }] of fighters.entries()) await fields.nth(i).fill(`${profile[name]}`);
  }
  const settled = '.odds-page:not(:has([aria-busy=true]))';
  await page.waitForSelector(settled);
  await time('Odds, with what kit is worth', press('Swap who charges'), settled);
}

export async function timePage(page: Page, job: Job, note: Note): Promise<void> {
  const time: Time = async (label, act, selector) =>
    note(label, await answerTo(page, act, selector));
  await page.evaluate(`localStorage.setItem('wyrdtable.speed', 'instant')`);
  await play(page, job, time, note);
  for (const [name, bytes] of Object.entries(job.rosters)) {
    await bring(page, name, bytes);
    await time(`Import ${name}`, DROP, '.masthead');
  }
  await bring(page, 'campaign.json', job.campaign);
  await time('Import a campaign', DROP, '.standings');
  await bring(page, 'table.json', JSON.stringify(job.ledger));
  await time('Import a real table', DROP, '.referee');
  await time('End a turn there, until it is saved', press('End turn'), '[data-save=saved]');
  await reckon(page, job, time);
  await page.close();
}
