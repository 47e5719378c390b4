import { expect, it } from 'vitest';
import { leadershipOf } from '../../../src/mordheim/battle/leadership.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { findLeader } from '../../../src/mordheim/campaign/leader.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { recruited } from '../../../src/mordheim/campaign/recruits.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, charge, duel, feat, move, shoot, strikers } from '../../support/battle.ts';
import { attacks, carries, FAR, faults, hits, knows, PLATE } from './kit.ts';

const LIST = 'battle-monks';
const monk = (more = {}, ...skills) => ({ kit: [], rules: ['open-hand', ...skills], ...more });

it('open-hand makes two attacks at full Strength, and refuses poison', () => {
  expect(hits(blows(monk(), {}, 'hit 4 1, wound 1'))).toEqual(['Grim S3']);
  expect(faults(band(LIST, 'emissary', ['dragon-monk', { equipment: ['black-lotus'] }]))).toMatch(
    /never uses/,
  );
});

it('way-of-the-dragon is critical on a 5 with the hand, but not with the quarter-staff', () => {
  const master = monk(carries('quarter-staff'), 'way-of-the-dragon');
  expect(
    blows(master, { W: 9 }, 'hit 4, wound 5, hit 4, wound 5, critical 1').warrior('Grim').wounds,
  ).toBe(6);
});

it('quarter-staff parries and strikes at +1 Initiative', () => {
  const game = duel(carries('quarter-staff')).endTurn('Hans hit 1, Grim hit 4, parry 5');
  expect(strikers(game)).toEqual(['Hans', 'Grim']);
});

it('chain-sticks make three attacks in the first round, and then two', () => {
  expect(attacks(blows(carries('chain-sticks'), {}, 'hit 1 1 1').endTurn('hit 1 1'))).toBe(5);
});

it('dragon-sword has +1 Strength and parries', () => {
  const game = duel({ I: 4, kit: ['dragon-sword'] }).endTurn('hit 4, wound 1, hit 4, parry 5');
  expect(hits(game)).toEqual(['Grim S4']);
});

it('cathayan-longsword has +1 Weapon Skill, and -1 to the save', () => {
  const game = blows(carries('cathayan-longsword'), PLATE, 'hit 3, wound 4, save 6');
  expect([game.needed('CC-8'), game.needed('ARM-1')]).toEqual([3, 5]);
});

const inCombat = (grim = {}) =>
  duel(carries('fish-hook-shot'), { east: 2, ...grim }, { us: { Otto: { east: 0, of: 'Grim' } } });

it('fish-hook-shot hits only its target in a combat, or trips him on a Strength test', () => {
  expect(hits(inCombat().order(shoot('Hans', 'Grim', 'fish-hook-shot'), 'hit 4, wound 1'))).toEqual(
    ['Grim S3'],
  );
  const tripped = (grim) =>
    inCombat(grim)
      .order(feat('Hans', 'Trip', 'shooting'), 'hit 4, fish-hook-shot 3')
      .state('Grim');
  expect([tripped({}), tripped(knows('LARGE-1'))]).toEqual(['knockedDown', 'standing']);
});

it('energy-focus gives up attacks for Strength', () => {
  const game = duel(monk({ A: 2 }, 'energy-focus'), { A: 0 }).endTurn('hit 4, wound 1', '2');
  expect(hits(game)).toEqual(['Grim S5']);
});

it('lightning-speed runs three times his Movement, with an enemy near', () => {
  expect(
    duel(knows('lightning-speed'), { east: 3 })
      .order(move('Hans', [8, 24]))
      .at('Hans'),
  ).toEqual([8, 24, 0]);
});

it('leap-of-faith leaves a combat with no test, and charges past an interceptor', () => {
  const them = { Other: { at: [20, 31] }, Guard: { at: [21.8, 28] } };
  const game = duel(knows('leap-of-faith'), {}, { them }).order(feat('Hans', 'Leap', 'charges'));
  expect([game.order(charge('Hans', 'Other')).gap('Hans', 'Other'), game.asked]).toEqual([0, []]);
});

it('human-shield turns the second attacker on the first', () => {
  const setting = { them: { Other: { north: 0, I: 2 } }, us: { Otto: { west: 3 } } };
  const game = duel(knows('human-shield'), {}, setting).endTurn(
    'human-shield 3, Grim hit 1, Other hit 4, wound 1',
    'use',
  );
  expect(hits(game)).toEqual(['Grim S3']);
});

it('raging-mob adds 1 for each Peasant within 3", and has no leader', () => {
  const us = {
    A: { west: 3 },
    B: { north: 3 },
    C: { south: 4 },
    Lord: { east: 1, rank: 'leader', kind: 'emissary', Ld: 10 },
  };
  const game = duel(knows('raging-mob', { Ld: 6 }), FAR, { us });
  expect(leadershipOf(game.battle, game.warrior('Hans'))).toBe(8);
});

it('downtrodden is out of action on any injury', () => {
  expect(blows({}, knows('downtrodden'), 'hit 4, wound 4').state('Grim')).toBe('outOfAction');
});

it('warmonger brings D3 + 1 Peasants who hate, on a Leadership test', () => {
  const crowd = (dice) =>
    duel(knows('warmonger'), {}, { stage: 'setUp' })
      .step(dice)
      .battle.warriors.filter(({ rules }) => rules.includes('warmonger.roused')).length;
  expect([crowd('warmonger 3 4, warmonger.crowd 6'), crowd('warmonger 4 4')]).toEqual([4, 0]);
});

it('imperial-decree buys nothing until there is an Emissary, who then leads', () => {
  const roster = { ...band(LIST, 'emissary', 'cathayan-officer'), gold: 100 };
  const { camp } = play(
    [rollForCasualties, findLeader, seekRarities],
    roster,
    'SI-3 1, SI-3.units 1',
    [],
    { fates: { m1: OUT } },
  );
  expect(recruited(camp, 'cathayan-soldier').reason).toMatch(/new Emissary/);
  const after = recruited(camp, 'emissary');
  expect(after.leader).toBe(after.members.find(({ kind }) => kind === 'emissary').id);
});
