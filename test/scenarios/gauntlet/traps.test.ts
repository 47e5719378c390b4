import { describe, expect, it } from 'vitest';
import { experienceOf } from '../../../src/mordheim/battle/experience.ts';
import { charge, feat, move, shoot, spot } from '../../support/battle.ts';
import { bearing, dungeon, HERO, sprung, TRAP } from './dungeon.ts';

const nextTurn = (game, dice = '') => game.endTurn(dice).endTurn();
const isInPit = (game, name) => game.at(name)[2] < 0;
const climb = feat('Hans', 'Try to climb');
const RIM = spot([18.4, 32]);
const HOLDS = 'wound 1';

describe('the ball and the arrows', () => {
  it('GAUNT-5 passing an Initiative test avoids the ball; failing is one Strength 5 hit', () => {
    expect(sprung(`${TRAP.ball}, GAUNT-5 3`).events('WND-3')).toEqual([]);
    const game = sprung(`${TRAP.ball}, GAUNT-5 4, wound 2, injury 3`);
    expect([game.last('WND-3').strength, game.state('Hans')]).toEqual([5, 'stunned']);
  });

  it('GAUNT-8 one bolt hits on 5+, at Strength 3', () => {
    expect(sprung(`${TRAP.arrows}, GAUNT-8 4`).events('WND-3')).toEqual([]);
    expect(sprung(`${TRAP.arrows}, GAUNT-8 5, wound 3`).last('WND-3').strength).toBe(3);
  });

  it('GAUNT-8 the option looses D3 bolts', () => {
    const dice = `${TRAP.arrows}, GAUNT-8.count 5, GAUNT-8 4 5 6, wound 1 1`;
    const game = sprung(dice, {}, { options: { bolts: 'D3' } });
    expect(game.events('GAUNT-8')).toMatchObject([{ successes: 2 }]);
  });
});

describe('the pit', () => {
  const fallen = (hans = {}, setting = {}) => sprung(`${TRAP.pit}, wound 1`, hans, setting);

  it('GAUNT-6 he falls in for a Strength 3 hit, and cannot get out that turn', () => {
    const game = fallen();
    expect([isInPit(game, 'Hans'), game.last('WND-3').strength]).toEqual([true, 3]);
    expect(game.feats('Hans')).toEqual([]);
  });

  it('GAUNT-6 anyone half over it tests Strength, and steps to the rim or falls too', () => {
    const us = { Otto: { at: [16, 30.1] }, Karl: { at: [16, 34.1] } };
    const them = { Grim: { at: [14.5, 32], S: 4 } };
    const dice = `${TRAP.pit}, Otto GAUNT-6.edge 4, Grim GAUNT-6.edge 4, wound 1, wound 1`;
    const game = sprung(dice, {}, { us, them });
    expect(isInPit(game, 'Otto')).toBe(true);
    expect(game.at('Grim')).toEqual([13.4, 32, 0]);
    expect(game.at('Karl')).toEqual([16, 34.1, 0]);
  });

  it('GAUNT-6 a failed Strength test keeps him there for the turn', () => {
    const game = nextTurn(fallen());
    expect(game.refusal(move('Hans', [19, 32]))).toMatch(/in a pit/);
    game.order(climb, 'GAUNT-6.climb 4');
    expect([isInPit(game, 'Hans'), game.feats('Hans')]).toEqual([true, []]);
  });

  it.each([
    ['on his feet', 'wound 1'],
    ['knocked down', 'wound 4, injury 1'],
  ])('GAUNT-6 one who landed %s climbs out where he likes, with half a move', (_, harm) => {
    const game = nextTurn(sprung(`${TRAP.pit}, ${harm}`)).order(climb, 'GAUNT-6.climb 3', RIM);
    expect(game.at('Hans')).toEqual([18.4, 32, 0]);
    expect(game.refusal(move('Hans', [20.5, 32]))).toMatch(/has 2"/);
    expect(game.order(move('Hans', [20.3, 32]), 'GAUNT-2 1').at('Hans')).toEqual([20.3, 32, 0]);
  });

  it('GAUNT-6 he can be seen and shot, and shoots back', () => {
    const bow = { kit: ['bow'] };
    const game = fallen(bow, { them: { Grim: { at: [22, 32], ...bow } } }).endTurn();
    expect(game.order(shoot('Grim', 'Hans'), 'hit 1').needed('SHOOT-8')).toBe(4);
    expect(game.endTurn().refusal(shoot('Hans', 'Grim'))).toBeUndefined();
  });

  it('GAUNT-6 he is charged and fought from the rim, and cannot climb out of the fight', () => {
    const game = fallen({}, { them: { Grim: { at: [26.4, 32] } } }).endTurn();
    expect(game.refusal(move('Grim', [18.45, 32]))).toMatch(/Only a charge/);
    game.order(charge('Grim', 'Hans'), 'GAUNT-2 1');
    expect(game.at('Grim')).toEqual([18.5, 32, 0]);
    game.endTurn('Grim GAUNT-13 1, Hans GAUNT-13 1, Grim hit 1, Hans hit 1');
    expect([isInPit(game, 'Hans'), game.feats('Hans')]).toEqual([true, []]);
  });

  it('GAUNT-6 a bearer in a pit is no safer, and drops the treasure on the floor', () => {
    const game = bearing(fallen({}, { them: { Grim: { at: [21, 32] } } }), 'Hans').endTurn();
    game.order(charge('Grim', 'Hans'), 'GAUNT-2 1');
    game.endTurn('GAUNT-13 1, GAUNT-13 1, Grim hit 4, wound 4, injury 5');
    expect(game.markers('idol')).toMatchObject([{ bearer: undefined, at: [16, 32] }]);
  });

  it('GAUNT-6 one who is snared as well must be cut free before he climbs', () => {
    const game = sprung(TRAP.snare, {}, { us: { Otto: { at: [16, 30.5] } } });
    const dice = `GAUNT-2 6, ${TRAP.pit}, Hans GAUNT-6.edge 6, wound 1, wound 1`;
    expect(nextTurn(game.order(move('Otto', [18, 30.5]), dice)).feats('Hans')).toEqual([]);
  });

  it('GAUNT-6 the pit stays, and others cross it at half speed without falling', () => {
    const game = fallen({}, { us: { Otto: { at: [13, 32] } } });
    expect(game.refusal(move('Otto', [18.5, 32]))).toMatch(/9.5"/);
    expect(game.order(move('Otto', [16, 32]), 'GAUNT-2 1').at('Otto')).toEqual([16, 32, 0]);
  });

  it('GAUNT-6 one who falls out of a cage into a pit leaves the cage behind', () => {
    const game = sprung(TRAP.cage, {}, { us: { Otto: { at: [16, 30.5] } } });
    const dice = `GAUNT-2 6, ${TRAP.pit}, Hans GAUNT-6.edge 6, wound 1, wound 1`;
    game.order(move('Otto', [18, 30.5]), dice);
    expect([isInPit(game, 'Hans'), game.markers('cage')]).toEqual([true, []]);
  });
});

describe('the cage', () => {
  const them = { Grim: { at: [20, 32], kit: ['bow', 'axe'] } };

  it('GAUNT-7 he cannot move, but may shoot and is in cover', () => {
    const game = sprung(TRAP.cage, { kit: ['bow', 'axe'] }, { them }).endTurn(HOLDS);
    expect(game.order(shoot('Grim', 'Hans'), 'hit 1').needed('SHOOT-8')).toBe(5);
    game.endTurn();
    expect(game.refusal(charge('Hans', 'Grim'))).toMatch(/caged/);
    expect(game.refusal(move('Hans', [15, 32]))).toMatch(/caged/);
    expect(game.order(shoot('Hans', 'Grim'), 'hit 1').needed('SHOOT-8')).toBe(4);
  });

  it('GAUNT-7 an enemy outside is +1 to hit him, and he is -1 in return', () => {
    const game = sprung(TRAP.cage, {}, { them }).endTurn(HOLDS);
    game.order(charge('Grim', 'Hans'), 'GAUNT-2 1');
    game.endTurn('GAUNT-13 1, GAUNT-13 1, Grim hit 2, Hans hit 4');
    expect(game.events('CC-8').map(({ modifier }) => modifier)).toEqual([1, -1]);
  });

  it('GAUNT-7 blows hit it with no roll; it has Toughness 4, a 5+ save and one Wound', () => {
    const game = sprung(TRAP.cage).endTurn('wound 4').endTurn();
    game.endTurn('wound 5, save 5').endTurn();
    expect(game.markers('cage')).toHaveLength(1);
    game.endTurn('wound 6, save 4').endTurn();
    expect(game.markers('cage')).toEqual([]);
    expect(game.refusal(move('Hans', [18, 32]))).toBeUndefined();
  });

  it('GAUNT-7 a friend who touches it attacks it too', () => {
    const game = sprung(TRAP.cage, {}, { us: { Otto: { north: 0 }, Karl: { south: 0.5 } } });
    game.endTurn('Hans wound 1, Otto wound 5, save 1');
    expect(game.markers('cage')).toEqual([]);
  });

  it('GAUNT-7 one who wants its cover need not attack it', () => {
    expect(sprung(TRAP.cage).feats('Hans')).toEqual([]);
    const game = sprung(TRAP.cage, {}, { them }).order(feat('Hans', 'Leave his cage alone'));
    expect(nextTurn(nextTurn(game)).feats('Hans')).toEqual(['Attack his cage']);
  });

  it.each([
    ['Hans', 'Attack his cage', 'Grim hit 1, Hans wound 5, save 1'],
    ['Grim', 'Attack the cage of Hans', 'Hans hit 1, Grim wound 5, save 1'],
  ])('GAUNT-7 in a fight, %s may attack it in place of his enemy', (who, label, dice) => {
    const TESTS = 'GAUNT-13 1, GAUNT-13 1';
    const game = sprung(TRAP.cage, {}, { them }).endTurn(HOLDS);
    game.order(charge('Grim', 'Hans'), 'GAUNT-2 1');
    if (who === 'Hans') game.endTurn(`${TESTS}, Grim hit 1, Hans hit 1`);
    game.order(feat(who, label)).endTurn(`${TESTS}, ${dice}`);
    expect(game.markers('cage')).toEqual([]);
  });
});

describe('terror', () => {
  it('GAUNT-9 he and all within 2" test Leadership, unless immune to psychology', () => {
    const us = {
      Otto: { north: 2 },
      Karl: { south: 2.1 },
      Rolf: { west: 1, rules: ['PSY-13'] },
    };
    const dice = `${TRAP.terror}, Hans GAUNT-9 3 4, Otto GAUNT-9 3 4`;
    expect(sprung(dice, {}, { us }).at('Hans')).toEqual([18, 32, 0]);
  });

  it('GAUNT-9 each who fails flees 2D6" towards his own zone, and may rally later', () => {
    const them = { Grim: { at: [18, 33.5] } };
    const dice =
      'Hans GAUNT-9 4 4, Grim GAUNT-9 4 4, GAUNT-9.flight 2 3, GAUNT-2 1, GAUNT-9.flight 3 3, GAUNT-2 1';
    const game = sprung(`${TRAP.terror}, ${dice}`, {}, { them });
    expect([game.at('Hans'), game.at('Grim')]).toEqual([
      [11, 32, 0],
      [24, 33.5, 0],
    ]);
    game.endTurn().endTurn('REC-1 3 4');
    expect([game.state('Hans'), game.state('Grim')]).toEqual(['fleeing', 'standing']);
  });

  it.each([TRAP.cage, TRAP.snare])('GAUNT-9 one who is held fast stays put: %s', (trap) => {
    const game = sprung(trap, {}, { us: { Otto: { north: 1 } } });
    game.order(move('Otto', [18, 30]), `GAUNT-2 6, ${TRAP.terror}, Otto GAUNT-9 1 1`);
    expect([game.state('Hans'), game.at('Hans')]).toEqual(['standing', [16, 32, 0]]);
  });

  it('GAUNT-9 a bearer drops the treasure before he flees', () => {
    const game = bearing(dungeon({ Hans: { at: [12, 32] } }), 'Hans');
    const dice = `GAUNT-2 6, ${TRAP.terror}, GAUNT-9 6 6, GAUNT-9.flight 3 3, GAUNT-2 1`;
    game.order(move('Hans', [10, 32]), dice);
    expect(game.markers('idol')).toMatchObject([{ bearer: undefined, at: [12, 32] }]);
    expect([game.at('Hans')[0], game.battle.result]).toEqual([6, null]);
  });
});

describe('the snare', () => {
  it('GAUNT-10 he is held until a friend in contact gives up a Movement phase, with no test', () => {
    const game = nextTurn(sprung(TRAP.snare, {}, { us: { Otto: { north: 0 } } }));
    expect(game.refusal(move('Hans', [18, 32]))).toMatch(/snared/);
    game.order(feat('Otto', 'Cut Hans free'));
    expect(game.refusal(move('Otto', [18, 30]))).toMatch(/freeing/);
    expect(game.refusal(move('Hans', [18, 32]))).toMatch(/cut free/);
    expect(nextTurn(game).refusal(move('Hans', [18, 32]))).toBeUndefined();
  });

  it('GAUNT-10 a friend who had to walk there must wait for the next phase', () => {
    const game = sprung(TRAP.snare, {}, { us: { Otto: { north: 2 } } });
    game.order(move('Otto', [16, 31]), 'GAUNT-2 1');
    expect(game.feats('Otto')).toEqual([]);
    expect(nextTurn(game).feats('Otto')).toEqual(['Cut Hans free']);
  });

  it('GAUNT-10 a friend who is down, engaged or snared himself cannot do it', () => {
    const us = {
      Otto: { north: 0, posture: 'knockedDown' },
      Karl: { south: 0 },
      Rolf: { west: 0 },
    };
    const game = sprung(TRAP.snare, {}, { us, them: { Grim: { south: 0, of: 'Karl' } } });
    game.order(move('Rolf', [13, 32]), `GAUNT-2 6, ${TRAP.snare}`);
    expect(['Otto', 'Karl', 'Rolf'].flatMap((name) => game.feats(name))).toEqual([]);
  });
});

describe('poison', () => {
  const dose = (game) => [game.warrior('Hans').profile.I, game.warrior('Hans').profile.Ld];

  it('GAUNT-11 each later turn of his own takes 1 Initiative and 1 Leadership, until one is 0', () => {
    const game = sprung(TRAP.poison).endTurn().until('charges');
    expect(dose(game)).toEqual([3, 7]);
    expect(dose(game.endTurn().step())).toEqual([2, 6]);
    expect(dose(nextTurn(game).step())).toEqual([1, 5]);
    expect(nextTurn(game).step().state('Hans')).toBe('outOfAction');
    expect(game.warrior('Hans').card.profile).toMatchObject({ I: 3, Ld: 7 });
  });

  it('GAUNT-11 Leadership may run out first', () => {
    expect(
      nextTurn(sprung(TRAP.poison, { Ld: 1 }))
        .step()
        .state('Hans'),
    ).toBe('outOfAction');
  });

  it('GAUNT-11 the poison-immune ignore it', () => {
    expect(dose(nextTurn(sprung(TRAP.poison, { rules: ['undead'] })).step())).toEqual([3, 7]);
  });
});

describe('experience', () => {
  it.each([
    [`${TRAP.ball}, GAUNT-5 1`, 1],
    [`${TRAP.ball}, GAUNT-5 6, wound 2, injury 3`, 1],
    [`${TRAP.ball}, GAUNT-5 6, wound 2, injury 5`, 0],
    [`${TRAP.arrows}, GAUNT-8 1`, 1],
    [`${TRAP.terror}, GAUNT-9 6 6, GAUNT-9.flight 1 1, GAUNT-2 1`, 1],
    [`${TRAP.pit}, wound 1`, 0],
    [TRAP.cage, 0],
    [TRAP.snare, 0],
    [TRAP.poison, 0],
  ])('GAUNT-19 after "%s" a Hero has earned %i, and a Henchman nothing', (dice, points) => {
    expect([sprung(dice, HERO).earned('Hans'), sprung(dice).earned('Hans')]).toEqual([points, 0]);
  });

  it('GAUNT-19 a pit, a cage or a snare earns its point on getting free', () => {
    const pit = nextTurn(sprung(`${TRAP.pit}, wound 1`, HERO)).order(climb, 'GAUNT-6.climb 1', RIM);
    const cage = sprung(TRAP.cage, HERO).endTurn('wound 5, save 1');
    const snare = nextTurn(sprung(TRAP.snare, HERO, { us: { Otto: { north: 0, ...HERO } } }));
    snare.order(feat('Otto', 'Cut'));
    expect([pit, cage, snare].map((game) => game.earned('Hans'))).toEqual([1, 1, 1]);
    expect(snare.earned('Otto')).toBe(0);
  });

  it('GAUNT-19 poison earns its point if he outlasts the battle', () => {
    const game = bearing(sprung(TRAP.poison, HERO, { us: { Otto: { at: [6, 32] } } }), 'Otto');
    game.endTurn('GAUNT-20 1 1 1');
    expect(experienceOf(game.battle)[0].awards.map(({ points }) => points)).toEqual([1, 1]);
  });

  it('GAUNT-19 so it does if he flees the dungeon alive', () => {
    const game = nextTurn(sprung(TRAP.poison, HERO));
    const dice = `GAUNT-2 6, ${TRAP.terror}, GAUNT-9 6 6, GAUNT-9.flight 6 6, GAUNT-2 1`;
    game
      .order(move('Hans', [19, 32]), dice)
      .endTurn()
      .endTurn();
    game.until('moves', 'FLEE-2 3 3');
    expect([game.state('Hans'), game.earned('Hans')]).toEqual(['fled', 2]);
  });

  it.each([
    [{}, 5],
    [{ trapExperience: '3' }, 3],
  ])(
    'GAUNT-19 there is no limit unless the option sets one: with %j, five traps earn %i',
    (options, points) => {
      const game = dungeon({ Hans: { at: [10, 32], ...HERO } }, null, { options });
      for (const x of [11, 12, 13, 14, 15])
        game.order(move('Hans', [x, 32]), `GAUNT-2 6, ${TRAP.arrows}, GAUNT-8 1`).endTurn();
      expect(game.earned('Hans')).toBe(points);
    },
  );
});
