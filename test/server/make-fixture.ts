// Writes this version's database to test/fixtures/online, for every later version to open.
// Run it once for each released schema, after a build: npx tsx test/server/make-fixture.ts
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { copyDatabase } from '../../src/server/database.ts';
import { MIGRATIONS } from '../../src/server/schema.ts';
import { CAMPAIGN_PATHS } from '../../src/online/campaigns/api.ts';
import { arrange, finishSequences, found, resultOf, type Tab } from './campaigns/members.ts';
import { begin, create, joinAll, playOn, Player, post } from './player.ts';
import { serve } from './process.ts';

const data = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
const server = await serve(data);

async function make(scenario: string, rival: string, act: (players: Player[]) => Promise<unknown>) {
  const created = await create(server, {
    scenario,
    seats: [{ player: 'person' }, { player: rival }],
  });
  const players = await joinAll(server, created);
  const [first] = players as [Player];
  await first.must({ type: 'chat', text: 'Für Sigmar! ⚔' });
  await first.must({
    type: 'standing',
    standing: { when: 'away', choices: { other: 'computer' } },
  });
  await act(players);
  const { room, chat, you, session } = first.mirror;
  const played = session && {
    rules: session.events.map(({ rule }) => rule).join(' '),
    inputs: session.record().inputs.length,
    result: session.result,
  };
  return { created, room, chat, standing: you.standing, played };
}

async function intoRound(round: number, players: Player[]): Promise<void> {
  await begin(players);
  await playOn(players, () => players[0]!.session.state.round >= round);
}

/** With a finished game, a sequence to do, a result to confirm and an online game under way. */
async function makeCampaign() {
  const { organiser, members } = await found(server, ['Anna', 'Bruno', 'Carla', 'Dörte']);
  const [anna, bruno, carla, dora] = members as [Tab, Tab, Tab, Tab];
  await organiser.must(resultOf(anna.band, bruno.band));
  await finishSequences([anna, bruno]);
  await organiser.must(resultOf(carla.band, dora.band));
  await (await carla.settled()).stepSequence();
  await dora.must(resultOf(dora.band, carla.band));
  const { links } = await arrange(anna, bruno);
  await begin(await Promise.all(links.map((link) => Player.join(server, link))));
  const { body: backup } = await post(server, CAMPAIGN_PATHS.backup, organiser.link);
  for (const tab of [organiser, ...members]) tab.close();
  return { links: members.map(({ link }) => link), seat: links[1], backup };
}

try {
  const campaign = await makeCampaign();
  const games = [
    await make('skirmish', 'person', ([first]) =>
      first!.must({ type: 'sit', name: 'Anna', ready: true }),
    ),
    await make('gauntlet', 'person', async (players) => {
      await intoRound(2, players);
      await players[0]!.must({ type: 'rewind', at: players[0]!.at });
    }),
    await make('into-the-depths', 'quick', (players) => intoRound(2, players)),
    await make('gauntlet', 'quick', async (players) => {
      await intoRound(1, players);
      await players[0]!.must({ type: 'concede', conceding: true });
      await playOn(players);
    }),
  ];
  const name = `test/fixtures/online/schema-${MIGRATIONS.length}`;
  copyDatabase(data, join(data, 'copy'));
  writeFileSync(`${name}.db.gz`, gzipSync(readFileSync(join(data, 'copy'))));
  writeFileSync(`${name}.campaign.gz`, gzipSync(JSON.stringify(campaign)));
  writeFileSync(`${name}.expected`, JSON.stringify(games));
} finally {
  await server.stop();
  rmSync(data, { recursive: true });
}
