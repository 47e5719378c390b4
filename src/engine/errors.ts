/** Bad input from a person or a file. The message names the cause and is fit to show. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Quotes a name that came from outside, cut short so that a message stays readable. */
export function quoted(name: string): string {
  return JSON.stringify(name.length > 60 ? `${name.slice(0, 60)}…` : name);
}

/** The item with this name, in any letter case. */
export function named<T>(
  what: string,
  name: string,
  items: readonly T[],
  nameOf: (item: T) => string,
): T {
  const wanted = name.trim().toLowerCase();
  const found = items.find((item) => nameOf(item).toLowerCase() === wanted);
  if (found !== undefined) return found;
  const valid =
    items.length > 0 ? `Choose from: ${items.map(nameOf).join(', ')}.` : 'There are none.';
  throw new InputError(`Unknown ${what} ${quoted(name)}. ${valid}`);
}

/** Why something that a later release stored is left unread. */
export function fromLaterRelease(
  what: string,
  theirs: number,
  ours: number,
  kind = 'version',
): string {
  return `${what} was saved by a newer Wyrdtable (${kind} ${theirs}; this one reads up to ${ours}). Update Wyrdtable to open it.`;
}
