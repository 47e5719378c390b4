/** What can be seen of a game: named layers of things, each under its id. All plain data. */
export type Scene = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** The things that are new or different; `null` for one that has gone. */
export type SceneChanges = Record<string, Record<string, unknown>>;

type Parts = Readonly<Record<string, unknown>>;

/** Whether both would be saved as the same data. Every event compares two scenes, so this is hot. */
export function isSame(a: unknown, b: unknown): boolean {
  // `Object.is` is answered without reading a shared object, and `===` lets 0 be -0.
  if (Object.is(a, b) || a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    // A callback here would make every call of this function allocate.
    for (let i = 0; i < a.length; i++) if (!isSame(a[i], b[i])) return false;
    return true;
  }
  let unmatched = 0;
  for (const key in a) {
    const part = (a as Parts)[key];
    if (part === undefined) continue;
    const other = (b as Parts)[key];
    if (!Object.is(part, other) && !isSame(part, other)) return false;
    unmatched--;
  }
  for (const key in b) if ((b as Parts)[key] !== undefined) unmatched++;
  return unmatched === 0;
}

export function changesBetween(before: Scene, after: Scene): SceneChanges | undefined {
  let changes: SceneChanges | undefined;
  for (const name in after) {
    const [old = {}, layer] = [before[name], after[name]!];
    if (old === layer) continue;
    for (const id in old)
      if (!isSame(old[id], layer[id])) ((changes ??= {})[name] ??= {})[id] = layer[id] ?? null;
    for (const id in layer)
      if (!(id in old)) ((changes ??= {})[name] ??= {})[id] = layer[id] ?? null;
  }
  return changes;
}

/** Layers and things that did not change keep their identity, so a screen can skip them. */
export function withChanges<S extends Scene>(scene: S, changes: SceneChanges | undefined): S {
  if (!changes) return scene;
  const after: Record<string, Parts> = { ...scene };
  for (const name in changes) {
    const layer: Record<string, unknown> = (after[name] = { ...scene[name], ...changes[name] });
    for (const id in changes[name]) if (layer[id] === null) Reflect.deleteProperty(layer, id);
  }
  return after as S;
}
