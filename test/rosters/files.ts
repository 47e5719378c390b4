import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../src/engine/errors.ts';
import type { Member, Roster } from '../../src/mordheim/roster/index.ts';
import { readRoster, type ImportedRoster } from '../../src/rosters/index.ts';

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(`../fixtures/rosters/${name}`, import.meta.url));
}

export function fixture(name: string): string {
  return readFileSync(fixturePath(name), 'utf8');
}

export function read(content: string | Uint8Array): ImportedRoster {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return readRoster(bytes, 'folder/My Roster.txt');
}

export function warband(content: string | Uint8Array): Roster {
  const file = read(content);
  if (file.kind !== 'warband') throw new Error('It was read as an army.');
  return file.roster;
}

/** The message of the InputError that reading must end in. */
export function refusal(content: string | Uint8Array): string {
  try {
    read(content);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('It was read.');
}

/** A Toolheim file of one warrior, whose heading is on line 3. */
export function toolheim(list: string, heading: string, ...fields: string[]): string {
  return [`warband: Test (${list})`, 'heros:', `  - hero: ${heading}`]
    .concat(fields.map((field) => `    ${field}`))
    .join('\n');
}

export function hero(list: string, heading: string, ...fields: string[]): Member {
  return warband(toolheim(list, heading, ...fields)).members[0]!;
}

export function selection(name: string, attributes = '', ...children: string[]): string {
  return `<selection name="${name}" ${attributes}><selections>${children.join('')}</selections></selection>`;
}

export function scribed(game: string, catalogue: string, ...selections: string[]): string {
  return `<roster gameSystemName="${game}"><forces><force catalogueName="${catalogue}">
<selections>${selections.join('\n')}</selections></force></forces></roster>`;
}
