import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { canonical } from '../../src/engine/canonical.ts';
import { readBackup, resultsOf, writeBackup } from '../../src/mordheim/campaign/core/index.ts';
import { readRoster, writeRoster } from '../../src/rosters/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { readRecord, sceneAfter, Session } from '../../src/session/index.ts';
import { League, sure } from '../campaign/league.ts';

const STORED = 'test/fixtures/stored';

function asInFormat1({ id, sides, result: { outcome } }) {
  const showings = sides.map(({ band, name, summary: { rating, changes } }, seat) => ({
    band,
    name,
    rating,
    changes,
    result: resultsOf(outcome)[seat],
  }));
  return { id, scenario: outcome.scenario, sides: showings };
}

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

  const campaign = String(bytesOf('campaign.json.gz'));

  test('the campaign opens whole, and goes on', () => {
    const stored = JSON.parse(campaign);
    const league = new League(sure(readBackup(campaign))).restored();
    const { bands, games } = league.campaign;
    expect(bands.map(({ id, roster }) => [id, roster])).toEqual(
      stored.bands.map(({ id, roster }) => [id, roster]),
    );
    if (stored.version > 1) expect(JSON.parse(writeBackup(league.backup))).toMatchObject(stored);
    else expect(league.backup.archive.map(asInFormat1)).toEqual(stored.games);
    league.finish(...bands.filter(({ id }) => league.progress(id)).map(({ id }) => id));
    expect(league.playRound().campaign.games).toBe(games + 1);
  });

  test.each([
    ['re-sorted keys', canonical(JSON.parse(campaign))],
    ['a byte order mark', `\uFEFF${campaign}`],
    ['Windows line ends', JSON.stringify(JSON.parse(campaign), null, 2).replaceAll('\n', '\r\n')],
  ])('the campaign reads the same with %s', (_, text) =>
    expect(sure(readBackup(text))).toEqual(readBackup(campaign)),
  );
});

test('the latest game of a 0.1.0 campaign can be taken back to the warbands that fought it', () => {
  const text = String(gunzipSync(readFileSync(`${STORED}/0.1.0/campaign.json.gz`)));
  const { outcome, bands } = JSON.parse(text).checkpoints.at(-1);
  const league = new League(sure(readBackup(text))).strikeOut(outcome.game);
  expect(bands.map(({ id }) => league.roster(id))).toEqual(bands.map(({ roster }) => roster));
});
