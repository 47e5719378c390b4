import { expect, test } from 'vitest';
import { buildArmy } from '../../src/fantasy/lists/army.ts';
import { LISTS } from '../../src/fantasy/lists/lists.ts';
import { READY_MADE } from '../../src/fantasy/lists/ready-made.ts';
import { Session } from '../../src/session/session.ts';
import { armyOf, catalogue } from './kit.ts';

const SLAYERS = ['dragon-slayer general', '10 troll-slayers', '10 troll-slayers'];
const OGRES = ['bruiser general', '3 bulls', '3 ironguts'];

test.each([
  ['FB-LIST-1', 'slayers', 999],
  ['FB-LIST-2', 'slayers-hewer', 997],
  ['FB-LIST-3', 'slayers-2000', 2000],
  ['FB-LIST-4', 'slayers-throng-2000', 1994],
  ['FB-LIST-5', 'ogres', 1000],
  ['FB-LIST-6', 'ogres-bulls', 998],
  ['FB-LIST-7', 'ogres-2000', 2000],
  ['FB-LIST-8', 'ogres-hunt-2000', 1996],
])('%s: %s is legal and costs %i', (_, id, cost) => {
  expect(buildArmy(READY_MADE.find((army) => army.id === id)!)).toMatchObject({
    cost,
    problems: [],
  });
});

test.each([
  ['FB-ARMY-1', 'too many points', [...OGRES, '16 ironguts']],
  ['FB-ARMY-1', 'a Lord under 2,000', ['daemon-slayer general', ...SLAYERS.slice(1)]],
  ['FB-ARMY-1', 'four characters', [...SLAYERS, 'dragon-slayer', 'dragon-slayer', 'dragon-slayer']],
  ['FB-ARMY-1', 'a Doomseeker for Core', [...SLAYERS.slice(0, 2), 'doomseeker']],
  ['FB-ARMY-1', 'two Rare units', [...OGRES, 'gorger', 'slavegiant']],
  ['FB-ARMY-1', 'troops of another army', [...OGRES, 'doomseeker']],
  ['FB-ARMY-2', 'no General', ['bruiser', ...OGRES.slice(1)]],
  ['FB-GUT-1', 'a Butcher for General', ['butcher general', 'bruiser', ...OGRES.slice(1)]],
  ['FB-HUNT-1', 'a Hunter for General', ['hunter general', ...OGRES.slice(1)]],
  [
    'FB-GEN-2.bearer',
    'a great weapon and the Battle Standard',
    [...OGRES, 'bruiser battle-standard great-weapon'],
  ],
  ['FB-SOPT-2', 'two skills', [...SLAYERS, 'dragon-slayer deathblow beastslayer']],
  ['FB-SOPT-2', '55 points of runes', [...SLAYERS, 'dragon-slayer wards-of-grimnir rune-of-fury']],
  ['FB-SOPT-2', 'a banner rune with no banner', [...SLAYERS, 'dragon-slayer rune-of-battle']],
  ['FB-SOPT-3', 'nine Troll Slayers', [...SLAYERS, '9 troll-slayers']],
  ['FB-SOPT-3', 'Troll Slayers with great weapons', [...SLAYERS, '10 troll-slayers great-weapon']],
  ['FB-SOPT-4', 'two Brotherhoods', [...SLAYERS, '10 brotherhood', '10 brotherhood']],
  ['FB-SOPT-5', 'a third Doomseeker', [...SLAYERS, 'doomseeker', 'doomseeker', 'doomseeker']],
  [
    'FB-RUNE-1',
    'two axes alike',
    [...SLAYERS, 'dragon-slayer rune-of-fury', 'dragon-slayer rune-of-fury'],
  ],
  ['FB-OOPT-3', '55 points of items', [...OGRES, 'butcher sword-of-striking power-stone']],
  [
    'FB-OOPT-11',
    'three Maneaters’ weapons for two',
    [...OGRES, '2 maneaters great-weapon great-weapon great-weapon'],
  ],
  ['FB-OOPT-12', 'no Bulls', ['bruiser general', '3 ironguts', '3 ironguts']],
  ['FB-OOPT-12', 'a Scraplauncher with no Gnoblars', [...OGRES, 'scraplauncher']],
  [
    'FB-OOPT-13',
    'two units of Trappers with no Hunter',
    [...OGRES, '8 gnoblar-trappers', '8 gnoblar-trappers'],
  ],
])('%s: an army with %s breaks the rule', (rule, _, specs) => {
  expect(buildArmy(armyOf(specs)).problems).toEqual([
    expect.objectContaining({ rule, message: expect.stringContaining(rule) }),
  ]);
});

test('FB-SLAY-5, FB-SOPT-1: a Daemon Slayer must be General, and may have two skills', () => {
  const army = armyOf(
    [...SLAYERS, '10 troll-slayers', 'daemon-slayer deathblow beastslayer'],
    2000,
  );
  expect(buildArmy(army).problems.map(({ rule }) => rule)).toEqual(['FB-SLAY-5']);
});

test.each([
  [{ ...armyOf(SLAYERS), entries: [] }, 'nobody to fight'],
  [{ id: 'band', name: 'A warband', description: '' }, 'not an army'],
  ['ogres-bulls', 'between Slayers and Ogres'],
])('a scenario refuses an unfit force (%#)', (force, reason) => {
  const seats = [
    { force, player: 'quick' },
    { force: 'ogres', player: 'quick' },
  ];
  expect(() => Session.start({ scenario: 'into-the-depths', seed: 1, seats }, catalogue)).toThrow(
    reason,
  );
});

test.each([
  [armyOf(SLAYERS.slice(0, 2)), 'FB-ARMY-1'],
  [armyOf(['2 troll-slayers champion champion champion', '200 troll-slayers']), 'FB-ARMY-2'],
  ['slayers-2000', 'its enemy to 2000'],
])('an irregular army plays to the end, with a notice (%#)', (force, notice) => {
  const seats = [force, 'ogres'].map((each) => ({ force: each, player: 'quick' }));
  const session = Session.start({ scenario: 'into-the-depths', seed: 1, seats }, catalogue);
  while (session.decision) session.playBot();
  const notices = session.events.filter(({ rule }) => rule === 'fb-irregular-army');
  expect(JSON.stringify(notices)).toContain(notice);
});

test('an entry’s own profile replaces the list’s, and its champion keeps his extra Attack', () => {
  const entries = [{ troops: 'bulls', upgrades: ['champion'], profile: { WS: 5, A: 2 } }];
  const [{ models }] = buildArmy({ ...armyOf(OGRES), entries }).regiments;
  expect(models.map(({ card }) => card.profile)).toMatchObject([
    { WS: 5, A: 2, S: 4 },
    { WS: 5, A: 2 },
    { WS: 5, A: 3 },
  ]);
});

const CARDS = Object.values(LISTS)
  .flatMap(({ troops }) => troops)
  .flatMap(({ card, crew = [], upgrades }) => [
    card,
    ...crew,
    ...upgrades.flatMap((u) => u.card ?? []),
  ]);

test.each([
  ['FB-SU-1', 'Daemon Slayer', '3 7 3 4 5 3 5 4 10'],
  ['FB-SU-2', 'Dragon Slayer', '3 6 3 4 4 2 4 3 10'],
  ['FB-SU-3', 'Troll Slayer', '3 4 3 3 4 1 2 1 10'],
  ['FB-SU-4', 'Giant Slayer', '3 5 3 4 4 1 3 2 10'],
  ['FB-SU-5', 'Doomseeker', '3 5 1 5 4 2 2 0 10'],
  ['FB-SU-6', 'Malakai Makaisson', '3 5 5 4 4 2 3 3 10'],
  ['FB-OU-1', 'Tyrant', '6 6 4 5 5 5 4 5 9'],
  ['FB-OU-2', 'Slaughtermaster', '6 4 3 4 5 5 3 4 8'],
  ['FB-OU-3', 'Bruiser', '6 5 3 5 5 4 3 4 8'],
  ['FB-OU-4', 'Butcher', '6 3 2 4 5 4 2 3 7'],
  ['FB-OU-5', 'Hunter', '6 5 4 5 5 4 3 4 9'],
  ['FB-OU-6', 'Sabretusk', '8 4 0 4 4 2 4 3 4'],
  ['FB-OU-7', 'Bull', '6 3 2 4 4 3 2 3 7'],
  ['FB-OU-8', 'Irongut', '6 3 2 4 4 3 2 3 8'],
  ['FB-OU-9', 'Gnoblar Fighter', '4 2 3 2 3 1 3 1 5'],
  ['FB-OU-10', 'Gnoblar Trapper', '4 2 3 2 3 1 3 1 5'],
  ['FB-OU-11', 'Leadbelcher', '6 3 3 4 4 3 2 3 7'],
  ['FB-OU-12', 'Yhetee', '7 3 0 5 4 3 4 3 7'],
  ['FB-OU-14', 'Maneater', '6 4 4 5 4 3 3 4 8'],
  ['FB-OU-15', 'Gorger', '6 3 0 5 5 4 2 4 8'],
  ['FB-OU-16', 'Slavegiant', '6 3 3 6 5 6 3 0 10'],
  ['FB-SU-7', 'Goblin Hewer', '3 0 0 0 7 3 0 0 0'],
  ['FB-OU-13', 'Scraplauncher', '6 2 3 5 5 5 3 0 5'],
])('%s: a %s has the profile %s', (_, name, line) => {
  expect(Object.values(CARDS.find((card) => card.name === name)!.profile).join(' ')).toBe(line);
});

test.each([
  ['FB-OOPT-1', 'tyrant ironfist brace-of-handguns heavy-armour sword-gnoblar', 235],
  ['FB-OOPT-2', 'bruiser cathayan-longsword heavy-armour battle-standard war-banner', 192],
  ['FB-OOPT-3', 'slaughtermaster tooth-gnoblar tooth-gnoblar tooth-gnoblar luck-gnoblar', 220],
  ['FB-OOPT-4', 'hunter sabretusk biting-blade', 175],
  ['FB-OOPT-5', '3 bulls second-weapon light-armour champion musician standard', 176],
  ['FB-OOPT-6', '3 ironguts champion standard war-banner', 209],
  ['FB-OOPT-7', '20 gnoblar-fighters champion', 42],
  ['FB-OOPT-8', '8 gnoblar-trappers champion', 52],
  ['FB-OOPT-9', '2 leadbelchers champion musician', 130],
  ['FB-OOPT-10', '3 yhetees champion', 215],
  ['FB-OOPT-11', '2 maneaters brace-of-handguns heavy-armour', 174],
])('%s: %s costs %i', (_, spec, cost) => {
  const { costs, problems } = buildArmy(armyOf([spec], 2000));
  expect([costs, problems.filter(({ entry }) => entry === 0)]).toEqual([[cost], []]);
});
