/** Puts a value at a path. With no value, the key goes. */
export interface Patch {
  readonly path: readonly string[];
  readonly value?: unknown;
}

type Parts = Readonly<Record<string, unknown>>;

function hasParts(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null;
}

/** What turns one piece of plain data into another. A game's states differ little, so it is small. */
export function patchesBetween(from: unknown, to: unknown, path: readonly string[] = []): Patch[] {
  if (from === to) return [];
  if (to === undefined) return [{ path }];
  if (!hasParts(from) || !hasParts(to)) return [{ path, value: to }];
  const isList = Array.isArray(from);
  if (isList !== Array.isArray(to) || (isList && from['length'] !== to['length']))
    return [{ path, value: to }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    patchesBetween(from[key], to[key], [...path, key]),
  );
}

function withPatch(data: unknown, { path: [key, ...path], value }: Patch): unknown {
  if (key === undefined) return value;
  const { [key]: old, ...others } = (data ?? {}) as Parts;
  const part = withPatch(old, { path, value });
  if (Array.isArray(data)) return data.map((each: unknown, i) => (String(i) === key ? part : each));
  return part === undefined ? others : { ...(data as Parts), [key]: part };
}

/** Changes nothing: what it gives shares the rest with `data`. */
export function patched(data: unknown, patches: readonly Patch[]): unknown {
  return patches.reduce(withPatch, data);
}
