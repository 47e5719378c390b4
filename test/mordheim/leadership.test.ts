import { describe, expect, it } from 'vitest';
import { battle, cast, charge, duel, floor, patch, wall } from '../support/battle.ts';

const FAR = { at: [45, 45] };
const LOST = { place: 'outOfAction' };
const LEADER = { rank: 'leader', Ld: 9 };

/** A warband at the start of its turn: the named warriors, and enough plain ones to make up `size`. */
function warband(size, casualties, named = {}) {
  const specs = Object.entries(named);
  while (specs.length < size) {
    specs.push([`Man ${specs.length}`, specs.length < size - casualties ? {} : LOST]);
  }
  const us = specs.map(([name, spec], i) => [name, { at: [10 + 2 * i, 10], ...spec }]);
  return battle({ us: Object.fromEntries(us), them: { Grim: FAR }, stage: 'recovery' });
}

const tested = (game) => game.step('ROUT-1 1 1', 'stand').last('ROUT-1');

describe('rout tests', () => {
  it.each([
    [3, 12],
    [3, 9],
    [4, 13],
  ])('ROUT-1 a warband tests from %i casualties out of %i', (casualties, size) => {
    expect(
      warband(size, casualties - 1)
        .step()
        .events('ROUT-1'),
    ).toEqual([]);
    expect(tested(warband(size, casualties)).outcome).toBe('passed');
  });

  it('ROUT-1 it tests in each of its own turns', () => {
    const game = warband(4, 1).endTurn('ROUT-1 1 1', 'stand').endTurn();
    expect(game.step('ROUT-1 1 1', 'stand').events('ROUT-1')).toHaveLength(2);
  });

  it('ROUT-1 those who are only down are not casualties', () => {
    const named = { Hans: { posture: 'stunned' }, Otto: { posture: 'knockedDown' } };
    expect(warband(4, 0, named).step().events('ROUT-1')).toEqual([]);
  });

  it.each([
    [{}, 'Hans', 6],
    [{ posture: 'knockedDown' }, 'Hans', 6],
    [{ posture: 'stunned' }, 'Otto', 8],
    [LOST, 'Otto', 8],
  ])('ROUT-2 with a leader who is %j, %s takes the test', (state, who, target) => {
    const named = {
      Hans: { rank: 'leader', Ld: 6, ...state },
      Dazed: { Ld: 10, posture: 'stunned' },
      Otto: { Ld: 8 },
    };
    expect(tested(warband(8, 2, named))).toMatchObject({ who, target });
  });

  it('ROUT-3 a failure ends the game there and then, and harms nobody', () => {
    const game = warband(4, 1, { Hans: {} }).step('ROUT-1 4 4', 'stand');
    expect(game.battle.result).toMatchObject({ winners: [1], rule: 'ROUT-1' });
    expect(game.state('Hans')).toBe('standing');
  });

  it.each(['undead', 'unbreakable'])('ROUT-4 an %s leader has to roll like any other', (rule) => {
    const game = warband(4, 1, { Hans: { ...LEADER, rules: [rule] } });
    expect(game.step('ROUT-1 5 5', 'stand').battle.result.winners).toEqual([1]);
  });

  it('ROUT-5 a warband may choose to rout only once it has to test', () => {
    expect(warband(5, 1).step().asked).toEqual([]);
    const { result } = warband(4, 1).step('', 'rout').battle;
    expect(result).toMatchObject({ winners: [1], rule: 'ROUT-5' });
  });

  it('ROUT-6 Hired Swords and animals count, but a Hired Sword never takes the test', () => {
    const sword = { rank: 'hiredSword', Ld: 10 };
    expect(warband(5, 1, { Ogre: sword, Dog: { rules: ['animal'] } }).step().asked).toEqual([]);
    expect(tested(warband(4, 0, { Elf: { ...sword, ...LOST }, Ogre: sword })).target).toBe(7);
  });

  it('ROUT-7 those who fled the table count as casualties', () => {
    expect(tested(warband(4, 0, { Hans: { place: 'fled' } })).outcome).toBe('passed');
  });

  it('ROUT-8 with nobody fit to take it, the test fails', () => {
    const game = warband(2, 1, { Hans: { posture: 'stunned' } });
    expect(game.step().battle.result.winners).toEqual([1]);
  });
});

describe('leaders', () => {
  function fearTest(leader, setting = {}) {
    const us = { Chief: { west: 6, ...LEADER, ...leader }, ...setting.us };
    const game = duel({}, { east: 4, rules: ['PSY-1'] }, { ...setting, us });
    return game.order(charge('Hans', 'Grim'), 'PSY-3 6 6').needed('PSY-3');
  }

  it('LEAD-1 a warrior within 6" tests on his leader’s Leadership, in sight of him or not', () => {
    expect(fearTest({}, { terrain: [wall([17, 18], [20, 28])] })).toBe(9);
    expect(fearTest({ west: 6.1 })).toBe(7);
    expect(fearTest({ Ld: 5 })).toBe(7);
  });

  it.each([{ posture: 'knockedDown' }, { posture: 'stunned' }, { fleeing: true }, LOST])(
    'LEAD-2 a leader who is %o helps nobody, and no Hero takes his place',
    (state) => expect(fearTest(state, { us: { Hero: { north: 1, rank: 'hero', Ld: 9 } } })).toBe(7),
  );

  it('LEAD-3 a leader is no help in a contest of wills', () => {
    const them = { Chief: { east: 7, ...LEADER } };
    const game = duel({ spells: ['lure-of-chaos'] }, { east: 5 }, { them });
    game.order(cast('Hans', 'lure-of-chaos', 'Grim'), 'cast 6 6, lure-of-chaos 1, lure-of-chaos 1');
    expect(game.last('lure-of-chaos')).toMatchObject({ who: 'Grim', total: 8 });
  });
});

describe('all alone', () => {
  function outnumbered(hans = {}, setting = {}, other = {}) {
    const them = { Other: { north: 0, A: 0, ...other } };
    return duel({ A: 0, ...hans }, { A: 0 }, { them, ...setting });
  }
  const friend = (spec) => ({ us: { Otto: { west: 6, ...spec } } });
  const tests = (game) => game.events('ALONE-1').length;

  it('ALONE-1 a warrior facing two tests, unless a friend is within 6"', () => {
    expect(tests(outnumbered({}, friend({ west: 6.1 })).endTurn('ALONE-1 3 4'))).toBe(1);
    expect(tests(outnumbered({}, friend({})).endTurn())).toBe(0);
    expect(tests(duel({ A: 0 }, { A: 0 }).endTurn())).toBe(0);
  });

  it.each([{ posture: 'knockedDown' }, { posture: 'stunned' }, { fleeing: true }])(
    'ALONE-1 a friend who is %o does not count',
    (state) => {
      const game = outnumbered({}, { ...friend(state), stage: 'combat' });
      expect(tests(game.endTurn('ALONE-1 3 4'))).toBe(1);
    },
  );

  it('ALONE-2 if he fails he breaks', () => {
    const game = outnumbered().endTurn('ALONE-1 4 4, wound 1, wound 1, FLEE-1 1 1');
    expect(game.state('Hans')).toBe('fleeing');
  });

  it('ALONE-3 he tests only in his own turn, on his feet, against two who are on theirs', () => {
    expect(tests(outnumbered({}, { side: 1 }).endTurn())).toBe(0);
    expect(tests(outnumbered({ posture: 'knockedDown' }).endTurn())).toBe(0);
    expect(tests(outnumbered({}, {}, { posture: 'knockedDown' }).endTurn())).toBe(0);
  });

  it('FLEE-1 he runs 2D6" straight away from his enemies', () => {
    const game = outnumbered().endTurn('ALONE-1 6 6, wound 1, wound 1, FLEE-1 3 4');
    const aside = Math.round(70 * Math.SQRT1_2) / 10;
    expect(game.at('Hans')).toEqual([20 - aside, 24 + aside, 0]);
  });

  it('FLEE-5 if the free hits floor him he stays, and is not fleeing', () => {
    const game = outnumbered().endTurn('ALONE-1 6 6, wound 1, wound 4, injury 1');
    expect([game.at('Hans'), game.state('Hans')]).toEqual([[20, 24, 0], 'knockedDown']);
  });
});

describe('fleeing', () => {
  const RUNNER = { fleeing: true };

  it('FLEE-2 one who fails to rally runs 2D6" for the nearest edge', () => {
    const game = duel(RUNNER, FAR, { stage: 'recovery', us: { Otto: { east: 2 } } });
    expect(game.until('moves', 'REC-1 6 6, FLEE-2 2 3').at('Hans')).toEqual([15, 24, 0]);
  });

  it('FLEE-2 he goes round an enemy in his way', () => {
    const game = duel(RUNNER, { west: 3 }).until('moves', 'FLEE-2 4 4');
    expect(game.at('Hans')[0]).toBeLessThan(13);
    expect(game.state('Hans')).toBe('fleeing');
  });

  it('FLEE-3 a charger ends where the fugitive was, who runs on before any blow', () => {
    const game = duel({}, { west: 4, ...RUNNER });
    game.order(charge('Hans', 'Grim'), 'FLEE-3 1 2').endTurn();
    expect([game.at('Hans'), game.gap('Hans', 'Grim')]).toEqual([[16, 24, 0], 3]);
  });

  it('FLEE-4 at the table’s edge he is gone, but not out of action', () => {
    const game = duel({ ...RUNNER, at: [5, 24] }, FAR, { us: { Otto: { east: 9 } } });
    expect(game.until('moves', 'FLEE-2 2 3').state('Hans')).toBe('fled');
  });

  it('FLEE-5 flight is slowed by difficult ground, and jumps off nothing', () => {
    const mired = duel(RUNNER, FAR, { terrain: [patch([20, 24], 15)] });
    expect(mired.until('moves', 'FLEE-2 1 1').at('Hans')).toEqual([19, 24, 0]);
    const terrain = [floor([18, 22], [22, 26])];
    const stranded = duel({ ...RUNNER, at: [20, 24, 3] }, FAR, { terrain });
    expect(stranded.until('moves', 'FLEE-2 6 6').at('Hans')[2]).toBe(3);
  });
});
