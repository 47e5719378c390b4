import { quoted } from '../engine/errors.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '../warhammer/profile.ts';
import type { Characteristic, Profile } from '../warhammer/profile.ts';
import type { Fault } from './fault.ts';
import { Glossary } from './names.ts';

/** A profile as a file spells it. */
export interface Stats {
  readonly values: Readonly<Partial<Record<Characteristic, string>>>;
  readonly fault: Fault;
}

const characteristics = new Glossary(CHARACTERISTICS, (key) => [
  key,
  CHARACTERISTIC_NAMES[key],
  ...(key === 'M' ? ['Mv', 'Move'] : []),
]);

export function characteristicNamed(name: string): Characteristic | undefined {
  return characteristics.find(name);
}

/** As in `4`, `4"` or `3(4)`, where the brackets hold the value with a weapon. */
const NUMBER = /^(\d+(?:\.\d+)?)["”*]? ?(?:\(.*\))?$/;
const NONE = /^[-–—]$/;
const DICE = /^(\d?)d([36])"?$/i;
const NOT_FIXED = /^(\d*d\d+(\+\d+)?"?|\*|special|)$/i;

/** The file's values win. For one that is no number, such as a Movement of 2D6, the list's or the mean stands in. */
export function profileFrom({ values, fault }: Stats, usual: Profile | undefined): Profile {
  const entries = CHARACTERISTICS.map((key) => {
    const text = values[key];
    const name = CHARACTERISTIC_NAMES[key];
    if (text === undefined) throw fault(`The profile has no ${name} (${key}).`);
    if (NONE.test(text)) return [key, 0];
    if (usual && NOT_FIXED.test(text)) return [key, usual[key]];
    const [, dice, sides] = DICE.exec(text) ?? [];
    if (sides) return [key, Math.floor((Number(dice || 1) * (Number(sides) + 1)) / 2)];
    const number = NUMBER.exec(text)?.[1];
    if (number === undefined) throw fault(`${name} must be a number, not ${quoted(text)}.`);
    return [key, Number(number)];
  });
  return Object.fromEntries(entries) as Profile;
}

const STAT = /([a-z]+) ?[:=]? ?(\d[^\s,;|]*(?: \(\d+\))?|[-–—*])/gi;

/** "M4, WS3, …" in any order, or nine bare values in the book's. A save follows from the armour, and is passed over. */
export function statsFrom(line: string, fault: Fault): Stats {
  const bare = line.split(/[\s,;|/]+/);
  if (/^\d/.test(line) && [9, 10].includes(bare.length)) {
    return { values: Object.fromEntries(CHARACTERISTICS.map((key, i) => [key, bare[i]])), fault };
  }
  const values: Partial<Record<Characteristic, string>> = {};
  for (const [, name, value] of line.matchAll(STAT)) {
    const key = characteristicNamed(name!);
    if (!key && /^(sv|save|as)$/i.test(name!)) continue;
    if (!key) throw fault(`${quoted(name!)} is not a characteristic.`);
    if (key in values) throw fault(`The profile has ${key} twice.`);
    values[key] = value!;
  }
  return { values, fault };
}
