import { describe, expect, it } from 'vitest';
import { rollAdvances } from '../../../src/mordheim/campaign/advances.ts';
import { belongingsOf } from '../../../src/mordheim/campaign/belongings.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { reviewDeal } from '../../../src/mordheim/campaign/market.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { maximumOf } from '../../../src/mordheim/roster/entries.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { battle, blows, cast, duel, strikers } from '../../support/battle.ts';
import {
  attacks,
  carries,
  caster,
  CHARGE,
  charged,
  conceded,
  effects,
  FAR,
  faults,
  hits,
  knows,
  mustered,
  shaken,
} from './kit.ts';

const RECOVERY = { stage: 'recovery' };
const kurgan = (...lines) => band('marauders-kurgan', ...lines);
const chief = (more) => ['marauder-chieftain', more];
const rich = (roster) => ({ ...roster, gold: 500 });

describe('the Eye of the Gods', () => {
  const LOST = { enemy: [{ won: true }] };

  it('eye-of-the-gods gives a winner a Mark on 12, counting those he felled', () => {
    const fates = [
      { member: 'x', place: 0, end: 'outOfAction', felledBy: { side: 0, hero: 'm1/0' } },
    ];
    const judged = (dice, ...answers) =>
      play(doDeeds, kurgan('marauder-chieftain'), dice, answers, {
        won: true,
        enemy: [{ fates }],
      }).member('m1').gains;
    expect([
      judged('eye-of-the-gods 5 5'),
      judged('eye-of-the-gods 5 6', 'mark-of-onogal'),
    ]).toEqual([undefined, ['mark-of-onogal']]);
  });

  it('eye-of-the-gods makes a Spawn of a loser on 12, counting fallen Heroes, unless there is one', () => {
    const kinds = (...more) =>
      play(
        doDeeds,
        kurgan('marauder-chieftain', 'marauder-champion', ...more),
        'eye-of-the-gods 5 6',
        [],
        { ...LOST, fates: { m2: OUT } },
      ).roster.members.map(({ kind }) => kind);
    expect([kinds(), kinds('chaos-spawn')]).toEqual(
      Array(2).fill(['marauder-champion', 'chaos-spawn']),
    );
  });

  it('eye-of-the-pantheon needs 13, or 11 with a tattooed-body', () => {
    const leads = (skills, dice) =>
      play(doDeeds, band('marauders-norse', chief({ skills })), dice, [], LOST).roster.leader;
    expect([
      leads([], 'eye-of-the-pantheon 6 6'),
      leads(['tattooed-body'], 'eye-of-the-pantheon 5 6'),
    ]).toEqual(['m1', null]);
  });

  it('offers only the Seer’s god or Chaos Undivided, and mark-of-tchar teaches a ritual at -1', () => {
    const roster = kurgan('marauder-chieftain', 'tchar-seer');
    const after = play(doDeeds, roster, 'eye-of-the-gods 6 6, ADV-2.spell 2', ['mark-of-tchar'], {
      won: true,
    });
    expect([after.offered, after.member('m1').spells]).toEqual([
      [['mark-of-tchar', 'mark-undivided']],
      ['dispel-magic'],
    ]);
    expect(caster('dance-of-the-serpent', knows('mark-of-tchar')).works().needed('MAGIC-1')).toBe(
      9,
    );
  });

  it('no warband serves two gods, has two Seers, or has Gors without Chaos Undivided', () => {
    expect(faults(kurgan(chief({ gains: ['mark-of-arkhar'] }), 'tchar-seer'))).toMatch(
      /will not serve beside/,
    );
    expect(faults(kurgan('marauder-chieftain', 'bloodfather', 'warlock'))).toMatch(
      /will not serve beside/,
    );
    expect(faults(kurgan('marauder-chieftain', 'chaos-seer', 'tchar-seer'))).toMatch(
      /the most is 1/,
    );
    expect(faults(kurgan('marauder-chieftain', 'tchar-seer', 'gor'))).toMatch(/kind Gor/);
  });
});

describe('Marks', () => {
  it('mark-undivided re-rolls the Leadership tests of those within 6"', () => {
    const us = { Chief: knows('mark-undivided', { west: 5 }) };
    expect(
      duel({}, knows('PSY-1', { east: 3 }), { us })
        .order(CHARGE, 'PSY-3 6 6, PSY-3 1 1')
        .gap('Hans', 'Grim'),
    ).toBe(0);
  });

  it('mark-of-arkhar is frenzied, and shrugs off a spell on 4+', () => {
    expect(attacks(blows(knows('mark-of-arkhar'), {}, 'hit 1 1'))).toBe(2);
    expect(
      hits(
        caster('zzap', {}, knows('mark-of-arkhar', { east: 2 })).works('Grim', 'mark-of-arkhar 4'),
      ),
    ).toEqual([]);
  });

  it('mark-of-onogal gives +1 Toughness', () =>
    expect(blows({}, knows('mark-of-onogal'), 'hit 4, wound 1').needed('WND-3')).toBe(5));

  it('mark-of-shornaal entrances whoever fails on the highest two of three dice', () => {
    const fought = (dice) => duel(knows('mark-of-shornaal', { I: 4 }), {}).endTurn(dice);
    expect(strikers(fought('mark-of-shornaal 1 3 4, hit 1, hit 1'))).toEqual(['Hans', 'Grim']);
    expect(hits(fought('mark-of-shornaal 1 4 4, wound 1'))).toEqual(['Grim S3']);
  });

  it('seer-of-arkhar gains a point for a kill, on a Leadership test', () => {
    const them = { Other: FAR };
    const game = duel(knows('seer-of-arkhar'), { A: 0 }, { them }).endTurn(
      'hit 4, wound 4, injury 6, seer-of-arkhar 3 4',
      'S',
    );
    expect(game.warrior('Hans').profile.S).toBe(4);
  });

  it('seer-of-onogal may buy a Blessing with the Mutant skill, but not the Mark of Nurgle', () => {
    const blessed = (id) =>
      faults(
        kurgan('marauder-chieftain', ['onogal-seer', { skills: ['mutant'], equipment: [id] }]),
      );
    expect([blessed('cloud-of-flies'), blessed('mark-of-nurgle')]).toEqual([
      '',
      expect.stringMatching(/may not have/),
    ]);
  });

  it('seer-of-shornaal brews ale instead of looking for a rare item', () =>
    expect(
      play(seekRarities, kurgan('shornaal-seer'), '', ['seer-of-shornaal/errand']).roster.stash,
    ).toEqual(['bugmans-ale']));
});

describe('the Condemned and the Spawn', () => {
  const rolls = 'inconsistency 6, inconsistency 1, inconsistency 5, inconsistency 5';

  it('inconsistency rolls Weapon Skill, Strength, Toughness and Attacks every turn', () =>
    expect(
      duel(knows('inconsistency', { A: 2 }), FAR, RECOVERY)
        .step(rolls)
        .warrior('Hans').profile,
    ).toMatchObject({ WS: 6, S: 1, T: 5, A: 3 }));

  it('inconsistency lets an advance fix one, even past the maximum, and the fourth lets him use equipment', () => {
    const gains = ['inconsistency.WS', 'inconsistency.T', 'inconsistency.A'];
    const roster = kurgan('marauder-chieftain', ['condemned', { gains, equipment: ['axe'] }]);
    const due = (camp) => (camp.advances = ['m2']);
    const after = play([due, rollAdvances], roster, 'ADV-1 3 3, ADV-1.pair 1, inconsistency 6', [
      'fix',
    ]);
    expect([faults(roster) === '', faults(after.roster), after.member('m2').profile.S]).toEqual([
      false,
      '',
      6,
    ]);
  });

  it('inconsistency makes a Spawn of him at 90 experience', () =>
    expect(
      play(doDeeds, kurgan('marauder-chieftain', ['condemned', { experience: 90 }]), '').roster
        .members[1].kind,
    ).toBe('chaos-spawn'));

  it('spawn-lurch goes 2D6" into a charge, and spawn-flailing makes D6+1 attacks', () => {
    const game = duel({ rules: ['spawn-lurch', 'spawn-flailing'] }, { east: 7, A: 0 });
    expect(attacks(game.endTurn('spawn-lurch 4 4, spawn-flailing 2, hit 1 1 1', 'Grim'))).toBe(3);
  });
});

describe('skills and equipment', () => {
  it('chosen-of-chaos raises the maximum, and opens the chaos-great-axe', () => {
    const armed = (skills) => kurgan(chief({ skills, equipment: ['chaos-great-axe'] }));
    const roster = armed(['chosen-of-chaos']);
    expect([faults(roster), maximumOf(roster, roster.members[0]).S]).toEqual(['', 5]);
    expect(faults(armed([]))).toMatch(/not for his kind/);
  });

  it('chaos-great-axe at Strength 5 takes 3 off the save', () => {
    const grim = carries('gromril-armour', 'shield', 'sword');
    expect(blows(carries('chaos-great-axe'), grim, 'hit 6, wound 2, save 6').needed('ARM-1')).toBe(
      6,
    );
  });

  it('sweeping-blow makes another attack after a kill', () => {
    const them = { Next: { west: 0, posture: 'stunned' }, Other: FAR };
    const game = duel(knows('sweeping-blow', carries('double-handed-weapon')), { A: 0 }, { them });
    game.endTurn('hit 4, wound 4, injury 6');
    expect(game.state('Next')).toBe('outOfAction');
  });

  it('twice-mutated and thrice-mutated each allow one more mutation', () => {
    const buys = (skills) => {
      const { camp } = play(
        [],
        rich(kurgan(chief({ skills, equipment: ['hideous', 'spines'] }))),
        '',
      );
      return (
        typeof reviewDeal(camp, { deal: 'mutate', member: 'm1', item: 'blackblood' }) === 'function'
      );
    };
    expect([
      buys(['mutant', 'twice-mutated']),
      buys(['mutant', 'twice-mutated', 'thrice-mutated']),
    ]).toEqual([false, true]);
  });

  it('heart-of-the-warrior re-rolls a Rout test', () =>
    expect(
      shaken(knows('heart-of-the-warrior')).step('ROUT-1 6 6, ROUT-1 1 1', 'stand').battle.result,
    ).toBeNull());

  it('barbed-whip cracks on a charge, and gives a Warhound within 4" one more attack', () => {
    expect(attacks(charged(carries('barbed-whip'), {}, 'hit 1 1'))).toBe(2);
    const us = { Hans: { kind: 'chaos-warhound' }, Driver: { kit: ['barbed-whip'], west: 3 } };
    expect(attacks(mustered(us, { Grim: { east: 0, A: 0 } }).endTurn('hit 1 1'))).toBe(2);
  });

  it('obsidian-sword has +1 Strength, and strikes last on a charge', () => {
    const game = charged(carries('obsidian-sword'), { A: 1 }, 'hit 1, hit 4, wound 1');
    expect([strikers(game), hits(game)]).toEqual([['Grim', 'Hans'], ['Grim S4']]);
  });

  it('chaos-armour saves on 4, lets him cast, and is never taken off', () => {
    expect(blows({}, carries('chaos-armour'), 'hit 4, wound 4, save 4').needed('ARM-1')).toBe(4);
    expect(caster('clubba', carries('chaos-armour')).refusal()).toBeUndefined();
    const roster = kurgan(chief({ equipment: ['chaos-armour'] }));
    expect(belongingsOf(roster, roster.members[0])).toEqual([]);
  });

  it('chaos-armour is found on 13 with +1 for each kill and norse-reavers, for 185 less his experience', () => {
    const awards = [{ member: 'm1', reason: 'Enemies put out of action', points: 2 }];
    const roster = rich(band('marauders-norse', 'marauder-chieftain'));
    expect(
      play(seekRarities, roster, 'TRADE-2 5 5', ['chaos-armour', 'buy'], { awards }).roster.gold,
    ).toBe(335);
  });

  it('difficult-customers is -1 to find anything but a barbed whip', () => {
    const seek = (dice, ...answers) =>
      play(seekRarities, rich(kurgan('marauder-chieftain')), dice, answers).roster.stash;
    expect([seek('TRADE-2 3 3', 'lucky-charm'), seek('TRADE-2 4 5', 'barbed-whip', 'buy')]).toEqual(
      [[], ['barbed-whip']],
    );
  });

  it('affinity-with-horses buys a warhorse for 40, and born-in-the-saddle lets a new Hero ride it', () => {
    const hung = (...lines) => rich(band('marauders-hung', 'marauder-chieftain', ...lines));
    expect(play(seekRarities, hung(), 'TRADE-2 6 6', ['warhorse', 'buy']).roster.gold).toBe(460);
    expect(play(doDeeds, hung(['marauder', { rank: 'hero' }]), '').member('m2').gains).toEqual([
      'ride-warhorse',
    ]);
  });
});

describe('tchar-rituals', () => {
  const seer = (spells, dice, answers, them = { Grim: FAR }) =>
    mustered(
      { Hans: { rules: ['tchar-rituals', 'seer-of-tchar'], rank: 'hero', spells } },
      them,
      dice,
      ...answers,
    );
  const aged = (experience, more = {}) => ({ card: { experience }, ...more });

  it('seer-of-tchar rolls one ritual and picks another', () =>
    expect(seer([], 'MAGIC-9 2', ['slave-to-chaos']).warrior('Hans').spells).toEqual([
      'dispel-magic',
      'slave-to-chaos',
    ]));

  it('tchars-blessing gives up casting for D3 experience', () => {
    const game = seer(['tchars-blessing', 'tchars-reward'], '', ['pray']);
    expect(game.refusal(cast('Hans', 'tchars-reward'))).toMatch(/meditating/);
    expect(conceded(game, 'tchars-blessing 6').earned('Hans')).toBe(3);
  });

  it('foresight keeps a Hero from the battle on 10, unless he is a caster', () => {
    const left = (rules, dice) => {
      const us = { Hans: { rules: ['seer-of-tchar'], spells: ['foresight'] } };
      const them = { Grim: { rank: 'hero', rules, spells: ['zzap'] }, Lad: {} };
      return battle({ us, them, stage: 'setUp' }).step(`foresight ${dice}`).battle.warriors.length;
    };
    expect([left([], '5 5'), left([], '4 5'), left(['waaagh-magic'], '5 5')]).toEqual([2, 3, 3]);
  });

  it('dispel-magic ends a spell in force', () => {
    const game = duel({ spells: ['clubba'] }, { east: 9, spells: ['dispel-magic'] })
      .order(cast('Hans', 'clubba'), 'cast 6 6')
      .endTurn();
    expect(effects(game.order(cast('Grim', 'dispel-magic'), 'cast 3 4'))).toEqual([]);
  });

  it('wrath-of-the-great-eagle hits the less experienced at the difference', () => {
    const struck = (his) =>
      hits(
        caster('wrath-of-the-great-eagle', aged(8), aged(his, { east: 2 })).works(
          'Grim',
          'wound 1',
        ),
      );
    expect([struck(2), struck(20)]).toEqual([['Grim S6'], ['Hans S10']]);
  });

  it('tchars-reward gives +1 for each 10 experience', () =>
    expect(
      caster('tchars-reward', aged(25)).works(undefined, '', 'T', 'S').warrior('Hans').profile,
    ).toMatchObject({ S: 4, T: 4 }));

  it('slave-to-chaos makes a Horror of a Henchman who dies, whose fire-of-tzeentch hits on 6+', () => {
    const { works } = caster('slave-to-chaos', {}, { east: 2 }, { them: { Other: { east: 8 } } });
    const game = works('Grim', 'wound 5, injury 6, claimed 2');
    expect([game.state('Horror (Grim)'), game.warrior('Grim').aftermath]).toEqual([
      'standing',
      ['claimed.dead'],
    ]);
    game
      .endTurn()
      .endTurn('ROUT-1 1 1', 'stand')
      .until('shooting', 'fire-of-tzeentch 3 3, wound 1');
    expect(hits(game).at(-1)).toBe('Other S1');
  });

  it('a Hero who was claimed and lived re-rolls Dead', () => {
    const fates = { m1: { ...OUT, aftermath: ['claimed.hero'] } };
    const dice = 'SI-3 1, SI-3.units 1, SI-3 4, SI-3.units 1';
    expect(
      play(rollForCasualties, kurgan('marauder-chieftain'), dice, [], { fates }).member('m1'),
    ).toBeDefined();
  });
});

it('onogal-rituals: touch-of-onogal makes a Plague Bearer of a Hero whom he kills, on 11-15', () => {
  const { works } = caster(
    'touch-of-onogal',
    {},
    { east: 0, A: 0, rank: 'hero' },
    { them: { Other: FAR } },
  );
  const game = works('Grim').endTurn('hit 4, wound 4, injury 6, claimed 1, claimed.units 5');
  expect(game.warrior('Plague Bearer (Grim)')).toMatchObject({ side: 0, place: 'table' });
});

describe('shornaal-rituals', () => {
  it('delicious-suffering floors those within 3" who fail a Leadership test', () =>
    expect(
      caster('delicious-suffering').works(undefined, 'delicious-suffering 4 4').state('Grim'),
    ).toBe('knockedDown'));

  it('dance-of-the-serpent is -1 to hit him', () =>
    expect(
      caster('dance-of-the-serpent', { A: 0 }, { east: 0 }).works().endTurn('hit 4').needed('CC-8'),
    ).toBe(5));

  it('endless-torment rolls for injury at -1 after each recovery, while the caster does nothing', () => {
    const game = caster('endless-torment', {}, { east: 7 })
      .works('Grim')
      .endTurn()
      .endTurn('injury 5');
    expect(game.state('Grim')).toBe('stunned');
    expect(game.refusal(CHARGE, '', 'hold')).toMatch(/rapt/);
    expect(effects(game.step('', 'stop'), 'Grim')).toEqual([]);
  });

  it('mystify has him strike last until he passes a Leadership test', () => {
    const game = caster('mystify', {}, { east: 0, I: 9 }).works('Grim').endTurn('hit 1, hit 1');
    expect(strikers(game)).toEqual(['Hans', 'Grim']);
    expect(effects(game.step('mystify 3 4'), 'Grim')).toEqual([]);
  });

  it('thousand-voices takes D3+1 Leadership', () =>
    expect(
      caster('thousand-voices').works('Grim', 'thousand-voices.loss 6').warrior('Grim').profile.Ld,
    ).toBe(3));

  it('shornaals-temptation commands whoever fails a Leadership test, until he passes one', () => {
    const { works } = caster('shornaals-temptation', {}, { east: 4 }, { them: { Other: FAR } });
    const game = works('Grim', 'shornaals-temptation 4 4');
    expect(game.warrior('Grim').side).toBe(0);
    expect(game.endTurn().step('shornaals-temptation 3 4').warrior('Grim').side).toBe(1);
  });
});
