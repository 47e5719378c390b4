import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/engine/file.ts';
import { InputError, narrate, narrationText, readRecord } from '../../src/session/index.ts';
import { sceneAfter, Session, writeRecord } from '../../src/session/index.ts';
import { raceBetween, toys } from './toy.ts';

const session = Session.start(raceBetween('person', 'person'), toys);
for (const answer of ['dash', 2, 'dash']) session.answer(answer);
const text = writeRecord(session.record());

function edited(path: string, value: unknown): string {
  const data = JSON.parse(text);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], data)[keys.at(-1)!] = value;
  return JSON.stringify(data);
}

function pathsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    key,
    ...pathsIn(part).map((path) => `${key}.${path}`),
  ]);
}

const keysReversed = (_: string, value: unknown): unknown =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte order mark', `\uFEFF${text}`],
  ['indentation and CRLF', JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
  ['its keys in another order', JSON.stringify(JSON.parse(text), keysReversed)],
  ['an option left out', edited('setup.options', {})],
])('a file with %s resumes as the same game', (_, variant) => {
  expect(Session.resume(readRecord(variant, toys), toys).record()).toEqual(session.record());
});

test.each(
  [
    ['', /is empty/],
    ['name,cost', /not a Wyrdtable saved game/],
    ['null', /not a Wyrdtable saved game/],
    ['{"format":"roster"}', /not a Wyrdtable saved game/],
    [text.slice(0, -40), /cut short or damaged/],
    [text.padEnd(MAX_FILE_BYTES + 1), /too large.*32 MB/],
    ['['.repeat(100_000) + ']'.repeat(100_000), /nested too deeply.*40/],
    ['{"a":'.repeat(41), /nested too deeply.*40/],
    ['['.repeat(40) + ']'.repeat(40), /not a Wyrdtable saved game/],
    [JSON.stringify(['\\', `"${'['.repeat(50)}`]), /not a Wyrdtable saved game/],
    [`name,cost\n${'['.repeat(50)}`, /not a Wyrdtable saved game/],
    [edited('formatVersion', 99), /newer Wyrdtable \(format version 99/],
    [edited('rulesVersion', 99), /newer Wyrdtable \(rules version 99/],
    [edited('setup.scenario', 'siege'), /Unknown scenario "siege"/],
    [edited('setup.options.fog', 'on'), /Unknown option "fog"/],
    [edited('events.1.rule', 'NEW-1'), /Event 2 .* unknown rule "NEW-1"/],
    [edited('events.1.changes.figures.r0.marks', ['NEW-2']), /unknown rule "NEW-2"/],
    [edited('events.1.seq', 5), /damaged at event 2: an event is missing/],
    [edited('events.0.changes.game', undefined), /damaged at event 1 \(game\)/],
    [edited('events.0.changes.figures.r0.at', 3), /damaged at event 1 \(at\)/],
    [edited('events', []), /damaged at step: events are missing/],
    [edited('inputs.1.faces', [7]), /damaged at input 2: a face is not on its die/],
    [edited('dice', [0, 0, 0, 0]), /damaged at dice/],
    [edited('step.state.turn', 'mine'), /damaged at turn: expected number/],
  ].map(([bad, cause]) => ({ bad: bad as string, cause: cause as RegExp })),
)('a bad file gets $cause', ({ bad, cause }) => {
  expect(() => readRecord(bad, toys)).toThrow(InputError);
  expect(() => readRecord(bad, toys)).toThrow(cause);
});

test('a state that has the right shape but cannot be played is called damaged', () => {
  const record = readRecord(edited('step.state.runners', []), toys);
  expect(() => Session.resume(record, toys)).toThrow(/damaged: play cannot go on/);
});

test('any one changed value is refused, or can be watched and resumed', () => {
  const path = fc.constantFrom(...pathsIn(JSON.parse(text)));
  const value = fc.constantFrom<unknown>(undefined, null, -1, 0.5, 1e99, 'constructor', [], {});
  fc.assert(
    fc.property(path, value, (where, what) => {
      try {
        const record = readRecord(edited(where, what), toys);
        const scene = sceneAfter(record.events);
        for (const event of record.events) narrationText(narrate(event, scene));
        Session.resume(record, toys);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 2000 },
  );
});
