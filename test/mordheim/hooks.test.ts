import { describe, expect, test } from 'vitest';
import { chanceOfLeadership } from '../../src/mordheim/battle/leadership.ts';
import { chargedByFear } from '../../src/mordheim/battle/psychology.ts';
import { defineSpecialRule, has } from '../../src/mordheim/battle/special.ts';
import { stupidity } from '../../src/mordheim/battle/stupidity.ts';
import { battle, blows, duel } from '../support/battle.ts';

let count = 0;
const ruleWith = (hooks) =>
  defineSpecialRule({ id: `hook-${++count}`, name: 'Drums', explanation: '', ...hooks }).id;

/** Hans, who has Leadership 7, is about to test for Stupidity. Some drummers stand that far off. */
function drummedAt(inches, hooks) {
  const rules = [ruleWith({ aura: 6, ...hooks })];
  return battle({
    us: {
      Hans: { rules: [stupidity.id] },
      Ann: { east: inches, rules },
      Bo: { west: inches, rules },
    },
    them: { Grim: { north: 20 } },
    stage: 'recovery',
  });
}

describe('an aura serves friends within its reach', () => {
  const modifies = (_test, _who, on) => Number(on === 'Ld');
  const ofStupidity = (test) => test === stupidity;

  test.each([
    [5, 8],
    [7, 7],
  ])('at %d" two like bonuses of 1 leave him needing %d', (inches, needed) => {
    const game = drummedAt(inches, { modifies }).until('charges', 'PSY-10 1 1');
    expect(game.needed('PSY-10')).toBe(needed);
  });

  test('with a re-roll', () => {
    const game = drummedAt(5, { rerolls: ofStupidity }).until('charges', 'PSY-10 6 6, PSY-10 1 1');
    expect(game.last('PSY-10')).toMatchObject({ rerolled: [6, 6], outcome: 'passed' });
  });

  test('by sparing them the test that it names', () => {
    const game = drummedAt(5, { spares: ofStupidity }).until('charges');
    expect(game.events('PSY-10')).toEqual([]);
    expect(chanceOfLeadership(game.battle, game.warrior('Hans'), chargedByFear)).toBe(21 / 36);
  });

  test('and the odds count it', () => {
    const game = drummedAt(5, { modifies });
    expect(chanceOfLeadership(game.battle, game.warrior('Hans'), stupidity)).toBe(26 / 36);
  });
});

test('both warriors hear of a blow that tells, in order', () => {
  const heard = [];
  const rules = [ruleWith({ befalls: ({ kind }, who) => heard.push(`${who.card.name} ${kind}`) })];
  blows({ rules, kit: ['sword'] }, { rules }, 'hit 4, wound 4, injury 1');
  expect(heard).toEqual(['Hans wounds', 'Grim wounded', 'Grim downed', 'Hans downs']);
});

test('a list may have a trait of its own', () => {
  const game = duel({ rules: [ruleWith({ traits: ['norse:berserk'] })] });
  expect(['Hans', 'Grim'].map((name) => has(game.warrior(name), 'norse:berserk'))).toEqual([
    true,
    false,
  ]);
});

test('a hook that has been folded into another is refused by name', () => {
  expect(() => ruleWith({ downed: () => undefined })).toThrow(
    '"downed", which is now part of "befalls"',
  );
});
