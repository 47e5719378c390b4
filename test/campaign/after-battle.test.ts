import { describe, expect, test } from 'vitest';
import { rollAdvances } from '../../src/mordheim/campaign/advances.ts';
import { breakCamp } from '../../src/mordheim/campaign/after-effects.ts';
import { rollForCasualties } from '../../src/mordheim/campaign/casualties.ts';
import { awardExperience } from '../../src/mordheim/campaign/experience.ts';
import { explore } from '../../src/mordheim/campaign/exploration.ts';
import { hagglerOf } from '../../src/mordheim/campaign/index.ts';
import { goToMarket } from '../../src/mordheim/campaign/market.ts';
import { seekRarities } from '../../src/mordheim/campaign/rare-items.ts';
import { payUpkeep } from '../../src/mordheim/campaign/upkeep.ts';
import { warbandOf, type Member, type Roster } from '../../src/mordheim/roster/index.ts';
import { profile } from '../../src/warhammer/profile.ts';
import { band, OUT, play, type Line, type Played } from './camp.ts';

const d66 = (roll: number): string => `SI-3 ${Math.floor(roll / 10)}, SI-3.units ${roll % 10}`;
const rich = (list: string, ...lines: Line[]): Roster => ({ ...band(list, ...lines), gold: 100 });
const SECOND_OUT = { fates: { m2: OUT } };

describe('injuries', () => {
  test('SI-3: losses add up, down to 0', () => {
    const initiativeAfter = (I: number): number => {
      const hero: Line = ['champion', { profile: profile(4, 4, 3, 3, 3, 1, I, 1, 7) }];
      const roster = band('reikland', 'captain', hero);
      return play(rollForCasualties, roster, d66(33), [], SECOND_OUT).member('m2')!.profile.I;
    };
    expect([1, 0].map(initiativeAfter)).toEqual([0, 0]);
  });
});

describe('the fighting pits', () => {
  const fight = (list: string, hero: Line, script: string, ...answers: unknown[]): Played =>
    play(rollForCasualties, band(list, hero), `${d66(65)}, ${script}`, answers, {
      fates: { m1: OUT },
    });
  const CHARGES = 'SI-6.opening 6, SI-6.opening 1';

  test('SI-6: a stupid Hero tests, and strikes no blow if he fails', () => {
    const hero: Line = ['captain', { injuries: ['PSY-10'] }];
    const script = `${CHARGES}, PSY-10 6 6, hit 6 1, hit 1, wound 5, injury 6, ${d66(22)}`;
    expect(fight('reikland', hero, script).member('m1')!.profile.M).toBe(3);
  });

  test('SI-6: a wizard casts, but nothing that would part the two', () => {
    const hero: Line = [
      'necromancer',
      { spells: ['spell-of-doom', 'wings-of-darkness', 'lure-of-chaos'] },
    ];
    const { offered } = fight('undead', hero, CHARGES);
    expect(offered).toEqual([[expect.stringMatching(/^spell-of-doom/), 'nothing']]);
    const script = `${CHARGES}, cast 6 6, spell-of-doom 6, injury 6`;
    expect(fight('undead', hero, script, offered[0]![0]).roster.gold).toBe(50);
  });

  test('SI-6: the Pit Fighter tests for fear when a Vampire charges him', () => {
    const script = `${CHARGES}, PSY-2 1 1, hit 6 1, wound 5, injury 6`;
    expect(fight('undead', ['vampire', { equipment: ['axe'] }], script).roster.gold).toBe(50);
  });
});

describe('experience', () => {
  const five = Array<Line>(5).fill(['marksman', { rank: 'hero', equipment: ['dagger', 'bow'] }]);
  const talented = (script: string, ...answers: string[]): Played =>
    play(
      [awardExperience, rollAdvances],
      band('reikland', 'captain', ...five, 'warrior'),
      `ADV-4 6 6, ${script}`,
      answers,
      { awards: [{ member: 'm7', reason: 'Survives', points: 2 }] },
    );

  test('ADV-6: with six Heroes, talent is rolled again or a Hero is dismissed for it', () => {
    const kept = talented('ADV-4 4 4', 'again');
    expect(kept.offered[0]).toEqual(['again', 'm2', 'm3', 'm4', 'm5', 'm6']);
    expect(kept.member('m7')!.rank).toBe('henchman');
    const { member, roster } = talented('ADV-1 3 4', 'm2', 'combat', 'speed', 'WS');
    expect([member('m2'), member('m7')!.rank, roster.stash]).toEqual([undefined, 'hero', ['bow']]);
  });

  test('XP-7: a warband that forfeits earns nothing as the underdog', () => {
    const earned = (forfeited: boolean): number =>
      play(awardExperience, band('reikland', 'captain'), '', [], {
        forfeited,
        enemy: [{ rating: 80 }],
      }).member('m1')!.experience - 20;
    expect([earned(false), earned(true)]).toEqual([1, 0]);
  });
});

describe('exploration', () => {
  test.each<[string, Line, Line]>([
    ['reikland', 'captain', 'elf-ranger'],
    ['dwarfs', 'noble', ['engineer', { skills: ['resource-hunter'] }]],
  ])('EXP-3: for %s, one who was put out of action still moves a die', (list, leader, seeker) => {
    const { offered } = play(explore, band(list, leader, seeker), 'EXP-1 5', ['5>6'], SECOND_OUT);
    expect(offered).toEqual([['keep', '5>4', '5>6']]);
  });

  test('LOC-46: any three go by the tunnels, though their group is larger', () => {
    const heroes = Array<Line>(3).fill('champion');
    const { roster } = play(
      explore,
      band('reikland', 'captain', ...heroes, ['warrior', { count: 5 }]),
      'EXP-1 6, EXP-1 6, EXP-1 6, EXP-1 6',
      ['m5/2', 'm1'],
    );
    const tunnellers = (now: Roster): (string | undefined)[] =>
      warbandOf(now).cards.flatMap(({ ref, rules }) => (rules.includes('catacombs') ? ref : []));
    expect(tunnellers(roster)).toEqual(['m1/0', 'm5/0', 'm5/1']);
    expect(tunnellers(play(breakCamp, roster, '').roster)).toEqual([]);
  });
});

describe('trading', () => {
  test('TRADE-2: one roll buys a brace of pistols, but only one crossbow pistol', () => {
    const seek = (item: string, answer: string): Played =>
      play(seekRarities, rich('reikland', 'captain'), 'TRADE-2 6 6', [item, answer]);
    expect(seek('pistol', 'brace').roster).toMatchObject({ gold: 70, stash: ['pistol', 'pistol'] });
    expect(seek('crossbow-pistol', 'buy').offered[1]).toEqual(['buy', 'leave']);
  });

  test('TRADE-3: a Hero haggles though he was put out of action, but not with a deep wound', () => {
    const roster = band('reikland', 'captain', ['champion', { skills: ['haggle'] }]);
    const hurt = (script: string): Played =>
      play(rollForCasualties, roster, script, [], SECOND_OUT);
    const haggler = ({ camp }: Played): Member | undefined => hagglerOf(camp);
    expect(haggler(hurt(`${d66(23)}, SI-23 4`))).toBeDefined();
    const deep = hurt(`${d66(35)}, SI-35 1`);
    expect(haggler(deep)).toBeUndefined();
    expect(haggler(play(breakCamp, deep.roster, ''))).toBeDefined();
  });

  test('VET-1: a recruit to a group pays his list’s price for his kit', () => {
    const cult = rich('possessed', 'magister', ['brethren', { equipment: ['dagger', 'bow'] }]);
    const { roster } = play(goToMarket, cult, '', [{ deal: 'reinforce', member: 'm2' }]);
    expect(roster.gold).toBe(100 - 25 - 15);
  });

  test('HIRE-2: a Troll eats Goblins only when the gold is short', () => {
    const mob = band('orcs', 'orc-boss', ['goblin', { count: 2 }], 'troll');
    const ways = (gold: number): string[] => play(payUpkeep, { ...mob, gold }, '').offered[0]!;
    expect([ways(15), ways(14)]).toEqual([
      ['pay', 'leave'],
      ['feed', 'leave'],
    ]);
  });
});
