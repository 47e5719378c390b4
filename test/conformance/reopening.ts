/** Most of a state's text, and never changed in place. */
const BULKY = new Set(['table', 'features', 'card']);

/**
 * Gives what a saved file would give back, several times faster than JSON does. A bulky part that
 * the last reopening made is used again, in one place only, so that no two places share an object.
 */
export function reopener() {
  let spare = new Set();
  let made = new Set();

  function copy(value) {
    if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
    if (typeof value !== 'object' || value === null) return value ?? null;
    if (Array.isArray(value)) return value.map(copy);
    const fresh = {};
    for (const key in value) {
      const part = value[key];
      if (part === undefined) continue;
      if (!BULKY.has(key) || typeof part !== 'object') fresh[key] = copy(part);
      else made.add((fresh[key] = spare.delete(part) ? part : copy(part)));
    }
    return fresh;
  }

  return (state) => {
    [spare, made] = [made, new Set()];
    return copy(state);
  };
}
