import { expect, test } from 'vitest';
import { buildArmy } from '../../src/fantasy/lists/army.ts';
import { rosterShape, unknownOf, warbandOf } from '../../src/mordheim/roster/index.ts';
import { armyDoubts } from '../../src/rosters/army/doubts.ts';
import { warbandDoubts } from '../../src/rosters/warband/doubts.ts';
import { fixture, read, toolheim, warband } from './files.ts';

const STATS = 'stats: M4, WS4, BS4, S3, T3, W1, I4, A1, Ld8';

function answered(roster, label: string) {
  const [{ matches, others }] = warbandDoubts(roster);
  return [...matches, ...others].find((answer) => answer.label === label).apply(roster);
}

test.each([
  ['2x Swrod', 'Sword', { equipment: ['sword', 'sword'] }],
  ['Mighty Blwo', 'Mighty Blow', { skills: ['mighty-blow'] }],
  ['Grandad’s pipe', 'Keep it as a note', { notes: 'Grandad’s pipe' }],
])('"%s" stays unknown until its player says "%s"', (name, label, member) => {
  const roster = warband(toolheim('Reikland', 'Orla (Captain)', `weapons: ${name}`));
  expect(unknownOf(roster)).toEqual([name]);
  expect(answered(roster, label).members).toMatchObject([{ ...member, unknown: [] }]);
});

test('a custom item can be given a rule, and be a weapon', () => {
  const roster = answered(
    warband(toolheim('Reikland', 'Orla (Captain)', 'weapons: Doom Spoon')),
    'Make it a custom item',
  );
  const customItems = [{ ...roster.customItems[0], countsAs: 'axe', rules: ['PSY-1'] }];
  expect(customItems).toMatchObject([{ name: 'Doom Spoon' }]);
  expect(warbandOf({ ...roster, customItems }).cards).toMatchObject([
    { equipment: ['axe'], rules: expect.arrayContaining(['PSY-1']) },
  ]);
});

test('a kind of warrior may be any of his list, and keeps the file’s profile', () => {
  const roster = answered(warband(toolheim('Reikland', 'Orla (Pup)', STATS)), 'Youngblood');
  expect(roster).toMatchObject({
    customTypes: [],
    members: [{ kind: 'youngblood', profile: { WS: 4 } }],
  });
});

test('naming the list settles its warriors too', () => {
  const roster = answered(warband(toolheim('Skaaven', 'Snik (Black Skaven)', STATS)), 'Skaven');
  expect(roster).toMatchObject({ list: 'skaven', members: [{ kind: 'black-skaven' }] });
  expect(unknownOf(roster)).toEqual([]);
});

test('every answer leaves a roster that can be stored, with one doubt fewer at least', () => {
  const roster = warband(
    `${toolheim('Raikland', 'Orla (Capitan)', STATS, 'weapons: 99x Daggar, Halbert', 'skilllists: Cooking')}\nequipment: Lantrn\nbanner: red`,
  );
  const doubts = warbandDoubts(roster);
  expect(doubts).toHaveLength(7);
  for (const answer of doubts.flatMap(({ matches, others }) => [...matches, ...others])) {
    const after = answer.apply(roster);
    expect(rosterShape.safeParse(after).error).toBeUndefined();
    expect(warbandDoubts(after).length).toBeLessThan(7);
  }
});

test('an army’s misspelt item becomes the real one, at the same total', () => {
  const { army, unmatched } = read(fixture('ogres.ros').replaceAll('Skullplucker', 'Skulpluker'));
  const before = { ...army, unmatched };
  const after = armyDoubts(before)[0].matches[0].apply(before);
  expect(after.entries[0].upgrades).toContain('skullplucker');
  expect([after.unmatched, buildArmy(after).cost]).toEqual([[], buildArmy(before).cost]);
});
