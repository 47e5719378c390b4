// Matching the names that players and other tools write. Nothing is matched by likeness: a name
// is known only if it differs from one of ours in a way that cannot change its meaning.

/** None of ours is longer, so more is not worth the work. */
const LONGEST_NAME = 60;
const FILLERS = new Set(['the', 'of', 'and']);

/** Applied to every word. Both sides of a comparison go through them, so the result need not be English. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/men$/, 'man'],
  [/ives$/, 'ife'],
  [/ves$/, 'f'],
  [/(ch|sh|ss)es$/, '$1'],
  [/(?<=.[^s])s$|(?<=y)z$/, ''],
  [/^ork$/, 'orc'],
  [/ie$/, 'y'],
  [/our$/, 'or'],
  [/ll(ed|ing)$/, 'l$1'],
  [/izer$/, 'iser'],
  [/^(2|two)$/, 'two'],
];

/** The same for a name in any letter case, spacing, punctuation or number, British or American. */
export function keyOf(name: string): string {
  if (name.length > LONGEST_NAME) return name;
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !FILLERS.has(word));
  return words
    .map((word) => ENDINGS.reduce((stem, [ending, to]) => stem.replace(ending, to), word))
    .join('');
}

/** Things by any of their names. Several things may share one. */
export class Glossary<T> {
  readonly #byKey = new Map<string, T[]>();

  constructor(things: Iterable<T>, namesOf: (thing: T) => readonly string[]) {
    for (const thing of things) {
      for (const key of new Set(namesOf(thing).map(keyOf))) {
        this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), thing]);
      }
    }
  }

  all(name: string): readonly T[] {
    return this.#byKey.get(keyOf(name)) ?? [];
  }

  find(name: string): T | undefined {
    return this.all(name)[0];
  }
}

/** Other names by id, written with `|` between them. */
export type Spellings = Readonly<Record<string, string>>;

export function spellingsOf(id: string, spellings: Spellings): string[] {
  return [id, ...(Object.hasOwn(spellings, id) ? spellings[id]!.split('|') : [])];
}

/** Looks up the ids of a table of spellings. */
export function glossaryOf<Id extends string>(table: Readonly<Record<Id, string>>): Glossary<Id> {
  return new Glossary(Object.keys(table) as Id[], (id) => spellingsOf(id, table));
}

/** A test for any of these names. */
export function oneOf(names: string): (name: string) => boolean {
  const keys = new Set(names.split('|').map(keyOf));
  return (name) => keys.has(keyOf(name));
}
