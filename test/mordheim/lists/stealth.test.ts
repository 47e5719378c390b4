import { describe, expect, it } from 'vitest';
import { cast, duel, hide, shoot, wall } from '../../support/battle.ts';
import { knows } from './kit.ts';

describe('skills of stealth', () => {
  const behindWall = (hans, grim) =>
    duel(
      hans,
      { at: [24, 24], ...grim },
      { terrain: [wall([21, 21.3], [20, 28], 0.8)], stage: 'moves' },
    );

  it('hide-in-shadows halves the Initiative of those who look for him, rounding up', () => {
    const refusal = (hans, I) => behindWall(hans, { I }).refusal(hide('Hans'));
    expect(refusal({}, 6)).toMatch(/would notice/);
    expect(refusal(knows('hide-in-shadows'), 6)).toBeUndefined();
    expect(refusal(knows('hide-in-shadows'), 7)).toMatch(/would notice/);
  });

  it('sniper stays hidden after a shot or a spell, unless his target passes an Initiative test', () => {
    const hans = knows('sniper', { hidden: true, kit: ['bow'], spells: ['fires-of-uzhul'] });
    const hidden = (order, dice) => {
      const game = behindWall(hans, { at: [30, 24] });
      return game.order(order, dice).warrior('Hans').hidden;
    };
    const [shot, spell] = [shoot('Hans', 'Grim'), cast('Hans', 'fires-of-uzhul', 'Grim')];
    expect(hidden(shot, 'hit 1, Grim sniper 4')).toBe(true);
    expect(hidden(shot, 'hit 1, Grim sniper 3')).toBe(false);
    expect(hidden(shot, 'hit 6, wound 4, injury 6')).toBe(true);
    expect(hidden(spell, 'cast 1 1, Grim sniper 4')).toBe(true);
    expect(hidden(spell, 'cast 1 1, Grim sniper 3')).toBe(false);
  });
});
