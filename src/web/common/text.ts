import { core } from 'zod';
import type { Player } from '../../session/index.ts';

export { capitalised } from '../../engine/words.ts';

export const PLAYER_NAMES: Readonly<Record<Player, string>> = {
  person: 'A person',
  quick: 'Computer',
  strong: 'Computer (strong)',
  random: 'Computer, at random',
};

/** Rounding never makes a chance look certain or hopeless. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function messageOf(error: unknown): string {
  // Its own message is a dump of every issue.
  if (error instanceof core.$ZodError)
    return `Something in it is damaged: ${error.issues[0]?.message}.`;
  return error instanceof Error ? error.message || error.name : String(error);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
