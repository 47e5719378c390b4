/** What other rules ask about a whole warband. */
export type Tag =
  | 'human'
  | 'mercenary'
  | 'sigmarite'
  | 'dwarf'
  | 'orc'
  /** Those that Kislevites will not ally with, and that Cossacks hate. */
  | 'chaos'
  /** Those that Righteous Fury hates. */
  | 'evil';

const TAGS = {
  reikland: ['human', 'mercenary'],
  middenheim: ['human', 'mercenary'],
  marienburg: ['human', 'mercenary'],
  possessed: ['chaos', 'evil'],
  'witch-hunters': ['human', 'sigmarite'],
  sisters: ['human', 'sigmarite'],
  undead: ['evil'],
  skaven: ['chaos', 'evil'],
  dwarfs: ['dwarf'],
  orcs: ['orc', 'evil'],
  averlanders: ['human', 'mercenary'],
  beastmen: ['chaos', 'evil'],
  carnival: ['chaos', 'evil'],
  kislevites: ['human', 'mercenary'],
  ostlanders: ['human', 'mercenary'],
} as const satisfies Record<string, readonly Tag[]>;

export type ListId = keyof typeof TAGS;

/** None, for a list that is not one of ours. */
export function tagsOf(list: string): readonly Tag[] {
  return Object.hasOwn(TAGS, list) ? TAGS[list as ListId] : [];
}
