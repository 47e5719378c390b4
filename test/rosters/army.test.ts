import { expect, test } from 'vitest';
import type { Entry } from '../../src/fantasy/lists/list.ts';
import { LISTS } from '../../src/fantasy/lists/lists.ts';
import { checkRoster } from '../../src/rosters/index.ts';
import { fixture, read, refusal, scribed, selection } from './files.ts';

const OGRES = fixture('ogres.ros');

function army(catalogue: string, ...selections: string[]): string {
  return scribed('Warhammer Fantasy Battle', catalogue, ...selections);
}

function entriesOf(text: string): readonly Entry[] {
  const file = read(text);
  if (file.kind !== 'army') throw new Error('It was read as a warband.');
  return file.army.entries;
}

function models(name: string, number: number, ...children: string[]): string {
  return selection(name, `type="model" number="${number}"`, ...children);
}

test('an Ogre army has its troops, sizes and upgrades', () => {
  expect(entriesOf(OGRES)).toEqual([
    {
      troops: 'bruiser',
      name: 'Grubb',
      general: true,
      size: 1,
      upgrades: ['heavy-armour', 'sword-gnoblar', 'sword-gnoblar', 'skullplucker'],
    },
    { troops: 'hunter', size: 1, upgrades: ['sabretusk', 'sabretusk'] },
    { troops: 'bulls', size: 4, upgrades: ['ironfist', 'musician', 'champion'] },
    { troops: 'gnoblar-fighters', size: 22, upgrades: [] },
    { troops: 'maneaters', size: 2, upgrades: ['great-weapon', 'great-weapon'] },
  ]);
});

test('what we do not know is kept with its owner and its cost', () => {
  const file = read(OGRES.replaceAll('Skullplucker', 'Toothpuller'));
  expect(file).toMatchObject({
    army: { points: 1000 },
    unmatched: [{ name: 'Toothpuller', count: 1, cost: 30, entry: 0 }],
  });
  expect(checkRoster(file)).toMatchObject({ units: 5, cost: 765, unknownCost: 30, problems: [] });
});

test('Slayers come from a Dwarf catalogue, and its other units are listed', () => {
  const giants = selection('Giant Slayer', 'type="model" number="2"');
  const rune = selection('Runic Items', '', selection('Master Rune of Alaric The Mad'));
  const text = army(
    'Dwarfs (2006)',
    selection('Dragon Slayer (extra)', '', rune, selection('Slayer Axes')),
    selection('Slayers', '', models('Slayer', 10), giants, selection('Two Hand Weapons')),
    selection('Slayer Doomseeker', 'number="2"', selection('Wards of Grimnir', 'number="2"')),
    selection('Gyrocopter'),
  );
  expect(entriesOf(text)).toEqual([
    { troops: 'dragon-slayer', size: 1, upgrades: ['master-rune-of-alaric'] },
    { troops: 'troll-slayers', size: 12, upgrades: ['champion', 'champion'] },
    { troops: 'doomseeker', size: 1, upgrades: [] },
    { troops: 'doomseeker', size: 1, upgrades: [] },
  ]);
  expect(read(text).unknown).toEqual(['Slayer Axes', 'Gyrocopter']);
});

test('an upgrade under each model is taken once for the unit, or once for each who has his own', () => {
  const text = army(
    'Ogre Kingdoms',
    selection('Ogre Bulls', '', models('Bull', 3, selection('Light Armor', 'number="3"'))),
    selection(
      'Maneaters',
      '',
      models('Maneater', 1, selection('Great Weapon')),
      models('Maneater', 2),
    ),
  );
  expect(entriesOf(text)).toEqual([
    { troops: 'bulls', size: 3, upgrades: ['light-armour'] },
    { troops: 'maneaters', size: 3, upgrades: ['great-weapon'] },
  ]);
});

test('every kind of troops and every upgrade is known by its own name', () => {
  for (const list of Object.values(LISTS)) {
    for (const { id, name, upgrades } of list.troops) {
      const unit = selection(name, '', ...upgrades.map((each) => selection(each.name)));
      expect(entriesOf(army(list.name, unit))).toEqual([
        { troops: id, size: 1, upgrades: upgrades.map((each) => each.id) },
      ]);
    }
  }
});

test('a profile that is not the list’s wins over it, unless it cannot be played', () => {
  expect(read(OGRES.replace('"WS">5', '"WS">6'))).toMatchObject({
    army: { entries: expect.arrayContaining([expect.objectContaining({ profile: { WS: 6 } })]) },
  });
  expect(read(OGRES.replace('"WS">5', '"WS">60')).unknown).toContain('Bruiser with WS 60');
});

test('an army that breaks a rule is still read', () => {
  const { problems } = checkRoster(read(OGRES.replace('number="22"', 'number="12"')));
  expect(problems).toMatchObject([{ message: expect.stringContaining('not 12') }]);
});

test.each([
  [army('Chaos Dwarfs', selection('Slayers')), /^Line 1: We have no army list for "Chaos Dwarfs"/],
  [army('Ogre Kingdoms', selection('Gorger', 'number="999999"')), /^Line 2: .*too many units/],
  [army('Ogre Kingdoms', selection('Bulls', '', models('Bulls', 5000))), /^Line 2: .*size/],
  [OGRES.replace('1000.0', '5000.0'), /^Line 2: Points/],
  [OGRES.replace('130.0', '1,30'), /^Line \d+: A cost must be a number/],
])('an army that cannot be read names the cause (%#)', (text, message) => {
  expect(refusal(text)).toMatch(message);
});

test('a Brotherhood has as many models as it has Troll Slayers', () => {
  const brothers = selection('Brotherhood of Grimnir', '', models('Troll Slayer', 10));
  expect(entriesOf(army('Dwarfs (2006)', brothers))).toMatchObject([{ size: 10 }]);
});

test('a catalogue’s limit is no part of a name, and its switches are not items', () => {
  const slayers = selection('0-1 Slayers', '', models('Slayer', 10));
  const file = read(army('Dwarfs (2006)', selection('Allow special characters?'), slayers));
  expect(file).toMatchObject({
    army: { entries: [{ troops: 'troll-slayers', size: 10 }] },
    unmatched: [],
  });
});

test('a roster for another edition says so', () => {
  const text = scribed('Warhammer Fantasy 8th Edition', 'Ogre Kingdoms', selection('Bruiser'));
  expect(refusal(text)).toMatch(/8th Edition.*We play the 6th/);
});
