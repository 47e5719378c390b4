/**
 * How one piece of plain data differs from another: `[value]` replaces it, `[]` removes it, and an
 * object patches some of its keys, or of an array's indices and its `length`.
 */
export type Patch = readonly [] | readonly [unknown] | { readonly [key: string]: Patch };

type Parts = Record<string, unknown>;

function hasParts(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null;
}

/** A rule may go through an object's keys, so a patch must not reorder them. */
function isLaidOutAlike(before: Parts, after: Parts): boolean {
  if (Array.isArray(before) || Array.isArray(after))
    return Array.isArray(before) && Array.isArray(after);
  const [old, keys] = [Object.keys(before), Object.keys(after)];
  return old.length === keys.length && keys.every((key, i) => key === old[i]);
}

/** Quick where the two share their parts, as a state and its clone do. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!hasParts(before) || !hasParts(after) || !isLaidOutAlike(before, after)) return [after];

  const parts: [string, Patch][] = [];
  for (const key in after) {
    const part = patchBetween(before[key], after[key]);
    if (part) parts.push([key, part]);
  }
  if (Array.isArray(after) && after.length !== before['length'])
    parts.push(['length', [after.length]]);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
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
