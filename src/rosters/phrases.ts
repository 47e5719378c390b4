import { quoted } from '../engine/errors.ts';
import type { Fault } from './fault.ts';
import { FILE_LIMITS } from './limits.ts';

/** Text from a file on one line, with single spaces. The patterns here rely on both, and on its length. */
export function tidy(text: string, fault: Fault): string {
  if (text.length > FILE_LIMITS.field) {
    throw fault(`${quoted(text)} is longer than ${FILE_LIMITS.field} characters.`);
  }
  return text.normalize().replace(/\s+/g, ' ').trim();
}

/** Splits at commas and semicolons, except those in brackets. */
export function partsOf(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    if ('(['.includes(character)) depth++;
    if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    if (depth === 0 && ',;'.includes(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter((part) => !/^(-*|none|n\/a)$/i.test(part));
}

/** "Rosa (Augur)" as "Rosa" and "Augur". There is no `inside` unless the text ends in brackets. */
export function bracketed(text: string): { before: string; inside?: string } {
  let depth = 0;
  for (let at = text.length - 1; at >= 0 && text.endsWith(')'); at--) {
    if (text[at] === ')') depth++;
    if (text[at] === '(' && --depth === 0) {
      return { before: text.slice(0, at).trim(), inside: text.slice(at + 1, -1).trim() };
    }
  }
  return { before: text };
}

export interface Counted {
  readonly name: string;
  readonly count: number;
}

const COUNTED = [
  /^(?<count>\d+)(?: ?[x×*] | ?[×*]|x| )(?<name>\D.*)$/i,
  /^(?<name>.+?)(?: x| ?[×*]) ?(?<count>\d+)$/i,
  /^(?<name>.+?) ?\([x×]? ?(?<count>\d+)[x×]?\)$/i,
];
const TWO = [/^(?:two|(?:a )?(?:brace|pair)(?: of)?) (?<name>.+)$/i, /^(?<name>.+?) \(?brace\)?$/i];

/** "2x Dagger", "Dagger (2)" and "a brace of pistols" as a name and a number. */
export function counted(text: string): Counted {
  for (const pattern of [...COUNTED, ...TWO]) {
    const { name, count = 2 } = pattern.exec(text)?.groups ?? {};
    if (name !== undefined) return { name: name.trim(), count: Number(count) };
  }
  return { name: text, count: 1 };
}

export function wholeNumber(text: string, what: string, fault: Fault): number {
  if (/^-?\d{1,9}$/.test(text)) return Number(text);
  throw fault(`${what} must be a whole number, not ${quoted(text)}.`);
}
