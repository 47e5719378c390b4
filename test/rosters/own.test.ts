import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { rosterSchema, writeRoster } from '../../src/rosters/index.ts';
import { fixture, read, refusal } from './files.ts';

const SAVED = writeRoster(read(fixture('cult.yml')));

function lineOf(text: string): number {
  return SAVED.slice(0, SAVED.indexOf(text)).split('\n').length;
}

test('the published schema is current (`vitest -u` writes it again)', async () => {
  const filepath = 'docs/roster.schema.json';
  const style = { ...(await resolveConfig(filepath)), filepath };
  await expect(await format(JSON.stringify(rosterSchema()), style)).toMatchFileSnapshot(
    `../../${filepath}`,
  );
});

test('a file holds its header and its roster, and nothing of where that came from', () => {
  expect(JSON.parse(SAVED)).toEqual({
    format: 'wyrdtable-roster',
    formatVersion: 1,
    kind: 'warband',
    roster: expect.objectContaining({ name: 'The Seventh Bell' }),
  });
});

test('a file of version 1 still reads', () => {
  expect(read(fixture('version-1.json'))).toMatchObject({
    format: 'wyrdtable',
    roster: { list: 'undead', members: [{ kind: 'vampire' }, { kind: 'ghoul', count: 3 }] },
    unknown: ['Rabbit’s Foot'],
  });
});

test('an id that we do not know is kept and listed', () => {
  const file = read(SAVED.replace('"light-armour"', '"moon-armour"'));
  expect(file.unknown).toContain('moon-armour');
  expect(writeRoster(file)).toContain('"moon-armour"');
});

test.each([
  ['"formatVersion": 1', '"formatVersion": 2', /newer Wyrdtable/],
  ['"kind": "warband"', '"kind": "fleet"', /Kind/],
  ['"gold": 14', '"gold": "14"', /Gold: .*expected number/],
  ['"WS": 5', '"WS": -5', /Member 1 \(WS\)/],
  ['"gold": 14', '"gold": 14, "glod": 1', /no key "roster\.glod"/],
  ['"gold": 14', '"gold": 14, "gold": 1', /comes twice/],
  ['"gold": 14', '"gold": [14}', /JSON is malformed/],
])('%s changed to %s is refused on its line', (before, after, cause) => {
  const message = refusal(SAVED.replace(before, after));
  expect(message).toMatch(new RegExp(`^Line ${lineOf(before)}: `));
  expect(message).toMatch(cause);
});
