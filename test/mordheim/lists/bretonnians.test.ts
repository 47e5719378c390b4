import { describe, expect, it } from 'vitest';
import { problemsOf } from '../../../src/mordheim/roster/index.ts';
import { band } from '../../campaign/camp.ts';
import { blows, cast, duel, move, shoot, shot } from '../../support/battle.ts';
import { CHARGE, knows, mustered, shaken } from './kit.ts';

describe('Bretonnian Knights', () => {
  /** Grim leads a warband that has prayed, and Hans shoots at him or at his man. */
  function prayed(faces, weapon) {
    const grim = { rank: 'leader', rules: ['ladys-blessing', 'knights-virtue'], east: 5 };
    return mustered(
      { Hans: { kit: [weapon] } },
      { Grim: grim, Serf: { west: 5 } },
      `ladys-blessing ${faces}`,
    );
  }

  it('ladys-blessing: a gun needs 4+ to be fired at anyone, and a bow only at a Knight', () => {
    const shots = (weapon, whom, dice) =>
      prayed('3 4', weapon)
        .order(shoot('Hans', whom, weapon), dice)
        .events('SHOOT-8').length;
    expect(shots('handgun', 'Serf', 'ladys-blessing.blessed 3')).toBe(0);
    expect(shots('bow', 'Grim', 'ladys-blessing.blessed 3')).toBe(0);
    expect(shots('bow', 'Grim', 'ladys-blessing.blessed 4, hit 1')).toBe(1);
    expect(shots('bow', 'Serf', 'hit 1')).toBe(1);
  });

  it('ladys-blessing: there is none if the leader fails his Leadership test', () =>
    expect(prayed('4 4', 'bow').warrior('Grim').effects).toEqual([]));

  it('knights-virtue: he takes no All Alone test', () => {
    const them = { Other: { north: 0, A: 0 } };
    const game = duel(knows('knights-virtue', { A: 0 }), { A: 0 }, { them }).endTurn();
    expect(game.events('ALONE-1')).toEqual([]);
  });

  it('bretonnian-barding: +1 to the save, with no loss of Movement', () => {
    const grim = knows('ride-warhorse', { kit: ['warhorse', 'bretonnian-barding'] });
    const game = shot({}, grim, 'hit 3, wound 4, save 5');
    expect([game.needed('ARM-1'), game.warrior('Grim').profile.M]).toEqual([5, 8]);
  });

  it('errants-place, squires-place: nobody rides while his betters walk', () => {
    const on = (kind, mount?) => [kind, { equipment: mount ? [mount] : [] }] as const;
    const problems = (...lines) =>
      problemsOf(band('bretonnians', ...lines)).map(({ message }) => message);
    expect(problems(on('questing-knight'), on('knight-errant', 'warhorse'))).toEqual([
      'Knight Errant may not ride while Questing Knight has no warhorse.',
    ]);
    const lord = on('questing-knight', 'warhorse');
    expect(problems(lord, on('knight-errant'), on('squire', 'horse'))).toHaveLength(1);
    expect(problems(lord, on('knight-errant', 'warhorse'), on('squire', 'horse'))).toEqual([]);
  });
});

describe.each([
  [
    'virtue-of-purity',
    'virtue-of-valour',
    'virtue-of-discipline',
    'virtue-of-noble-disdain',
    'virtue-of-the-impetuous',
  ],
  [
    'renowned-virtue-of-purity',
    'renowned-virtue-of-valour',
    'renowned-virtue-of-discipline',
    'renowned-virtue-of-noble-disdain',
    'renowned-virtue-of-the-impetuous',
  ],
])('the Virtues', (purity, valour, discipline, disdain, impetuous) => {
  it(`${purity} dispels a spell on 4+`, () => {
    const game = duel({ spells: ['spell-of-doom'] }, knows(purity, { east: 2 }));
    game.order(cast('Hans', 'spell-of-doom', 'Grim'), 'cast 6 6, virtue-of-purity 4');
    expect(game.events('spell-of-doom')).toEqual([]);
  });

  it(`${valour} re-rolls misses against the stronger`, () => {
    expect(blows(knows(valour), { S: 4 }, 'hit 1, hit 1').last('CC-8').rerolledBy).toBeDefined();
    expect(blows(knows(valour), {}, 'hit 1').last('CC-8').rerolledBy).toBeUndefined();
  });

  it(`${discipline} re-rolls a Rout test`, () =>
    expect(
      shaken(knows(discipline)).step('ROUT-1 6 6, ROUT-1 1 1', 'stand').battle.result,
    ).toBeNull());

  it(`${disdain} hates those with missile weapons`, () =>
    expect(
      blows(knows(disdain), { kit: ['bow'] }, 'hit 1, hit 1').last('CC-8').rerolledBy,
    ).toBeDefined());

  it(`${impetuous} adds D3" to a charge, and nothing to a move`, () => {
    const eager = () =>
      duel(knows(impetuous), { east: 10.5 }, { stage: 'recovery' }).step(
        'virtue-of-the-impetuous 5',
      );
    expect(eager().order(CHARGE).gap('Hans', 'Grim')).toBe(0);
    expect(eager().refusal(move('Hans', [11, 24]))).toMatch(/has 8"/);
  });
});
