import { expect, test } from 'vitest';
import { buildArmy } from '../../src/fantasy/lists/army.ts';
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
  ['FB-GEN-1', 'a Butcher over a Bruiser', ['butcher general', 'bruiser', ...OGRES.slice(1)]],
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
  ['FB-OOPT-1', '55 points of items', [...OGRES, 'butcher sword-of-striking power-stone']],
  [
    'FB-OOPT-1',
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
])('%s: an army with %s is refused', (rule, _, specs) => {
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
  [armyOf(SLAYERS.slice(0, 2)), 'FB-ARMY-1'],
  [{ id: 'band', name: 'A warband', description: '' }, 'not an army'],
  ['slayers-2000', 'must be equal'],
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
