import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checkRoster } from '../../src/rosters/index.ts';
import { fixture, read, refusal, scribed, selection, warband } from './files.ts';

const REIKLANDERS = fixture('reiklanders.ros');

/** As BattleScribe packs it, with the sizes after the data. */
function streamed(text: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const file = new ZipDeflate('Toll.ros');
  zip.add(file);
  file.push(strToU8(text), true);
  zip.end();
  return Buffer.concat(chunks);
}

function reiklanders(...selections: string[]): string {
  return scribed('Mordheim', 'Reiklanders (1a)', ...selections);
}

describe('a new warband', () => {
  const roster = warband(REIKLANDERS);

  test('is legal, at the cost that the file states', () => {
    expect(checkRoster(read(REIKLANDERS), { starting: true })).toEqual({
      name: 'Toll & Tithe',
      list: 'reikland',
      models: 8,
      cost: 412,
      rating: 88,
      problems: [],
      unknown: [],
    });
    expect(roster.gold).toBe(88);
  });

  test('has its Heroes, groups and hired sword', () => {
    expect(roster.members.map((m) => [m.name, m.rank, m.count, m.equipment.join(' ')])).toEqual([
      ['Käthe Brandt', 'hero', 1, 'dagger sword pistol pistol'],
      ['Ulf', 'hero', 1, 'dagger double-handed-weapon'],
      ['The Tollkeepers', 'henchman', 3, 'dagger long-bow'],
      ['Warrior', 'henchman', 2, 'dagger mace mace'],
      ['Ogre Bodyguard', 'hiredSword', 1, 'axe club light-armour'],
    ]);
  });

  const old = REIKLANDERS.replace(/">(\d+)<\/characteristic>/g, '" value="$1"/>');
  const packed = { 'a/Toll.ROS': strToU8(REIKLANDERS), '__MACOSX/a/._Toll.ROS': strToU8('x') };
  test.each([
    ['on one line', REIKLANDERS.replace(/\n */g, '')],
    ['with a byte order mark and CRLF', `\uFEFF${REIKLANDERS.replaceAll('\n', '\r\n')}`],
    ['with character references', REIKLANDERS.replace('ä', '&#228;')],
    ['with values in attributes', old],
    ['packed on a Mac', zipSync(packed)],
    ['packed as a stream', streamed(REIKLANDERS)],
  ])('reads the same %s', (_, content) => expect(warband(content)).toEqual(roster));
});

test('an archive with one figure changed is refused, not misread', () => {
  const archive = Buffer.from(zipSync({ 'a.ros': strToU8(REIKLANDERS) }, { level: 0 }));
  archive.write('number="4"', archive.indexOf('number="3"'));
  expect(refusal(archive)).toMatch(/damaged/);
});

test('an advance is in the profile, and is not added again', () => {
  const advanced = REIKLANDERS.replace('"WS">4', '"WS">5').replace(
    '<selection name="Experience" number="20" type="upgrade"/>',
    selection('Experience', 'number="22"') + selection('+1 WS') + selection('Weapons Traning'),
  );
  expect(warband(advanced).members[0]).toMatchObject({
    profile: { WS: 5 },
    experience: 22,
    skills: ['weapons-training'],
    unknown: [],
  });
});

test('a promoted Henchman is a Hero with the skill lists that he chose', () => {
  const choices = ['Promoted', 'Combat Skills', 'Speed Skills'].map((name) => selection(name));
  const unit = selection('Warriors', '', selection('Warriors', 'type="model"'), ...choices);
  expect(warband(reiklanders(unit)).members).toMatchObject([
    { rank: 'hero', kind: 'warrior', skillLists: ['combat', 'speed'] },
  ]);
});

test('stacked Heroes are parted, and so are models with different kit', () => {
  const models = (number: number, item: string): string =>
    selection('Warriors', `type="model" number="${number}"`, selection(item, `number="${number}"`));
  const text = reiklanders(
    selection('Champion', 'type="model" number="2"', selection('Sword', 'number="2"')),
    selection('Warriors', '', models(2, 'Axe'), models(3, 'Spear'), selection('Helmet')),
  );
  expect(warband(text).members.map((m) => [m.count, ...m.equipment])).toEqual([
    [1, 'sword'],
    [1, 'sword'],
    [2, 'axe', 'helmet'],
    [3, 'spear', 'helmet'],
  ]);
});

test.each(['Sword', 'Gromril Sword'])('gromril is chosen under "%s"', (name) => {
  const sword = selection(name, '', selection('Gromril Weapon'));
  const [champion] = warband(reiklanders(selection('Champion', 'type="model"', sword))).members;
  expect(champion).toMatchObject({ equipment: ['gromril-sword'], unknown: [] });
});

test('the stash holds gold, wyrdstone and equipment; a strange selection is listed', () => {
  const goods = selection('Equipment', '', selection('Bow', 'number="2"'), selection('Boomerang'));
  const wealth = selection('Gold', 'number="35"') + selection('Wyrdstone', 'number="4"');
  expect(
    warband(reiklanders(selection('Stash', '', wealth, goods), selection('Camp'))),
  ).toMatchObject({
    name: 'My Roster',
    gold: 35,
    wyrdstone: 4,
    stash: ['bow', 'bow'],
    unknown: ['Camp', 'Boomerang'],
  });
});

test.each([
  [REIKLANDERS.replace('number="3"', 'number="three"'), /^Line \d\d: .* "Marksmen" .* "three"/],
  [REIKLANDERS.replace('</forces>', '</force>'), /^Line \d\d+: The XML is malformed/],
  [REIKLANDERS.split('\n').slice(0, 20).join('\n'), /^Line 20: The file is cut short/],
  [REIKLANDERS.replace('"Characters"', '"Undead"'), /^Line \d+: A second warband/],
  [REIKLANDERS.replace('"Mordheim"', '"Necromunda"'), /^Line 2: .* "Necromunda"/],
  ['<catalogue name="Undead"/>', /^Line 1: .* data file, not a roster/],
  ['<html></html>', /^Line 1: This XML is not a roster/],
  [zipSync({ 'notes.txt': strToU8('x') }), /no \.ros file/],
  [zipSync({ 'a.ros': strToU8('x'), 'b.ros': strToU8('x') }), /more than one \.ros/],
  [streamed(REIKLANDERS).slice(0, 300), /cut short or damaged/],
])('a malformed file names its cause (%#)', (content, message) => {
  expect(refusal(content)).toMatch(message);
});
