import { describe, expect, it } from 'vitest';
import { defineSpecialRule } from '../../src/mordheim/battle/special.ts';
import { blows, cast, charge, duel, floor, move, shoot, shot, wall } from '../support/battle.ts';

const CHARGE = charge('Hans', 'Grim');
const FEAR = { rules: ['PSY-1'] };
const FRENZY = { rules: ['PSY-5'] };
const FAR = { at: [45, 45] };
const RECOVERY = { stage: 'recovery' };

describe('fear', () => {
  it('PSY-1 it is a Leadership test, which those who cause fear never take', () => {
    const game = duel({ Ld: 5 }, { east: 4, ...FEAR }).order(CHARGE, 'PSY-3 2 3');
    expect(game.last('PSY-3')).toMatchObject({ target: 5, outcome: 'passed' });
    expect(
      duel(FEAR, { east: 4, ...FEAR })
        .order(CHARGE)
        .gap('Hans', 'Grim'),
    ).toBe(0);
  });

  it('PSY-2 a charged warrior who fails needs 6s against anyone, for that round', () => {
    const us = { Otto: { at: [25.97, 24], A: 0 } };
    const game = duel({ ...FEAR, A: 0 }, { east: 4, WS: 9 }, { us }).order(CHARGE, 'PSY-2 4 4');
    expect(game.endTurn('hit 5', ['Otto']).needed('CC-8')).toBe(6);
    expect(game.endTurn('hit 1, ALONE-1 1 1', ['Otto']).needed('CC-8')).toBe(3);
  });

  it('PSY-2 no bonus to hit helps him', () => {
    const game = duel({ ...FEAR, A: 0 }, { east: 4, kit: ['club', 'duelling-pistol'] });
    expect(
      game.order(CHARGE, 'PSY-2 4 4').endTurn('hit 5, hit 5', 'duelling-pistol').needed('CC-8'),
    ).toBe(6);
  });

  it('PSY-2 a charge that falls short frightens nobody', () => {
    const game = duel(FEAR, { east: 9 }, { options: { measuring: 'declared' } });
    expect(game.order(CHARGE).events('PSY-2')).toEqual([]);
  });

  it('PSY-3 one too afraid to charge stays put and cannot shoot, but may cast', () => {
    const game = duel({ kit: ['bow'], spells: ['death-vision'] }, { east: 4, ...FEAR });
    expect(game.order(CHARGE, 'PSY-3 4 4').at('Hans')).toEqual([20, 24, 0]);
    for (const order of [CHARGE, move('Hans', [19, 24]), shoot('Hans', 'Grim')]) {
      expect(game.refusal(order)).toMatch(/too afraid/);
    }
    expect(game.refusal(cast('Hans', 'death-vision'))).toBeUndefined();
  });

  it('PSY-4 each fearsome charger is a new test, until one is failed', () => {
    const us = { Otto: { at: [25, 28], ...FEAR }, Karl: { at: [25, 20], ...FEAR } };
    const game = duel(FEAR, { east: 4 }, { us }).order(CHARGE, 'PSY-2 1 1');
    game.order(charge('Otto', 'Grim'), 'PSY-2 6 6').order(charge('Karl', 'Grim'));
    expect(game.events('PSY-2').map(({ whom }) => whom)).toEqual(['Hans', 'Otto']);
  });
});

describe('frenzy and hatred', () => {
  it('PSY-5 a frenzied warrior must charge someone in reach, whom his player picks', () => {
    const game = duel(FRENZY, { east: 4 }, { them: { Other: { west: 8 } } });
    expect(game.until('moves', '', 'Other').gap('Hans', 'Other')).toBe(0);
    expect(duel(FRENZY, { east: 8.1 }).until('moves').at('Hans')).toEqual([20, 24, 0]);
  });

  it('PSY-6 he doubles his Attacks, and then adds one for a second weapon', () => {
    const game = blows({ ...FRENZY, A: 2, kit: ['axe', 'axe'] }, {}, 'hit 1 1 1 1 1');
    expect(game.last('CC-8').dice).toHaveLength(5);
  });

  it('PSY-7 he ignores fear and stupidity, but only with an enemy in reach', () => {
    const hans = { rules: ['PSY-5', 'PSY-10'] };
    expect(
      duel(hans, { east: 8, ...FEAR }, RECOVERY)
        .until('moves')
        .gap('Hans', 'Grim'),
    ).toBe(0);
    expect(duel(hans, { east: 9 }, RECOVERY).step('PSY-10 1 1').events('PSY-10')).toHaveLength(1);
  });

  it('PSY-8 once floored he is never frenzied again', () => {
    const game = shot({}, FRENZY, 'hit 4, wound 4, injury 1');
    game.endTurn().endTurn().endTurn().endTurn();
    expect([game.state('Grim'), game.gap('Hans', 'Grim')]).toEqual(['standing', 3]);
  });

  it('PSY-9 hatred re-rolls missed blows at the hated, in the first round only', () => {
    const hater = { rules: ['burn-the-witch'] };
    const wizard = { rules: ['necromancy'] };
    const game = blows({ ...hater, A: 2 }, wizard, 'hit 1 4, hit 2, wound 1').endTurn('hit 1 1');
    expect(game.events('CC-8').map(({ rerolled }) => rerolled)).toEqual([[1], undefined]);
    expect(blows(hater, {}, 'hit 1').last('CC-8').rerolled).toBeUndefined();
    expect(shot(hater, wizard, 'hit 1').last('SHOOT-8').rerolled).toBeUndefined();
  });
});

describe('stupidity', () => {
  const OAF = { rules: ['PSY-10'], facing: { x: 1, y: 0 } };
  const shamble = (game, dice = '') => game.until('moves', `PSY-10 6 6, PSY-12 3, ${dice}`);

  it('PSY-10 he tests at the start of each of his own turns', () => {
    const game = duel(OAF, FAR, RECOVERY).endTurn('PSY-10 4 4, PSY-12 6').endTurn();
    expect(game.step('PSY-10 3 4').refusal(move('Hans', [22, 24]))).toBeUndefined();
  });

  it('PSY-11 if he fails he neither casts nor strikes in either turn, but is still rolled against', () => {
    const game = duel({ ...OAF, spells: ['death-vision'] }, {}, RECOVERY).step('PSY-10 6 6');
    expect(game.refusal(cast('Hans', 'death-vision'))).toMatch(/stupefied/);
    game.endTurn('Grim hit 1').endTurn('Grim hit 1');
  });

  it('PSY-12 on 1-3 he shambles ahead at half speed, and on 4-6 stands still', () => {
    const game = shamble(duel({ ...OAF, kit: ['bow'] }, { north: 5 }, RECOVERY));
    expect(game.at('Hans')).toEqual([22, 24, 0]);
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/stupefied/);
    const still = duel(OAF, FAR, RECOVERY).until('moves', 'PSY-10 6 6, PSY-12 4');
    expect(still.at('Hans')).toEqual([20, 24, 0]);
    expect(still.refusal(move('Hans', [21, 24]))).toMatch(/stupefied/);
  });

  it('PSY-12 he stops 1" from an enemy or at a wall, and walks off a roof', () => {
    expect(shamble(duel(OAF, { east: 2 }, RECOVERY)).gap('Hans', 'Grim')).toBe(1);
    const walled = duel(OAF, FAR, { ...RECOVERY, terrain: [wall([21.5, 22], [20, 28])] });
    expect(shamble(walled).at('Hans')).toEqual([21, 24, 0]);
    const terrain = [floor([15, 21], [20, 28])];
    const high = duel({ ...OAF, at: [20, 24, 3] }, FAR, { ...RECOVERY, terrain });
    expect(shamble(high, 'FALL-1.hits 1, wound 1').at('Hans')[2]).toBe(0);
  });
});

describe('immunity', () => {
  it('PSY-13 he takes no test for fear or for being alone', () => {
    const them = { Other: { at: [25, 24.7], A: 0 } };
    const game = duel({ rules: ['PSY-13'], A: 0 }, { at: [25, 23.3], A: 0, ...FEAR }, { them });
    game.order({ ...CHARGE, also: 'Other' }).endTurn();
    expect(game.events().filter(({ dice }) => dice)).toEqual([]);
  });

  it('PSY-13 he has no frenzy, hatred or stupidity either', () => {
    const hans = { rules: ['PSY-13', 'PSY-5', 'PSY-10', 'burn-the-witch'] };
    const game = duel(hans, { A: 0, rules: ['necromancy'] }, RECOVERY).endTurn('hit 1');
    expect(game.last('CC-8').dice).toEqual([1]);
  });
});

describe('animosity', () => {
  const ORC = { rules: ['ANIM-1'] };
  const BRAWL = 'Hans ANIM-1 1, ANIM-2 1';
  const RUSH = 'ANIM-1 1, ANIM-2 6';
  const mob = (hans, us, grim = FAR) => duel({ ...ORC, ...hans }, grim, { ...RECOVERY, us });
  const STEP = move('Hans', [20, 25]);

  it('ANIM-1 only unengaged Henchmen roll, and only a 1 is trouble', () => {
    const us = { Boss: { north: 3, rank: 'hero', ...ORC }, Busy: { at: [44.01, 45], ...ORC } };
    expect(mob({}, us).step('Hans ANIM-1 2').refusal(STEP)).toBeUndefined();
  });

  it('ANIM-2 he fights the nearest mate for one round, and they part by 1"', () => {
    const game = mob({}, { Mate: { east: 5, ...ORC } });
    game.step(`${BRAWL}, Hans hit 1, Mate hit 1, Mate ANIM-1 2`);
    expect(game.gap('Hans', 'Mate')).toBeGreaterThanOrEqual(1);
    expect(game.gap('Hans', 'Mate')).toBeLessThan(1.3);
    expect(game.refusal(STEP)).toMatch(/quarrelling/);
  });

  it('ANIM-2 that is a charge, with whatever a charge gives him', () => {
    const game = mob({ rules: ['ANIM-1', 'pounce'] }, { Mate: { east: 5, ...ORC } });
    game.step(`${BRAWL}, Hans hit 1 1, Mate hit 1, Mate ANIM-1 2`);
    expect(game.events('CC-8')[0].dice).toHaveLength(2);
  });

  it('ANIM-2 if the nearest mate is out of reach, he goes for one who is not', () => {
    const terrain = [floor([22, 26], [22, 26])];
    const us = { High: { at: [22.3, 24, 3], ...ORC }, Mate: { west: 6, ...ORC } };
    const game = duel(ORC, FAR, { ...RECOVERY, us, terrain });
    game.step(`${BRAWL}, Hans hit 1, Mate hit 1, High ANIM-1 2, Mate ANIM-1 2`);
    expect(game.events('CC-8')[0].whom).toBe('Mate');
  });

  it('ANIM-2 with no mate in reach he shoots at one, or failing that does nothing', () => {
    const us = { Mate: { east: 10, ...ORC } };
    const archer = mob({ kit: ['bow'] }, us).step(`${BRAWL}, Hans hit 1, Mate ANIM-1 2`);
    expect(archer.last('SHOOT-8').whom).toBe('Mate');
    expect(mob({}, us).step(`${BRAWL}, Mate ANIM-1 2`).at('Hans')).toEqual([20, 24, 0]);
  });

  it('ANIM-2 he thinks better of it when an Orc Hero is the nearest friend', () => {
    const orc = defineSpecialRule({
      id: 'test-orc',
      name: 'Orc',
      explanation: '',
      traits: ['orc'],
    });
    const us = { Mate: { east: 5, ...ORC }, Boss: { west: 2, rank: 'hero', rules: [orc.id] } };
    expect(mob({}, us).step(`${BRAWL}, Mate ANIM-1 2`).at('Hans')).toEqual([20, 24, 0]);
  });

  it.each([2, 5])('ANIM-3 on a %i he does nothing but defend himself', (face) => {
    const game = mob({ kit: ['bow'] }, {}, { east: 4 }).step(`ANIM-1 1, ANIM-2 ${face}`);
    for (const order of [CHARGE, STEP, shoot('Hans', 'Grim')]) {
      expect(game.refusal(order)).toMatch(/quarrelling/);
    }
    game.endTurn().order(charge('Grim', 'Hans')).endTurn('Grim hit 1, Hans hit 1');
  });

  it('ANIM-4 on a 6 he charges the nearest enemy, or runs at him', () => {
    expect(mob({}, {}, { east: 6 }).step(RUSH).gap('Hans', 'Grim')).toBe(0);
    expect(mob({}, {}, { east: 20 }).step(RUSH).gap('Hans', 'Grim')).toBe(12);
  });

  it('ANIM-4 seeing nobody he may take an extra move, and must charge if that brings one in reach', () => {
    const terrain = [wall([22, 22.3], [23.3, 24.7])];
    const rush = (east) => duel(ORC, { east }, { ...RECOVERY, terrain }).step(RUSH, 'move');
    expect(rush(10).until('moves').gap('Hans', 'Grim')).toBe(0);
    expect(rush(20).refusal(move('Hans', [27, 24]))).toBeUndefined();
  });
});
