import { describe, expect, it } from 'vitest';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { upkeepOf } from '../../../src/mordheim/campaign/upkeep.ts';
import { afterTransfers, band, OUT, play } from '../../campaign/camp.ts';
import { blows, duel, feat, move, shoot, shot, tower, wall } from '../../support/battle.ts';
import { attacks, carries, charged, conceded, FAR, faults, hits, knows } from './kit.ts';

const CREW = band('pirates', 'pirate-captain', 'pirate-crew');
const kinds = ({ members }) => members.map(({ kind }) => kind);

describe('the press-gang', () => {
  const ours = band(
    'reikland',
    'captain',
    ['champion', { skills: ['dodge'], equipment: ['sword'] }],
    'warrior',
  );
  const pressed = (dice) => {
    const script = `SI-3 6, SI-3.units 1, ${dice}`;
    return afterTransfers(
      CREW,
      play(rollForCasualties, ours, script, ['pressed'], { enemy: CREW, fates: { m2: OUT } }),
    );
  };

  it('makes Crew of a captive whom the Captain outrolls', () => {
    const crew = pressed('press-gang.roll 3 3, press-gang.roll 3 3');
    expect([kinds(crew).at(-1), crew.members[2].profile.WS, crew.stash]).toEqual([
      'pirate-crew',
      3,
      [],
    ]);
  });

  it('makes a Swabbie of any other, who keeps his profile and skills but not his equipment', () => {
    const crew = pressed('press-gang.roll 3 3, press-gang.roll 3 4');
    expect(crew.members[2]).toMatchObject({
      kind: 'swabbie',
      profile: { WS: 4 },
      skills: ['dodge'],
    });
    expect([crew.stash, faults(crew)]).toEqual([['sword'], '']);
  });

  it('carries off a beaten enemy’s dead Henchman on 4+', () => {
    const win = (_camp, _ctx, state) => (state.outcome.reports[1].won = true);
    const script = 'SI-2 1, press-gang.roll.fallen 4, press-gang.roll 1 1, press-gang.roll 1 2';
    const played = play([win, rollForCasualties], ours, script, [], {
      enemy: CREW,
      fates: { m3: OUT },
    });
    expect(kinds(afterTransfers(CREW, played)).at(-1)).toBe('pirate-crew');
  });

  it('takes a straggler as a Swabbie, on a Leadership test', () => {
    const two = band('pirates', 'pirate-captain', 'ships-mate', 'pirate-crew');
    expect(kinds(play(explore, two, 'EXP-1 4, EXP-1 4, LOC-24 4 4', ['yes']).roster).at(-1)).toBe(
      'swabbie',
    );
  });

  it('is the only way to come by Swabbies, but for two in a one-off battle', () => {
    const roster = band(
      'pirates',
      'pirate-captain',
      ['pirate-crew', { count: 2 }],
      ['swabbie', { count: 2 }],
    );
    expect(faults(roster, { starting: true })).toMatch(/Swabbie cannot be hired/);
    expect(faults(roster, { oneOff: 500 })).toBe('');
  });
});

describe('Pirates', () => {
  it('cramped-quarters adds 20 to the upkeep of an Elf and a Dwarf together', () => {
    const total = (list, leader) => {
      const roster = band(list, leader, 'elf-ranger', 'dwarf-troll-slayer');
      return roster.members.reduce((sum, each) => sum + upkeepOf(roster, each), 0);
    };
    expect(total('pirates', 'pirate-captain') - total('reikland', 'captain')).toBe(20);
  });

  it('unwilling-hand brings on no Rout test, and is gone if he fled a lost battle', () => {
    const us = { Swab: knows('unwilling-hand', { place: 'fled' }) };
    const game = duel({ rank: 'leader' }, FAR, { us, stage: 'recovery' }).step();
    expect(conceded(game).warrior('Swab').aftermath).toEqual(['unwilling-hand.escaped']);
  });

  const onRoof = (hans, grim = FAR) =>
    duel({ at: [21.4, 24, 3], ...hans }, grim, { terrain: [tower([16, 22], [20, 28])] });

  it('expert-rigger re-rolls the test for a jump', () => {
    const game = onRoof(knows('expert-rigger')).order(
      move('Hans', [22.6, 24, 0]),
      'JUMP-2 6, JUMP-2 1',
    );
    expect(game.at('Hans')).toEqual([22.6, 24, 0]);
  });

  it('sea-legs re-rolls the test at a brink, and ignores the fall on 4+', () => {
    const game = onRoof(knows('sea-legs', { A: 0 }), { west: 0 });
    game.endTurn('hit 4, wound 4, injury 1, FALL-3 6, FALL-3 6, sea-legs 4');
    expect([game.at('Hans')[2], hits(game).length]).toEqual([0, 1]);
  });

  it('sea-shanty-singer takes an attack from one who fails a Leadership test', () => {
    const game = duel(knows('sea-shanty-singer', { A: 0 }), { A: 2 }).endTurn(
      'sea-shanty-singer 6 6, hit 1',
    );
    expect(attacks(game)).toBe(1);
  });

  it('cutlass-master parries on a match, but only near scenery', () => {
    const needed = (terrain) =>
      duel({}, knows('cutlass-master', { A: 0, kit: ['sword'] }), { terrain })
        .endTurn('hit 4, parry 6')
        .needed('PAR-2');
    expect([needed([wall([23, 24], [20, 28])]), needed([])]).toEqual([4, 5]);
  });

  it('booming-voice re-rolls one failed rally a turn', () => {
    const us = { One: { west: 2, fleeing: true }, Two: { west: 4, fleeing: true } };
    const game = duel(knows('booming-voice'), FAR, { us, stage: 'recovery' }).step(
      'REC-1 6 6, REC-1 1 1, REC-1 6 6',
    );
    expect([game.state('One'), game.state('Two')]).toEqual(['standing', 'fleeing']);
  });

  it('hardy-constitution makes a critical hit ordinary on 5+', () => {
    const game = blows(
      {},
      knows('hardy-constitution', { W: 3 }),
      'hit 4, wound 6, hardy-constitution 5',
    );
    expect(game.warrior('Grim').wounds).toBe(2);
  });

  it('swashbuckler walks out of a combat on a Leadership test', () => {
    const gap = (dice) =>
      duel(knows('swashbuckler', { A: 0 }), { A: 0 })
        .endTurn(dice, 'west')
        .gap('Hans', 'Grim');
    expect([gap('swashbuckler 3 4'), gap('swashbuckler 4 4')]).toEqual([4, 0]);
  });
});

describe('what Pirates carry', () => {
  it('boat-hook strikes first at -1 Strength', () => {
    const game = charged({}, { A: 1, I: 4, kit: ['boat-hook'] }, 'Grim hit 4, wound 1, Hans hit 1');
    expect(hits(game)).toEqual(['Hans S2']);
  });

  it('cat-o-nine-tails cracks as a whip, and gives a save', () => {
    const game = charged(carries('cat-o-nine-tails'), {}, 'hit 4 1, wound 4, save 6');
    expect([attacks(game), game.state('Grim')]).toEqual([2, 'standing']);
  });

  it('belaying-pins are weak, and suffer for moving but not for range', () => {
    const game = shot(
      { kit: ['belaying-pins'], turn: { moved: true } },
      { east: 6 },
      'hit 5, wound 5, save 6',
    );
    expect([game.needed('SHOOT-8'), hits(game)]).toEqual([5, ['Grim S2']]);
  });

  it('toughened-leathers save on 6, with a shield or without', () => {
    const needed = (...kit) => blows({}, { kit }, 'hit 4, wound 4, save 6').needed('ARM-1');
    expect([needed('toughened-leathers'), needed('toughened-leathers', 'axe', 'shield')]).toEqual([
      6, 6,
    ]);
  });

  it('compass re-rolls a losing die for the set-up', () => {
    const game = duel(carries('compass'), {}, { stage: 'setUp', options: { terrain: 'none' } });
    game.step().step().step('SKIRM-2 1, SKIRM-2 4, SKIRM-2 5', 'me', 'south');
    expect(game.asked[0].side).toBe(0);
  });

  it('hardtack gives +1 Toughness until his next turn, and on a 1 costs him a game', () => {
    const game = duel(carries('hardtack'), FAR).order(feat('Hans', 'Eat', 'charges'));
    expect(game.endTurn().endTurn().warrior('Hans').profile.T).toBe(4);
    const { profile, aftermath } = game.step('full-of-hardtack 1').warrior('Hans');
    const after = play(rollForCasualties, CREW, '', [], { fates: { m1: { aftermath } } });
    expect([profile.T, after.member('m1').gamesToMiss]).toEqual([3, 1]);
  });

  it('hook-hand is a dagger in place of a hand', () => {
    const game = blows(carries('sword', 'axe', 'hook-hand'), {}, 'hit 1, hit 4, wound 4, save 6');
    expect([attacks(game), game.warrior('Hans').hands]).toEqual([2, ['sword']]);
  });

  it('peg-leg slows him, saves on 6, and takes a leg wound on 4+', () => {
    const { profile, wounds } = blows(
      { S: 6 },
      carries('peg-leg'),
      'hit 4, wound 4, peg-leg 6',
    ).warrior('Grim');
    expect([profile.M, wounds]).toEqual([3, 1]);
    const roster = band('pirates', ['pirate-captain', { equipment: ['peg-leg'] }]);
    const after = play(rollForCasualties, roster, 'SI-3 2, SI-3.units 2, SI-3.absorbed 4', [], {
      fates: { m1: OUT },
    });
    expect(after.member('m1').profile.M).toBe(4);
  });

  it('jolly-roger spares Pirates within 12" the All Alone test, but no Swabbie', () => {
    const setting = {
      us: { Flag: { west: 11, kit: ['jolly-roger'] } },
      them: { Other: { north: 0, A: 0 } },
    };
    const tests = (kind, dice) =>
      duel({ A: 0, kind }, { A: 0 }, setting).endTurn(dice).events('ALONE-1').length;
    expect([tests('pirate-crew', ''), tests('swabbie', 'ALONE-1 1 1')]).toEqual([0, 1]);
  });

  it('parrot makes an opponent who fails a test -1 to hit', () => {
    expect(blows({}, carries('parrot'), 'parrot 6 6, hit 1').needed('CC-8')).toBe(5);
  });

  it('spy-glass finds a hidden enemy on 4+', () => {
    const game = duel(
      carries('spy-glass'),
      { at: [31, 24], hidden: true },
      { terrain: [wall([30, 30.3], [20, 28], 0.8)] },
    );
    expect(game.order(feat('Hans', 'Look', 'charges'), 'spy-glass 4').warrior('Grim').hidden).toBe(
      false,
    );
  });

  it.each([
    ['1, treasure-map.count 3', 15, 0, []],
    ['2, treasure-map.count 1 2', 30, 1, []],
    ['3, treasure-map.count 1 2', 30, 0, ['bugmans-ale']],
    ['5, treasure-map.trap 4, treasure-map.count 1 2 3', 60, 0, ['lucky-charm']],
    ['6, treasure-map.count 6', 0, 5, ['mordheim-map']],
  ])('treasure-map is followed instead of exploring: %s', (dice, gold, wyrdstone, stash) => {
    const { roster } = play(explore, { ...CREW, stash: ['treasure-map'] }, `treasure-map ${dice}`, [
      'yes',
    ]);
    expect(roster).toMatchObject({ gold, wyrdstone, stash });
  });

  it('treasure-map on a 4 lets the warband buy a rare item with no roll', () => {
    const rich = { ...CREW, gold: 10, stash: ['treasure-map'] };
    const { roster } = play(explore, rich, 'treasure-map 4, treasure-map.count 1 1', [
      'yes',
      'lucky-charm',
      'buy',
    ]);
    expect(roster).toMatchObject({ gold: 20, stash: ['lucky-charm'] });
  });
});

describe('the swivel-gun', () => {
  const gunner = (ammunition) => carries(ammunition, 'swivel-gun', 'ball-shot');

  it('slows its bearer, and a warband has one', () => {
    expect(duel(gunner('ball-shot')).warrior('Hans').profile).toMatchObject({ M: 3, I: 2 });
    const two = band('pirates', 'pirate-captain', [
      'pirate-gunner',
      { count: 2, equipment: ['swivel-gun'] },
    ]);
    expect(faults(two)).toMatch(/the most is 1/);
  });

  it('ball-shot is Strength 5 and stuns on 2', () => {
    const game = shot(gunner('ball-shot'), {}, 'hit 4, wound 2, injury 2');
    expect([hits(game), game.state('Grim')]).toEqual([['Grim S5'], 'stunned']);
  });

  it('chain-shot trips on 4+ one whom it fails to wound, and the gun must then be reloaded', () => {
    const game = shot(gunner('chain-shot'), {}, 'hit 4, wound 1, chain-shot 4');
    expect(game.state('Grim')).toBe('knockedDown');
    expect(
      game
        .endTurn()
        .endTurn()
        .refusal(shoot('Hans', 'Grim', 'ball-shot')),
    ).toMatch(/reloaded/);
    expect(conceded(game).warrior('Hans').usedUp).toEqual(['chain-shot']);
  });

  it('grape-shot also hits the D6 closest enemies within 4"', () => {
    const them = { Near: { of: 'Grim', north: 1 }, Next: { of: 'Grim', south: 3 } };
    expect(
      hits(shot(gunner('grape-shot'), {}, 'hit 4, wound 1, grape-shot 1, wound 1', { them })),
    ).toEqual(['Grim S3', 'Near S3']);
  });

  it('misfires on a 1: it bursts on a 1, and hits harder on a 6', () => {
    const misfire = (die) => shot(gunner('ball-shot'), {}, `hit 1, misfire ${die}, wound 1`);
    expect([hits(misfire(1)), hits(misfire(6))]).toEqual([['Hans S4'], ['Grim S6']]);
    expect(misfire(1).warrior('Hans').usedUp).toEqual(['swivel-gun']);
  });
});
