import { Store } from '../common/store.ts';

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const TIME_SCALE: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.35, instant: 0 };
const KEY = 'wyrdtable.speed';

// A browser that refuses storage throws even on reading it. The speed then lasts for the visit.
function remembered(): Speed {
  try {
    return SPEEDS.find((speed) => speed === localStorage.getItem(KEY)) ?? 'normal';
  } catch {
    return 'normal';
  }
}

export const settings = new Store({ speed: remembered() });

export function setSpeed(speed: Speed): void {
  settings.set({ speed });
  try {
    localStorage.setItem(KEY, speed);
  } catch {
    return;
  }
}

/** A time at normal speed, at the chosen one. */
export function paced(milliseconds: number): number {
  return milliseconds * TIME_SCALE[settings.get().speed];
}
