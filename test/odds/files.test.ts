import { expect, test } from 'vitest';
import { fighterOf, readFighter } from '../../src/lab/odds/index.ts';
import { HUMAN } from './fighters.ts';

const read = (text) => readFighter(new TextEncoder().encode(text), 'folder/Hans.yml');
const PROFILE = 'profile: 4 3 3 3 3 1 3 1 7\n';

test.each([
  JSON.stringify({ profile: HUMAN, equipment: ['sword', 'light armour'], skills: ['step aside'] }),
  `\uFEFFProfile: {m: 4, ws: "3", bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, LD: 7}\r\nEQUIPMENT:\r\n- ' SWORD '\r\n-\r\n- Light Armor\r\nSkills: [Step-Aside]`,
  `${PROFILE}equipment: Sword, light armour\nskills: step aside`,
])('a fighter reads the same however he is typed: %j', (text) => {
  expect(read(text)).toMatchObject({
    name: 'Hans',
    profile: HUMAN,
    equipment: ['sword', 'light-armour'],
    rules: ['step-aside'],
  });
});

test('a warrior of a list brings his profile and his nature', () => {
  expect(
    fighterOf({ warband: 'Undead', warrior: 'vampire', equipment: ['2 swords'] }),
  ).toMatchObject({
    list: 'undead',
    profile: { W: 2, I: 5 },
    equipment: ['sword', 'sword'],
    rules: expect.arrayContaining(['undead']),
  });
});

test('special rules go among the skills', () => {
  expect(read(`${PROFILE}skills: [frenzy, undead]`).rules).toEqual(['PSY-5', 'undead']);
});

test.each(
  [
    ['', 'The file is empty.'],
    ['[1]', 'it has no "profile"'],
    ['equipment: [sword]', 'it has no "profile"'],
    [`${PROFILE}equipment:\n- sword\n- lightsabre`, 'Line 4: "lightsabre" is not an item'],
    [`${PROFILE}equipement: [sword]`, 'Line 2: A fighter has no "equipement"'],
    [`${PROFILE}skills: []\nSkills: []`, 'comes twice'],
    [`${PROFILE}equipment: [{ name: sword }]`, 'A name or a number is wanted'],
    [`${PROFILE}equipment: [999999 swords]`, 'at most 50 items'],
    [`${PROFILE}skills: [lifestealer]`, 'is a spell'],
    ['profile: { WS: 3 }', 'The profile has no Movement (M).'],
    ['profile: 4 3 3 3 3 0 3 1 7', 'Wounds (W) must be a whole number from 1 to 10, not 0.'],
    ['profile: 4 3 3 3 3 1 3 11 7', 'Attacks (A) must be a whole number from 0 to 10, not 11.'],
    ['profile: 4 3.5 3 3 3 1 3 1 7', 'Weapon Skill (WS) must be a whole number'],
    ['warrior: vampire', 'Give his "warband" too'],
    [' '.repeat(100_001), 'at most 100 kB'],
  ].map(([text, cause]) => [cause, text]),
)('a bad file is refused: %s', (cause, text) => {
  expect(() => read(text)).toThrow(cause);
});
