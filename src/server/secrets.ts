import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';
import type { FaceSource } from '../engine/dice.ts';

/** 128 bits. Hexadecimal, since chat programs cut a link short at a final - or _. */
export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

/** One that its holder can always have again, and that tells nothing of the first. */
export function deriveSecret(secret: string, purpose: string): string {
  return createHmac('sha256', secret).update(purpose).digest('hex').slice(0, 32);
}

export function newGameId(): string {
  return randomBytes(8).toString('hex');
}

/** A secret is too long to guess, so a slow or salted hash would add nothing. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export const secureFaces: FaceSource = (count, sides) =>
  Array.from({ length: count }, () => randomInt(1, sides + 1));

/** The state of a `Random` that nobody else knows. */
export function secretGenerator(): number[] {
  return Array.from({ length: 4 }, () => randomInt(-(2 ** 31), 2 ** 31));
}

export function newSeed(): number {
  return randomInt(2 ** 47);
}
