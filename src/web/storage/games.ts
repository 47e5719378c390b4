import type { Progress } from '../../engine/scenario.ts';
import { CLUB_PACKS } from '../../mordheim/lists/club.ts';
import { catalogue } from '../../session/built-in.ts';
import {
  checkFileSize,
  readRecord,
  Session,
  writeRecord,
  type GameRecord,
  type SetupRequest,
} from '../../session/index.ts';
import { loadContent } from '../common/content.ts';
import { hosted } from '../common/hosted.ts';
import { goTo } from '../common/route.ts';
import { newId, newSeed } from './database.ts';
import { download } from './download.ts';
import { askToPersist } from './persistence.ts';
import { Saver } from './saver.ts';
import { loadGame, saveGame } from './saves.ts';

export interface OpenGame<State extends Progress = Progress> {
  readonly id: string;
  readonly session: Session<State>;
  readonly saver: Saver;
}

/** The game last opened. */
let current: OpenGame | undefined;

function hold(id: string, session: Session, revision: number): OpenGame {
  void askToPersist();
  const saver = new Saver((stored) => saveGame(id, stored, session), revision);
  return (current = { id, session, saver });
}

/** Plays a session under an id of its own, so that it can never replace a stored game. */
export function playAsNew<State extends Progress>(session: Session<State>, id = newId()): void {
  hold(id, session as unknown as Session, 0).saver.save();
  goTo('game', id);
}

export type GameRequest = Omit<SetupRequest, 'seed'>;

/** Throws an InputError if the request is unfit. */
export function newSession(request: GameRequest, seed = newSeed()): Session {
  return Session.start({ ...request, seed }, catalogue);
}

export function startGame(request: GameRequest, seed?: number): void {
  playAsNew(newSession(request, seed));
}

export async function openGame(id: string): Promise<OpenGame> {
  await hosted;
  // A game that this page has begun has its lists already, though a club's may lack emblems.
  if (current?.id !== id || CLUB_PACKS.length > 0) await loadContent();
  if (current?.id === id && current.saver.isAhead) return current;
  const { record, revision } = await loadGame(id);
  return hold(id, Session.resume(record, catalogue), revision);
}

export async function importGame(file: File): Promise<void> {
  checkFileSize(file.size);
  playAsNew(Session.resume(readRecord(await file.text(), catalogue), catalogue));
}

/** Checks nothing, so that a game which cannot be opened can still be rescued. */
export async function exportGame(id: string): Promise<void> {
  const unsaved =
    current?.id === id && current.saver.get().status !== 'saved' ? current : undefined;
  const record = unsaved?.session.record() ?? (await loadGame(id)).record;
  download(`wyrdtable ${id}`, writeRecord(record as GameRecord));
}
