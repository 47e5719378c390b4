import { describe, expect, test } from 'vitest';
import { ratingOf, totalOf, unknownOf, warbandOf } from '../../src/mordheim/roster/index.ts';
import { hero, scribed, selection, toolheim, warband } from './files.ts';

const stats = (M: number | string) => `stats: M${M}, WS4, BS4, S3, T3, W1, I4, A1, Ld8`;
const captain = (...fields: string[]) => hero('Reikland', 'Orla (Captain)', ...fields);

describe('a plain rule on any warrior', () => {
  test.each([
    ['Fear', 'PSY-1'],
    ['Causes Fear', 'PSY-1'],
    ['Frenzy', 'PSY-5'],
    ['Immune to Psychology', 'PSY-13'],
    ['Hatred (Orcs and Goblins)', 'hates-greenskins'],
    ['Hates orks', 'hates-greenskins'],
  ])('"%s" reaches the battle', (name, rule) => {
    const roster = warband(toolheim('Reikland', 'Orla (Captain)', `rules: ${name}`));
    expect(unknownOf(roster)).toEqual([]);
    expect(warbandOf(roster).cards[0].rules).toContain(rule);
  });

  test.each(['Hate Sisters of Sigmar', 'Hatred: Sisters', 'Bitter Enmity (Sisters of Sigmar)'])(
    '"%s" is an enmity for that list',
    (name) => {
      expect(captain(`rules: "${name}"`)).toMatchObject({
        injuries: ['bitter-enmity'],
        enmities: [{ list: 'sisters' }],
      });
    },
  );

  test('hatred of someone we do not know stays unknown', () => {
    expect(captain('rules: Hatred (Old Piet)').unknown).toEqual(['Hatred (Old Piet)']);
  });

  test('is not given again to a kind that has it', () => {
    expect(hero('Undead', 'Vlad (Vampire)', 'rules: Fear').gains).toBeUndefined();
  });
});

describe('the penalty for heavy armour and a shield', () => {
  const ARMOUR = 'armour: Heavy Armour, Shield';

  test.each([
    [3, [], 4],
    [4, [], 4],
    [3, ['injuries: Leg Wound'], 3],
    [2, ['injuries: Leg Wound'], 3],
  ])('M%i with %j is M%i without it', (M, more, bare) => {
    expect(captain(stats(M), ARMOUR, ...more).profile.M).toBe(bare);
  });

  test('is not looked for without the shield', () => {
    expect(captain(stats(3), 'armour: Heavy Armour').profile.M).toBe(3);
  });
});

describe('Toolheim’s other ways', () => {
  test.each(['Orks', 'Greenskins - Ork Mob', 'Orc Mob'])('"%s" is the Orc Mob', (list) => {
    const roster = warband(
      toolheim(
        list,
        'Grub {95GC} (Ork leader) [24XP]',
        'weapons: Hand weapon',
        'warbandaddition: 5',
      ),
    );
    expect(roster).toMatchObject({
      list: 'orcs',
      members: [{ name: 'Grub', kind: 'orc-boss', equipment: ['club'], unknown: [] }],
    });
  });

  test('a Movement of 2D6 reads as its mean under a list that we do not know', () => {
    expect(hero('Moon Folk', 'Bouncer (Hopper)', stats('2D6')).profile.M).toBe(7);
  });

  test.each([
    ['MISSES NEXT GAME', 1],
    ['Miss next 2 games', 2],
  ])('"%s" keeps him at home', (text, games) => {
    expect(captain(`injuries: ${text}`)).toMatchObject({ gamesToMiss: games, unknown: [] });
  });

  test('a warband addition counts in the rating of a hired sword that we do not know', () => {
    const file = toolheim(
      'Reikland',
      'Bo (Moon Dancer) [2XP]',
      stats(4),
      'hiredsword: true',
      'warbandaddition: 11',
    );
    expect(ratingOf(warband(file))).toBe(5 + 11 + 2);
  });

  test('a "Special" skill list is no fault in a warband that has none', () => {
    expect(captain('skilllists: Combat, Special').unknown).toEqual([]);
  });

  test('a group of horses goes to the stash', () => {
    const file = `${toolheim('Reikland', 'Orla (Captain)')}\nhenchmen:\n  - group: Nags (2 Warhorses)\n    mount: true`;
    expect(warband(file)).toMatchObject({ members: [{}], stash: ['warhorse', 'warhorse'] });
  });
});

describe('BattleScribe', () => {
  const reiklanders = (...more: string[]) =>
    warband(
      scribed(
        'Mordheim',
        'Reiklanders (1a)',
        selection('Mercenary Captain', 'type="model"'),
        ...more,
      ),
    );

  test('"Hero Warriors" is a promoted Warrior, and costs as one', () => {
    const roster = reiklanders(
      selection(
        'Hero Warriors',
        'type="unit"',
        selection('Hero Warriors', 'type="model"'),
        selection('Promoted'),
      ),
    );
    expect(roster.members[1]).toMatchObject({ kind: 'warrior', rank: 'hero', unknown: [] });
    expect(totalOf(roster).cost).toBe(60 + 25);
  });

  test('an animal in the stash is no warrior', () => {
    const roster = reiklanders(selection('Stash', '', selection('Wardog', 'type="model"')));
    expect(roster).toMatchObject({ members: [{}], stash: ['wardog'] });
  });
});
