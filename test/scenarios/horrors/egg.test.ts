import { describe, expect, it } from 'vitest';
import { defineSpecialRule } from '../../../src/mordheim/battle/special.ts';
import { egg } from '../../../src/scenarios/horrors/egg.ts';
import { move, spot } from '../../support/battle.ts';
import { bearing, DRAW, explorer, lying, mine, NOTHING, toTheEdge } from './mine.ts';

defineSpecialRule({ id: 'hedge-lore', name: 'Hedge lore', explanation: '', traits: ['wizard'] });

const DEEP_IN = { Grim: { at: [172, 148] } };
const OUT = [172, 175.5];
const SOLD = 'HORROR-14.price 1';
const spoils = (game) =>
  game.battle.spoils.map(({ side, kind, name, count }) => [side, kind === 'gold' ? count : name]);

/** Hans carries the egg out of the yard. */
function carriedOut(dice, answers, hans = {}, us = {}) {
  const game = bearing(mine({ Hans: { at: [172, 173], ...hans }, ...us }, DEEP_IN), 'Hans');
  return game.order(move('Hans', OUT), dice, ...answers);
}

describe('carrying the egg', () => {
  const carrier = (hans = {}) =>
    bearing(mine({ Hans: { at: [172, 159], ...hans } }, DEEP_IN), 'Hans');

  it.each([3, 4, 5, 6])('HORROR-10 entering an explored tile is quiet on a %i', (roll) => {
    const game = carrier().order(move('Hans', [172, 163]), `HORROR-10 ${roll}`);
    expect(game.events('HORROR-10')).toMatchObject([{ who: 'Hans', outcome: 'nothing' }]);
    expect(game.at('Hans')[1]).toBe(163);
  });

  const woken = (roll, y) =>
    carrier().order(move('Hans', [172, 163]), `HORROR-10 ${roll}`, spot([172, y]));

  it.each([1, 2])(
    'HORROR-10 on a %i his opponent puts the Wyrm on that tile, and he finishes his move',
    (roll) => {
      const game = woken(roll, 166);
      expect([game.last('HORROR-10').outcome, game.asked[0].side]).toEqual(['wyrm', 1]);
      expect([game.at('Hans')[1], game.at('The Wyrm')[1]]).toEqual([163, 166]);
      expect(game.refusal(move('Hans', [172, 162]))).toMatch(/already moved/);
    },
  );

  it.each([163, 164.5])(
    'HORROR-10 if a Wyrm at %d bars his way, he has the rest of his move to go elsewhere',
    (y) => {
      const game = woken(1, y);
      expect(game.at('Hans')[1]).toBeCloseTo(160, 0);
      expect(game.last('HORROR-10.barred').ruled).toBe(true);
      expect(game.refusal(move('Hans', [172, 157.5]))).toBeUndefined();
      expect(game.refusal(move('Hans', [172, 152.5]))).toMatch(/has (7|6.9)"/);
    },
  );

  it('HORROR-10 he rolls for each tile entered, and not for moving on one', () => {
    const far = carrier({ M: 6 }).order(move('Hans', [172, 169]), 'HORROR-10 3, HORROR-10 3');
    expect(far.at('Hans')[1]).toBe(169);
    expect(
      carrier()
        .order(move('Hans', [172, 155]))
        .events('HORROR-10'),
    ).toEqual([]);
  });

  it('HORROR-10 he does not roll for a tile that he has just found, whoever explores meanwhile', () => {
    const game = bearing(explorer({}, { us: { Otto: { at: [174, 148] } } }), 'Hans');
    game.order(toTheEdge, `${DRAW.corridor}, ${NOTHING}`);
    game.order(move('Otto', [175.5, 148]), `${DRAW.corridor}, ${NOTHING}`);
    expect(game.order(move('Hans', [172, 143])).events('HORROR-10')).toEqual([]);
  });
});

describe('leaving', () => {
  const us = { Otto: { at: [172, 164] } };

  it('HORROR-12 a warrior who touches an exit marker has left', () => {
    const game = explorer({ M: 8 }, { us }).order(
      toTheEdge,
      `${DRAW.corridor}, HORROR-6 6 6`,
      'west',
    );
    expect(game.markers('door')[0].at).toEqual([170.8, 140]);
    expect(game.order(move('Hans', [171.25, 140])).state('Hans')).toBe('escaped');
  });

  it.each([[OUT], [[168.5, 173]], [[175.5, 173]]])(
    'HORROR-12 so has one at the start tile’s edge at %j, and he is no casualty',
    (edge) => {
      const game = mine({ Hans: { at: [172, 173] }, ...us }, DEEP_IN).order(move('Hans', edge));
      game.endTurn().endTurn().endTurn();
      expect([game.state('Hans'), game.asked, game.battle.result]).toEqual(['escaped', [], null]);
    },
  );

  it('HORROR-12 a warband that all leaves without the egg has routed', () => {
    const game = mine({ Hans: { at: [172, 173] } }, DEEP_IN).order(move('Hans', OUT));
    expect([game.battle.result.winners, spoils(game)]).toEqual([[1], []]);
    expect(game.last('HORROR-12.deserted').ruled).toBe(true);
  });
});

describe('the end', () => {
  it('HORROR-12 it is a draw when neither warband has anyone left who takes orders', () => {
    const wild = { rules: ['animal', 'wild'] };
    const game = mine({ Hans: { at: [172, 164], ...wild } }, { Grim: { at: [172, 148], ...wild } });
    expect(game.step().battle.result.winners).toEqual([]);
  });

  const shaken = () =>
    mine(
      { Hans: { at: [172, 164] }, Otto: { place: 'outOfAction' } },
      { Grim: { at: [172, 148], rank: 'hero' } },
      { stage: 'recovery' },
    );

  it('HORROR-13 taking the egg off the table wins', () => {
    expect(carriedOut(`HORROR-15 1, ${SOLD}`, ['sell']).battle.result.winners).toEqual([0]);
  });

  it('HORROR-13 a failed Rout test loses, and an unfound egg goes to nobody', () => {
    const game = shaken().step('ROUT-1 4 4', 'stand');
    expect([game.battle.result.winners, spoils(game)]).toEqual([[1], []]);
  });

  it.each([
    ['lying in the mine', (game) => lying(game, egg, [172, 156])],
    ['in the loser’s hands', (game) => bearing(game, 'Hans')],
  ])('HORROR-13 and HORROR-15 a rout gives the winner an egg %s, but no experience', (_, put) => {
    const game = put(shaken()).step(`ROUT-1 4 4, ${SOLD}`, 'stand', 'sell');
    expect([spoils(game), game.earned('Grim')]).toEqual([[[1, 10]], 0]);
  });

  it('HORROR-14 the egg sells for D6 x 10 gold crowns', () => {
    expect(spoils(carriedOut('HORROR-15 1, HORROR-14.price 4', ['sell']))).toEqual([[0, 40]]);
  });

  it.each([
    ['1 1', 'slime', '', []],
    ['3 4', 'slime', '', []],
    ['4 4', 'young-wyrm', 'HORROR-14.price 5', [[0, 50]]],
    ['4 6', 'young-wyrm', 'HORROR-14.price 2', [[0, 20]]],
    ['5 6', 'artefact', '', [[0, 'Lesser Artefact']]],
    ['6 6', 'artefact', '', [[0, 'Lesser Artefact']]],
  ])('HORROR-14 cracked on %s it holds "%s"', (dice, outcome, then, gains) => {
    const game = carriedOut(`HORROR-15 1, HORROR-14 ${dice}, ${then}`, ['crack']);
    expect(game.events('HORROR-14')).toMatchObject([{ side: 0, outcome }]);
    expect(spoils(game)).toEqual(gains);
  });

  it('HORROR-14 a warband with a spell-user may keep the young Wyrm as a Familiar', () => {
    const game = carriedOut('HORROR-15 1, HORROR-14 4 4', ['crack', 'keep'], {
      rules: ['hedge-lore'],
    });
    expect(spoils(game)).toEqual([[0, 'Familiar']]);
  });

  it('HORROR-15 D3+1 experience is shared among the Heroes as the player likes', () => {
    const us = { Otto: { at: [172, 164], rank: 'leader' }, Karl: { at: [172, 162], rank: 'hero' } };
    const game = carriedOut(
      `HORROR-15 6, ${SOLD}`,
      ['Karl', 'Otto', 'Karl', 'Karl', 'sell'],
      {},
      us,
    );
    expect(game.asked[0].options.map(({ label }) => label)).toEqual(['Otto', 'Karl']);
    expect(['Hans', 'Otto', 'Karl'].map((name) => game.earned(name))).toEqual([0, 1, 3]);
  });

  it('HORROR-15 a lone Hero gets it all unasked', () => {
    expect(carriedOut(`HORROR-15 1, ${SOLD}`, ['sell'], { rank: 'hero' }).earned('Hans')).toBe(2);
  });
});
