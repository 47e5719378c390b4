import { describe, expect, test } from 'vitest';
import {
  breakCamp,
  feedCravings,
  mindHeirlooms,
  sufferRot,
  useUpItems,
} from '../../src/mordheim/campaign/after-effects.ts';
import { rollAdvances } from '../../src/mordheim/campaign/advances.ts';
import { rollForCasualties } from '../../src/mordheim/campaign/casualties.ts';
import { findLeader } from '../../src/mordheim/campaign/leader.ts';
import { warbandOf, type Member, type Roster } from '../../src/mordheim/roster/index.ts';
import { profile } from '../../src/warhammer/profile.ts';
import { seekRarities } from '../../src/mordheim/campaign/rare-items.ts';
import { afterTransfers, band, OUT, play, type Game, type Played } from './camp.ts';

const CHAMPION = profile(4, 4, 3, 3, 3, 1, 3, 1, 7);
const d66 = (roll: number): string => `SI-3 ${Math.floor(roll / 10)}, SI-3.units ${roll % 10}`;
const withChampion = (more: Partial<Member> = {}): Roster =>
  band('reikland', 'captain', ['champion', { equipment: ['dagger', 'sword', 'lantern'], ...more }]);

function injure(
  script: string,
  answers: unknown[] = [],
  game: Game = {},
  roster = withChampion(),
): Played {
  return play(rollForCasualties, roster, script, answers, { fates: { m2: OUT }, ...game });
}

describe('who rolls', () => {
  test('SI-1: only those who were put out of action roll', () => {
    expect(play(rollForCasualties, withChampion(), '').roster).toEqual(withChampion());
  });

  test('SI-2: each Henchman rolls, and is lost on 1-2', () => {
    const roster = band('reikland', 'captain', ['warrior', { count: 3, names: ['A', 'B', 'C'] }]);
    const { member } = play(rollForCasualties, roster, 'A SI-2 2, C SI-2 3', [], {
      fates: { 'm2/0': OUT, 'm2/2': OUT },
    });
    expect(member('m2')).toMatchObject({ count: 2, names: ['B', 'C'] });
  });

  test('HIRE-5: a hired sword is injured as a Henchman', () => {
    expect(
      injure('SI-2 1', [], {}, band('reikland', 'captain', 'warlock')).member('m2'),
    ).toBeUndefined();
  });

  test('SI-3: D66 is tens and units, not a sum', () => {
    expect(injure(d66(26)).member('m2')!.profile.T).toBe(2);
    expect(injure(d66(62)).member('m2')!.profile.T).toBe(3);
  });

  test('SI-4: the dead and the lost take their equipment with them', () => {
    for (const { roster } of [injure(d66(13)), injure('', [], { fates: { m2: { end: 'lost' } } })])
      expect([roster.members.length, roster.stash]).toEqual([1, []]);
  });

  test('a Daemon is lost on 1-3, less with a Plague Cart; a Troll never rolls', () => {
    const carnival = (equipment: string[]): Roster =>
      band('carnival', ['carnival-master', { equipment }], 'plague-bearer');
    expect(injure('SI-2 3', [], {}, carnival([])).member('m2')).toBeUndefined();
    expect(injure('SI-2 3', [], {}, carnival(['plague-cart'])).member('m2')).toBeDefined();
    expect(injure('', [], {}, band('orcs', 'orc-boss', 'troll')).member('m2')).toBeDefined();
  });

  test('Extra Tough may roll again; a bear keeps its tamer from being robbed', () => {
    const dwarfs = band('dwarfs', 'noble', ['engineer', { skills: ['extra-tough'] }]);
    expect(injure(`${d66(11)}, ${d66(44)}`, ['yes'], {}, dwarfs).member('m2')).toBeDefined();
    const kislevites = band('kislevites', 'druzhina-captain', 'bear-tamer', 'trained-bear');
    expect(injure(d66(36), [], {}, kislevites).member('m2')!.equipment).toEqual(['dagger']);
  });
});

describe('the table', () => {
  test.each([11, 15])('SI-11: on %i he is dead', (roll) =>
    expect(injure(d66(roll)).member('m2')).toBeUndefined(),
  );

  test.each<[string, string, Partial<Member>]>([
    [
      'SI-16: D6 more rolls, passing over Dead, Captured and Multiple Injuries',
      `${d66(21)}, SI-16 2, ${[12, 61, 16, 22, 33].map(d66).join()}`,
      { profile: { ...CHAMPION, M: 3, I: 2 } },
    ],
    ['SI-22: a leg wound is -1 M', d66(22), { profile: { ...CHAMPION, M: 3 } }],
    [
      'SI-23: an arm is lost on a 1',
      `${d66(23)}, SI-23 1`,
      { injuries: ['lost-arm'], gamesToMiss: 0 },
    ],
    ['SI-23: otherwise he misses a game', `${d66(23)}, SI-23 2`, { injuries: [], gamesToMiss: 1 }],
    ['SI-24: madness is stupidity on 1-3', `${d66(24)}, SI-24 3`, { injuries: ['PSY-10'] }],
    ['SI-24: and frenzy on 4-6', `${d66(24)}, SI-24 4`, { injuries: ['PSY-5'] }],
    ['SI-25: a smashed leg never runs on a 1', `${d66(25)}, SI-25 1`, { injuries: ['cannot-run'] }],
    ['SI-25: otherwise he misses a game', `${d66(25)}, SI-25 6`, { gamesToMiss: 1 }],
    ['SI-26: a chest wound is -1 T', d66(26), { profile: { ...CHAMPION, T: 2 } }],
    ['SI-31: a lost eye is -1 BS', d66(31), { profile: { ...CHAMPION, BS: 2 } }],
    ['SI-32: an old battle wound is tried before each battle', d66(32), { injuries: ['PRE-2'] }],
    ['SI-33: a nervous condition is -1 I', d66(33), { profile: { ...CHAMPION, I: 2 } }],
    ['SI-34: a hand injury is -1 WS', d66(34), { profile: { ...CHAMPION, WS: 3 } }],
    ['SI-35: a deep wound misses D3 games', `${d66(35)}, SI-35 5`, { gamesToMiss: 3 }],
    ['SI-36: robbed of everything', d66(36), { equipment: [] }],
    ['SI-41: a full recovery from 41', d66(41), withChampion().members[1]!],
    ['SI-41: up to 55', d66(55), withChampion().members[1]!],
    [
      'SI-56: on 4 he hates their leader',
      `${d66(56)}, SI-56 4`,
      { injuries: ['bitter-enmity'], enmities: [{ warband: 'outsiders', leader: true }] },
    ],
    ['SI-56: on 5 their warband', `${d66(56)}, SI-56 5`, { enmities: [{ warband: 'outsiders' }] }],
    ['SI-56: on 6 all their kind', `${d66(56)}, SI-56 6`, { enmities: [{ list: 'skaven' }] }],
    ['SI-62: hardened', d66(63), { injuries: ['hardened'] }],
    ['SI-64: horrible scars', d66(64), { injuries: ['horrible-scars'] }],
    ['SI-66: surviving against the odds is +1 experience', d66(66), { experience: 9 }],
    [
      'SI-8: losses and missed games add up',
      `${d66(16)}, SI-16 4, ${d66(34)}, ${d66(34)}, ${d66(35)}, SI-35 3, ${d66(25)}, SI-25 2`,
      { profile: { ...CHAMPION, WS: 2 }, gamesToMiss: 3 },
    ],
    [
      'SI-8: with no culprit he hates the enemy leader',
      `${d66(56)}, SI-56 1`,
      { enmities: [{ warband: 'outsiders', leader: true }] },
    ],
  ])('%s', (_, script, after) => expect(injure(script).member('m2')).toMatchObject(after));

  test('SI-31: losing the other eye retires him', () => {
    const { member, roster } = injure(d66(31), [], {}, withChampion({ injuries: ['SI-31'] }));
    expect([member('m2'), roster.stash]).toEqual([undefined, ['sword', 'lantern']]);
  });

  test('SI-56: on 1-3 he hates the Hero who felled him, and takes that into battle', () => {
    const { roster } = injure(`${d66(56)}, SI-56 3`, [], {
      fates: { m2: { ...OUT, felledBy: { side: 1, hero: 'm4/0' } } },
    });
    expect(warbandOf(roster).cards[1]).toMatchObject({
      rules: ['bitter-enmity'],
      enmities: [{ warband: 'outsiders', warrior: 'm4/0' }],
    });
  });

  test('SI-7: one who is immune to psychology records Madness, with no re-roll', () => {
    expect(
      injure(`${d66(24)}, SI-24 1`, [], {}, band('dwarfs', 'noble', 'troll-slayer')).member('m2')!
        .injuries,
    ).toEqual(['PSY-10']);
  });
});

describe('captives', () => {
  const rich = { ...withChampion(), gold: 60 };
  const skaven = band('skaven', 'assassin-adept');

  test('SI-61: captors from outside the campaign ask his hire cost', () => {
    expect(injure(d66(61), ['yes'], {}, rich).roster).toEqual({ ...rich, gold: 25 });
    expect(injure(d66(61)).member('m2')).toBeUndefined();
  });

  test('SI-5: he is ransomed at the captor’s price, with his equipment', () => {
    const played = injure(d66(61), ['ransomed', '45', 'yes'], { enemy: skaven }, rich);
    expect([played.roster, afterTransfers(skaven, played).gold]).toEqual([
      { ...rich, gold: 15 },
      45,
    ]);
  });

  test('SI-5: he is sold for D6 × 5, and the captor keeps his equipment', () => {
    const played = injure(
      `${d66(61)}, SI-5.price 4`,
      ['ransomed', '60', 'no', 'sold'],
      { enemy: skaven },
      rich,
    );
    expect(afterTransfers(skaven, played)).toMatchObject({ gold: 20, stash: ['sword', 'lantern'] });
    expect(played.member('m2')).toBeUndefined();
  });

  test('SI-5: Undead make a Zombie of him', () => {
    const enemy = band('undead', 'vampire');
    const { members } = afterTransfers(enemy, injure(d66(61), ['zombie'], { enemy }));
    expect(members[1]!.kind).toBe('zombie');
  });

  test('EXP-8: the Carnival sacrifices him as the Possessed do', () => {
    const enemy = band('carnival', 'carnival-master');
    const { members } = afterTransfers(enemy, injure(d66(61), ['sacrificed'], { enemy }));
    expect(members[0]!.experience).toBe(21);
  });

  test('SI-65, SI-6: a win in the pits is 50 gold crowns and 2 experience', () => {
    const roster = withChampion({ equipment: ['axe'] });
    const played = injure(
      `${d66(65)}, SI-6.opening 6, SI-6.opening 1, hit 6, wound 5, injury 6`,
      [],
      {},
      roster,
    );
    expect([played.roster.gold, played.member('m2')]).toMatchObject([
      50,
      { experience: 10, equipment: ['axe'] },
    ]);
  });

  test('SI-6: a loser rolls from 11 to 35, and comes home unarmed', () => {
    const roster = withChampion({ equipment: ['axe', 'lantern'] });
    const fight = 'SI-6.opening 1, SI-6.opening 6, hit 6 1, hit 1, wound 5, injury 6';
    const { member } = injure(`${d66(65)}, ${fight}, ${d66(44)}, ${d66(22)}`, [], {}, roster);
    expect(member('m2')).toMatchObject({ equipment: ['lantern'], profile: { M: 3 } });
  });
});

describe('the death of a leader', () => {
  const succeed = (roster: Roster, script = ''): Played =>
    play([rollForCasualties, findLeader], roster, `${d66(11)}, ${script}`, [], {
      fates: { m1: OUT },
    });

  test('LDR-1: the highest Leadership takes over, then the most experience, then a roll', () => {
    expect(
      succeed(band('reikland', 'captain', ['youngblood', { experience: 30 }], 'champion')).roster
        .leader,
    ).toBe('m3');
    expect(
      succeed(band('reikland', 'captain', 'champion', ['champion', { experience: 9 }])).roster
        .leader,
    ).toBe('m3');
    expect(
      succeed(band('reikland', 'captain', 'champion', 'champion'), 'LDR-1.roll 2, LDR-1.roll 5')
        .roster.leader,
    ).toBe('m3');
  });

  test('LDR-2: he leads in battle, and keeps his kind, without a Reikland Captain’s reach', () => {
    expect(warbandOf(succeed(withChampion()).roster).cards[0]).toMatchObject({
      rank: 'leader',
      kind: 'champion',
      rules: [],
    });
  });

  test('LDR-4: only the Necromancer succeeds a Vampire', () => {
    expect(
      succeed(band('undead', 'vampire', ['dreg', { experience: 40 }], 'necromancer')).roster.leader,
    ).toBe('m3');
    expect(succeed(band('undead', 'vampire', 'dreg')).roster.members).toEqual([]);
  });

  test('LDR-5: a Matriarch’s successor may choose a prayer for her next advance', () => {
    const { roster } = succeed(band('sisters', 'matriarch', 'sister-superior'));
    const { member } = play([(camp) => void (camp.advances = ['m2']), rollAdvances], roster, '', [
      'soulfire',
    ]);
    expect(member('m2')).toMatchObject({ spells: ['soulfire'], gains: ['prayers-of-sigmar'] });
  });

  test('LDR-6: with no Hero left the warband disbands', () => {
    expect(succeed({ ...band('reikland', 'captain', 'warrior'), gold: 9 }).roster).toMatchObject({
      members: [],
      gold: 0,
    });
  });
});

describe('after-effects', () => {
  test('a missed game is counted off, and a spell rolled for the battle is kept', () => {
    const roster = band('undead', ['vampire', { gamesToMiss: 2 }], 'necromancer');
    const played = play(breakCamp, roster, '', [], { fates: { m2: { spells: ['lifestealer'] } } });
    expect(played.roster.members).toMatchObject([{ gamesToMiss: 1 }, { spells: ['lifestealer'] }]);
  });

  test.each<[string, string, Partial<Member>]>([
    ['crimson-shade', '1 2', { injuries: ['addicted'] }],
    ['crimson-shade', '6 6', { profile: { ...CHAMPION, I: 4 } }],
    ['mad-cap-mushrooms', '1', { injuries: ['PSY-10'] }],
    ['mandrake-root', '1 1', { profile: { ...CHAMPION, T: 2 } }],
  ])('one dose of %s is used up, and a roll of %s has its side effect', (drug, faces, after) => {
    const { member } = play(
      useUpItems,
      withChampion({ equipment: [drug, drug] }),
      `side-effects ${faces}`,
      [],
      { fates: { m2: { usedUp: [drug] } } },
    );
    expect(member('m2')).toMatchObject({ ...after, equipment: [drug] });
  });

  test('addicted.dose: it is rare 8, and takes the roll of a Hero who sought nothing else', () => {
    const roster = { ...withChampion({ equipment: [], injuries: ['addicted'] }), gold: 40 };
    const crave = (script: string, ...answers: string[]): Played =>
      play([seekRarities, feedCravings], roster, script, answers);
    const fed = crave('TRADE-2 3 4, TRADE-2 4 4, TRADE-2.price 3', 'nothing', 'nothing', 'buy');
    expect([fed.roster.gold, fed.member('m2')!.equipment]).toEqual([2, ['crimson-shade']]);
    expect(crave('TRADE-2 1 1, TRADE-2 3 4', 'pistol', 'nothing').member('m2')).toBeUndefined();
  });

  test('the Rot takes Toughness, and on a 6 spreads', () => {
    const { roster } = play(sufferRot, withChampion(), 'rotting.test 6', [], {
      fates: { m2: { aftermath: ['rotting'] } },
    });
    expect(roster.members).toMatchObject([
      { injuries: ['rotting'] },
      { injuries: ['rotting'], profile: { T: 2 } },
    ]);
  });

  test('inheritance: a lost heirloom shames a Druzhina Captain until he pays half as much again', () => {
    const roster = band('kislevites', ['druzhina-captain', { equipment: ['sword'] }]);
    const robbed = play([breakCamp, rollForCasualties, mindHeirlooms], roster, d66(36), [], {
      fates: { m1: OUT },
    });
    expect(robbed.member('m1')!.gains).toEqual(['disinherited']);
    const mended = play(mindHeirlooms, { ...robbed.roster, gold: 15 }, '', ['yes']);
    expect([mended.roster.gold, mended.member('m1')]).toMatchObject([
      0,
      { gains: [], equipment: ['sword'] },
    ]);
  });
});
