import { describe, expect, test } from 'vitest';
import { LISTS, READY_MADE } from '../../src/mordheim/lists/index.ts';
import * as R from '../../src/mordheim/roster/index.ts';
import { profile } from '../../src/warhammer/profile.ts';
import { band, type Line } from './camp.ts';
import { fight, readyMade } from './league.ts';

const MAN = profile(4, 3, 3, 3, 3, 1, 3, 1, 7);
const carrying = (kind: string, items: string, more: Partial<R.Member> = {}): Line => [
  kind,
  { equipment: items.split(' '), ...more },
];
const lines = (roster: R.Roster, terms?: R.Terms): [string, number][] =>
  R.totalOf(roster, terms)
    .members.at(-1)!
    .lines.map(({ label, cost }) => [label, cost]);
const broken = (roster: R.Roster, terms?: R.Terms): string[] =>
  R.problemsOf(roster, terms).map(({ rule, message }) => `${rule} ${message}`);
const three = (...more: Line[]): R.Roster =>
  band('reikland', 'captain', ['warrior', { count: 2 }], ...more);

describe('the total', () => {
  test('the first dagger is free, and a brace costs double', () => {
    expect(lines(band('reikland', carrying('captain', 'dagger dagger pistol pistol')))).toEqual([
      ['Captain', 60],
      ['Dagger', 0],
      ['Dagger', 2],
      ['Pistol (brace)', 30],
    ]);
  });

  test('a group pays for each model, at the prices of its own list', () => {
    const { members, cost } = R.totalOf(
      band('possessed', carrying('brethren', 'dagger bow', { count: 3 })),
    );
    expect(members[0]).toMatchObject({ each: 40, count: 3, cost: 120 });
    expect(cost).toBe(120);
  });

  test('mutations after the first cost double', () => {
    const cult = band('possessed', carrying('mutant', 'daemon-soul great-claw spines'));
    expect(lines(cult).map(([, cost]) => cost)).toEqual([25, 50, 70, 40]);
  });

  test('the house rule halves suits of armour only, and says so', () => {
    const roster = band('reikland', carrying('captain', 'heavy-armour shield'));
    const [account] = R.totalOf(roster, { houseRules: { halfPriceArmour: 'on' } }).members;
    expect(account!.lines[1]).toMatchObject({ cost: 25, working: 'half of 50, by house rule' });
    expect(account!.cost).toBe(90);
  });

  test('a Druzhina Captain has his dearest item at half price', () => {
    expect(
      R.totalOf(band('kislevites', carrying('druzhina-captain', 'sword heavy-armour'))).cost,
    ).toBe(95);
  });

  test('a hired sword costs his fee; the stash and custom items count', () => {
    const roster = R.addCustomItem(band('reikland', 'freelancer'), {
      name: 'Foot',
      cost: 7,
      notes: '',
    });
    const stashed = R.addToStash(R.addToStash(roster, roster.customItems[0]!.id), 'axe', 2);
    expect(R.totalOf(stashed).cost).toBe(50 + 7 + 10);
  });

  test('an edit is paid for from the treasury, and undoing it refunds it', () => {
    const empty = R.newRoster('New', 'marienburg');
    const led = R.paidFor(empty, R.equip(R.recruit(empty, 'captain'), 'm1', 'sword'));
    expect(led).toMatchObject({ gold: 530, leader: 'm1' });
    expect(R.paidFor(led, R.dismiss(led, 'm1'))).toMatchObject({ gold: 600, leader: null });
  });
});

describe('edits', () => {
  test('an id is never used again', () => {
    expect(R.newest(R.recruit(R.dismiss(three(), 'm2'), 'warrior')).id).toBe('m3');
  });

  test('a group takes from the stash only if there is one for each', () => {
    const one = R.addToStash(three(), 'axe');
    expect(R.moveFromStash(one, 'm2', 'axe')).toBe(one);
    const armed = R.moveFromStash(R.addToStash(one, 'axe'), 'm2', 'axe');
    expect([armed.stash, R.memberOf(armed, 'm2').equipment]).toEqual([[], ['dagger', 'axe']]);
    expect(R.moveToStash(armed, 'm2', 'axe').stash).toEqual(['axe', 'axe']);
  });

  test('a smaller group keeps the first names, and an empty one goes', () => {
    const named = R.rename(R.editMember(three(), 'm2', { names: ['A', 'B'] }), 'm2', 'Lads');
    expect(R.memberOf(R.setGroupSize(named, 'm2', 1), 'm2')).toMatchObject({
      name: 'Lads',
      names: ['A'],
    });
    expect(R.setGroupSize(named, 'm2', 0).members).toHaveLength(1);
  });
});

describe('the rating', () => {
  test.each<[string, R.Roster, number]>([
    ['RATE-1: 5 plus experience for each warrior', band('reikland', 'captain', 'champion'), 38],
    ['RATE-2: a large creature counts 20', band('skaven', 'rat-ogre'), 20],
    ['RATE-2: the Possessed are not large', band('possessed', 'possessed'), 13],
    [
      'RATE-3: every member of a group counts its experience',
      band('reikland', ['warrior', { count: 5, experience: 1 }]),
      30,
    ],
    [
      'RATE-4: those who miss a game still count',
      band('reikland', ['captain', { gamesToMiss: 2 }]),
      25,
    ],
    [
      'RATE-5: a hired sword counts his own value and experience',
      band('reikland', ['ogre-bodyguard', { experience: 3 }], 'warlock'),
      44,
    ],
    ['RATE-5: a warhorse adds 5', band('reikland', carrying('captain', 'warhorse')), 30],
  ])('%s', (_, roster, rating) => expect(R.ratingOf(roster)).toBe(rating));
});

describe('problems', () => {
  const promoted: Line = ['warrior', { rank: 'hero' }];
  const five: Line = ['warrior', { count: 5 }];

  test.each<[string, R.Roster, RegExp]>([
    ['BAND-1: a warband has a leader', band('reikland', 'champion'), /^BAND-1 .*no leader/],
    [
      'BAND-1: its list sets its greatest size',
      band('reikland', 'captain', five, five, five),
      /^BAND-1 .*16 warriors; the most is 15/,
    ],
    [
      'BAND-1: and the number of each kind',
      three('champion', 'champion', 'champion'),
      /^BAND-1 .*3 of the kind Champion/,
    ],
    [
      'BAND-1: two Goblins for each Orc',
      band('orcs', 'orc-boss', ['goblin', { count: 3 }]),
      /^BAND-1 .*2 for each/,
    ],
    ['BAND-1: no debts', { ...three(), gold: -4 }, /^BAND-1 .*4 gold crowns short/],
    [
      'BAND-1: an unknown list is said to be so',
      { ...band('reikland', 'captain'), list: 'no-such-list' },
      /do not know the list/,
    ],
    ['BAND-2: six Heroes at most', three(...Array<Line>(6).fill(promoted)), /^BAND-2 .*7 Heroes/],
    ['BAND-3: groups of five at most', three(['warrior', { count: 6 }]), /^BAND-3 .*group of 6/],
    [
      'BAND-4: two close combat weapons and a dagger',
      three(carrying('champion', 'dagger axe club sword')),
      /^BAND-4 .*3 close combat/,
    ],
    [
      'BAND-4: two missile weapons, a brace being one',
      three(carrying('champion', 'pistol pistol bow crossbow')),
      /^BAND-4 .*3 missile/,
    ],
    [
      'BAND-5: only the weapons of his list',
      three(carrying('champion', 'handgun')),
      /^BAND-5 .*not on his equipment list/,
    ],
    [
      'BAND-5: special equipment is for Heroes',
      three(carrying('warrior', 'lucky-charm')),
      /^BAND-5 .*only Heroes/,
    ],
    [
      'BAND-5: an Augur wears no armour',
      band('sisters', 'matriarch', carrying('augur', 'helmet')),
      /^BAND-5 .*never uses/,
    ],
    [
      'BAND-5: a Novice carries one warhammer',
      band('sisters', 'matriarch', carrying('novice', 'sigmarite-warhammer sigmarite-warhammer')),
      /only one/,
    ],
    [
      'BAND-5: a Mutant has a mutation',
      band('possessed', 'magister', 'mutant'),
      /at least one mutation/,
    ],
    [
      'BAND-5: a ball and chain needs mushrooms',
      band('orcs', 'orc-boss', carrying('goblin', 'ball-and-chain')),
      /needs/,
    ],
    [
      'ADV-2: skills come from his lists',
      three(['champion', { skills: ['dodge'] }]),
      /^ADV-2 .*not open to him/,
    ],
    [
      'ADV-2: no skill twice',
      three(['champion', { skills: ['resilient', 'resilient'] }]),
      /^ADV-2 .*twice/,
    ],
    [
      'ADV-2: spells come from his list',
      three(['champion', { spells: ['soulfire'] }]),
      /^ADV-2 .*not of his list/,
    ],
    [
      'ADV-5: Henchmen raise a characteristic once',
      three(['warrior', { profile: { ...MAN, WS: 5 } }]),
      /^ADV-5/,
    ],
    ['ADV-7: racial maxima', three(['champion', { profile: { ...MAN, S: 5 } }]), /^ADV-7 .*is 4/],
    [
      'HIRE-1: one hired sword of each kind',
      three('warlock', 'warlock'),
      /^HIRE-1 .*2 of the kind/,
    ],
    [
      'HIRE-1: only those who will serve',
      band('undead', 'vampire', 'pit-fighter'),
      /^HIRE-1 .*will not serve/,
    ],
    ['HIRE-4: his kit is fixed', three(carrying('warlock', 'staff sword')), /^HIRE-4 .*Sword/],
  ])('%s', (_, roster, problem) =>
    expect(broken(roster)).toEqual([expect.stringMatching(problem)]),
  );

  test.each<[string, R.Roster, RegExp]>([
    [
      'BAND-1: three warriors at least',
      band('reikland', 'captain', 'warrior', 'warlock'),
      /at least 3/,
    ],
    [
      'BAND-1: 500 gold crowns',
      three(carrying('marksman', 'hunting-rifle', { count: 2 })),
      /560 gold crowns, 60 more/,
    ],
    ['BAND-6: nothing off the list', three(carrying('champion', 'lucky-charm')), /^BAND-6/],
    ['no experience beyond the list’s', three(['champion', { experience: 9 }]), /starts with 8/],
    ['no advances', three(['youngblood', { profile: MAN }]), /differs .* WS, BS, Ld/],
  ])('a new warband: %s', (_, roster, problem) => {
    expect(broken(roster)).toEqual([]);
    expect(broken(roster, { starting: true })).toEqual([expect.stringMatching(problem)]);
  });

  test.each<[string, R.Roster]>([
    [
      'BAND-5: a skill opens other weapons',
      three(carrying('champion', 'handgun', { skills: ['weapons-expert'] })),
    ],
    [
      'BAND-3: Nurglings may swarm',
      band('carnival', 'carnival-master', ['nurgling', { count: 8 }]),
    ],
    [
      'HIRE-3: hired swords take up no room, and a cook makes more',
      band('reikland', 'captain', five, five, five, 'halfling-scout'),
    ],
    [
      'LDR-2: a new leader may use the leader’s list',
      { ...band('skaven', carrying('night-runner', 'weeping-blades')), leader: 'm1' },
    ],
  ])('%s', (_, roster) => expect(broken(roster)).toEqual([]));

  test('ADV-8: the later lists have their own maxima', () => {
    expect(R.maximumOf(band('orcs'), R.newest(band('orcs', 'orc-boy')))).toEqual(
      profile(4, 6, 6, 4, 5, 3, 5, 4, 9),
    );
    expect(R.maximumOf(band('beastmen'), R.newest(band('beastmen', 'centigor')))).toEqual(
      profile(9, 7, 6, 4, 5, 4, 6, 4, 9),
    );
  });

  test('ONE-1: a one-off battle has an agreed sum, and rare items need no roll', () => {
    const roster = three(carrying('champion', 'gromril-armour'));
    expect(broken(roster, { oneOff: 295 })).toEqual([]);
    expect(broken(roster, { oneOff: 294 })).toEqual([expect.stringMatching(/^ONE-1/)]);
    expect(R.budgetOf(band('marienburg'), { oneOff: 1000 })).toBe(1200);
  });

  test('ONE-2: Heroes buy increases, and a skill with each', () => {
    const skills = ['resilient', 'fearsome', 'strongman'];
    const roster = three(['champion', { equipment: [], profile: { ...MAN, WS: 4, A: 3 }, skills }]);
    expect(lines(roster, { oneOff: 1000 }).map(([, cost]) => cost)).toEqual([35, 60, 40, 40, 40]);
    expect(broken(roster, { oneOff: 1000 })).toEqual([expect.stringMatching(/^ONE-2 .*2 for 3/)]);
  });
});

describe('forces', () => {
  test.each(Object.keys(LISTS))(
    'the ready-made %s are a legal new warband, and the same warriors again',
    (list) => {
      const roster = R.rosterShape.parse(readyMade(list));
      expect(broken(roster, { starting: true })).toEqual([]);
      const summary = ({ cards }: (typeof READY_MADE)[number]): unknown[] =>
        cards.map((card) => [
          card.name,
          card.rank,
          card.profile,
          card.equipment.toSorted(),
          card.rules.toSorted(),
        ]);
      expect(summary(R.warbandOf(roster))).toEqual(
        summary(READY_MADE.find(({ id }) => id === list)!),
      );
    },
  );

  test('those who miss the game stay behind, and the next in line leads', () => {
    const roster = band('reikland', ['captain', { gamesToMiss: 1 }], 'youngblood', 'champion', [
      'warrior',
      { count: 2 },
    ]);
    expect(R.warbandOf(roster).cards.map(({ ref, rank }) => `${ref} ${rank}`)).toEqual([
      'm2/0 hero',
      'm3/0 leader',
      'm4/0 henchman',
      'm4/1 henchman',
    ]);
  });

  test('a wound that is already in the profile stays off the card', () => {
    const roster = band('middenheim', ['champion', { injuries: ['SI-22', 'lost-arm'] }]);
    expect([R.warbandOf(roster).cards[0]!.rules, R.unknownOf(roster)]).toEqual([['lost-arm'], []]);
  });

  test('groups of one name stay apart', () => {
    const { cards } = R.warbandOf(
      band('reikland', ['warrior', { name: 'Lads' }], ['warrior', { name: 'Lads' }]),
    );
    expect(cards[0]!.group).not.toBe(cards[1]!.group);
  });

  test('what we do not know is listed, and a roster full of it still plays', () => {
    const odd = {
      kind: 'constructor',
      equipment: ['sword', 'toString'],
      skills: ['juggling'],
      spells: ['zap'],
      unknown: ['Leathers'],
    };
    const typed = R.addCustomType(three(['champion', odd]), {
      title: 'Golem',
      rank: 'henchman',
      cost: 9,
      profile: MAN,
      rules: ['PSY-1'],
    });
    const roster = {
      ...R.recruit(typed, typed.customTypes[0]!.kind),
      list: '__proto__',
      unknown: ['A boat'],
    };
    expect(R.unknownOf(roster)).toEqual(
      expect.arrayContaining(['constructor', 'Leathers', 'toString', 'juggling', 'zap', 'A boat']),
    );
    expect(R.warbandOf(roster).cards.at(-1)).toMatchObject({ title: 'Golem', rules: ['PSY-1'] });
    expect(fight('skirmish', [R.warbandOf(roster), READY_MADE[0]!], 1, 1).result).not.toBeNull();
  });
});

describe('what a warrior may have', () => {
  const kit = (roster: R.Roster): readonly string[] => R.warbandOf(roster).cards[0]!.equipment;

  test.each([
    ['light-armour heavy-armour', 'suit of armour', 'heavy-armour'],
    ['gromril-armour heavy-armour', 'suit of armour', 'gromril-armour'],
    ['attlas-plate-mail ithilmar-armour', 'suit of armour', 'attlas-plate-mail'],
    ['light-armour light-armour', 'suit of armour', 'light-armour'],
    ['helmet helmet', 'helmet', 'helmet'],
    ['shield shield', 'shield', 'shield'],
    ['buckler buckler', 'buckler', 'buckler'],
  ])('BAND-4.armour: %s is one %s too many, and he fights in %s', (items, sort, worn) => {
    const roster = band('reikland', carrying('captain', items));
    expect(broken(roster)).toEqual([expect.stringMatching(`^BAND-4.armour .* only one ${sort},`)]);
    expect(kit(roster)).toEqual([worn]);
  });

  test('BAND-4.armour: one of each is legal', () => {
    const roster = band('reikland', carrying('captain', 'heavy-armour helmet shield buckler'));
    expect([broken(roster), kit(roster).length]).toEqual([[], 4]);
  });

  test('BAND-3: Giant Rats come in groups of any size', () => {
    expect(broken(band('skaven', 'assassin-adept', ['giant-rat', { count: 9 }]))).toEqual([]);
  });

  test.each([
    ['steel-whip', 'weapons-training'],
    ['dwarf-axe', 'weapons-training'],
    ['warplock-pistol', 'weapons-expert'],
  ])('BAND-5: a captured %s can be used with %s', (item, skill) => {
    const captain = (...skills: string[]): string[] =>
      broken(band('reikland', carrying('captain', item, { skills })));
    expect([captain().length, captain(skill)]).toEqual([1, []]);
  });

  test.each(['sword', 'lucky-charm'])('BAND-5: a promoted Ghoul carries no %s', (item) => {
    const hero = { rank: 'hero' as const, skillLists: ['combat'], skills: ['weapons-training'] };
    expect(broken(band('undead', 'vampire', carrying('ghoul', item, hero)))).toEqual([
      expect.stringMatching(/never uses/),
    ]);
  });

  test('ADV-7: an Ostlander Ogre has maxima of his own', () => {
    expect(LISTS.ostlanders.entries.at(-1)!.maximum).toEqual(profile(6, 5, 4, 6, 6, 4, 5, 4, 7));
  });
});

describe('forged weapons', () => {
  test('BAND-6: a new Dwarf warband has any of its weapons in gromril, at three times the price', () => {
    const roster = band(
      'dwarfs',
      carrying('noble', 'gromril-dwarf-axe'),
      carrying('thunderer', 'gromril-axe'),
      'beardling',
    );
    expect([broken(roster, { starting: true }), R.totalOf(roster).cost]).toEqual([
      [],
      85 + 45 + 40 + 15 + 25,
    ]);
  });

  test('BAND-5: a forged warhammer is still for Sisters, and a pair still for their seniors', () => {
    const pair = 'sigmarite-warhammer ithilmar-sigmarite-warhammer';
    expect(broken(band('sisters', carrying('matriarch', pair)))).toEqual([]);
    expect(broken(band('sisters', 'matriarch', carrying('novice', pair)))[0]).toMatch(/only one/);
    expect(
      broken(band('reikland', carrying('captain', 'gromril-sigmarite-warhammer'))),
    ).toHaveLength(1);
  });
});

test('BAND-5: a mutant has no more great claws than arms', () => {
  const clawed = (gifts: string): string[] =>
    broken(band('possessed', 'magister', carrying('mutant', gifts)));
  expect(clawed('great-claw great-claw great-claw')).toEqual([expect.stringMatching(/than arms/)]);
  expect(clawed('great-claw great-claw great-claw extra-arm')).toEqual([]);
});

test('halfling-cookbook: a warband may have one more warrior, and a second book adds nothing', () => {
  const mostWith = (items: string): number =>
    R.maxSizeOf(band('reikland', carrying('captain', items)));
  const kits = ['dagger', 'halfling-cookbook', 'halfling-cookbook halfling-cookbook'];
  expect(kits.map(mostWith)).toEqual([15, 16, 16]);
});
