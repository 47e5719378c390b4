import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { LIST_IDS, LISTS as ARMY_LISTS } from '../../src/fantasy/lists/lists.ts';
import { ITEMS, LISTS, SKILLS } from '../../src/mordheim/lists/index.ts';
import { emptyRoster, RANKS, withMember } from '../../src/mordheim/roster/index.ts';
import { checkRoster, writeRoster, type RosterFile } from '../../src/rosters/index.ts';
import { CHARACTERISTICS, type Profile } from '../../src/warhammer/profile.ts';
import { fixture, read } from './files.ts';

const TEXTS = ['cult.yml', 'reiklanders.ros', 'ogres.ros', 'version-1.json'].map(fixture);
const GOOD = [...TEXTS.map((text) => strToU8(text)), zipSync({ 'a.ros': strToU8(TEXTS[1]!) })];

const AWKWARD = [...'\0\r\n\t "\\\'<>&#*:,-[]{}()\u0085\u2028\uFEFF\uFFFD', '\uD800', '__proto__'];
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...AWKWARD) }),
);
const stranger = text.filter(Boolean);
const idFrom = (ids: readonly string[]): fc.Arbitrary<string> =>
  fc.oneof(fc.constantFrom(...ids), stranger);

const profile = fc.record(
  Object.fromEntries(CHARACTERISTICS.map((key) => [key, fc.nat(10)])),
) as fc.Arbitrary<Profile>;

const member = fc
  .record({
    name: text,
    rank: fc.constantFrom(...RANKS),
    kind: idFrom(Object.values(LISTS).flatMap(({ entries }) => entries.map(({ kind }) => kind))),
    count: fc.integer({ min: 1, max: 30 }),
    profile,
    experience: fc.nat(99),
    equipment: fc.array(idFrom(Object.keys(ITEMS))),
    skills: fc.array(idFrom(Object.values(SKILLS).flatMap((list) => list.map(({ id }) => id)))),
    unknown: fc.array(stranger),
    notes: text,
  })
  .map((one) => ({ ...one, count: one.rank === 'henchman' ? one.count : 1 }));

const warbands: fc.Arbitrary<RosterFile> = fc
  .tuple(text, idFrom(Object.keys(LISTS)), fc.integer({ min: -500, max: 500 }), fc.array(member))
  .map(([name, list, gold, members]) => ({
    kind: 'warband',
    roster: members.reduce(withMember, emptyRoster(name, list, gold)),
  }));

const entry = fc.record(
  {
    troops: idFrom(Object.values(ARMY_LISTS).flatMap(({ troops }) => troops.map(({ id }) => id))),
    size: fc.nat(40),
    upgrades: fc.array(idFrom(['champion', 'standard', 'great-weapon', 'sabretusk'])),
    general: fc.boolean(),
    name: text,
  },
  { requiredKeys: ['troops'] },
);

const armies: fc.Arbitrary<RosterFile> = fc.record({
  kind: fc.constant('army' as const),
  army: fc.record({
    id: text,
    name: text,
    description: text,
    list: fc.constantFrom(...LIST_IDS),
    points: fc.integer({ min: 1, max: 3999 }),
    entries: fc.array(entry),
  }),
  unmatched: fc.array(fc.record({ name: text, count: fc.constant(1), cost: fc.nat(500) })),
});

function expectToSurvive(file: RosterFile): void {
  const saved = writeRoster(file);
  const again = read(saved);
  expect(again).toEqual({ ...file, format: 'wyrdtable', unknown: checkRoster(file).unknown });
}

/** Whatever is read must also be fit to check and to save. */
function expectAnAnswer(content: string | Uint8Array): void {
  let file: RosterFile;
  try {
    file = read(content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^(Line \d+|The (file|archive|XML) )[^]{5,500}$/);
    return;
  }
  expectToSurvive(file);
}

test('export then import changes no warband', () => {
  fc.assert(fc.property(warbands, expectToSurvive));
});

test('export then import changes no army', () => {
  fc.assert(fc.property(armies, expectToSurvive));
});

test('export then import changes nothing that was read from another tool', () => {
  for (const bytes of GOOD) expectToSurvive(read(bytes));
});

test('any bytes get a roster or a clear error', () => {
  const start = fc.constantFrom('', 'PK\x03\x04', '<roster>', '{', 'warband: ');
  const rest = fc.oneof(
    fc.uint8Array({ maxLength: 300 }),
    text.map((each) => strToU8(each)),
  );
  const bytes = fc.tuple(start, rest).map(([a, b]) => Buffer.concat([strToU8(a), b]));
  fc.assert(fc.property(bytes, expectAnAnswer), { numRuns: 1000 });
});

test('so does a good file with some bytes changed', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const damaged = fc.tuple(fc.constantFrom(...GOOD), edits).map(([good, changes]) => {
    const bytes = good.slice();
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    return bytes;
  });
  fc.assert(fc.property(damaged, expectAnAnswer), { numRuns: 300 });
});

test('so does a good file with words cut, swapped or put in', () => {
  const word = fc.oneof(text, fc.nat(), fc.constantFrom('', '0', '-1', '99999999999', 'null'));
  const edits = fc.array(fc.tuple(fc.nat(), word), { minLength: 1, maxLength: 3 });
  const edited = fc.tuple(fc.constantFrom(...TEXTS), edits).map(([good, changes]) => {
    const words = good.split(/\b/);
    for (const [at, to] of changes) {
      words[at % words.length] = typeof to === 'number' ? words[to % words.length]! : to;
    }
    return words.join('');
  });
  fc.assert(fc.property(edited, expectAnAnswer), { numRuns: 500 });
});
