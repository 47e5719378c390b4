import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/mordheim/campaign/index.ts';
import { readRoster, writeRoster } from '../../src/rosters/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { readRecord, sceneAfter, Session } from '../../src/session/index.ts';
import { playRound, sure } from '../campaign/league.ts';

const STORED = 'test/fixtures/stored';

describe.each(readdirSync(STORED))('what version %s stored', (version) => {
  const bytesOf = (name) => gunzipSync(readFileSync(`${STORED}/${version}/${name}`));
  const games = readdirSync(`${STORED}/${version}`).filter((name) => name.startsWith('game-'));

  test.each(games)('%s opens where it stood, with its whole log, and plays on', (name) => {
    const text = String(bytesOf(name));
    const { events, step } = JSON.parse(text);
    const session = Session.resume(readRecord(text, catalogue), catalogue);
    expect(session.events.slice(0, events.length)).toEqual(events);
    expect(session.scene).toMatchObject({ figures: sceneAfter(events).figures });
    while (session.decision && session.state.round === step.state.round) session.playBot();
    expect(session.events.length).toBeGreaterThan(events.length);
  });

  test('the warband opens whole', () => {
    const bytes = bytesOf('warband.json.gz');
    expect(JSON.parse(writeRoster(readRoster(bytes, 'warband.json')))).toMatchObject(
      JSON.parse(bytes),
    );
  });

  test('the campaign opens whole, and goes on', () => {
    const text = String(bytesOf('campaign.json.gz'));
    const campaign = sure(readBackup(text));
    expect(JSON.parse(writeBackup(campaign))).toMatchObject(JSON.parse(text));
    expect(playRound(campaign).games).toHaveLength(campaign.games.length + 1);
  });
});
