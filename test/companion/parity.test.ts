import { describe, expect, test } from 'vitest';
import { tilesOf } from '../../src/scenarios/horrors/mine.ts';
import { keg } from '../../src/scenarios/horrors/kegs.ts';
import { advance, move as march, staged } from '../fantasy/kit.ts';
import { bearing, dungeon, HERO } from '../scenarios/gauntlet/dungeon.ts';
import { moor } from '../scenarios/eerie-downs/moor.ts';
import * as mine from '../scenarios/horrors/mine.ts';
import { duel, move } from '../support/battle.ts';
import { Twins } from './twins.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const making = (total) => [Math.ceil(total / 2), Math.floor(total / 2)];

/** Both games of a staged battle, under each seed. */
function twinsOf(id, stage, loaded = {}) {
  return SEEDS.map((seed) => new Twins(id, seed, { full: stage().battle, loaded }));
}

test.each([
  'gauntlet',
  'horrors',
  'eerie-downs',
  'skirmish',
  'wyrdstone-hunt',
  'surprise-attack',
  'breakthrough',
  'street-fight',
  'chance-encounter',
])('the set-up of %s goes the same', (id) => {
  new Twins(id, 1)
    .onScreen(({ stage }) => stage === 'moves')
    .toMoves()
    .expectSame();
});

test('DEPTHS-2, 3: the same units surge as far, and the Slayers go first', () => {
  const twins = new Twins('into-the-depths', 1).onScreen(({ stage }) => stage === 'moves');
  twins.atTable('next').atTable('next').atTable('next');
  twins.full.units.forEach(({ id, host, place }, i) => {
    if (place === 'joined' && twins.ledger.state.units[i].place !== 'joined')
      twins.atTable('join', id, { 'Which unit': host });
  });
  twins.toMoves().expectSame();
});

/** Draws whoever has come on in the full game. */
function drawnIn(twins) {
  return ({ options }) => {
    const arrived = twins.full.warriors.filter(({ place }) => place === 'table');
    return options.find(({ label }) => arrived.some(({ card }) => card.name === label)).id;
  };
}

test('BETRAY-2 to 7: the same reserves arrive in the same turns, for six rounds', () => {
  const twins = new Twins('betrayal', 2).onScreen(({ stage }) => stage === 'moves');
  const facts = { Draw: drawnIn(twins) };
  twins.toMoves(facts).expectSame();
  for (let turn = 0; turn < 12; turn++) twins.nextTurn().endTurn(facts).expectSame();
  expect(twins.events.filter(({ rule }) => rule === 'BETRAY-7').length).toBeGreaterThan(2);
});

describe('the Gauntlet', () => {
  const corridor = () =>
    dungeon({
      Hans: { at: [16, 32], ...HERO, kit: ['light-armour'] },
      Otto: { at: [16, 33.5] },
      Captain: { at: [12, 29], rank: 'leader', Ld: 9 },
    });
  const facts = { 'Who else': ['w2'], 'Is Captain within 6"': 'yes' };

  const SPRUNG_ONCE = { first: [6], later: [1] };

  /** Takes the tests of those who have fled through the traps, after the first `taken`. */
  function afterFlights(twins, taken) {
    for (const { who, inches } of twins.events
      .filter(({ rule }) => rule === 'GAUNT-2')
      .slice(taken))
      twins.atTable(`move-${Math.round(inches)}`, who);
    return twins;
  }

  test.each([2, 5, 6, 8])('GAUNT-2: a move of %i" takes the same test', (inches) => {
    for (const twins of twinsOf('gauntlet', corridor, { 'GAUNT-4': [6, 6] }))
      twins
        .order('moves', move('w1', [16 + inches, 32]))
        .atTable(`move-${inches}`, 'w1')
        .expectSame();
  });

  test.each(TOTALS)(
    'GAUNT-4 to 11: trap %i does the same to him and to a friend beside him',
    (total) => {
      // Nobody flees as far as the way out.
      const loaded = { 'GAUNT-2': SPRUNG_ONCE, 'GAUNT-4': making(total), 'GAUNT-9.flight': [1, 2] };
      for (const twins of twinsOf('gauntlet', corridor, loaded)) {
        twins.order('moves', move('w1', [18, 32])).atTable('move-2', 'w1', facts);
        afterFlights(twins, 1).expectSame();
      }
    },
  );

  test('GAUNT-11: poison puts him out of action in the same turn', () => {
    const [twins] = twinsOf('gauntlet', corridor, { 'GAUNT-2': [6], 'GAUNT-4': [6, 6] });
    twins.order('moves', move('w1', [18, 32])).atTable('move-2', 'w1');
    for (let turn = 0; turn < 6; turn++) twins.nextTurn().endTurn().expectSame();
    expect(twins.ledger.state.warriors[0].place).toBe('outOfAction');
  });

  test('GAUNT-9, REC-1: one who bolts rallies, or runs on, the same', () => {
    const loaded = {
      'GAUNT-2': SPRUNG_ONCE,
      'GAUNT-4': [4, 4],
      'GAUNT-9': [6, 6],
      'GAUNT-9.flight': [1, 1],
      'FLEE-2': [1, 1],
    };
    const pair = () => dungeon({ Hans: { at: [22, 32] }, Otto: { at: [26, 32] } });
    const alone = { 'Who else': [], 'Hans is fleeing': 'no' };
    for (const twins of twinsOf('gauntlet', pair, loaded)) {
      twins.order('moves', move('w1', [20, 32])).atTable('move-2', 'w1', alone);
      afterFlights(twins, 1).nextTurn().endTurn().nextTurn().endTurn(alone);
      afterFlights(twins, 2).expectSame();
    }
  });

  test('GAUNT-13: a trap in a fight catches both, the same', () => {
    const fight = () =>
      dungeon({ Hans: { at: [16, 32], A: 2 }, Otto: { at: [6, 32] } }, { Grim: { east: 0, A: 0 } });
    const [twins] = twinsOf('gauntlet', fight, {
      'GAUNT-13': [4],
      'GAUNT-4': [5, 5],
      'CC-8': [1, 1],
    });
    twins.onScreen(({ warriors }) => warriors[0].turn.fought);
    twins.atTable('fight', 'w1', { 'Who else': ['w3'] });
    twins.atTable('attack', 'w1', { 'Which round': 'first' }).expectSame();
  });

  test('GAUNT-16: the boulder rolls over the same warrior', () => {
    const chamber = () =>
      dungeon({ Hans: { at: [29, 32] }, Otto: { at: [31.1, 36] } }, undefined, {
        options: { specialTraps: 'true' },
      });
    // It misses its wound on Hans, and rolls south.
    const loaded = { 'GAUNT-14': [3], 'ALL-4': [257], 'WND-3': [1] };
    for (const twins of twinsOf('gauntlet', chamber, loaded)) {
      twins
        .order('moves', move('w1', [31.1, 32]))
        .atTable('take-GAUNT-20.idol', 'w1', { 'Which way': 'own' });
      twins
        .nextTurn()
        .endTurn()
        .nextTurn()
        .endTurn({ 'Roll the boulder': 'rolls', 'Who is in': ['w2'] })
        .expectSame();
    }
  });

  test('GAUNT-7: a cage takes the same blows', () => {
    const alone = () => dungeon({ Hans: { at: [16, 32], ...HERO, S: 5 } });
    for (const twins of twinsOf('gauntlet', alone, { 'GAUNT-2': [6], 'GAUNT-4': [2, 3] })) {
      twins.order('moves', move('w1', [18, 32])).atTable('move-2', 'w1');
      const bars = twins.ledger.state.markers.at(-1).id;
      twins.nextTurn().atTable(`strike-${bars}`, 'w1').endTurn().expectSame();
    }
  });

  test.each([1, 3, 5])('GAUNT-14 to 17: special trap %i does the same', (face) => {
    const chamber = () =>
      dungeon({ Hans: { at: [29, 32], ...HERO } }, undefined, {
        options: { specialTraps: 'true' },
      });
    for (const twins of twinsOf('gauntlet', chamber, { 'GAUNT-14': [face] })) {
      twins.order('moves', move('w1', [31.1, 32]));
      twins.atTable('take-GAUNT-20.idol', 'w1', { 'Which way': 'own' }).expectSame();
    }
  });

  test('GAUNT-18, 20: holding the chest wins in the same turn, with the same spoils', () => {
    const held = () =>
      bearing(
        dungeon({ Hans: { at: [32, 32] } }, undefined, { options: { treasure: 'chest' } }),
        'Hans',
      );
    for (const twins of twinsOf('gauntlet', held)) {
      for (let turn = 0; turn < 4; turn++) twins.nextTurn().endTurn().expectSame();
      expect(twins.ledger.state.result.winners).toEqual([0]);
    }
  });

  test('GAUNT-18: so does carrying it home', () => {
    const nearHome = () => bearing(dungeon({ Hans: { at: [9, 32] } }), 'Hans');
    const [twins] = twinsOf('gauntlet', nearHome, { 'GAUNT-2': [1] });
    twins
      .order('moves', move('w1', [7, 32]))
      .atTable('move-2', 'w1')
      .atTable('home', 'w1')
      .expectSame();
    expect(twins.ledger.state.result.winners).toEqual([0]);
  });
});

describe('Horrors of the Underground', () => {
  test.each(TOTALS)('HORROR-5, 6: exploring and rolling %i gives the same mine', (total) => {
    for (const twins of twinsOf('horrors', mine.explorer, { 'HORROR-6': making(total) })) {
      twins.order('moves', move('w1', [172, 144.5]));
      const drawn = `A ${tilesOf(twins.full).at(-1).kind}`;
      twins
        .atTable('explore', 'w1', {
          'Which open edge': 'north of the crossroads',
          'Draw a tile': drawn,
        })
        .expectSame();
    }
  });

  test.each([2, 3])('HORROR-10: carrying the egg on and rolling %i does the same', (face) => {
    const carrying = () => mine.bearing(mine.mine({ Hans: { at: [172, 151] } }), 'Hans');
    const [twins] = twinsOf('horrors', carrying, { 'HORROR-10': [face] });
    twins
      .order('moves', move('w1', [172, 153]))
      .atTable('carry', 'w1')
      .expectSame();
    expect(twins.ledger.state.warriors).toHaveLength(face === 2 ? 3 : 2);
  });

  test('HORROR-13 to 15: bringing the egg out wins the same spoils and experience', () => {
    const outside = () =>
      mine.bearing(
        mine.mine({ Hans: { at: [172, 174], ...HERO } }, { Grim: { at: [172, 148] } }),
        'Hans',
      );
    for (const twins of twinsOf('horrors', outside)) {
      twins
        .order('moves', move('w1', [172, 175.4]))
        .atTable('leave-HORROR-12', 'w1')
        .expectSame();
      expect(twins.ledger.state.result.winners).toEqual([0]);
    }
  });

  test('HORROR-7: digging at a cave-in goes the same', () => {
    for (const twins of twinsOf('horrors', () => mine.explorer({ S: 8, A: 3 }), {
      'HORROR-5': [1],
      'HORROR-6': [1, 1],
    })) {
      twins.order('moves', move('w1', [172, 144.5]));
      twins.atTable('explore', 'w1', {
        'Which open edge': 'north of the crossroads',
        'Draw a tile': 'A corridor',
      });
      twins.nextTurn().atTable('dig', 'w1').endTurn().expectSame();
    }
  });

  test('HORROR-8: a keg blows up the same', () => {
    const lit = () =>
      mine.lying(
        mine.mine(
          { Hans: { at: [172, 164] }, Otto: { at: [172, 146] } },
          { Grim: { at: [172, 161.5] }, Skab: { at: [172, 175] } },
        ),
        keg,
        [172, 163.2],
      );
    for (const twins of twinsOf('horrors', lit, { 'HORROR-8.wound': [5], 'HORROR-8': [4] })) {
      const feat = `torch-${twins.full.markers.at(-1).id}`;
      twins.order('shooting', { type: 'feat', who: 'w1', feat });
      twins
        .atTable('light-torch', 'w1', {
          'Who is within': ['w1', 'w3'],
          'Which tile': 'The corridor',
          'Where on the tile': 'north',
        })
        .expectSame();
    }
  });
});

describe('the Eerie Downs', () => {
  const adrift = {
    'Which way': 'own',
    'Where does': 'alone',
    'Is Hans in combat': 'no',
    'Which enemies': [],
    'Is Captain within 6"': 'no',
  };

  test('DOWNS-2 to 7: he gets lost, wanders, panics and finds his way the same', () => {
    const open = () =>
      moor({ Hans: { at: [24, 24], Ld: 5 }, Captain: { at: [4, 44], rank: 'leader' } });
    for (const twins of twinsOf('eerie-downs', open, { 'DOWNS-3': [1], 'DOWNS-3.test': [6, 6] })) {
      twins
        .order('moves', move('w1', [26, 24]))
        .atTable('set-out', 'w1', adrift)
        .expectSame();
      twins.nextTurn().endTurn(adrift).nextTurn().endTurn(adrift).expectSame();
    }
  });

  test.each([
    ['DOWNS-9', 'edge', {}, {}],
    ['DOWNS-8', 'friend', { Otto: { at: [47, 24] } }, {}],
    ['DOWNS-5', 'enemy', {}, { Grim: { at: [47, 24] } }],
  ])('%s: wandering into the %s does the same', (_, end, us, them) => {
    const near = () => moor({ Hans: { at: [44, 24] }, ...us }, { Grim: { at: [4, 4] }, ...them });
    const loaded = {
      'DOWNS-3': [1],
      'DOWNS-3.test': [6, 6],
      'DOWNS-4.distance': [6],
      'ALL-4': [1],
    };
    const [twins] = twinsOf('eerie-downs', near, loaded);
    twins
      .order('moves', move('w1', [42, 24]))
      .atTable('set-out', 'w1', { ...adrift, 'Where does': end === 'edge' ? end : 'w2' })
      .expectSame();
  });

  test('DOWNS-10, 11: an escape wins the same', () => {
    const [twins] = twinsOf('eerie-downs', () => moor({ Hans: { at: [46, 24], ...HERO } }), {
      'DOWNS-3': [2],
    });
    twins
      .order('moves', move('w1', [47.5, 24]))
      .atTable('set-out', 'w1')
      .atTable('leave-DOWNS-10', 'w1')
      .expectSame();
    expect(twins.ledger.state.result.winners).toEqual([0]);
  });
});

describe('Into the Depths', () => {
  test.each(['10 troll-slayers', '4 bulls', '3 ironguts'])(
    'DEPTHS-4, 5: %s lose the same to a chasm',
    (troops) => {
      const enemy = troops.includes('slayers') ? '3 bulls @10,6' : '10 troll-slayers @10,6';
      const brink = () =>
        staged([`${troops} @24,30`], [enemy], {
          depths: true,
          features: [['chasm', 24, 28, 12, 1.5]],
        });
      for (const dice of [
        [1, 2],
        [6, 6],
      ]) {
        for (const twins of twinsOf('into-the-depths', brink, { 'DEPTHS-4': dice }))
          twins
            .order('moves', march('u1', advance(2)))
            .atTable('chasm', 'u1')
            .expectSame();
      }
    },
  );

  test('DEPTHS-3, 6: an escape and six turns give the same victory points and result', () => {
    const corner = () =>
      staged(['10 troll-slayers @40,40'], ['4 bulls @5,43 southwest', '3 bulls @20,10'], {
        depths: true,
        side: 1,
      });
    const [twins] = twinsOf('into-the-depths', corner);
    twins
      .order('moves', march('u2', advance(6)))
      .atTable('leave', 'u2')
      .expectSame();
    while (!twins.full.result) twins.nextTurn().endTurn().expectSame();
    expect(twins.ledger.state).toMatchObject({ round: 6, result: { rule: 'FB-VP-6' } });
  });
});

describe('the quick helper', () => {
  const armed = { kit: ['sword', 'dagger', 'bow'], A: 2, S: 5, ...HERO };
  const armoured = { A: 0, kit: ['sword', 'heavy-armour', 'helmet'] };
  const others = { them: { Skab: { at: [40, 40] } } };

  test('a warrior’s attacks go as in a combat', () => {
    for (const twins of twinsOf('betrayal', () => duel(armed, armoured, others))) {
      twins.onScreen(({ warriors }) => warriors[0].turn.fought);
      twins.atTable('attack', 'w1', { Whom: 'w2', 'Which round': 'first' }).expectSame();
    }
  });

  test.each([
    [5, []],
    [15, ['far']],
  ])('a shot at %i" goes as on the screen', (east, ticks) => {
    for (const twins of twinsOf('betrayal', () =>
      duel({ ...armed, BS: 5 }, { ...armoured, east }, others),
    )) {
      twins.order('shooting', { type: 'shoot', who: 'w1', target: 'w2', weapon: 'bow' });
      twins.atTable('shoot', 'w1', { Whom: 'w2', 'Tap any': ticks }).expectSame();
    }
  });
});
