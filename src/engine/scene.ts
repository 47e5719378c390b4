/** What can be seen of a game: named layers of things, each under its id. All plain data. */
export type Scene = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** The things that are new or different; `null` for one that has gone. */
export type SceneChanges = Record<string, Record<string, unknown>>;

export function changesBetween(before: Scene, after: Scene): SceneChanges | undefined {
  let changes: SceneChanges | undefined;
  for (const [name, layer] of Object.entries(after)) {
    const old = before[name] ?? {};
    for (const id of Object.keys({ ...old, ...layer })) {
      if (old[id] === layer[id] || JSON.stringify(old[id]) === JSON.stringify(layer[id])) continue;
      ((changes ??= {})[name] ??= {})[id] = layer[id] ?? null;
    }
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
