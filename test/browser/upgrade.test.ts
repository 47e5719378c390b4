import { expect } from 'vitest';
import { Session } from '../../src/session/index.ts';
import { battles, link, settled, stored } from './app.ts';
import { app, test } from './fixture.ts';

test('the first version of the database is upgraded with its games intact', async () => {
  const seats = battles.scenarios[0]!.defaultForces.map((force) => ({ force, player: 'person' }));
  const session = Session.start({ scenario: battles.scenarios[0]!.id, seed: 3, seats }, battles);
  const record: unknown = JSON.parse(JSON.stringify(session.record()));
  const summary = { revision: 4, savedAt: 1, title: 'Old', sides: [], round: 0, ending: null };
  const page = await app.visit();
  await link(page, 'Set up a battle').waitFor();
  await page.evaluate(
    (contents) =>
      new Promise((done) => {
        indexedDB.deleteDatabase('wyrdtable');
        const opening = indexedDB.open('wyrdtable', 1);
        opening.onupgradeneeded = () => {
          for (const [name, value] of Object.entries(contents)) {
            opening.result.createObjectStore(name).put(value, 'old');
          }
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    { summaries: summary, records: record },
  );

  await page.reload();
  await link(page, 'Continue').waitFor();
  expect(await stored(page, 'old')).toEqual(record);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'wyrdtable', version: 4 },
  ]);
  await link(page, 'Continue').click();
  expect((await settled(page)).setup.seed).toBe(3);
});
