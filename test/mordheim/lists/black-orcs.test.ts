import { expect, it } from 'vitest';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { findLeader } from '../../../src/mordheim/campaign/leader.ts';
import { payUpkeep } from '../../../src/mordheim/campaign/upkeep.ts';
import { skillListsOf, skillsFor } from '../../../src/mordheim/roster/access.ts';
import { ownRules } from '../../../src/mordheim/roster/entries.ts';
import { maxSizeOf } from '../../../src/mordheim/roster/size.ts';
import { band, play } from '../../campaign/camp.ts';
import { blows, duel } from '../../support/battle.ts';
import { attacks, FAR, faults, hits, knows } from './kit.ts';

const mob = (...lines) => band('black-orcs', ...lines);
const RECOVERY = { stage: 'recovery' };

it('black-orc-hide makes light armour save on 5, and never rides', () => {
  const grim = knows('black-orc-hide', { kit: ['light-armour'] });
  expect(blows({}, grim, 'hit 4, wound 4, save 5').needed('ARM-1')).toBe(5);
  expect(faults(mob(['black-orc-boss', { equipment: ['war-boar'] }]))).toMatch(
    /may not have War boar/,
  );
  expect(faults(mob('black-orc-boss', ['young-un', { equipment: ['war-boar'] }]))).toBe('');
});

it('oi-behave adds the Strength of a slap to the quarrel, unless it floors him', () => {
  const slapped = (dice) => {
    const us = { Boss: knows('oi-behave', { rank: 'leader', west: 5 }) };
    return duel(knows('ANIM-1'), FAR, { us, ...RECOVERY }).step(`ANIM-1 1, ${dice}`, '2');
  };
  const game = slapped('wound 1, ANIM-2 1');
  expect([hits(game), game.last('ANIM-2').outcome]).toEqual([['Hans S2'], 'sulk']);
  expect(slapped('wound 5, injury 3').events('ANIM-2')).toEqual([]);
});

it('da-boss-is-dead puts a Black Orc in charge before a better Orc, and he can slap', () => {
  const veteran = mob('young-un').members[0];
  const roster = mob(['young-un', { profile: { ...veteran.profile, Ld: 9 } }], 'black-orc');
  const after = play([findLeader, doDeeds], { ...roster, leader: null }, '');
  expect([after.roster.leader, after.member('m2').gains]).toEqual(['m2', ['oi-behave']]);
});

it('proven-warrior needs Black Orc blood and 25 experience, and makes a Black Orc of him', () => {
  const offered = (kind, experience) => {
    const roster = mob([kind, { experience }]);
    return skillsFor(roster, roster.members[0]).some(({ id }) => id === 'proven-warrior');
  };
  expect([
    offered('young-un', 25),
    offered('blooded-young-un', 24),
    offered('blooded-young-un', 25),
  ]).toEqual([false, false, true]);
  const proven = { experience: 25, skills: ['proven-warrior'], equipment: ['heavy-armour'] };
  const roster = mob('black-orc-boss', ['blooded-young-un', proven]);
  expect(faults(roster)).toBe('');
  expect(ownRules(roster, roster.members[1])).toContain('black-orc-hide');
  expect(skillListsOf(roster, roster.members[1])).toContain('strength');
});

it('a Young ’Un of Black Orc blood is one of the two', () =>
  expect(faults(mob('black-orc-boss', 'young-un', 'young-un', 'blooded-young-un'))).toMatch(
    /the most is 2/,
  ));

it('savage-nutta charges the nearest enemy with an extra attack, or runs at him', () => {
  const near = duel(knows('savage-nutta'), { east: 7, A: 0 }, RECOVERY).endTurn('hit 1 1');
  expect(attacks(near)).toBe(2);
  expect(duel(knows('savage-nutta'), { east: 20 }, RECOVERY).step().gap('Hans', 'Grim')).toBe(12);
});

it('short-rations: a Troll who is not paid 20 takes 5, and counts as two', () => {
  const roster = { ...mob('black-orc-boss', 'troll'), gold: 19 };
  const after = play(payUpkeep, roster, '', ['stint']).roster;
  expect([after.gold, maxSizeOf(after)]).toEqual([14, 11]);
  expect(maxSizeOf(play(payUpkeep, { ...after, gold: 20 }, '', ['pay']).roster)).toBe(12);
});
