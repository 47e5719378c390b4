import { describe, expect, it } from 'vitest';
import { blows, charge, duel, escape, move, shoot, strikers, wield } from '../support/battle.ts';

const CHARGE = charge('Hans', 'Grim');
const GREAT_AXE = { kit: ['double-handed-weapon'] };
const STOOD_UP = { turn: { stoodUp: true } };
/** Touching Grim's far side. */
const BEYOND = [21.97, 24];
/** Hans never has to test for being alone. */
const BRAVE = { rules: ['PSY-13'] };

const firstOf = (hans, grim) => strikers(duel(hans, grim).endTurn('hit 1, hit 1'))[0];

describe('who fights', () => {
  it('CC-1 enemies fight if their bases touch, and not otherwise', () => {
    expect(strikers(duel({ I: 4 }).endTurn('hit 1, hit 1'))).toEqual(['Hans', 'Grim']);
    expect(strikers(duel({}, { east: 0.2 }).endTurn())).toEqual([]);
  });

  it('CC-2 a warrior shares his attacks among his opponents before he rolls', () => {
    const game = duel({ A: 3, ...BRAVE }, { A: 0 }, { them: { Other: { west: 0, A: 0 } } });
    game.endTurn('hit 1, hit 1 1', ['Other', 'Grim', 'Other']);
    expect(game.events('CC-8').map(({ whom, dice }) => [whom, dice.length])).toEqual([
      ['Grim', 1],
      ['Other', 2],
    ]);
  });
});

describe('the order of blows', () => {
  it('CC-3 higher Initiative strikes first, and a tie is rolled off', () => {
    expect(firstOf({ I: 2 }, {})).toBe('Grim');
    const game = duel().endTurn('Hans CC-3 5, Grim CC-3 4, hit 1, hit 1');
    expect(strikers(game)).toEqual(['Hans', 'Grim']);
  });

  it.each([1, 3, 5])('CC-3 a warrior hurt before his turn never strikes: injury %i', (face) => {
    expect(strikers(duel({ I: 4 }).endTurn(`hit 4, wound 4, injury ${face}`))).toEqual(['Hans']);
  });

  it.each([
    [{ I: 4 }, { I: 3, kit: ['spear'] }, 'Hans'],
    [{ I: 3 }, { I: 4, kit: ['spear'] }, 'Grim'],
    [{ I: 3, kit: ['spear'] }, { I: 4, kit: ['spear'] }, 'Grim'],
  ])('CC-4 those who strike first go by Initiative: charger %j against %j', (hans, grim, first) => {
    const game = duel(hans, { east: 3, ...grim }).order(CHARGE);
    expect(strikers(game.endTurn('hit 1, hit 1'))[0]).toBe(first);
  });

  it('CC-5 a double-handed weapon strikes last even on a charge', () => {
    const game = duel({ ...GREAT_AXE, I: 9 }, { east: 3 }).order(CHARGE);
    expect(strikers(game.endTurn('hit 1, hit 1'))).toEqual(['Grim', 'Hans']);
  });

  it('CC-5 one who has just stood up is later still, spear or no spear', () => {
    expect(firstOf({ ...STOOD_UP, I: 9, kit: ['spear'] }, GREAT_AXE)).toBe('Grim');
  });

  it('CC-6 the four groups strike in order, each by Initiative', () => {
    const us = {
      Last: { at: BEYOND, I: 8, ...GREAT_AXE },
      Risen: { at: [20.984, 23.01], I: 9, ...STOOD_UP },
      First: { at: [20.984, 24.99], I: 1, kit: ['spear'] },
    };
    const game = duel({}, { A: 0 }, { us }).endTurn('hit 1, hit 1, hit 1, hit 1');
    expect(strikers(game)).toEqual(['First', 'Hans', 'Last', 'Risen']);
    expect(firstOf(GREAT_AXE, { ...GREAT_AXE, I: 4 })).toBe('Grim');
  });

  it('CC-7 a second charger strikes first, and gives his victim no new first round', () => {
    const us = { Otto: { at: [25, 24], I: 1 } };
    const game = duel({ A: 0, locked: true }, { kit: ['spear'], I: 9, locked: true }, { us });
    game.order(charge('Otto', 'Grim')).endTurn('hit 1, hit 1', ['Otto']);
    expect(strikers(game)).toEqual(['Otto', 'Grim']);
  });
});

describe('attacks', () => {
  it.each([
    [1, '4 4 5 5 5 5 5 5 5 5'],
    [2, '3 4 4 4 5 5 5 5 5 5'],
    [3, '3 3 4 4 4 4 5 5 5 5'],
    [4, '3 3 3 4 4 4 4 4 5 5'],
    [5, '3 3 3 3 4 4 4 4 4 4'],
    [6, '3 3 3 3 3 4 4 4 4 4'],
    [7, '3 3 3 3 3 3 4 4 4 4'],
    [8, '3 3 3 3 3 3 3 4 4 4'],
    [9, '3 3 3 3 3 3 3 3 4 4'],
    [10, '3 3 3 3 3 3 3 3 3 4'],
  ])('CC-8 Weapon Skill %i against 1 to 10 needs %s', (WS, row) => {
    const needs = row
      .split(' ')
      .map((_, i) => blows({ WS }, { WS: i + 1 }, 'hit 1').needed('CC-8'));
    expect(needs.join(' ')).toBe(row);
  });

  const attacksOf = (game) => game.events('CC-8').map(({ weapon, dice }) => [weapon, dice.length]);

  it('CC-9 a second weapon makes exactly one more attack, with no penalty', () => {
    const game = blows({ A: 2, kit: ['axe', 'club'] }, {}, 'hit 1 1, hit 1');
    expect(attacksOf(game)).toEqual([
      ['axe', 2],
      ['club', 1],
    ]);
    expect(game.needed('CC-8')).toBe(4);
  });

  it('CC-9 the player picks which weapon that is', () => {
    const game = duel({ A: 2, kit: ['axe', 'club'] }, { east: 3, A: 0 });
    game
      .order(wield('Hans', 'club', 'axe'))
      .order(CHARGE)
      .endTurn('hit 1 1, hit 1');
    expect(attacksOf(game)[0]).toEqual(['club', 2]);
  });

  it('CC-10 weapons are not swapped in a fight, but a spent pistol is put away', () => {
    const game = duel({ kit: ['axe', 'club', 'pistol'] }, { A: 0 });
    expect(game.refusal(wield('Hans', 'club', 'axe'))).toMatch(/cannot be swapped/);
    game.endTurn('hit 1, hit 1', 'pistol').endTurn('hit 1, hit 1');
    const weapons = attacksOf(game).map(([weapon]) => weapon);
    expect(weapons).toEqual(['axe', 'pistol.in-combat', 'axe', 'club']);
  });

  it('CC-11 a pistol in a fight hits on Weapon Skill, and can be parried', () => {
    const hans = { WS: 4, BS: 1, kit: ['axe', 'club', 'pistol'] };
    const game = duel(hans, { A: 0, kit: ['sword'] }).endTurn('hit 1, hit 3, parry 4', 'pistol');
    expect(game.last('PAR-2').outcome).toBe('passed');
  });

  it('CC-11 a crossbow pistol hits on Ballistic Skill', () => {
    const game = blows({ WS: 1, BS: 6, kit: ['axe', 'crossbow-pistol'] }, {}, 'hit 1, hit 1');
    expect(game.events('CC-8')[0]).toMatchObject({ target: 1, modifier: -2 });
  });

  it('CC-12 fists make one weak attack, unless the creature fights that way by nature', () => {
    const man = blows({ A: 2, kit: [] }, {}, 'hit 4, wound 5, save 6');
    expect(man.last('WND-3').strength).toBe(2);
    const beast = blows({ A: 2, kit: [], rules: ['animal'] }, {}, 'hit 4 1, wound 4, injury 3');
    expect(beast.last('WND-3').strength).toBe(3);
  });
});

describe('enemies who are down', () => {
  const DOWN = { posture: 'knockedDown' };

  it('CC-13 a knocked down enemy is hit with no roll or parry, and one unsaved wound ends him', () => {
    const grim = { ...DOWN, W: 3, wounds: 3, kit: ['sword', 'light-armour'] };
    expect(blows({}, grim, 'wound 3').state('Grim')).toBe('knockedDown');
    expect(blows({}, grim, 'wound 4, save 6').state('Grim')).toBe('knockedDown');
    expect(blows({}, grim, 'wound 4, save 5').state('Grim')).toBe('outOfAction');
  });

  it('CC-14 a stunned enemy is put out of action with no dice', () => {
    const grim = { posture: 'stunned', T: 10, kit: ['gromril-armour'] };
    expect(blows({}, grim, '').state('Grim')).toBe('outOfAction');
  });

  it('CC-15 a warrior cannot finish off an enemy that he floored in the same round', () => {
    const dice = 'hit 4, hit 4, wound 4, injury 3, wound 4, injury 1';
    const game = blows({ kit: ['axe', 'club'] }, {}, dice);
    expect(game.state('Grim')).toBe('stunned');
  });

  it('CC-15 nor one that his opening shot or his spines floored', () => {
    const shooter = { BS: 5, kit: ['axe', 'crossbow-pistol'] };
    expect(blows(shooter, {}, 'hit 4, wound 4, injury 3, hit 1').state('Grim')).toBe('stunned');
    const mutant = { kit: ['axe', 'spines'] };
    expect(blows(mutant, {}, 'wound 6, injury 3, hit 1').state('Grim')).toBe('stunned');
  });

  it('CC-15 a friend who strikes later can, and so can he in the next round', () => {
    const game = duel({ I: 4 }, {}, { us: { Otto: { at: BEYOND, I: 2 } } });
    expect(game.endTurn('hit 4, wound 4, injury 3').state('Grim')).toBe('outOfAction');
    const alone = blows({}, {}, 'hit 4, wound 4, injury 3').endTurn('wound 4');
    expect(alone.state('Grim')).toBe('outOfAction');
  });

  it('CC-16 the fallen are safe from a warrior who has a standing opponent', () => {
    const game = duel({ A: 2 }, { posture: 'stunned' }, { them: { Other: { west: 0, A: 0 } } });
    expect(game.endTurn('hit 1 1').state('Grim')).toBe('stunned');
  });

  it('CC-16 when all are down he may share his attacks among them', () => {
    const game = duel({ A: 2 }, { posture: 'stunned' }, { them: { Other: { west: 0, ...DOWN } } });
    game.endTurn('wound 4', ['Grim', 'Other']);
    expect([game.state('Grim'), game.state('Other')]).toEqual(['outOfAction', 'outOfAction']);
  });
});

describe('parrying', () => {
  const SWORD = { kit: ['sword'] };
  const parried = (game) => game.events('PAR-2').map(({ outcome }) => outcome === 'passed');

  it.each(['sword', 'buckler'])('PAR-1 a %s parries once in each round', (item) => {
    const game = blows({ A: 2 }, { kit: [item] }, 'hit 4 4, parry 5, wound 1');
    expect(parried(game.endTurn('hit 4 1, parry 5'))).toEqual([true, true]);
  });

  it('PAR-2 a parry must beat the highest roll, and cancels that hit alone', () => {
    expect(parried(blows({ A: 2 }, SWORD, 'hit 4 5, parry 5, wound 1 1'))).toEqual([false]);
    const dice = 'hit 4, hit 5, parry 6, wound 1';
    expect(
      blows({ S: 4, kit: ['club', 'sigmarite-warhammer'] }, SWORD, dice).last('WND-3').strength,
    ).toBe(4);
  });

  it('PAR-2 a 6 among the hits leaves nothing to parry', () => {
    expect(parried(blows({ A: 2 }, SWORD, 'hit 4 6, wound 1 1'))).toEqual([]);
  });

  it('PAR-2 the highest roll counts even if that blow is one that cannot be parried', () => {
    const hans = { kit: ['steel-whip', 'club'] };
    expect(parried(blows(hans, SWORD, 'hit 6, hit 4, wound 1, wound 1'))).toEqual([]);
    expect(parried(blows(hans, SWORD, 'hit 5, hit 4, parry 5, wound 1, wound 1'))).toEqual([false]);
  });

  it('PAR-3 only the first enemy to hit him can be parried', () => {
    const fight = (dice) =>
      duel({ I: 4 }, { ...SWORD, A: 0 }, { us: { Otto: { at: BEYOND } } }).endTurn(dice);
    expect(parried(fight('Hans hit 6, wound 1, Otto hit 4, wound 1'))).toEqual([]);
    expect(fight('Hans hit 1, Otto hit 4, parry 5').last('PAR-2').whom).toBe('Otto');
  });

  it('PAR-4 sword and buckler re-roll a parry, and two swords do not', () => {
    const both = blows({}, { kit: ['sword', 'buckler'] }, 'hit 4, parry 1, parry 5');
    expect(parried(both)).toEqual([true]);
    const two = blows({ A: 2 }, { kit: ['sword', 'sword'] }, 'hit 4 4, parry 1, wound 1 1');
    expect(parried(two)).toEqual([false]);
  });

  it('PAR-5 a blow of twice his own Strength cannot be parried', () => {
    expect(parried(blows({ S: 4, ...GREAT_AXE }, SWORD, 'hit 4, wound 1'))).toEqual([]);
    expect(parried(blows(GREAT_AXE, SWORD, 'hit 4, parry 5'))).toEqual([true]);
  });

  it('PAR-6 the bare dice are compared, and a hit with no roll is not parried', () => {
    expect(parried(blows({ turn: { dived: true } }, SWORD, 'hit 3, parry 4'))).toEqual([true]);
    expect(parried(blows({}, { ...SWORD, WS: 0 }, 'wound 1'))).toEqual([]);
  });
});

describe('leaving a fight', () => {
  const AWAY = move('Hans', [17, 24]);

  it('CC-17 a warrior walks or charges out of a fight only when his opponents are down', () => {
    const them = { Other: { west: 5 } };
    for (const order of [AWAY, charge('Hans', 'Other')]) {
      expect(duel({}, {}, { them }).refusal(order)).toMatch(/in combat/);
      expect(duel({}, { posture: 'knockedDown' }, { them }).refusal(order)).toBeUndefined();
      expect(duel({}, { posture: 'stunned' }, { them }).refusal(order)).toBeUndefined();
    }
  });

  it('CC-18 one who breaks takes a single free hit from each opponent, then runs', () => {
    const game = duel({ A: 0 }, { A: 2, I: 4 }, { them: { Other: { north: 0 } } });
    game.endTurn('hit 1 1, hit 1, ALONE-1 6 6, Grim wound 1, Other wound 1, FLEE-1 1 1');
    expect(game.state('Hans')).toBe('fleeing');
  });

  it('CC-19 touching a fallen enemy still rules out shooting, by him or at them', () => {
    const setting = { us: { Otto: { south: 5, kit: ['bow'] } }, them: { Other: { west: 5 } } };
    const game = duel({ kit: ['bow'] }, { posture: 'stunned' }, setting);
    expect(game.refusal(shoot('Hans', 'Other'))).toMatch(/in combat/);
    expect(game.refusal(shoot('Otto', 'Grim'))).toMatch(/in combat/);
  });

  const ESCAPE = escape('Hans', [12, 24]);
  const ALLOWED = { options: { escape: 'on' } };

  it('CC-20 escaping is off unless the players ask for it', () => {
    expect(duel().refusal(ESCAPE)).toMatch(/optional rule is off/);
  });

  it('CC-20 one who passes his test runs clear, up to twice his Movement', () => {
    expect(duel({}, {}, ALLOWED).refusal(escape('Hans', [11.9, 24]))).toMatch(/at most 8"/);
    const game = duel({}, {}, ALLOWED).order(ESCAPE, 'CC-20 3 4');
    expect([game.at('Hans'), game.state('Hans')]).toEqual([[12, 24, 0], 'standing']);
  });

  it('CC-20 one who fails takes a hit and flees, once in that turn', () => {
    const game = duel({}, {}, ALLOWED).order(ESCAPE, 'CC-20 4 4, wound 1, FLEE-1 2 3').endTurn();
    expect([game.at('Hans'), game.state('Hans')]).toEqual([[15, 24, 0], 'fleeing']);
  });
});
