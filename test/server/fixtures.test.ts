import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '../../src/server/database.ts';
import { MIGRATIONS } from '../../src/server/schema.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { scratchFolder } from '../cli/run.ts';
import { openClub } from './club.ts';
import { begin, joinAll, playOn, type Player } from './player.ts';

// A released fixture is never made again: if this fails, the code needs a migration.
test.each(MIGRATIONS.map((_, i) => [i + 1, scratchFolder()] as const))(
  'a database of schema %i opens whole, and its games go on',
  async (version, data) => {
    const name = `test/fixtures/online/schema-${version}`;
    writeFileSync(join(data, DATABASE_FILE), gunzipSync(readFileSync(`${name}.db.gz`)));
    const club = await openClub({ data, catalogue });
    const games = JSON.parse(readFileSync(`${name}.expected`, 'utf8'));
    expect(games).toHaveLength(4);

    for (const { created, room, chat, standing, played } of games) {
      const players = await joinAll(club, created);
      const [first] = players as [Player];
      // No concession waits now, so a page is not told of one.
      for (const seat of room.seats) delete seat.conceding;
      expect(first.mirror).toMatchObject({ room, chat, you: { role: 0, standing } });
      if (played) {
        const rules = first.session.events.map(({ rule }) => rule).join(' ');
        expect(rules.slice(0, played.rules.length)).toBe(played.rules);
        expect(first.session.record().inputs.length).toBeGreaterThanOrEqual(played.inputs);
        expect(first.session.result).toEqual(played.result);
      } else await begin(players);

      const { at } = first;
      await playOn(players, () => first.at > at + 5);
      expect(first.at > at).toBe(!played?.result);
    }
    expect(club.faults).toEqual([]);
  },
);
