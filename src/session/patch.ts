import { z } from 'zod';

/**
 * How one piece of plain data differs from another: `[value]` replaces it, `[]` removes it, and an
 * object patches some of its keys, or of an array's indices and its `length`.
 */
export type Patch = readonly [] | readonly [unknown] | { readonly [key: string]: Patch };

/** No list in a game is nearly so long, and a file could otherwise ask for billions of gaps. */
const LONGEST_LIST = 100_000;

export const patchShape: z.ZodType<Patch> = z.union([
  z.array(z.unknown()).max(1),
  z
    .record(
      z.string(),
      z.lazy(() => patchShape),
    )
    .refine((parts) => !Object.entries(parts).some(isTooFar), 'A list is too long'),
]) as z.ZodType<Patch>;

function isTooFar([key, part]: [string, Patch]): boolean {
  return Number(key === 'length' ? part[0] : key) > LONGEST_LIST;
}

type Parts = Record<string, unknown>;

function isObject(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function patchOfArray(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (let i = 0; i < after.length; i++) {
    const part = patchBetween(before[i], after[i]);
    if (part) (patch ??= {})[i] = part;
  }
  if (after.length !== before.length) (patch ??= {})['length'] = [after.length];
  return patch;
}

function patchOfObject(before: Parts, after: Parts): Patch | undefined {
  const keys = Object.keys(before);
  let matched = 0;
  let parts: [string, Patch][] | undefined;
  for (const key in after) {
    // A rule may go through an object's keys, so a patch must not reorder them.
    if (key !== keys[matched++]) return [after];
    const part = patchBetween(before[key], after[key]);
    if (part) (parts ??= []).push([key, part]);
  }
  return matched < keys.length ? [after] : parts && Object.fromEntries(parts);
}

/** Quick where the two share their parts, as a state and its clone do. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  // In this order for speed, as in `isSame`.
  if (Object.is(before, after) || before === after) return undefined;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) return patchOfArray(before, after);
  return isObject(before) && isObject(after) ? patchOfObject(before, after) : [after];
}

/** Changes nothing. What the patch leaves alone keeps its identity. */
export function patched<T>(before: T, patch: Patch | undefined): T {
  if (!patch) return before;
  if (Array.isArray(patch)) return patch[0] as T;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Parts;
  for (const [key, part] of Object.entries(patch as Record<string, Patch>)) {
    const value = patched(after[key], part);
    if (value === undefined) Reflect.deleteProperty(after, key);
    else after[key] = value;
  }
  return after as T;
}
