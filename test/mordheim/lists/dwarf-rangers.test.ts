import { describe, expect, it } from 'vitest';
import { skillsFor } from '../../../src/mordheim/roster/access.ts';
import { band } from '../../campaign/camp.ts';
import { cast, strikers } from '../../support/battle.ts';
import { FAR, knows, mustered } from './kit.ts';

/** Hans is a Runesmith who knows one rune, and is asked which he inscribes. */
function smith(rune, hans, grim, dice, answers = [], us = {}) {
  const rules = ['minor-runes', 'inscribe-runes'];
  const them = { Grim: { east: 0, A: 0, ...grim } };
  const ours = { Hans: { rules, spells: [rune], ...hans }, ...us };
  return mustered(ours, them, dice, rune, ...answers);
}

describe('runes', () => {
  it.each([
    ['rune-of-stone', 8],
    ['rune-of-sharpness', 6],
    ['rune-of-speed', 7],
    ['rune-of-warding', 8],
    ['rune-of-accuracy', 9],
    ['rune-of-striding', 8],
  ])('inscribe-runes: %s holds on %i, and is never cast', (rune, difficulty) => {
    const kit = ['axe', 'shield'];
    const after = (roll) =>
      smith(rune, { kit }, {}, `inscribe-runes 3 ${roll - 3}`).warrior('Hans').effects.length;
    expect([after(difficulty - 1), after(difficulty)]).toEqual([0, 1]);
    const game = smith(rune, { kit }, FAR, 'inscribe-runes 1 2');
    expect(game.refusal(cast('Hans', rune))).toMatch(/before the battle/);
  });

  it('inscribe-runes destroys the item on a 2', () => {
    const hans = { kit: ['axe', 'dagger'] };
    const game = smith('rune-of-speed', hans, {}, 'inscribe-runes 1 1', ['axe']);
    expect(game.warrior('Hans')).toMatchObject({ usedUp: ['axe'], hands: ['dagger'] });
  });

  it('extra-set-of-hands gives a second inscription, for another Dwarf', () => {
    const us = { Oddi: knows('extra-set-of-hands', { west: 2 }) };
    const dice = 'inscribe-runes 6 6, inscribe-runes 6 6';
    const game = smith('rune-of-striding', {}, FAR, dice, ['Hans', 'rune-of-striding'], us);
    expect(['Hans', 'Oddi'].map((name) => game.warrior(name).profile.M)).toEqual([5, 5]);
  });

  const HOLDS = 'inscribe-runes 6 6';

  it('rune-of-stone makes light armour save on 5', () => {
    const game = smith('rune-of-stone', { kit: ['light-armour'], A: 0 }, { A: 1 }, HOLDS);
    expect(game.endTurn('hit 6, wound 4, save 5').needed('ARM-1')).toBe(5);
  });

  it('rune-of-sharpness makes heavy armour save on 6', () => {
    const game = smith('rune-of-sharpness', { kit: ['club'] }, { kit: ['heavy-armour'] }, HOLDS);
    expect(game.endTurn('hit 6, wound 4, save 6').needed('ARM-1')).toBe(6);
  });

  it('rune-of-accuracy gives +1 to hit with its own weapon only', () => {
    const game = smith('rune-of-accuracy', { kit: ['axe', 'club'] }, {}, HOLDS, ['club']);
    const rolls = game.endTurn('hit 1, hit 1').events('CC-8');
    expect(rolls.map(({ target, modifier }) => target - modifier)).toEqual([4, 3]);
  });

  it('rune-of-speed has Initiative 2 strike before 3', () => {
    const game = smith('rune-of-speed', { kit: ['axe'], I: 2 }, { A: 1 }, HOLDS);
    expect(strikers(game.endTurn('hit 1, hit 1'))).toEqual(['Hans', 'Grim']);
  });

  it('rune-of-warding stops a spell on 4+', () => {
    const game = smith('rune-of-warding', {}, { east: 4, spells: ['zzap'] }, HOLDS).endTurn();
    game.order(cast('Grim', 'zzap', 'Hans'), 'cast 6 6, rune-of-warding 4');
    expect(game.events('WND-3')).toEqual([]);
  });
});

it('longbeard-stubborn re-rolls a failed Leadership test, but no miss', () => {
  const game = mustered(
    { Hans: knows('longbeard-stubborn') },
    { Grim: knows('PSY-1', { east: 3, A: 0 }) },
  );
  game.order({ type: 'charge', who: 'Hans', target: 'Grim' }, 'PSY-3 6 6, PSY-3 1 1');
  expect(game.endTurn('hit 1').gap('Hans', 'Grim')).toBe(0);
});

it('arcane-lore is closed to a Runesmith', () => {
  const roster = band('dwarf-rangers', 'runesmith');
  const skills = skillsFor(roster, roster.members[0]).map(({ id }) => id);
  expect(skills).toContain('haggle');
  expect(skills.filter((id) => ['arcane-lore', 'sorcery'].includes(id))).toEqual([]);
});
