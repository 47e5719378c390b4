import { InputError, quoted } from '../engine/errors.ts';
import { ROSTER_LIMITS } from '../mordheim/roster/index.ts';
import { scribedArmy } from './army/scribed.ts';
import { readScribed } from './battlescribe.ts';
import { unknownIn } from './check.ts';
import { faultAt } from './fault.ts';
import { FILE_LIMITS, MEGABYTES } from './limits.ts';
import { readOwn, ROSTER_FORMAT, type RosterFile } from './own.ts';
import { isArchive, unpack } from './syntax/archive.ts';
import { elementOf } from './syntax/scribed-json.ts';
import { readXml, type Element } from './syntax/xml.ts';
import { isRecord, readYaml } from './syntax/yaml.ts';
import { assemble } from './warband/assemble.ts';
import type { DraftWarband } from './warband/draft.ts';
import { readManager } from './warband/manager.ts';
import { readRosterBuilder } from './warband/roster-builder.ts';
import { scribedWarband } from './warband/scribed.ts';
import { readToolheim } from './warband/toolheim.ts';

type Read = RosterFile & {
  readonly format:
    'wyrdtable' | 'toolheim' | 'battlescribe' | 'mordheim-manager' | 'roster-builder';
};

export type ImportedRoster = Read & {
  /** What we do not know, by name. It is kept on the roster, and has no effect in play. */
  readonly unknown: readonly string[];
};

/** For a file picker. The format is told by a file's content, never by its name. */
export const ROSTER_EXTENSIONS = ['.json', '.yml', '.yaml', '.ros', '.rosz'] as const;

const FORMATS =
  'Export a .ros, .rosz or .json from BattleScribe or New Recruit, a backup from Mordheim Manager, or the tool file of hmVBfv’s Roster Builder. We also read Toolheim YAML.';

/** For a front end to call before it reads a file into memory. */
export function checkRosterSize(bytes: number): void {
  if (bytes <= FILE_LIMITS.bytes) return;
  throw new InputError(`The file is too large: a roster is at most ${MEGABYTES}.`);
}

export function decode(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  // The decoder leaves U+FFFD wherever a byte is not UTF-8.
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) throw faultAt(text, garbled)('This is not UTF-8 text. Save the file as UTF-8.');
  if (text.trim() === '') throw new InputError('The file is empty.');
  return text.replace(/\r\n?/g, '\n');
}

function fromScribed(root: Element, untitled: string): Read {
  const scribed = readScribed(root);
  const named = { ...scribed, name: scribed.name || untitled };
  if (/mordheim/i.test(named.game)) {
    return { format: 'battlescribe', kind: 'warband', roster: assemble(scribedWarband(named)) };
  }
  if (/warhammer|fantasy|wh?fb/i.test(named.game) && !/40[,.]?(k|000)|sigmar/i.test(named.game)) {
    return { format: 'battlescribe', kind: 'army', ...scribedArmy(named) };
  }
  throw named.fault(`This roster is for ${quoted(named.game)}, a game that we do not play.`);
}

function fromYaml(text: string, untitled: string): Read[] {
  const tree = readYaml(text);
  const data = isRecord(tree.data) ? tree.data : {};
  const warband = (format: Read['format'], draft: DraftWarband): Read => {
    return {
      format,
      kind: 'warband',
      roster: assemble({ ...draft, name: draft.name || untitled }),
    };
  };
  if (data['format'] === ROSTER_FORMAT) return [{ format: 'wyrdtable', ...readOwn(data, tree) }];
  if (isRecord(data['roster']) && 'forces' in data['roster'])
    return [fromScribed(elementOf('roster', data['roster'], ['roster'], tree), untitled)];
  if ('exportedAt' in data)
    return readManager(tree).map((each) => warband('mordheim-manager', each));
  if ('wb' in data && 'models' in data) return [warband('roster-builder', readRosterBuilder(tree))];
  const draft = readToolheim(data, tree);
  if (!draft) throw tree.faultOf([])(`This is not a roster that we can read. ${FORMATS}`);
  return [warband('toolheim', draft)];
}

/**
 * Reads the warbands or the army in a file of any format that we know; one without a name takes the file's.
 * Throws an InputError that names the line and the cause, and leaves naming the file to the caller.
 */
export function readRosters(bytes: Uint8Array, fileName: string): ImportedRoster[] {
  checkRosterSize(bytes.length);
  const text = decode(isArchive(bytes) ? unpack(bytes) : bytes);
  const untitled = fileName.replace(/^.*[/\\]|\.\w+$/g, '').slice(0, ROSTER_LIMITS.name);
  const isXml = text.trimStart().startsWith('<');
  const all = isXml ? [fromScribed(readXml(text), untitled)] : fromYaml(text, untitled);
  return all.map((read) => ({ ...read, unknown: unknownIn(read) }));
}

/** The same, where only one is wanted. */
export function readRoster(bytes: Uint8Array, fileName: string): ImportedRoster {
  const all = readRosters(bytes, fileName);
  if (all.length === 1) return all[0]!;
  throw new InputError(
    `The file holds ${all.length} warbands. Import it under Your warbands, and use one from there.`,
  );
}
