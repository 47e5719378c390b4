import { Store } from '../common/store.ts';
import { allNotes, keepNote } from '../storage/notes.ts';

const KEY = 'wyrdtable.guide';

/** The ids of the lessons that have been dismissed. */
export const progress = new Store({ read: allNotes()[KEY]?.split(' ') ?? [] });

function remember(read: string[]): void {
  progress.set({ read });
  keepNote(KEY, read.join(' '));
}

export function markRead(ids: readonly string[]): void {
  remember([...new Set([...progress.get().read, ...ids])]);
}

export function startLessons(): void {
  remember([]);
}
