import { quoted } from '../../engine/errors.ts';
import { ROSTER_LIMITS, type Rank } from '../../mordheim/roster/index.ts';
import type { Fault, Path } from '../fault.ts';
import { FILE_LIMITS } from '../limits.ts';
import { glossaryOf, oneOf, type Glossary } from '../names.ts';
import { bracketed, counted, partsOf, tidy, wholeNumber, type Counted } from '../phrases.ts';
import { statsFrom } from '../profiles.ts';
import { isRecord, type Tree } from '../syntax/yaml.ts';
import { TOO_MANY_MEMBERS, type DraftWarband, type DraftWarrior } from './draft.ts';

// Toolheim files are typed by hand, so keys match as loosely as names do.

const WARBAND_KEYS = glossaryOf({
  warband: 'warband',
  gold: 'gc|gold crowns|treasury',
  wyrdstone: 'shards',
  stash: 'equipment',
  hero: 'heroes',
  henchman: 'henchmen groups',
  hiredSword: 'hired swords',
  notes: 'campaign|objective|alignment|achievements|achievments|rating',
});

const WARRIOR_KEYS = glossaryOf({
  heading: 'hero|group|henchman|name',
  stats: 'profile',
  things: 'weapons|armour|equipment|items|rules|special rules|skills|spells|injuries|mutations',
  skillLists: 'skill lists',
  hired: 'hired sword',
  famous: 'dramatis personae|dramatis persona',
  extraRating: 'warband addition',
  mount: 'mount',
  notes: 'notes',
});

const isYes = oneOf('true|yes|on');
const isNo = oneOf('false|no|off');

/** One key of a mapping, and its value. */
interface Field {
  readonly key: string;
  readonly value: unknown;
  readonly path: Path;
  readonly fault: Fault;
}

function fieldsOf(map: object, path: Path, tree: Tree): Field[] {
  const entries = Object.entries(map);
  if (entries.length > FILE_LIMITS.keys) {
    throw tree.faultOf(path)(`There are more than ${FILE_LIMITS.keys} keys here.`);
  }
  return entries.map(([key, value]: [string, unknown]) => {
    const fault = tree.faultOf([...path, key]);
    return { key: tidy(key, fault), value, path: [...path, key], fault };
  });
}

/** The fields by what their keys mean. Those that we do not know are under `undefined`. */
function sorted<Meaning>(
  fields: readonly Field[],
  keys: Glossary<Meaning>,
): (meaning: Meaning | undefined) => Field[] {
  const meanings = fields.map(({ key }) => keys.find(key));
  return (meaning) => fields.filter((_, i) => meanings[i] === meaning);
}

function only([first, second]: readonly Field[]): Field | undefined {
  if (second)
    throw second.fault(`${quoted(second.key)} says again what ${quoted(first!.key)} did.`);
  return first;
}

/** A list, or a mapping of single values, reads as if it were written on one line. */
function textOf({ key, value, fault }: Field): string {
  const plain = (part: unknown): string => {
    if (typeof part !== 'object' || part === null) return String(part ?? '');
    throw fault(`${quoted(key)} must be text, or a list of names.`);
  };
  if (Array.isArray(value)) return tidy(value.map(plain).join(', '), fault);
  if (!isRecord(value)) return tidy(plain(value).replace(/,?\n/g, ', ').replace(/, $/, ''), fault);
  const pairs = Object.entries(value).map(([name, part]) => `${name} ${plain(part)}`);
  return tidy(pairs.join(', '), fault);
}

function thingsOf(fields: readonly Field[]): Counted[] {
  return fields.flatMap((field) => partsOf(textOf(field))).map((name) => ({ name, count: 1 }));
}

function noteOf({ key, value, path }: Field, tree: Tree): string {
  const text =
    typeof value === 'object' && value ? tree.sourceOf(path) : String(value ?? '').trim();
  if (text === '' || text === '0') return '';
  return /^notes?$/i.test(key) ? text : `${key}: ${text}`;
}

const EXPERIENCE = /\[ ?(?:(?:xp|exp):? ?)?(\d{1,9}) ?(?:xp|exp)? ?\]/i;
const PRICE = / ?\{\d{1,9} ?gc\}/i;

/** "True Believers (2 Flagellants) [0XP]" */
function headingOf(field: Field): Pick<DraftWarrior, 'name' | 'type' | 'count' | 'experience'> {
  const text = textOf(field);
  const experience = EXPERIENCE.exec(text)?.[1];
  const rest = text.replace(EXPERIENCE, '').replace(PRICE, '').trim();
  const { before, inside } = bracketed(rest);
  if (rest === '' || inside === '' || (inside === undefined && /[()[\]]/.test(rest))) {
    throw field.fault(`Write a warrior as "Name (Type) [0XP]", not ${quoted(text)}.`);
  }
  const { name: type, count } = counted(inside ?? before);
  return {
    name: inside === undefined ? '' : before,
    type,
    count,
    experience: experience === undefined ? undefined : Number(experience),
  };
}

function isSet(field: Field | undefined): boolean {
  const text = field ? textOf(field) : '';
  if (!field || text === '' || isNo(text)) return false;
  if (isYes(text)) return true;
  throw field.fault(`${quoted(field.key)} must be true or false, not ${quoted(text)}.`);
}

/** A key that we do not know is looked up as a rule, so `large: true` is "large". */
function strayThings(field: Field): Counted[] {
  const text = textOf(field);
  if (text === '' || isNo(text)) return [];
  return [{ name: isYes(text) ? field.key : `${field.key}: ${text}`, count: 1 }];
}

function warriorOf(data: unknown, rank: Rank, path: Path, tree: Tree): DraftWarrior {
  const fault = tree.faultOf(path);
  const fields = sorted(isRecord(data) ? fieldsOf(data, path, tree) : [], WARRIOR_KEYS);
  const heading = only(fields('heading'));
  if (!heading) throw fault('Each warrior starts with "hero:" or "group:".');
  const stats = only(fields('stats'));
  // `mount: true` marks a group of horses, which its type says too.
  const mounts = fields('mount').filter((field) => !isYes(textOf(field)) && !isNo(textOf(field)));
  const famous = isSet(only(fields('famous')));
  const line = stats ? textOf(stats) : '';
  return {
    ...headingOf(heading),
    rank: famous || isSet(only(fields('hired'))) ? 'hiredSword' : rank,
    famous,
    extraRating: amountOf(only(fields('extraRating'))),
    stats: stats && line ? statsFrom(line, stats.fault) : undefined,
    things: [
      ...thingsOf([...fields('things'), ...mounts]),
      ...fields(undefined).flatMap(strayThings),
    ],
    skillLists: thingsOf(fields('skillLists')).map(({ name }) => name),
    notes: fields('notes').map((field) => noteOf(field, tree)),
    fault,
  };
}

function warriorsOf({ key, value, path, fault }: Field, rank: Rank, tree: Tree): DraftWarrior[] {
  if (value === null || value === '') return [];
  if (!Array.isArray(value)) throw fault(`${quoted(key)} must be a list, with "-" before each.`);
  if (value.length > ROSTER_LIMITS.members) throw fault(TOO_MANY_MEMBERS);
  return value.flatMap((data, i) =>
    data === null ? [] : warriorOf(data, rank, [...path, i], tree),
  );
}

function amountOf(field: Field | undefined): number {
  const text = field ? textOf(field).replace(/(?<=\d) ?gc$/i, '') : '';
  return field && text ? wholeNumber(text, quoted(field.key), field.fault) : 0;
}

/** Gives nothing if the data is not a Toolheim file at all. */
export function readToolheim(data: object, tree: Tree): DraftWarband | undefined {
  const fields = sorted(fieldsOf(data, [], tree), WARBAND_KEYS);
  const heading = only(fields('warband'));
  if (!heading) return undefined;
  const { before: name, inside: list } = bracketed(textOf(heading));
  if (!list) throw heading.fault('Write the warband as "Name (List)", as in "The Pack (Skaven)".');
  const ranks = ['hero', 'hiredSword', 'henchman'] as const;
  return {
    name,
    list,
    gold: amountOf(only(fields('gold'))),
    wyrdstone: amountOf(only(fields('wyrdstone'))),
    stash: thingsOf(fields('stash')),
    warriors: ranks.flatMap((rank) => fields(rank).flatMap((list) => warriorsOf(list, rank, tree))),
    unknown: fields(undefined).map(({ key }) => `${key} (key)`),
    notes: [...fields('notes'), ...fields(undefined)].map((field) => noteOf(field, tree)),
    fault: heading.fault,
  };
}
