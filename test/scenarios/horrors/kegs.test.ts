import { describe, expect, it } from 'vitest';
import { keg } from '../../../src/scenarios/horrors/kegs.ts';
import { feat, move, shoot } from '../../support/battle.ts';
import { bearing, lying, mine } from './mine.ts';

const fire = feat('Hans', 'Shoot the keg', 'shooting');
const torch = feat('Hans', 'Put the torch', 'shooting');
const BANG = 'hit 6, HORROR-8.wound 5, HORROR-8 4';
const HOLDS = 'HORROR-8.roof 3';

/** Hans at the crossroads, a keg 9" south of him, and Grim 2.2" beyond its edge. */
function range(hans = {}, { us = {}, them = {}, kegs = [[172, 158]] } = {}) {
  const game = mine(
    { Hans: { at: [172, 149], kit: ['bow'], ...hans }, ...us },
    { Grim: { at: [172, 161] }, ...them },
  );
  return lying(game, keg, ...kegs);
}

describe('carrying kegs', () => {
  const beside = () => lying(mine({ Hans: { at: [172, 160] } }), keg, [172, 158]);

  it('HORROR-8 a warrior in contact may lift a keg, go at half speed, and set it down', () => {
    const game = beside();
    expect(game.feats('Hans')).toEqual([]);
    game
      .order(move('Hans', [172, 158.8]))
      .order(feat('Hans', 'Pick up'))
      .endTurn()
      .endTurn();
    expect(game.refusal(move('Hans', [172, 154]))).toMatch(/has 4"/);
    game.order(move('Hans', [172, 155])).order(feat('Hans', 'Set the keg down'));
    expect(game.markers('keg')).toMatchObject([{ at: [172, 155], bearer: undefined }]);
  });

  it('HORROR-8 help with one keg does not last until he lifts another', () => {
    const game = bearing(mine({ Hans: { at: [172, 160] }, Otto: { south: 0 } }), 'Hans', keg);
    game.order(feat('Hans', 'Share')).order(feat('Hans', 'Set the keg down')).endTurn().endTurn();
    game.order(feat('Hans', 'Pick up'));
    expect(game.refusal(move('Hans', [172, 155]))).toMatch(/has 4"/);
  });
});

describe('lighting kegs', () => {
  it.each([
    ['bow', 1],
    ['handgun', 1],
    ['crossbow', 0],
    ['sling', 0],
  ])('HORROR-8 only fire arrows and powder weapons can: a %s has %i way', (weapon, ways) => {
    expect(range({ kit: [weapon] }).feats('Hans', 'shooting')).toHaveLength(ways);
  });

  it.each(['hit 3', 'hit 4, HORROR-8.wound 4', 'hit 4, HORROR-8.wound 5, HORROR-8 3'])(
    'HORROR-8 it takes a hit, a wound on Toughness 4 and then a 4+, so not "%s"',
    (dice) => {
      expect(range().order(fire, dice).markers('keg')).toHaveLength(1);
    },
  );

  it('HORROR-8 a critical hit explodes it with no roll', () => {
    const game = range().order(
      fire,
      `hit 4, HORROR-8.wound 6, HORROR-8.blast 1, wound 1, ${HOLDS}`,
    );
    expect(game.markers('keg')).toEqual([]);
  });

  it('HORROR-8 a torch lights one that its bearer touches', () => {
    const game = range({ at: [172, 157.2], kit: [] });
    game.order(torch, `HORROR-8.wound 5, HORROR-8 4, HORROR-8.blast 1, wound 1, wound 1, ${HOLDS}`);
    expect(game.events('HORROR-8.caught').map(({ who }) => who)).toEqual(['Hans', 'Grim']);
  });

  it('SHOOT-10 a keg is cover, and a fire arrow that misses by 1 hits it', () => {
    const behind = (hans) => range(hans, { them: { Grim: { at: [172, 159] } } });
    expect(behind().order(shoot('Hans', 'Grim'), 'hit 3').needed('SHOOT-8')).toBe(5);
    const lit = behind().order(shoot('Hans', 'Grim'), 'hit 4, HORROR-8.wound 5, HORROR-8 3');
    expect(lit.last('HORROR-8').outcome).toBe('failed');
    const bolt = behind({ kit: ['crossbow'] }).order(shoot('Hans', 'Grim', 'crossbow'), 'hit 4');
    expect(bolt.events('HORROR-8.wound')).toEqual([]);
  });
});

describe('the blast', () => {
  const caught = (game) => game.events('HORROR-8.caught').map(({ who }) => who);

  it.each([
    [1, ['Grim']],
    [2, ['Grim', 'Ulf']],
    [6, ['Hans', 'Grim', 'Ulf']],
  ])('HORROR-8 all within D6+3" take one Strength 6 hit: a %i catches %j', (roll, names) => {
    const game = range({}, { them: { Ulf: { at: [172, 163.5] } } });
    game.order(fire, `${BANG}, HORROR-8.blast ${roll}, ${names.map(() => 'wound 1')}, ${HOLDS}`);
    expect(caught(game)).toEqual(names);
    expect(game.events('WND-3').map(({ strength }) => strength)).toEqual(names.map(() => 6));
    expect(game.events('HORROR-8')).toHaveLength(1);
  });

  it('HORROR-8 rock shields those round a corner', () => {
    const game = range({}, { them: { Ulf: { at: [169, 155.5] } }, kegs: [[172, 159.9]] });
    expect(caught(game.order(fire, `${BANG}, HORROR-8.blast 4, wound 1, ${HOLDS}`))).toEqual([
      'Grim',
    ]);
  });

  it('HORROR-8 it can set off other kegs, carried or not', () => {
    const game = bearing(
      range(
        {},
        {
          kegs: [
            [172, 158],
            [172, 166],
          ],
        },
      ),
      'Grim',
      keg,
    );
    const next = 'HORROR-8.wound 2, HORROR-8 4, HORROR-8.blast';
    const dice = `${BANG}, HORROR-8.blast 1, wound 1, ${next} 2, wound 1, ${next} 2, wound 1`;
    game.order(fire, `${dice}, ${HOLDS}, ${HOLDS}, ${HOLDS}`);
    expect([game.markers('keg'), game.warrior('Grim').profile.M]).toEqual([[], 4]);
  });

  it('HORROR-8 but not one that has been carried out of the mine', () => {
    const us = { Hans: { at: [172, 165], kit: ['bow'] }, Otto: { at: [174, 174] } };
    const game = lying(mine(us, { Grim: { at: [170, 174] } }), keg, [172, 173]);
    bearing(game, 'Otto', keg).order(move('Otto', [174, 175.5]));
    game.order(fire, `${BANG}, HORROR-8.blast 1, wound 1, ${HOLDS}`);
    expect(game.events('HORROR-8.blast')).toHaveLength(1);
  });

  it('HORROR-8 on 4+ the roof falls where the keg stood, and nobody is left inside the boulders', () => {
    const game = range({}, { them: { Grim: { at: [172.7, 158.3] } } });
    game.order(fire, `${BANG}, HORROR-8.blast 1, wound 1, HORROR-8.roof 4`);
    expect(game.markers('cave-in')).toMatchObject([{ at: [172, 158], wounds: 4 }]);
  });

  it.each([
    ['the middle of a corridor', [172.6, 164], [172, 164]],
    ['the middle of a junction', [172, 156.2], [172, 157.7]],
    ['the yard', [174, 174], [174, 174]],
  ])('HORROR-8 a fall in %s lies across the way', (_, [x, y], at) => {
    const us = { Hans: { at: [x, y + 0.8] }, Otto: { at: [172, 146] } };
    const game = lying(mine(us, { Grim: { at: [172, y - 2] } }), keg, [x, y]);
    game.order(torch, 'HORROR-8.wound 6, HORROR-8.blast 1, wound 1, wound 1, HORROR-8.roof 6');
    expect(game.markers('cave-in')).toMatchObject([{ at, heading: { x: 0 } }]);
  });

  it('HORROR-12 a blast that leaves neither warband anyone is a draw', () => {
    const dead = 'wound 2, injury 6';
    const game = range().order(fire, `${BANG}, HORROR-8.blast 6, ${dead}, ${dead}, ${HOLDS}`);
    expect(game.battle.result.winners).toEqual([]);
  });
});
