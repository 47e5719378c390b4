import { config, type core } from 'zod';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

const UNITS: Readonly<Record<string, readonly [string, string]>> = {
  string: ['character', 'characters'],
  array: ['entry', 'entries'],
};

const MOST_LISTED = 12;

function bounded(origin: string, relation: string, bound: number | bigint): string {
  const unit = UNITS[origin]?.[bound === 1 ? 0 : 1];
  return unit ? `it should have ${relation} ${bound} ${unit}` : `it should be ${relation} ${bound}`;
}

/** What is wrong with a value, as the end of a sentence that says where it is. */
export function plainWordsFor(issue: core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'it is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `it should be ${KINDS[issue.expected] ?? 'a set of named values'}`;
    case 'too_small':
      return bounded(
        issue.origin,
        issue.inclusive === false ? 'more than' : 'at least',
        issue.minimum,
      );
    case 'too_big':
      return bounded(
        issue.origin,
        issue.inclusive === false ? 'less than' : 'at most',
        issue.maximum,
      );
    case 'unrecognized_keys':
      return `it has no place for ${issue.keys.slice(0, MOST_LISTED).join(', ')}`;
    case 'invalid_value':
      if (issue.values.length <= MOST_LISTED) return `it should be ${issue.values.join(' or ')}`;
  }
  return 'it is not something that can stand there';
}

export type Path = readonly PropertyKey[];

function spaced(key: PropertyKey): string {
  return String(key).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** A place in a file as a player would count to it: `bands.0.roster.gold` is "band 1 (gold)". */
export function placeInWords(path: Path): string {
  const counted = path.flatMap((key, i) => {
    const [list, index] = [key, path[i + 1]];
    if (typeof list !== 'string' || typeof index !== 'number') return [];
    return `${spaced(list).replace(/ies$/, 'y').replace(/s$/, '')} ${index + 1}`;
  });
  const last = path.at(-1);
  const field = typeof last === 'string' ? spaced(last).slice(0, 60) : '';
  return counted.length > 0 && field
    ? `${counted.join(', ')} (${field})`
    : counted.join(', ') || field;
}

/** For a front end only: the setting is shared by everything in the process that uses Zod. */
export function wordShapeErrorsPlainly(): void {
  config({ customError: plainWordsFor });
}
