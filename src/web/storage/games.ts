import type { Battle } from '../../mordheim/battle/battle.ts';
import { catalogue } from '../../session/catalogue.ts';
import {
  checkFileSize,
  readRecord,
  Session,
  writeRecord,
  type Catalogue,
  type GameRecord,
  type SetupRequest,
} from '../../session/index.ts';
import { goTo } from '../common/route.ts';
import { Saver } from './saver.ts';
import { loadGame, newGameId } from './saves.ts';

/** Every scenario that this screen plays is a Mordheim battle. */
export const battles = catalogue as unknown as Catalogue<Battle>;

export interface OpenGame {
  readonly id: string;
  readonly session: Session<Battle>;
  readonly saver: Saver;
}

/** The game last opened. While the store lags behind it or has failed, this is the only true copy. */
let current: OpenGame | undefined;

/** Plays a session under an id of its own, so that it can never replace a stored game. */
export function playAsNew(session: Session<Battle>): void {
  const id = newGameId();
  current = { id, session, saver: new Saver(id, session, 0) };
  current.saver.save();
  goTo('game', id);
}

/** Throws an InputError if the request is unfit. */
export function startGame(request: Omit<SetupRequest, 'seed'>, seed?: number): void {
  seed ??= crypto.getRandomValues(new Uint32Array(1))[0]! % 1_000_000;
  playAsNew(Session.start({ ...request, seed }, battles));
}

export async function openGame(id: string): Promise<OpenGame> {
  const status = current?.saver.get().status;
  if (current?.id === id && (status === 'saving' || status === 'failed')) return current;
  const { record, revision } = await loadGame(id);
  const session = Session.resume(record, battles);
  return (current = { id, session, saver: new Saver(id, session, revision) });
}

export async function importGame(file: File): Promise<void> {
  checkFileSize(file.size);
  playAsNew(Session.resume(readRecord(await file.text(), battles), battles));
}

/** Checks nothing, so that a game which cannot be opened can still be rescued. */
export async function exportGame(id: string): Promise<void> {
  const unsaved =
    current?.id === id && current.saver.get().status !== 'saved' ? current : undefined;
  const record = unsaved?.session.record() ?? (await loadGame(id)).record;
  const blob = new Blob([writeRecord(record as GameRecord)], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = `wyrdtable-${id}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
