import { InputError, named, quoted } from '../../engine/errors.ts';
import { fromPacks, HIRED_SWORDS, LISTS, type ListEntry } from '../../mordheim/lists/index.ts';
import type { WarbandList } from '../../mordheim/lists/index.ts';
import type { Fault, Path } from '../../rosters/fault.ts';
import { Glossary } from '../../rosters/names.ts';
import { partsOf, tidy } from '../../rosters/phrases.ts';
import { characteristicNamed, profileFrom, statsFrom, type Stats } from '../../rosters/profiles.ts';
import { decode } from '../../rosters/read.ts';
import { isRecord, readYaml } from '../../rosters/syntax/yaml.ts';
import { belongingsOf } from '../../rosters/warband/belongings.ts';
import type { Characteristic } from '../../warhammer/profile.ts';
import { checkFighter, FIGHTER_LIMITS, natures, type Fighter } from './fighter.ts';

const FIELDS = ['profile', 'equipment', 'skills', 'name', 'warband', 'warrior'] as const;
type Field = (typeof FIELDS)[number];

/** A value in the file, and how to complain of it. */
interface Given {
  readonly value: unknown;
  readonly faultOf: (...path: Path) => Fault;
}

const natureNames = fromPacks(
  () => new Glossary(natures(), ({ id, name }) => [id, name, name.replace(/^Causes /, '')]),
);
const lists = fromPacks(() => new Glossary(Object.values(LISTS), ({ id, name }) => [id, name]));

function fieldsOf(data: unknown, faultOf: (path: Path) => Fault): Partial<Record<Field, Given>> {
  if (!isRecord(data)) throw faultOf([])('This is not a fighter: it has no "profile".');
  const fields: Partial<Record<Field, Given>> = {};
  const seen = new Set<Field>();
  for (const [key, value] of Object.entries(data)) {
    const field = FIELDS.find((each) => each === key.trim().toLowerCase());
    const fault = faultOf([key]);
    if (!field) throw fault(`A fighter has no ${quoted(key)}. He has: ${FIELDS.join(', ')}.`);
    if (seen.has(field)) throw fault(`The key ${quoted(field)} comes twice.`);
    seen.add(field);
    if ((value ?? '') !== '')
      fields[field] = { value, faultOf: (...path) => faultOf([key, ...path]) };
  }
  return fields;
}

function textOf(value: unknown, fault: Fault): string {
  if (typeof value === 'string' || typeof value === 'number') return tidy(String(value), fault);
  throw fault('A name or a number is wanted here.');
}

function statsOf({ value, faultOf }: Given): Stats {
  if (!isRecord(value)) return statsFrom(textOf(value, faultOf()), faultOf());
  const values: Partial<Record<Characteristic, string>> = {};
  for (const [name, score] of Object.entries(value)) {
    const key = characteristicNamed(name);
    if (!key) throw faultOf(name)(`${quoted(name)} is not a characteristic.`);
    if (key in values) throw faultOf(name)(`The profile has ${key} twice.`);
    values[key] = textOf(score ?? '', faultOf(name));
  }
  return { values, fault: faultOf() };
}

function listOf({ value, faultOf }: Given): WarbandList {
  const name = textOf(value, faultOf());
  return lists().find(name) ?? named('warband', name, Object.values(LISTS), ({ id }) => id);
}

function entryOf({ value, faultOf }: Given, list: WarbandList | undefined): ListEntry {
  if (!list) throw faultOf()('Give his "warband" too, since the lists differ.');
  const name = textOf(value, faultOf());
  const entries = [...list.entries, ...HIRED_SWORDS];
  const found = new Glossary(entries, ({ kind, title }) => [kind, title]).find(name);
  return found ?? named('warrior', name, entries, ({ title }) => title);
}

/** A list of names, or one line of them. */
function namesIn({ value, faultOf }: Given): { name: string; fault: Fault }[] {
  const lines: unknown[] = Array.isArray(value) ? value : [value];
  return lines.flatMap((line, i) => {
    const fault = faultOf(i);
    return partsOf(textOf(line ?? '', fault)).map((name) => ({ name, fault }));
  });
}

function thingsOf(
  given: readonly (Given | undefined)[],
  entry: ListEntry | undefined,
): Pick<Fighter, 'equipment' | 'rules'> {
  const { things } = FIGHTER_LIMITS;
  const equipment: string[] = [];
  const rules = new Set(entry?.rules);
  for (const { name, fault } of given.flatMap((each) => (each ? namesIn(each) : []))) {
    const found = belongingsOf([{ name, count: 1 }], entry, things);
    if (found.spells.length > 0) throw fault(`${quoted(name)} is a spell, and none is cast here.`);
    equipment.push(...found.equipment);
    for (const id of [...found.skills, ...found.injuries]) rules.add(id);
    if (found.unknown.length === 0) continue;
    const nature = natureNames().find(name);
    if (!nature) throw fault(`${quoted(name)} is not an item, a skill or a rule that we know.`);
    rules.add(nature.id);
  }
  return { equipment, rules: [...rules] };
}

function fighterFrom(data: unknown, untitled: string, faultOf: (path: Path) => Fault): Fighter {
  const { profile, equipment, skills, name, warband, warrior } = fieldsOf(data, faultOf);
  const list = warband && listOf(warband);
  const entry = warrior && entryOf(warrior, list);
  const scores = profile ? profileFrom(statsOf(profile), entry?.profile) : entry?.profile;
  if (!scores) throw faultOf([])('This is not a fighter: it has no "profile".');
  const { kind = 'fighter', title = 'Fighter', rank = 'hero' } = entry ?? {};
  return checkFighter({
    name: name ? textOf(name.value, name.faultOf()) : untitled,
    kind,
    title,
    rank,
    list: list?.id,
    profile: scores,
    ...thingsOf([equipment, skills], entry),
  });
}

/** A fighter from data like a fighter file's. Throws an InputError that names the cause. */
export function fighterOf(data: unknown): Fighter {
  return fighterFrom(data, 'Fighter', () => (cause) => new InputError(cause));
}

/** Reads JSON or YAML; a fighter without a name takes the file's. An InputError leaves naming the file to the caller. */
export function readFighter(bytes: Uint8Array, fileName: string): Fighter {
  if (bytes.length > FIGHTER_LIMITS.bytes)
    throw new InputError(
      `The file is too large: a fighter is at most ${FIGHTER_LIMITS.bytes / 1000} kB.`,
    );
  const { data, faultOf } = readYaml(decode(bytes));
  return fighterFrom(data, fileName.replace(/^.*[/\\]|\.\w+$/g, ''), faultOf);
}
