import { expect, it } from 'vitest';
import { missileWeaponsOf } from '../../../src/mordheim/battle/aiming.ts';
import { leadershipOf } from '../../../src/mordheim/battle/leadership.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { totalOf } from '../../../src/mordheim/roster/total.ts';
import { band, play } from '../../campaign/camp.ts';
import { duel, feat, move, shoot, shot, TO } from '../../support/battle.ts';
import { attacks, carries, FAR, faults, hits, knows, mustered } from './kit.ts';

const at = (weapon, target = 'Grim') => shoot('Hans', target, weapon);
/** Plays on to Hans's next turn. */
const nextTurn = (game) => game.endTurn().endTurn();
const TOUGH = { W: 5 };

it('impeccable-care finds a gun at +2, and buys it at the list’s price', () => {
  const roster = { ...band('nuln', 'gunnery-officer'), gold: 100 };
  const after = play(seekRarities, roster, 'TRADE-2 4 5', ['repeater-handgun', 'buy']).roster;
  expect([after.stash, after.gold]).toEqual([['repeater-handgun'], 50]);
});

it('sells a brace of duelling pistols for 35', () => {
  const equipment = ['duelling-pistol', 'duelling-pistol'];
  expect(totalOf(band('nuln', ['gunnery-officer', { equipment }])).cost).toBe(60 + 35);
  const roster = { ...band('nuln', 'gunnery-officer'), gold: 35 };
  expect(
    play(seekRarities, roster, 'TRADE-2 4 4', ['duelling-pistol', 'brace']).roster.stash,
  ).toEqual(equipment);
});

it('proud-to-a-fault refuses a bow even to a Weapons Expert', () => {
  expect(
    faults(band('nuln', ['gunnery-officer', { skills: ['weapons-expert'], equipment: ['bow'] }])),
  ).toMatch(/never uses/);
});

it('nuln-weaponsmith adds 3" to pistols and 6" to other guns', () => {
  const game = mustered(
    { Hans: knows('nuln-weaponsmith', carries('pistol', 'blunderbuss', 'crossbow')) },
    { Grim: FAR },
  );
  expect(missileWeaponsOf(game.warrior('Hans')).map(({ missile }) => missile.range)).toEqual([
    9, 22, 30,
  ]);
});

it('parade-ground-voice leads from 12"', () => {
  const game = duel({}, FAR, {
    us: { Major: knows('parade-ground-voice', { rank: 'leader', Ld: 9, west: 12 }) },
  });
  expect(leadershipOf(game.battle, game.warrior('Hans'))).toBe(9);
});

it('crack-shot re-rolls a pistol’s miss in combat, and no other', () => {
  const game = duel(knows('crack-shot', carries('axe', 'pistol')), { A: 0 }).endTurn(
    'hit 1, hit 1, hit 1',
    'pistol',
  );
  expect(game.events('CC-8').map(({ rerolledBy }) => rerolledBy)).toEqual([
    undefined,
    'crack-shot',
  ]);
});

it.each([
  ['double-barrelled-handgun', 4],
  ['double-barrelled-duelling-pistol', 3],
])('%s hits twice on %i', (gun, needed) => {
  const game = shot(carries(gun), {}, 'hit 4, wound 1 1');
  expect([game.needed('SHOOT-8'), hits(game)]).toEqual([needed, ['Grim S4']]);
});

it('repeater-handgun fires three shots at -1, each within 3" of the last', () => {
  const gun = 'repeater-handgun';
  const game = shot(carries(gun), {}, 'hit 2', { them: { Other: { west: 3 } } });
  expect(game.needed('SHOOT-8')).toBe(5);
  expect(game.refusal(at(gun, 'Other'))).toMatch(/last target/);
  expect(game.order(at(gun), 'hit 2').order(at(gun), 'hit 2').refusal(at(gun))).toMatch(
    /already shot/,
  );
});

it('repeater-handgun fires one shot with no penalty, and takes an idle turn to reload', () => {
  const gun = 'repeater-handgun';
  const game = duel(carries(gun), { east: 10 }).order(
    feat('Hans', 'One shot', 'shooting'),
    'hit 2',
  );
  expect(game.needed('SHOOT-8')).toBe(4);
  expect(nextTurn(game).refusal(at(gun))).toMatch(/reloaded/);
  expect(nextTurn(game.order(move('Hans', [19, 24]))).refusal(at(gun))).toMatch(/reloaded/);
  expect(nextTurn(game).refusal(at(gun))).toBeUndefined();
});

it('repeater-pistol has one shot after a volley, until he rests it', () => {
  const gun = 'repeater-pistol';
  const game = nextTurn(shot(carries(gun), {}, 'hit 2').order(at(gun), 'hit 2')).order(
    at(gun),
    'hit 2',
  );
  expect([game.needed('SHOOT-8'), game.refusal(at(gun))]).toEqual([
    4,
    expect.stringMatching(/already shot/),
  ]);
  expect(nextTurn(nextTurn(game)).order(at(gun), 'hit 2').needed('SHOOT-8')).toBe(5);
});

it('repeater-pistol leaves him no second weapon after the first round', () => {
  const game = duel(carries('axe', 'club', 'repeater-pistol'), { A: 0 }).endTurn(
    'hit 1, hit 1',
    'repeater-pistol',
  );
  expect(attacks(game.endTurn('hit 1'))).toBe(3);
});

const MORTAR = carries('hand-held-mortar');
const them = { Near: { east: 1.5, of: 'Grim' }, Beyond: { south: 4, of: 'Grim' } };

it('hand-held-mortar hits everyone within 1½", and a miss scatters 2D6"', () => {
  const fired = (dice) => hits(shot(MORTAR, {}, dice, { them }));
  expect(fired('hit 4, wound 1, wound 1')).toEqual(['Grim S4', 'Near S4']);
  expect(fired(`hit 2, ${TO.south}, hand-held-mortar 2 3, wound 1`)).toEqual(['Beyond S4']);
});

it('misfire: bursts on 1, jams on 2, delays on 3, clicks on 4 and hits harder on 6', () => {
  const misfired = (dice) => shot(MORTAR, TOUGH, `hit 1, misfire ${dice}`);
  const burst = misfired('1, wound 1');
  expect([hits(burst), burst.warrior('Hans').usedUp]).toEqual([['Hans S4'], ['hand-held-mortar']]);
  const readyIn = (game) =>
    [1, 2, 3, 4].find(() => !nextTurn(game).refusal(at('hand-held-mortar')));
  expect(['2', '3', '4'].map((roll) => readyIn(misfired(roll)))).toEqual([undefined, 3, 2]);
  expect(hits(misfired('6, wound 1'))).toEqual(['Grim S5']);
});

it('properly-used makes a misfire a miss on 3+', () => {
  const hans = knows('properly-used', carries('repeater-handgun'));
  expect(shot(hans, {}, 'hit 1, properly-used 3').events('misfire')).toEqual([]);
  expect(shot(hans, {}, 'hit 1, properly-used 2, misfire 4').events('misfire')).toHaveLength(1);
});

it('pigeon-bombs hit on 5+ at any range, and burst on their thrower on a 1', () => {
  const thrown = (dice) =>
    hits(shot({ BS: 6, kit: ['pigeon-bombs'] }, { east: 22 }, dice, { them }));
  expect([thrown('hit 5, wound 1, wound 1'), thrown('hit 4'), thrown('hit 1, wound 1')]).toEqual([
    ['Grim S4', 'Near S4'],
    [],
    ['Hans S4'],
  ]);
});
