import { describe, expect, it } from 'vitest';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { resalePrice } from '../../../src/mordheim/campaign/prices.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { warbandOf } from '../../../src/mordheim/roster/index.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, duel, feat, shoot, shot, wall } from '../../support/battle.ts';
import { carries, CHARGE, charged, effects, faults } from './kit.ts';
import { hits, knows, ofList, PLATE, shaken } from './kit.ts';

const captain = (...equipment) => band('reikland', ['captain', { equipment }]);
const guidance = (item, dice = '', answers = [], fate = {}) =>
  play(doDeeds, captain(item), dice, answers, { fates: { m1: fate } }).camp.guidance;

describe('luck and foresight', () => {
  it('rabbits-foot re-rolls one failed roll in a battle, and that is remembered', () => {
    const game = duel({ kit: ['sword', 'rabbits-foot'] }, { A: 0 }, { us: { Otto: { west: 9 } } });
    game.endTurn('hit 1, hit 1', 'use').until('combat').endTurn('hit 1');
    expect(game.order({ type: 'concede', stage: 'moves' }).warrior('Hans').aftermath).toEqual([
      'rabbits-foot',
    ]);
  });

  it('rabbits-foot re-rolls an exploration die if it was not used and he searches', () => {
    const { roster } = play([doDeeds, explore], captain('rabbits-foot'), 'EXP-1 1, EXP-3 6', ['1']);
    expect(roster.wyrdstone).toBe(2);
    expect(guidance('rabbits-foot', '', [], { aftermath: ['rabbits-foot'] })).toEqual([]);
    expect(guidance('rabbits-foot', '', [], OUT)).toEqual([]);
  });

  it('wyrdstone-pendulum re-rolls an exploration die after a Leadership test', () => {
    expect(guidance('wyrdstone-pendulum', 'wyrdstone-pendulum 4 4')).toEqual(['reroll']);
    expect(guidance('wyrdstone-pendulum', 'wyrdstone-pendulum 4 5')).toEqual([]);
    expect(guidance('wyrdstone-pendulum', '', [], OUT)).toEqual([]);
  });

  it('tarot-cards move a die on a pass, and cost a game on a failure by 3', () => {
    const read = (dice, steps = [], answers = []) =>
      play([doDeeds, ...steps], captain('tarot-cards'), `tarot-cards ${dice}`, [
        'read',
        ...answers,
      ]);
    expect(read('4 4, EXP-1 5', [explore], ['5>6']).roster.wyrdstone).toBe(2);
    expect(['5 5', '5 6'].map((dice) => read(dice).member('m1').gamesToMiss)).toEqual([0, 1]);
    expect(guidance('tarot-cards', 'tarot-cards 1 1', ['read'], OUT)).toEqual(['nudge']);
  });

  it('opulent-coach gives the leader +3 to find rare items', () => {
    const roster = { ...captain('opulent-coach'), gold: 10 };
    const found = play(seekRarities, roster, 'TRADE-2 1 1', ['banner', 'buy']);
    expect(found.roster.stash).toEqual(['banner']);
  });
});

describe('armour', () => {
  it('toughened-leathers save on 6, with or without a shield', () => {
    for (const kit of [['toughened-leathers'], ['axe', 'shield', 'toughened-leathers']])
      expect(blows({}, { kit }, 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(6);
  });

  it('toughened-leathers are for any Hero, and sell for nothing', () => {
    const equipment = ['toughened-leathers'];
    expect(faults(captain(...equipment))).toBe('');
    expect(faults(band('reikland', 'captain', ['warrior', { equipment }]))).toMatch(/only Heroes/);
    expect(resalePrice(play([], captain(), '').camp, 'toughened-leathers')).toBe(0);
  });

  it('wolfcloak is +1 to the save against shooting only', () => {
    const grim = carries('light-armour', 'wolfcloak');
    expect(shot({}, grim, 'hit 4, wound 4, save 5').needed('ARM-1')).toBe(5);
    expect(blows({}, grim, 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(6);
  });

  it('wolfcloak is paid for, and then won by a Strength test', () => {
    const hunt = (face) =>
      play(seekRarities, { ...band('middenheim', 'captain'), gold: 10 }, `TRADE-2 ${face}`, [
        'wolfcloak',
        'buy',
      ]).roster;
    expect([hunt(4), hunt(5)]).toMatchObject([
      { gold: 0, stash: ['wolfcloak'] },
      { gold: 0, stash: [] },
    ]);
    const raised = (list) =>
      faults(band(list, ['captain', { equipment: ['wolfcloak'] }]), { starting: true });
    expect(raised('middenheim')).not.toMatch(/Wolfcloak/);
    expect(raised('reikland')).toMatch(/Wolfcloak/);
  });

  it('pavise is cover, halves his pace, and is a shield unless he charged', () => {
    const bearer = carries('axe', 'pavise');
    const game = shot({}, bearer, 'hit 1');
    expect([game.needed('SHOOT-8'), game.warrior('Grim').profile.M]).toEqual([5, 2]);
    expect(shot(knows('trick-shooter'), bearer, 'hit 1').needed('SHOOT-8')).toBe(4);
    expect(charged({}, bearer, 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(6);
    const charger = charged({ ...bearer, W: 2 }, { A: 1 }, 'hit 1, hit 4, wound 4');
    expect(charger.events('ARM-1')).toEqual([]);
  });
});

describe('weapons', () => {
  it('horsemans-hammer has +1 Strength, and +2 on a mounted charge', () => {
    expect(hits(charged(carries('horsemans-hammer'), {}, 'hit 4, wound 1'))).toEqual(['Grim S4']);
    const rider = knows('ride-horse', carries('horsemans-hammer', 'horse'));
    expect(hits(charged(rider, {}, 'hit 4, wound 1'))).toEqual(['Grim S5']);
  });

  it('brazier-iron has +1 Strength, and a hit leaves him burning on 5+', () => {
    const struck = (face) =>
      blows(carries('brazier-iron'), {}, `hit 4, brazier-iron ${face}, wound 1`);
    expect(hits(struck(4))).toEqual(['Grim S4']);
    expect([4, 5].map((face) => effects(struck(face), 'Grim'))).toEqual([[], ['burning']]);
  });

  it('sword-breaker parries, and then breaks the weapon on 4+', () => {
    const trapped = (face, rank) =>
      blows(
        { kit: ['axe'], rank },
        carries('sword-breaker'),
        `hit 4, parry 5, sword-breaker ${face}`,
      ).warrior('Hans');
    expect(trapped(3, 'hero').hands).toEqual(['axe']);
    expect(trapped(4, 'hero')).toMatchObject({ hands: [], usedUp: ['axe'] });
    expect(trapped(4, 'henchman')).toMatchObject({ hands: [], usedUp: [] });
  });

  it('fire-bomb is D3 hits with no save, and one on each neighbour; a 1 bursts on the thrower', () => {
    const them = { Other: { of: 'Grim', east: 0.5 } };
    const thrown = (dice) =>
      duel(carries('fire-bomb'), { ...PLATE, east: 5, W: 3 }, { them }).order(
        feat('Hans', 'Fire bomb at Grim', 'shooting'),
        dice,
      );
    const game = thrown('hit 4, fire-bomb 3, wound 4 1, wound 1');
    expect([hits(game), game.warrior('Grim').wounds]).toEqual([['Grim S4', 'Other S3'], 2]);
    expect(game.warrior('Hans').usedUp).toEqual(['fire-bomb']);
    expect(hits(thrown('hit 1, fire-bomb 1, wound 1'))).toEqual(['Hans S4']);
  });

  it('torch is taken in hand only after his dagger', () => {
    const [card] = warbandOf(captain('torch', 'dagger', 'sword')).cards;
    expect(card.equipment).toEqual(['sword', 'dagger', 'torch']);
  });
});

describe('in battle', () => {
  it('banner takes a hand, and re-rolls All Alone tests within 12"', () => {
    const setting = {
      us: { Otto: { west: 11, kit: ['sword', 'axe', 'banner'] } },
      them: { Other: { north: 0, A: 0 } },
    };
    const game = duel({ A: 0 }, { A: 0 }, setting).endTurn('ALONE-1 6 6, ALONE-1 1 1');
    expect([game.state('Hans'), game.warrior('Otto').hands]).toEqual(['standing', ['sword']]);
  });

  it('hammer-of-witches hates Skaven and Sisters, but not the Undead', () => {
    const against = (list, dice) =>
      ofList(duel(carries('sword', 'hammer-of-witches'), { A: 0 }), 1, list)
        .endTurn(dice)
        .last('CC-8').rerolledBy;
    for (const list of ['skaven', 'sisters'])
      expect(against(list, 'hit 1, hit 1')).toBe('hammer-of-witches');
    expect(against('undead', 'hit 1')).toBeUndefined();
  });

  it('war-horn gives +1 Leadership for one Rout test', () => {
    const game = shaken(carries('war-horn')).until('charges', 'ROUT-1 4 4', 'stand', 'use');
    expect([game.battle.result, game.warrior('Otto').profile.Ld]).toEqual([null, 8]);
    game.endTurn().endTurn().until('charges', 'ROUT-1 4 4', 'stand');
    expect(game.battle.result.winners).toEqual([1]);
  });

  it('war-horn may be sounded at the start of a turn', () => {
    const game = duel(carries('war-horn'), { east: 12 }).order(feat('Hans', 'Sound', 'charges'));
    expect([game.warrior('Hans').profile.Ld, game.feats('Hans', 'charges')]).toEqual([8, []]);
  });

  it('telescope adds D6" to his range, and triples the distance at which he finds the hidden', () => {
    const game = duel(carries('short-bow', 'telescope'), { east: 18 });
    expect(game.refusal(shoot('Hans', 'Grim', 'short-bow'), 'telescope 1')).toMatch(/range is 17/);
    expect(game.refusal(shoot('Hans', 'Grim', 'short-bow'), 'telescope 3')).toBeUndefined();
    const isHidden = (east) =>
      duel(
        carries('telescope'),
        { east, hidden: true },
        { terrain: [wall([28.2, 28.4], [20, 28])] },
      )
        .step()
        .warrior('Grim').hidden;
    expect([8.5, 9.5].map(isHidden)).toEqual([false, true]);
  });

  it('caltrops take D6" off a charge, once', () => {
    const charge = (face) =>
      duel({}, { ...carries('caltrops'), east: 5.5 }).order(CHARGE, `caltrops ${face}`, 'use');
    expect([2, 3].map((face) => charge(face).gap('Hans', 'Grim'))).toEqual([0, 1.5]);
    expect(charge(2).warrior('Grim').usedUp).toEqual(['caltrops']);
  });

  it('flash-powder makes a charge fail unless the charger passes an Initiative test', () => {
    const gap = (dice, answer) =>
      duel({}, { ...carries('flash-powder'), east: 6 })
        .order(CHARGE, dice, answer)
        .gap('Hans', 'Grim');
    expect([gap('flash-powder 3', 'use'), gap('flash-powder 4', 'use'), gap('', 'keep')]).toEqual([
      0, 2, 0,
    ]);
  });
});
