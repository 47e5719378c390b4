import { Store } from '../common/store.ts';
import { allNotes, keepNote } from '../storage/notes.ts';

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const TIME_SCALE: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.35, instant: 0 };
const KEY = 'wyrdtable.speed';

export const settings = new Store({
  speed: SPEEDS.find((speed) => speed === allNotes()[KEY]) ?? 'normal',
});

export function setSpeed(speed: Speed): void {
  settings.set({ speed });
  keepNote(KEY, speed);
}

/** A time at normal speed, at the chosen one. */
export function paced(milliseconds: number): number {
  return milliseconds * TIME_SCALE[settings.get().speed];
}
