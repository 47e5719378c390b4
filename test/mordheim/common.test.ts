import { describe, expect, it } from 'vitest';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { betrayal } from '../../src/scenarios/betrayal/index.ts';
import { skirmish } from '../../src/scenarios/skirmish/index.ts';
import { battle, charge, duel, shoot } from '../support/battle.ts';

const FAR = { at: [45, 45] };
const LOST = { place: 'outOfAction' };

function earned(game) {
  const points = experienceOf(game.battle).map(({ name, awards }) => [
    name,
    awards.map(({ points, pending }) => (pending ? 'pending' : points)),
  ]);
  return Object.fromEntries(points);
}

describe('before the battle', () => {
  it.each([
    [1, ['Otto', 'Grim']],
    [2, ['Hans', 'Otto', 'Grim']],
  ])('PRE-2 an old wound is tried before anything is placed: %i', (face, names) => {
    const us = { Hans: { rules: ['PRE-2'] }, Otto: {} };
    const game = battle({ us, them: { Grim: {} }, stage: 'setUp' }).step(`PRE-2 ${face}`);
    expect(game.battle.warriors.map(({ card }) => card.name)).toEqual(names);
    expect(game.battle.table.pieces).toEqual([]);
  });

  it('PRE-2 ROUT-6 one who misses the battle is no part of his warband’s size', () => {
    const us = { Hans: { rules: ['PRE-2'] }, Otto: {} };
    const game = battle({ us, them: { Grim: {} }, stage: 'setUp' }).step('PRE-2 1');
    expect(game.scenario.scene(game.battle).standings[0].meters[0]).toMatchObject({
      value: 0,
      of: 1,
    });
  });
});

describe('every Mordheim scenario', () => {
  it('ALL-1 experience is for surviving, for leading the winners, and for a Hero’s victims', () => {
    const us = {
      Hero: { at: [30, 24], rank: 'hero' },
      A: { at: [10, 24], group: 'Guards' },
      B: { group: 'Guards', ...LOST },
    };
    const stunned = { posture: 'stunned' };
    const them = {
      One: { at: [30.98, 24], ...stunned },
      Two: { at: [10.98, 24], group: 'Mob', ...stunned },
    };
    const game = duel({ rank: 'leader' }, { rank: 'leader', ...stunned }, { us, them }).endTurn();
    expect(earned(game)).toEqual({
      Hans: [1, 1, 1],
      Hero: [1, 1],
      Guards: [1],
      Grim: ['pending'],
      One: ['pending'],
      Mob: ['pending'],
    });
  });

  it('ALL-1 a friend shot by mistake earns nothing', () => {
    const game = duel(
      { rank: 'hero', kit: ['bow'] },
      { east: 6 },
      { us: { Otto: { at: [25, 24.45] } } },
    );
    expect(earned(game.order(shoot('Hans', 'Grim'), 'hit 4, wound 4, injury 6')).Hans).toEqual([1]);
  });

  it.each([skirmish, betrayal])(
    'ALL-5 $id lets players measure unless they choose not to',
    ({ options }) => {
      expect(options.find(({ key }) => key === 'measuring').values).toEqual(['free', 'declared']);
    },
  );

  it('ALL-5 with measuring declared, a hopeless charge or shot is not warned against', () => {
    const apart = (measuring) => duel({ kit: ['pistol'] }, { east: 9 }, { options: { measuring } });
    const SHOT = shoot('Hans', 'Grim', 'pistol');
    expect(apart('free').refusal(SHOT)).toMatch(/9" away/);
    expect(apart('declared').order(SHOT).events('SHOOT-7')).toHaveLength(1);
    expect(apart('declared').order(charge('Hans', 'Grim')).events('CHG-5')).toHaveLength(1);
  });

  it('ALL-6 a draw needs every player’s consent', () => {
    const offered = (answer) => duel({}, FAR).order({ type: 'offerDraw' }, '', answer);
    expect(offered('decline').battle.result).toBeNull();
    expect(offered('accept').battle.result.winners).toEqual([]);
    expect(offered('accept').asked[0].side).toBe(1);
  });

  it('ALL-7 bases are 25 mm across, or 40 mm if Large, and a man is 1.2" tall', () => {
    const [man, ogre] = duel({}, { rules: ['LARGE-1'] }).battle.warriors;
    expect(2 * man.radius * 25.4).toBeCloseTo(25);
    expect(2 * ogre.radius * 25.4).toBeCloseTo(40);
    expect(man.height).toBe(1.2);
  });
});
