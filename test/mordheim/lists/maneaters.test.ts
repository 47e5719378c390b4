import { expect, it } from 'vitest';
import { leadershipOf } from '../../../src/mordheim/battle/leadership.ts';
import { membersOf } from '../../../src/mordheim/battle/rout.ts';
import { rollAdvances } from '../../../src/mordheim/campaign/advances.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { findLeader } from '../../../src/mordheim/campaign/leader.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { sellWyrdstone } from '../../../src/mordheim/campaign/wyrdstone.ts';
import { skillsFor } from '../../../src/mordheim/roster/access.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, duel, move, shoot, shot } from '../../support/battle.ts';
import { attacks, carries, FAR, faults, hits, knows, shaken } from './kit.ts';

const LIST = 'ogre-maneaters';
const CAPTAIN = 'maneater-captain';

it('gluttony: two Ogres sell wyrdstone as four warriors', () => {
  const roster = { ...band(LIST, CAPTAIN, 'ogre-youngblood'), wyrdstone: 1 };
  expect(play(sellWyrdstone, roster, '', ['1']).roster.gold).toBe(40);
});

it('ogre-cannibals eat a straggler, for experience', () => {
  const after = play(explore, band(LIST, CAPTAIN, 'ogre-youngblood'), 'EXP-1 4, EXP-1 4');
  expect(after.member('m1').experience).toBe(21);
});

it('ogre-difficult-customers are -1 to find anything that is not for Ogres', () => {
  const isFound = (item, dice) =>
    play(seekRarities, { ...band(LIST, CAPTAIN), gold: 50 }, dice, [item]).need !== null;
  expect([
    isFound('lucky-charm', 'TRADE-2 3 3'),
    isFound('lookout-gnoblar', 'TRADE-2 4 4'),
  ]).toEqual([false, true]);
});

it('mountain-ranger keeps one of two dice, and ogre-loner keeps no Gnoblar', () => {
  const roster = band(LIST, CAPTAIN, ['mountain-guide', { equipment: ['luck-gnoblar'] }]);
  expect(play(explore, roster, 'EXP-1 1, EXP-1 2, EXP-1 6', ['6']).roster.wyrdstone).toBe(2);
  expect(faults(roster)).toMatch(/never uses/);
});

it('ogre-club crushes only in both hands', () => {
  const grim = carries('sword', 'gromril-armour');
  const both = blows({ S: 5, kit: ['ogre-club'] }, grim, 'hit 4, wound 2, injury 2');
  expect([both.events('PAR-2'), both.state('Grim')]).toEqual([[], 'stunned']);
  expect(
    blows(
      { S: 5, kit: ['ogre-club', 'axe'] },
      grim,
      'hit 4, hit 1, parry 1, wound 2, save 6',
    ).needed('ARM-1'),
  ).toBe(6);
});

it('iron-fist parries, with a re-roll as a pair, and bars weapons of two hands', () => {
  const rerolled = (kit, dice) => blows({}, { kit }, `hit 4, ${dice}`).last('PAR-2').rerolledBy;
  expect(rerolled(['iron-fist'], 'parry 1, wound 1')).toBeUndefined();
  expect(rerolled(['iron-fist', 'iron-fist'], 'parry 1, parry 6')).toBe('iron-fist');
  expect(duel(carries('double-handed-weapon', 'iron-fist')).warrior('Hans').hands).toEqual([
    'iron-fist',
  ]);
});

it('harpoon-crossbow has Strength 5, every other turn', () => {
  const game = shot(carries('harpoon-crossbow'), {}, 'hit 4, wound 1').endTurn().endTurn();
  expect([hits(game), game.refusal(shoot('Hans', 'Grim', 'harpoon-crossbow'))]).toEqual([
    ['Grim S5'],
    expect.stringMatching(/reloading/),
  ]);
});

it('lookout-gnoblar dodges, luck-gnoblar re-rolls and sword-gnoblar stabs at Strength 2', () => {
  expect(hits(shot({}, carries('lookout-gnoblar'), 'hit 4, lookout-gnoblar.warning 5'))).toEqual(
    [],
  );
  expect(
    attacks(duel(carries('axe', 'luck-gnoblar'), { A: 0 }).endTurn('hit 1, hit 1', 'use')),
  ).toBe(2);
  expect(hits(blows(carries('axe', 'sword-gnoblar'), {}, 'hit 1, hit 4, wound 1'))).toEqual([
    'Grim S2',
  ]);
});

it('a Gnoblar dies on 1-2 if its Ogre falls, and he has two different ones at most', () => {
  const game = blows({}, carries('sword-gnoblar'), 'hit 4, wound 4, injury 6, sword-gnoblar 2');
  expect(game.warrior('Grim').usedUp).toEqual(['sword-gnoblar']);
  expect(faults(band(LIST, [CAPTAIN, { equipment: ['luck-gnoblar', 'luck-gnoblar'] }]))).toMatch(
    /only two Gnoblars/,
  );
});

it('gnoblar-fighter takes the field, outside Rout tests, and throws sharp stuff twice', () => {
  const { battle } = duel(carries('gnoblar-fighter'), {}, { stage: 'setUp' }).step();
  expect([battle.warriors.at(-1).equipment, membersOf(battle, 0).length]).toEqual([
    ['dagger', 'sharp-stuff'],
    1,
  ]);
  const game = shot(carries('sharp-stuff'), {}, 'hit 1').order(
    shoot('Hans', 'Grim', 'sharp-stuff'),
    'hit 4, wound 1',
  );
  expect(hits(game)).toEqual(['Grim S2']);
});

it('bicker costs a Gnoblar beside another its turn on a 1', () => {
  const game = duel(knows('bicker'), FAR, { us: { Other: { west: 2 } }, stage: 'recovery' }).step(
    'bicker 1',
  );
  expect(game.refusal(move('Hans', [21, 24]))).toMatch(/bickering/);
});

it('ogre-master-of-arms holds a weapon beside a morning star', () => {
  expect(
    duel(knows('ogre-master-of-arms', carries('morning-star', 'axe'))).warrior('Hans').hands,
  ).toHaveLength(2);
});

it('crude-belch makes those who fail -1 to hit, in the first round only', () => {
  const game = duel(knows('crude-belch', { A: 0 })).endTurn('crude-belch 6 6, hit 1');
  expect([game.needed('CC-8'), game.endTurn('hit 1').needed('CC-8')]).toEqual([5, 4]);
});

it('maneater learns one Shooting or Academic skill at once', () => {
  const due = (camp) => void (camp.advances = ['m1']);
  const { roster } = play([due, rollAdvances], band(LIST, CAPTAIN), 'ADV-1 1 1', [
    'maneater',
    'haggle',
  ]);
  expect([roster.members[0].skills, faults(roster)]).toEqual([['maneater', 'haggle'], '']);
  expect(skillsFor(roster, roster.members[0]).map(({ id }) => id)).not.toContain('streetwise');
});

it('dog-of-war hires as Mercenaries do, while he lives', () => {
  const roster = band(
    LIST,
    [CAPTAIN, { skills: ['dog-of-war'] }],
    'ogre-youngblood',
    'warlock',
    'ogre-bodyguard',
  );
  expect([faults(roster), faults(band(LIST, CAPTAIN, 'warlock'))]).toEqual([
    '',
    expect.stringMatching(/will not serve/),
  ]);
  const after = play([rollForCasualties, findLeader], roster, 'SI-3 1, SI-3.units 1', [], {
    fates: { m1: OUT },
  });
  expect(after.roster.members.map(({ kind }) => kind)).toEqual([
    'ogre-youngblood',
    'ogre-bodyguard',
  ]);
});

it('ogre-bellowing-roar re-rolls a Rout test', () => {
  expect(
    shaken(knows('ogre-bellowing-roar')).step('ROUT-1 6 6, ROUT-1 1 1', 'stand').battle.result,
  ).toBeNull();
});

it('sabretusk-trained tests on the Guide’s Leadership, and stays behind without him', () => {
  const cat = knows('sabretusk-trained', { Ld: 4 });
  const game = duel(cat, FAR, { us: { Guide: { kind: 'mountain-guide', Ld: 8, west: 6 } } });
  expect(leadershipOf(game.battle, game.warrior('Hans'))).toBe(8);
  expect(duel({}, {}, { us: { Cat: cat }, stage: 'setUp' }).step().battle.warriors).toHaveLength(2);
});

it('feral-instinct lets the enemy set it on a friend', () => {
  const game = duel(knows('feral-instinct'), FAR, {
    us: { Otto: { west: 3, A: 0 } },
    stage: 'recovery',
  });
  game.step('feral-instinct 6 6, hit 4, wound 1', 'Otto');
  expect([game.asked[0].side, hits(game)]).toEqual([1, ['Otto S3']]);
});
