import { z } from 'zod';
import { InputError } from '../../engine/errors.ts';
import type { Session } from '../../session/index.ts';
import { verdictFor } from '../common/verdict.ts';
import { database } from './database.ts';

const summaryShape = z.object({
  /** Counts the saves of a game, so that a tab can tell when another has got ahead of it. */
  revision: z.int(),
  savedAt: z.number(),
  title: z.string(),
  sides: z.array(z.string()),
  /** The forces' ids, by which a campaign knows its games. */
  forces: z.array(z.string()).optional(),
  round: z.number(),
  ending: z.string().nullable(),
});

export type Summary = z.infer<typeof summaryShape>;

export interface SavedGame {
  readonly id: string;
  /** Undefined if what is stored is damaged. */
  readonly summary: Summary | undefined;
}

/** Summaries are apart so that listing games reads no records. */
const STORES = ['summaries', 'records'] as const;

function revisionOf(summary: unknown): number {
  return summaryShape.safeParse(summary).data?.revision ?? 0;
}

/** The latest first. */
export async function listGames(): Promise<SavedGame[]> {
  const { store } = (await database()).transaction('summaries');
  const [ids, summaries] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return ids
    .map((id, i) => ({ id, summary: summaryShape.safeParse(summaries[i]).data }))
    .sort((a, b) => (b.summary?.savedAt ?? 0) - (a.summary?.savedAt ?? 0));
}

/** The record is as it was stored: nothing has checked it. */
export async function loadGame(id: string): Promise<{ record: unknown; revision: number }> {
  const tx = (await database()).transaction(STORES);
  const [summary, record] = await Promise.all(STORES.map((name) => tx.objectStore(name).get(id)));
  if (record === undefined) throw new InputError('No such game is saved in this browser.');
  return { record, revision: revisionOf(summary) };
}

/**
 * Stores the revision after `revision`, which is 0 for a new game. False, with nothing stored, if
 * that is not the one that is there.
 */
export async function saveGame(id: string, revision: number, session: Session): Promise<boolean> {
  const record = session.record();
  const people = session.setup.seats.flatMap(({ player }, seat) =>
    player === 'person' ? seat : [],
  );
  const summary: Summary = {
    revision: revision + 1,
    savedAt: Date.now(),
    title: session.scenario.title,
    sides: Object.values(session.scene.standings).map(({ name }) => name),
    forces: session.setup.seats.map(({ force }) => force.id),
    round: session.state.round,
    ending:
      session.result && verdictFor(session.result, people.length === 1 ? people[0] : undefined),
  };
  const tx = (await database()).transaction(STORES, 'readwrite');
  const write = async (): Promise<boolean> => {
    if (revisionOf(await tx.objectStore('summaries').get(id)) !== revision) return false;
    await Promise.all([
      tx.objectStore('records').put(record, id),
      tx.objectStore('summaries').put(summary, id),
    ]);
    return true;
  };
  const [saved] = await Promise.all([write(), tx.done]);
  return saved;
}

export async function deleteGame(id: string): Promise<void> {
  const tx = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([...STORES.map((name) => tx.objectStore(name).delete(id)), tx.done]);
}
