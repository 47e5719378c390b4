import { z } from 'zod';

export const CHARACTERISTICS = ['M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Profile = Readonly<Record<Characteristic, number>>;

export const CHARACTERISTIC_NAMES: Readonly<Record<Characteristic, string>> = {
  M: 'Movement',
  WS: 'Weapon Skill',
  BS: 'Ballistic Skill',
  S: 'Strength',
  T: 'Toughness',
  W: 'Wounds',
  I: 'Initiative',
  A: 'Attacks',
  Ld: 'Leadership',
};

export const profileShape: z.ZodType<Profile> = z.record(
  z.enum(CHARACTERISTICS),
  z.number().min(0).max(30),
);

/** In the order that the books print it. */
export function profile(
  ...[M, WS, BS, S, T, W, I, A, Ld]: [
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
  ]
): Profile {
  return { M, WS, BS, S, T, W, I, A, Ld };
}

/** The characteristics that are not as usual, if any. */
export function changesFrom(usual: Profile, now: Profile): Partial<Profile> | undefined {
  const keys = now === usual ? [] : CHARACTERISTICS.filter((key) => now[key] !== usual[key]);
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, now[key]])) : undefined;
}

/** Values stop at 0. */
export function adjusted(base: Profile, by: Partial<Profile>): Profile {
  // Spelled out, since each spread of a profile would have a shape of its own.
  const { M, WS, BS, S, T, W, I, A, Ld } = base;
  const result = { M, WS, BS, S, T, W, I, A, Ld };
  for (const key of CHARACTERISTICS) result[key] = Math.max(0, base[key] + (by[key] ?? 0));
  return result;
}
