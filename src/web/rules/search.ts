import type { Rule } from '../../engine/rule.ts';

export const GAMES = ['Mordheim', 'Fantasy Battle'] as const;

/** A rule, made ready for searching. */
export interface Entry {
  readonly rule: Rule;
  readonly name: string;
  readonly text: string;
}

/** The ids of Fantasy Battle's rules and of its scenarios' begin so. */
const FANTASY = /^(fb|depths)-/i;

export function gameOf({ id }: Rule): string {
  return GAMES[FANTASY.test(id) ? 1 : 0];
}

/** In lower case with a space before each word, and without accents or punctuation. */
function plain(text: string): string {
  const letters = text.normalize('NFD').replaceAll(/[\p{M}’']/gu, '');
  return ` ${letters
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/** So that "charges" finds "Charging", and "parries" finds "Parry". */
function stemOf(word: string): string {
  return word.replace(/(?<=\p{L}{3})(?:(?<=(\p{L}))\1)?(?:ing|ies|es|ed|e|s|y)$/u, '');
}

/** What players say, and the word that the rules have for it. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/ (lines? of sight|los|sees?|seen|unseen|visible|visibility)(?= )/g, ' sight'],
  [/ (hand to hand|close combat|melee)(?= )/g, ' combat'],
  [/ ooa(?= )/g, ' out of action'],
  [/ armor/g, ' armour'],
];

function inOurWords(text: string): string {
  return SYNONYMS.reduce((said, [theirs, ours]) => said.replaceAll(theirs, ours), text);
}

/** By name. A rule that is told in several ways is defined once for each, and is listed once. */
export function indexOf(rules: readonly Rule[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const rule of rules) {
    const { id, name, explanation, ruling = '' } = rule;
    const key = gameOf(rule) + name + explanation;
    const written = plain([id, name, explanation, ruling].join(' '));
    // Both, so that a word which is still being typed is found as it is written.
    const text = written + inOurWords(written);
    if (!entries.has(key)) entries.set(key, { rule, name: plain(name), text });
  }
  return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
}

/** Those in which every word of the query begins a word, with the closest names first. */
export function search(entries: readonly Entry[], query: string): Rule[] {
  const phrase = plain(query);
  if (!phrase.trim()) return entries.map(({ rule }) => rule);
  const stems = inOurWords(phrase).trim().split(' ').map(stemOf);
  const countIn = (text: string): number =>
    stems.filter((stem) => text.includes(` ${stem}`)).length;
  function closeness({ rule, name }: Entry): number {
    if (name === phrase || plain(rule.id) === phrase) return stems.length + 1;
    const named = countIn(name);
    return named && named + 1 / name.length;
  }
  return entries
    .filter(({ text }) => countIn(text) === stems.length)
    .map((entry) => ({ rule: entry.rule, close: closeness(entry) }))
    .sort((a, b) => b.close - a.close)
    .map(({ rule }) => rule);
}
