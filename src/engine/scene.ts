/** What can be seen of a game: named layers of things, each under its id. All plain data. */
export type Scene = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** The things that are new or different; `null` for one that has gone. */
export type SceneChanges = Record<string, Record<string, unknown>>;

type Parts = Readonly<Record<string, unknown>>;

/** Whether both would be saved as the same data. Every event compares two scenes, so this is hot. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((part, i) => isSame(part, b[i]));
  }
  let unmatched = 0;
  for (const key in a) {
    const part = (a as Parts)[key];
    if (part === undefined) continue;
    if (!isSame(part, (b as Parts)[key])) return false;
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
  const layers = Object.entries(changes).map(([name, layer]) => {
    const things = Object.entries({ ...scene[name], ...layer });
    return [name, Object.fromEntries(things.filter(([, thing]) => thing !== null))] as const;
  });
  return { ...scene, ...Object.fromEntries(layers) };
}
