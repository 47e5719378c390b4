// Writes what this version stores, for every later version to open. Run it once for each release
// that changes a format, and never touch an older folder: npx tsx test/stored/make-fixtures.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import manifest from '../../package.json' with { type: 'json' };
import { isSame } from '../../src/engine/scene.ts';
import { writeBackup } from '../../src/mordheim/campaign/core/index.ts';
import { writeRoster } from '../../src/rosters/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { sceneAfter, Session, writeRecord } from '../../src/session/index.ts';
import { League, readyMade } from '../campaign/league.ts';

const folder = `test/fixtures/stored/${manifest.version}`;
mkdirSync(folder, { recursive: true });
const keep = (name: string, text: string) =>
  writeFileSync(`${folder}/${name}.json.gz`, gzipSync(text));

for (const { id, defaultForces } of catalogue.scenarios) {
  const seats = defaultForces.map((force) => ({ force, player: 'quick' }));
  const session = Session.start({ scenario: id, seed: 1, seats }, catalogue);
  // What follows from a roll is drawn by the next event, so stop where the log has caught up.
  const isTold = () => isSame(session.scene.figures, sceneAfter(session.events).figures);
  while (session.decision && (session.state.round < 3 || !isTold())) session.playBot();
  keep(`game-${id}`, writeRecord(session.record()));
}

const league = League.ofPlayers({ ann: readyMade('reikland'), ben: readyMade('skaven') });
for (const scenario of ['betrayal', 'gauntlet', 'horrors'])
  league.playRound(scenario).finish('ann', 'ben');
keep('warband', writeRoster({ kind: 'warband', roster: league.roster('ann') }));
// It is left with a correction, half a sequence, a result that waits and a challenge.
league.enter('game-1', { band: 'ann', loot: [{ kind: 'gold', name: 'Gold', count: 5 }] }, 'ben');
league.enter('entered', 'ann', 'ben').finish('ann');
league.send('ben', { type: 'roll', ...league.ofSequence('ben'), all: true });
league.send('ann', league.result('claimed', 'ann', 'ben'));
league.send('ben', { type: 'challenge', battle: 'challenge', bands: ['ben', 'ann'] });
keep('campaign', writeBackup(league.backup));
