// Small things that this browser remembers between visits.

/** What a browser that refuses storage could not keep. It lasts for the visit. */
const unkept: Record<string, string> = {};

export function keepNote(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    unkept[key] = value;
  }
}

export function dropNote(key: string): void {
  if (key in unkept) Reflect.deleteProperty(unkept, key);
  else localStorage.removeItem(key);
}

export function allNotes(): Readonly<Record<string, string>> {
  try {
    return { ...localStorage, ...unkept };
  } catch {
    // Such a browser throws even on reading.
    return unkept;
  }
}
