// Kills a real server under play, and holds what survives to what the players were told.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Created } from '../../src/online/messages.ts';
import { begin, create, joinAll, type Player, type Site } from './player.ts';
import { serve } from './process.ts';

const SCENARIOS = ['skirmish', 'betrayal', 'gauntlet', 'pitched-battle'];
const LONGEST_LIFE_MS = 400;
const MOST_MOVES_IN_LIFE = 100;

interface Move {
  readonly seat: number;
  readonly request: { type: 'answer'; id: string; at: number; answers: unknown[] };
}

/** What the players of one game know. */
interface Ledger {
  readonly created: Created;
  readonly acknowledged: Move[];
  /** Sent, with no reply. */
  inDoubt?: Move | undefined;
  /** The inputs and events that a player was last sent. */
  told: { inputs: readonly unknown[]; events: readonly unknown[] };
}

export interface Tally {
  acknowledged: number;
  /** Moves that were cut off by a kill, and turned out to have been saved or not. */
  inDoubt: { saved: number; unsaved: number };
  games: number;
}

async function open(site: Site, n: number): Promise<Ledger> {
  const seats = [{ player: 'person' }, { player: n % 3 === 2 ? 'quick' : 'person' }];
  const created = await create(site, { scenario: SCENARIOS[n % SCENARIOS.length]!, seats });
  const players = await joinAll(site, created);
  await begin(players);
  await Promise.all(players.map((player) => player.leave()));
  return { created, acknowledged: [], told: { inputs: [], events: [] } };
}

/** Sends the last moves again, as a page might, and then checks the whole game. */
async function audit(ledger: Ledger, players: Player[], tally: Tally): Promise<void> {
  const [first] = players as [Player];
  const { acknowledged, inDoubt, told } = ledger;
  const { inputs, events } = first.last.welcome!.record!;
  assert.deepEqual(inputs.slice(0, told.inputs.length), told.inputs, 'An input was lost.');
  assert.deepEqual(events.slice(0, told.events.length), told.events, 'An event was lost.');

  const repeat = acknowledged.at(-1);
  if (repeat) assert.equal((await players[repeat.seat]!.ask(repeat.request)).type, 'refused');
  if (inDoubt) {
    const reply = await players[inDoubt.seat]!.ask(inDoubt.request);
    if (reply.type === 'refused') assert.equal(reply.code, 'stale');
    tally.inDoubt[reply.type === 'done' ? 'unsaved' : 'saved']++;
    acknowledged.push(inDoubt);
    ledger.inDoubt = undefined;
  }
  await first.must({ type: 'ping' });
  const made = first.session
    .record()
    .inputs.filter((input) => input.kind === 'answer' && players[input.actor]);
  assert.equal(made.length, acknowledged.length, 'A move was lost, or made twice.');
}

async function play(ledger: Ledger, players: Player[], tally: Tally): Promise<void> {
  const [first] = players as [Player];
  try {
    for (let n = 0; n < MOST_MOVES_IN_LIFE; n++) {
      await first.until(() => first.mirror.head.asked !== null || first.session.result);
      if (first.session.result) return;
      const { at } = first;
      const answers = [first.session.suggest()];
      const request = { type: 'answer' as const, id: `move-${at}`, at, answers };
      const move = (ledger.inDoubt = { seat: first.mirror.head.asked!, request });
      await players[move.seat]!.must(request);
      ledger.acknowledged.push(move);
      ledger.inDoubt = undefined;
      tally.acknowledged++;
      await first.until(() => first.at > at);
    }
  } catch (error) {
    if (!players.some(({ isClosed }) => isClosed)) throw error;
  }
}

/** Throws at the first move that is lost or made twice. */
export async function killUnderPlay(data: string, kills: number, games: number): Promise<Tally> {
  const tally: Tally = { acknowledged: 0, inDoubt: { saved: 0, unsaved: 0 }, games: 0 };
  const ledgers: (Ledger | undefined)[] = Array.from({ length: games });
  for (let life = 0; life <= kills; life++) {
    const server = await serve(data);
    try {
      const tables = await Promise.all(
        ledgers.map(async (old, i) => {
          for (let ledger = old; ; ledger = undefined) {
            ledger = ledgers[i] = ledger ?? (await open(server, tally.games++));
            const players = await joinAll(server, ledger.created);
            await audit(ledger, players, tally);
            if (!players[0]!.session.result) return { ledger, players };
          }
        }),
      );
      if (life === kills) break;
      const killing = sleep(Math.random() * LONGEST_LIFE_MS).then(() => server.stop('SIGKILL'));
      await Promise.all(tables.map(({ ledger, players }) => play(ledger, players, tally)));
      assert.equal(await killing, '');
      for (const { ledger, players } of tables) {
        const [first] = players as [Player];
        await first.until(() => first.isClosed);
        ledger.told = first.session.record();
      }
    } finally {
      await server.stop();
    }
  }
  return tally;
}
