import { z } from 'zod';
import { fromLaterRelease, quoted } from '../engine/errors.ts';
import { armyShape, type Army, type Unmatched } from '../fantasy/lists/army.ts';
import { rosterShape, type Roster } from '../mordheim/roster/index.ts';
import { shaped, type Path } from './fault.ts';
import type { Tree } from './syntax/yaml.ts';

// Our own file, which docs/rosters.md describes.

export const ROSTER_FORMAT = 'wyrdtable-roster';
/** Goes up when a file of the new layout would be misread as one of the old. */
const ROSTER_FORMAT_VERSION = 1;

/** A Mordheim warband or a Fantasy Battle army. */
export type RosterFile =
  | { readonly kind: 'warband'; readonly roster: Roster }
  | {
      readonly kind: 'army';
      readonly army: Army;
      readonly unmatched?: readonly Unmatched[] | undefined;
    };

const header = {
  $schema: z.string().optional(),
  format: z.literal(ROSTER_FORMAT),
  formatVersion: z.literal(ROSTER_FORMAT_VERSION),
};

const fileShape = z
  .discriminatedUnion('kind', [
    z.object({ ...header, kind: z.literal('warband'), roster: rosterShape }),
    z.object({
      ...header,
      kind: z.literal('army'),
      army: armyShape.omit({ unmatched: true }),
      unmatched: armyShape.shape.unmatched,
    }),
  ])
  .meta({ title: 'Wyrdtable roster' });

export function rosterSchema(): object {
  return z.toJSONSchema(fileShape);
}

/** Only the content of a file, whatever else the object holds. */
function contentOf(file: RosterFile): RosterFile {
  if (file.kind === 'warband') return { kind: file.kind, roster: file.roster };
  return { kind: file.kind, army: file.army, unmatched: file.unmatched };
}

/** Our own file, as text. `readRoster` gives back the same warband or army. */
export function writeRoster(file: RosterFile): string {
  const data = { format: ROSTER_FORMAT, formatVersion: ROSTER_FORMAT_VERSION, ...contentOf(file) };
  // Written bare, U+FFFD would look to the reader like a damaged file.
  return `${JSON.stringify(data, undefined, 2).replaceAll('\uFFFD', '\\ufffd')}\n`;
}

/** The path of the first key that checking the shape left out. */
function strayKey(given: unknown, kept: unknown): Path | undefined {
  if (typeof given !== 'object' || given === null) return undefined;
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(kept as object, key)) return [key];
    const path = strayKey(value, (kept as Record<string, unknown>)[key]);
    if (path) return [key, ...path];
  }
  return undefined;
}

export function readOwn(data: Readonly<Record<string, unknown>>, { faultOf }: Tree): RosterFile {
  const version = data['formatVersion'];
  if (typeof version === 'number' && version > ROSTER_FORMAT_VERSION) {
    throw faultOf(['formatVersion'])(
      fromLaterRelease('This roster', version, ROSTER_FORMAT_VERSION, 'format version'),
    );
  }
  const file = shaped(fileShape, data, faultOf);
  // A misspelt optional key would otherwise be lost without a word.
  const stray = strayKey(data, file);
  if (stray) throw faultOf(stray)(`A roster has no key ${quoted(stray.join('.'))}.`);
  return contentOf(file);
}
