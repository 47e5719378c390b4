import { expect, it } from 'vitest';
import { rollAdvances } from '../../../src/mordheim/campaign/advances.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { readTomes } from '../../../src/mordheim/campaign/spells.ts';
import { skillsFor } from '../../../src/mordheim/roster/access.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, cast, duel, shot } from '../../support/battle.ts';
import { attacks, carries, caster, faults, hits, knows, shaken } from './kit.ts';

const SICK = 'pestilens.sickness';
const CENSER = carries('censer');

it('censer has +2 Strength, and wounds whoever fails a Toughness test', () => {
  const game = blows(CENSER, { W: 3 }, `hit 4, wound 1, ${SICK} 4, censer 5`);
  expect([hits(game), game.warrior('Grim').wounds]).toEqual([['Grim S5'], 2]);
  expect(blows(CENSER, knows('undead'), 'hit 4, wound 1, censer 5').events(SICK)).toEqual([]);
});

it('censer wounds its wielder on a 6', () => {
  expect(blows(CENSER, {}, `hit 4, wound 1, ${SICK} 3, censer 6, injury 1`).state('Hans')).toBe(
    'knockedDown',
  );
});

it('rotten-body is immune to fog and poison, and recovers from his own censer', () => {
  expect(blows(CENSER, knows('rotten-body'), 'hit 4, wound 1, censer 1').events(SICK)).toEqual([]);
  const game = blows(
    knows('rotten-body', CENSER),
    {},
    `hit 4, wound 1, ${SICK} 3, censer 6, injury 6`,
  );
  const fates = { m1: { ...OUT, aftermath: game.warrior('Hans').aftermath } };
  expect(
    play(rollForCasualties, band('pestilens', 'plague-priest'), '', [], { fates }).member('m1'),
  ).toBeDefined();
});

it('disease-dagger calls for a Toughness test on a 6 to hit', () => {
  const wounds = (dice) => blows(carries('disease-dagger'), { W: 3 }, dice).warrior('Grim').wounds;
  expect([wounds('hit 5, wound 1'), wounds(`hit 6, wound 1, ${SICK} 4`)]).toEqual([3, 2]);
});

it('fog-enhancing-shards are -1 to be shot, with a censer', () => {
  const needed = (...kit) => shot({}, { kit }, 'hit 1').needed('SHOOT-8');
  expect([needed('fog-enhancing-shards', 'censer'), needed('fog-enhancing-shards')]).toEqual([
    5, 4,
  ]);
});

const SLAIN = 'hit 4, wound 4, injury 6';

it('vial-of-pestilens fells a slayer who fails, and leaves its bearer stunned', () => {
  const after = (roll) =>
    blows({}, carries('vial-of-pestilens'), `${SLAIN}, vial-of-pestilens ${roll}`);
  const game = after(4);
  expect([game.state('Hans'), game.state('Grim'), game.warrior('Hans').kills]).toEqual([
    'outOfAction',
    'stunned',
    0,
  ]);
  expect(game.warrior('Grim').usedUp).toEqual(['vial-of-pestilens']);
  expect(after(3).state('Grim')).toBe('outOfAction');
});

it('contagious wounds a slayer who fails a Toughness test', () => {
  expect(blows({ W: 2 }, knows('contagious'), `${SLAIN}, ${SICK} 4`).warrior('Hans').wounds).toBe(
    1,
  );
});

it('censer-bearer is frenzied, and fights only with his censer', () => {
  const game = blows(knows('censer-bearer', carries('sword', 'censer')), {}, 'hit 1 1');
  expect(game.warrior('Hans').hands).toEqual(['censer']);
  expect(attacks(blows(knows('censer-bearer', carries('sword')), {}, 'hit 1'))).toBe(1);
});

it('ignore-pain is knocked down instead of stunned', () => {
  expect(blows({}, knows('ignore-pain'), 'hit 4, wound 4, injury 3').state('Grim')).toBe(
    'knockedDown',
  );
});

it('opens three skills only to one who has another', () => {
  const open = (...skills) => {
    const roster = band('pestilens', ['plague-priest', { skills }]);
    return skillsFor(roster, roster.members[0]).filter(({ list }) => list === 'pestilens').length;
  };
  expect([open(), open('black-hunger', 'rotten-body', 'resilient')]).toEqual([2, 5]);
});

it('clan-pestilens-banner re-rolls All Alone tests within 12"', () => {
  const setting = {
    us: { Bearer: { west: 12, kit: ['clan-pestilens-banner'] } },
    them: { Other: { north: 0, A: 0 } },
  };
  expect(duel({ A: 0 }, { A: 0 }, setting).endTurn('ALONE-1 6 6, ALONE-1 1 1').state('Hans')).toBe(
    'standing',
  );
});

it('liber-bubonicus teaches the Sorcerer a spell, once', () => {
  const roster = {
    ...band('pestilens', 'plague-priest', 'pestilens-sorcerer'),
    stash: ['liber-bubonicus', 'liber-bubonicus'],
  };
  const after = play(readTomes, roster, 'ADV-2.spell 3', ['m2']);
  expect([after.member('m2').spells, after.roster.stash]).toEqual([
    ['gnawdoom'],
    ['liber-bubonicus'],
  ]);
});

it('pestilens-relics refuses what the clan has its own of', () => {
  expect(faults(band('pestilens', ['plague-priest', { equipment: ['elven-cloak'] }]))).toMatch(
    /never uses/,
  );
});

it('liturgicus-infecticus gives +1 on a Rout test', () => {
  const game = shaken(carries('liturgicus-infecticus')).step('ROUT-1 4 4', 'stand', 'use');
  expect(game.battle.result).toBeNull();
});

it('warpstone-amulet re-rolls one roll of a battle, or else an exploration die', () => {
  const game = duel(carries('axe', 'warpstone-amulet'), { A: 0 })
    .endTurn('hit 1, hit 1', 'use')
    .endTurn('hit 1');
  expect(attacks(game)).toBe(3);
  const roster = band('pestilens', ['plague-priest', { equipment: ['warpstone-amulet'] }]);
  expect(play([doDeeds, explore], roster, 'EXP-1 1, EXP-3 6', ['1']).roster.wyrdstone).toBe(2);
});

const SCROLL = 'scroll-of-the-rat-familiar';

it('scroll-of-the-rat-familiar re-rolls a spell with the rat within 6", whose wiles add to it', () => {
  const near = (west) =>
    caster('gnawdoom', carries(SCROLL), undefined, {
      us: { Rat: { west, kind: 'rat-familiar', rules: ['rat-familiar.wiles-1'] } },
    }).game;
  const order = cast('Hans', 'gnawdoom', 'Grim');
  expect(near(6).order(order, 'cast 1 1, cast 1 1', 'use').last('MAGIC-1').modifier).toBe(1);
  expect(near(7).order(order, 'cast 1 1').last('MAGIC-1').modifier).toBe(0);
});

it('enchanted-animal gains wiles in place of promotion, and is a Giant Rat without its master', () => {
  const roster = band(
    'pestilens',
    'plague-priest',
    ['pestilens-sorcerer', { equipment: [SCROLL] }],
    'rat-familiar',
  );
  const twice = (camp) => void (camp.advances = ['m3', 'm3']);
  expect(
    play([doDeeds, twice, rollAdvances], roster, 'ADV-4 5 5, ADV-4 6 6').member('m3').gains,
  ).toEqual(['rat-familiar.wiles-1', 'rat-familiar.wiles-2']);
  const stray = band('pestilens', 'plague-priest', 'rat-familiar');
  expect(faults(stray)).toMatch(/needs a Sorcerer/);
  expect(play(doDeeds, stray, '').roster.members[1].kind).toBe('giant-rat');
});
