import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { FILE_LIMITS } from '../../src/rosters/index.ts';
import { refusal, scribed, selection, toolheim, warband } from './files.ts';

const { bytes, aliases, tokens, filesInArchive, field, tag } = FILE_LIMITS;
const { keys, tags, selections, things } = FILE_LIMITS;

const undead = (content: string): string => scribed('Mordheim', 'Undead', content);

const swelling = zipSync({ 'a.ros': new Uint8Array(bytes + 1).fill(32) });

/** The same archive, with a header that claims ten bytes. */
const lying = swelling.slice();
new DataView(lying.buffer).setUint32(22, 10, true);

const crowded = zipSync(
  Object.fromEntries(
    Array.from({ length: filesInArchive + 1 }, (_, i) => [`${i}.txt`, strToU8('x')]),
  ),
);

const laughs = Array.from(
  { length: 9 },
  (_, i) => `l${i + 1}: &l${i + 1} [${`*l${i},`.repeat(9)}]`,
);

test.each([
  ['an empty file', ' \n', /empty/],
  ['a large file', new Uint8Array(bytes + 1), /too large.* 5 MB/],
  ['an archive that swells', swelling, /swells to more than 5 MB/],
  ['an archive that hides its size', lying, /swells to more than 5 MB/],
  ['an archive of many files', crowded, /more than 100 files/],
  ['deep JSON', '{"a":'.repeat(100_000), /^Line 1.*nested too deeply/],
  ['deep YAML', '- '.repeat(100_000), /^Line 1.*nested too deeply/],
  ['deep XML', '<a>\n'.repeat(100_000), /^Line 65: .*nested too deeply/],
  ['endless YAML', `[${'1,'.repeat(tokens)}]`, /over 200000 tokens/],
  ['many aliases', `a: &a x\nb: [${'*a,'.repeat(aliases + 1)}]`, /^Line 2.*over 100 aliases/],
  ['aliases that multiply', ['l0: &l0 x', ...laughs].join('\n'), /^Line 2: The aliases/],
  ['an alias inside itself', 'warband: &a [*a]', /^Line 1: "warband" must be text/],
  ['XML entities', '\n<!DOCTYPE r [<!ENTITY a "b">]><roster/>', /^Line 2: .*DOCTYPE or entities/],
  ['endless XML', `<a>${'<b/>'.repeat(tags)}</a>`, /over 100000 tags/],
  [
    'many selections',
    undead(selection('Dreg').repeat(selections + 1)),
    /more than 5000 selections/,
  ],
  [
    'a laden warrior',
    undead(selection('Dreg', '', selection('Axe').repeat(things + 1))),
    /at most 300/,
  ],
  [
    'a long list',
    toolheim('Undead', 'A (Dreg)', `rules: ${'x,'.repeat(things + 1)}`),
    /at most 300/,
  ],
  ['many keys', Array.from({ length: keys + 1 }, (_, i) => `k${i}: x`).join('\n'), /50 keys/],
  ['a long tag', `<roster${' '.repeat(tag)}/>`, /^Line 1: .*longer than 4000/],
  ['a long field', toolheim('Undead', 'x'.repeat(field + 1)), /^Line 3: .*longer than 1000/],
  ['Latin-1', Buffer.from('gc: 1\nwarband: Käthe (Undead)', 'latin1'), /^Line 2: .*UTF-8/],
  ['UTF-16', Buffer.from('warband: A (Undead)', 'utf16le'), /^Line 1: .*UTF-8/],
  ['other text', 'Dear Sir', /^Line 1: This is not a roster/],
])('%s is refused', (_, content, message) => expect(refusal(content)).toMatch(message));

test('a few aliases are followed', () => {
  const text = `${toolheim('Undead', 'A (Dreg)', 'weapons: &kit Axe')}\n  - hero: B (Dreg)\n    weapons: *kit`;
  expect(warband(text).members.map(({ equipment }) => equipment)).toEqual([['axe'], ['axe']]);
});

test.each(['__proto__', 'constructor', 'toString'])('"%s" is a name like any other', (name) => {
  const stats = 'stats: 4 3 3 3 3 1 3 1 7';
  const roster = warband(toolheim(name, `A (${name})`, stats, `rules: ${name}`, `${name}: x`));
  expect(roster.members[0]!.unknown).toEqual([`${name} (warrior type)`, name, `${name}: x`]);
});
