import { describe, expect, test } from 'vitest';
import { breakCamp } from '../../src/mordheim/campaign/after-effects.ts';
import { explore } from '../../src/mordheim/campaign/exploration.ts';
import { forcesFor } from '../../src/mordheim/campaign/index.ts';
import { bringHomeSpoils, readMaps } from '../../src/mordheim/campaign/loot.ts';
import { LISTS } from '../../src/mordheim/lists/index.ts';
import { maximumOf, unknownOf, warbandOf, type Roster } from '../../src/mordheim/roster/index.ts';
import { band, OUT, play, type Game, type Line, type Played } from './camp.ts';

/** So many Heroes, the first of them the leader. */
function party(heroes: number, list = 'reikland', ...more: Line[]): Roster {
  const [leader, other] = LISTS[list as keyof typeof LISTS].entries;
  return band(list, leader!.kind, ...Array<Line>(heroes - 1).fill(other!.kind), ...more);
}

const dice = (faces: string): string => [...faces].map((face) => `EXP-1 ${face}`).join();

describe('the dice', () => {
  test('EXP-1: one for each Hero who was not out of action, and one for winning', () => {
    const roster = party(3, 'reikland', 'warrior', 'pit-fighter', [
      'youngblood',
      { gamesToMiss: 1 },
    ]);
    expect(
      play(explore, roster, `${dice('12')}, EXP-1.extra 3`, [], { won: true, fates: { m2: OUT } })
        .roster.wyrdstone,
    ).toBe(2);
  });

  test('EXP-2: six are kept, of the player’s choice', () => {
    const { roster } = play(explore, party(6), `${dice('123456')}, EXP-1.extra 6`, ['6'], {
      won: true,
    });
    expect(roster).toMatchObject({ wyrdstone: 4, gold: 0 });
  });

  test('EXP-3, seeker: no die is re-rolled twice, and an Elf Ranger moves one by 1', () => {
    const roster = band(
      'reikland',
      ['captain', { skills: ['wyrdstone-hunter'] }],
      'champion',
      'elf-ranger',
    );
    const played = play(explore, roster, `${dice('12')}, EXP-3 3`, ['1', 'keep', '3>4'], {
      fortunes: ['LOC-56.entrance'],
    });
    expect(played.offered.slice(0, 2)).toEqual([
      ['keep', '1', '2'],
      ['keep', '2'],
    ]);
    expect(played.roster.wyrdstone).toBe(2);
  });

  test.each([
    ['5', 1],
    ['6', 2],
    ['56', 2],
    ['156', 3],
    ['2456', 3],
    ['3456', 4],
    ['123456', 4],
    ['665533', 5],
    ['666661', 6],
  ])('EXP-4: %s finds %i shards', (faces, shards) => {
    const script = `${dice(faces)}, ${faces.startsWith('6655') ? 'EXP-5.gold 1' : ''}`;
    expect(play(explore, party(faces.length), script).roster.wyrdstone).toBe(shards);
  });

  test('EXP-5: the largest set gives the one location, then the higher face', () => {
    expect(play(explore, party(5), `${dice('55566')}, EXP-5.gold 1 2`).roster.gold).toBe(3);
    expect(play(explore, party(4), `${dice('2266')}, EXP-5.gold 1`).roster).toMatchObject({
      gold: 1,
      stash: [],
    });
  });

  test('EXP-6: 5, 5, 5, 3 gives four shards and the Market Hall', () => {
    expect(play(explore, party(4), `${dice('5553')}, EXP-5.gold 3 4`).roster).toMatchObject({
      wyrdstone: 4,
      gold: 7,
    });
  });

  test('an Augur keeps one of two dice; incomparable-miners: Dwarfs find a shard more', () => {
    expect(play(explore, band('sisters', 'augur'), dice('16'), ['6']).roster.wyrdstone).toBe(2);
    expect(play(explore, party(1, 'dwarfs'), dice('1')).roster.wyrdstone).toBe(2);
  });

  test('ART-6: the bearer of the Eye of Numas rolls two dice', () => {
    expect(
      play(
        explore,
        band('reikland', ['captain', { equipment: ['all-seeing-eye-of-numas'] }]),
        dice('15'),
      ).roster.wyrdstone,
    ).toBe(2);
  });

  test('a map is read once: an accurate one re-rolls three dice, and only the master map is kept', () => {
    const roster = { ...party(1), stash: ['mordheim-map', 'mordheim-map'] };
    const played = play(
      [readMaps, explore],
      roster,
      'mordheim-map.reading 5, mordheim-map.reading 6, EXP-1 1, EXP-3 6',
      ['1'],
    );
    expect([played.roster.stash, played.roster.wyrdstone, played.camp.fortunes]).toEqual([
      ['master-map'],
      2,
      [],
    ]);
  });
});

/** In `script`, `own` is the location's own roll. */
function visit(
  code: number,
  script = '',
  answers: unknown[] = [],
  list = 'reikland',
  more: Line[] = [],
  game: Game = {},
): Played {
  const [count, face] = [Math.floor(code / 10), String(code % 10)];
  const rolls = script.replaceAll('own', `LOC-${code}`).replace(/gold|count|chance/g, 'EXP-5.$&');
  return play(
    explore,
    party(count, list, ...more),
    `${dice(face.repeat(count))}, ${rolls}`,
    answers,
    game,
  );
}

const times = (count: number, id: string): string[] => Array<string>(count).fill(id);

describe('locations', () => {
  test.each<[number, string, string, Partial<Roster>, unknown[]?, string?]>([
    [21, 'a shard on a roll of up to his Toughness', 'own 3', { wyrdstone: 2 }, ['m2']],
    [22, 'D6 gold', 'gold 2', { gold: 2, stash: [] }],
    [22, 'a lucky charm on a 1', 'gold 1', { gold: 1, stash: ['lucky-charm'] }],
    [23, 'D6 gold on 1-2', 'own 2, gold 5', { gold: 5 }],
    [24, 'slavers: Skaven gain 2D6 gold', 'gold 2 3', { gold: 5 }, [], 'skaven'],
    [25, '2D6 gold on 3-4', 'own 3, gold 1 1', { gold: 2 }],
    [26, 'D6 gold', 'gold 4', { gold: 4 }],
    [31, '4D6 gold if the leader passes', 'own 4 4, gold 1 2 3 4', { gold: 10 }],
    [31, 'D6 gold if he fails', 'own 4 5, gold 2', { gold: 2 }],
    [31, 'abstinent: Undead always pass', 'gold 1 1 1 1', { gold: 4 }, [], 'undead'],
    [32, '2D6 gold on a 6', 'own 6, gold 6 6', { gold: 12 }],
    [33, 'Skaven gain 3D6 gold', 'gold 1 2 3', { gold: 6 }, [], 'skaven'],
    [35, '2D6 gold', 'gold 6 5', { gold: 11 }],
    [42, '3D6 gold', 'gold 1 2 3', { gold: 6 }],
    [43, '3D6 gold', 'gold 4 5 6', { gold: 15 }],
    [
      44,
      'D3 shields or bucklers on 1-2',
      'own 2, count 3',
      { stash: times(2, 'buckler') },
      ['buckler'],
    ],
    [51, 'D6 × 10 gold', 'gold 3', { gold: 30 }],
    [53, 'quartz is worth D6 × 5', 'own 2, gold 3', { gold: 15 }, ['yes']],
    [53, 'an amethyst is worth 20', 'own 4', { gold: 20 }, ['yes']],
    [53, 'a necklace is worth 50', 'own 5', { gold: 50 }, ['yes']],
    [53, 'a ruby is worth D6 × 15', 'own 6, gold 2', { gold: 30 }, ['yes']],
    [53, 'a gem may be kept', 'own 5', { gold: 0, stash: ['showy-gem'] }, ['no']],
    [54, '2D6 × 5 gold', 'gold 2, gold 3', { gold: 25, stash: [] }],
    [
      54,
      'the Freetraders’ symbol on a double',
      'gold 2, gold 2',
      { gold: 0, stash: ['freetraders-symbol'] },
    ],
    [
      55,
      'D3 shards, and a wardog if the leader passes',
      'count 4, own 1 1',
      { wyrdstone: 7, stash: ['wardog'] },
    ],
    [55, 'no wardog if he fails', 'count 1, own 6 6', { wyrdstone: 6, stash: [] }],
    [61, 'D6 + 1 shards on 2-6', 'own 2, count 3', { wyrdstone: 6 }, ['m2']],
    [
      62,
      '5D6 × 5 gold, and a roll for each treasure',
      'gold 1 1 1 1 2, chance 4, count 6, chance 5, chance 5, chance 4, count 3, chance 5, chance 5, chance 5, ART-0 2',
      {
        gold: 50,
        wyrdstone: 6,
        stash: ['holy-relic', 'heavy-armour', 'elven-cloak', 'holy-tome', 'misericordia'],
      },
    ],
    [
      62,
      'each is missed by 1',
      'gold 1 1 1 1 1, chance 3, chance 4, chance 4, chance 3, chance 4, chance 4, chance 4',
      { gold: 25, wyrdstone: 3, stash: [] },
    ],
    [
      64,
      '3D6 × 5 gold, D6 daggers, and a roll for each find',
      'gold 1 1 1, count 2, chance 4, count 1, chance 5, chance 4, chance 5, count 1, chance 3, count 1, chance 2, count 1, chance 4, count 1, chance 2, count 3',
      {
        gold: 15,
        stash: [
          'dagger',
          'dagger',
          'light-armour',
          'heavy-armour',
          'mordheim-map',
          'halberd',
          'sword',
          'shield',
          'bow',
          'helmet',
          'helmet',
        ],
      },
    ],
    [
      64,
      'each is missed by 1',
      'gold 1 1 1, count 1, chance 3, chance 4, chance 3, chance 4, chance 2, chance 1, chance 3, chance 1',
      { stash: ['dagger'] },
    ],
    [65, 'the manual sells for 100', '', { gold: 100 }, ['nobody']],
    [66, 'D6 × 10 gold on 1-2', 'own 2, gold 4', { gold: 40, wyrdstone: 7 }],
    [
      66,
      'D6 doses of crimson shade on 3-4',
      'own 3, count 4',
      { stash: times(4, 'crimson-shade') },
    ],
    [66, 'an artefact on 5-6', 'own 5, ART-0 4', { stash: ['bow-of-seeking'] }],
  ])('LOC-%i: %s', (code, _, script, after, answers, list) => {
    expect(visit(code, script, answers, list).roster).toMatchObject(after);
  });

  /** What each face of the D6 finds: `*` is D3 of them, and `-` is tested above. */
  const TABLES: [number, string][] = [
    [23, '- - dagger axe sword light-armour'],
    [
      25,
      'mordheim-map mordheim-map - - jewelled-sword+jewelled-dagger jewelled-sword+jewelled-dagger',
    ],
    [32, 'sword double-handed-weapon flail *halberd lance -'],
    [34, '*short-bow *short-bow *bow *long-bow hunting-arrows *crossbow'],
    [
      41,
      'blunderbuss pistol+pistol duelling-pistol+duelling-pistol *handgun *superior-blackpowder hunting-rifle',
    ],
    [44, '- - *helmet *light-armour *heavy-armour ithilmar-armour'],
    [
      63,
      '*double-handed-weapon *heavy-armour gromril-axe gromril-hammer gromril-double-handed-weapon gromril-armour',
    ],
  ];

  test.each(TABLES)('LOC-%i: a D6 finds %s', (code, table) => {
    for (const [i, find] of table.split(' ').entries()) {
      if (find === '-') continue;
      const several = find.startsWith('*');
      const { roster } = visit(code, `own ${i + 1}, ${several ? 'count 5' : ''}`);
      expect(roster.stash).toEqual(several ? times(3, find.slice(1)) : find.split('+'));
      expect(unknownOf(roster)).toEqual([]);
    }
  });

  test('LOC-21: otherwise he misses the next game', () => {
    expect(visit(21, 'own 4', ['m2']).member('m2')!.gamesToMiss).toBe(1);
  });

  test('LOC-24, corpse-takers: the Possessed gain experience, Undead a Zombie, and others an extra die next time', () => {
    expect(visit(24, '', [], 'possessed').member('m1')!.experience).toBe(21);
    expect(visit(24, '', [], 'undead').member('m3')!.kind).toBe('zombie');
    const next = play(explore, party(1), 'EXP-1 1, EXP-1.extra 6', ['1'], {
      fortunes: visit(24).camp.fortunes,
    });
    expect([next.roster.wyrdstone, next.camp.fortunes]).toEqual([2, []]);
  });

  test('LOC-25: jewelled weapons fight as plain ones', () => {
    expect(
      warbandOf(band('reikland', ['captain', { equipment: ['jewelled-sword'] }])).cards[0]!
        .equipment,
    ).toEqual(['sword']);
  });

  test('LOC-33: the Possessed share D3 experience, Undead gain D3 Zombies, and others a recruit to equip', () => {
    expect(visit(33, 'count 3', ['m1', 'm2'], 'possessed').roster.members).toMatchObject([
      { experience: 21 },
      { experience: 9 },
      { experience: 8 },
    ]);
    expect(visit(33, 'count 5', [], 'undead').member('m4')).toMatchObject({
      kind: 'zombie',
      count: 3,
    });
    const { roster, member } = visit(33, 'gold 4 4', ['m4'], 'reikland', [
      ['warrior', { experience: 9, equipment: ['dagger', 'axe'] }],
    ]);
    expect([roster.gold, member('m4')!.count]).toEqual([3, 2]);
  });

  test('LOC-36: a hired sword who will serve joins free', () => {
    const { roster, offered } = visit(36, '', ['warlock'], 'undead');
    expect(offered[0]).toEqual(expect.arrayContaining(['ogre-bodyguard', 'warlock', 'nobody']));
    expect(offered[0]).not.toContain('pit-fighter');
    expect([roster.gold, roster.members[3]!.kind]).toEqual([0, 'warlock']);
  });

  test('LOC-42, pious: Sisters also bless a weapon', () => {
    expect(warbandOf(visit(42, 'gold 1 1 1', ['m2'], 'sisters').roster).cards[1]!.rules).toContain(
      'blessed-weapon',
    );
  });

  test('LOC-45: Witch Hunters share D6 experience; looters are hated by the next that they fight', () => {
    expect(visit(45, 'count 2', ['m2', 'm2'], 'witch-hunters').member('m2')!.experience).toBe(10);
    const {
      roster,
      camp: { fortunes },
    } = visit(45, 'gold 3', ['yes']);
    expect(roster.gold).toBe(30);
    const hatreds = (list: string): unknown =>
      forcesFor([{ id: 'ours', rival: false, roster, fortunes }, warbandOf(party(1, list))])[1]!
        .cards[0]!.enmities;
    expect([hatreds('sisters'), hatreds('skaven')]).toEqual([[{ warband: 'ours' }], undefined]);
    const after = (list: string): unknown =>
      play(breakCamp, roster, '', [], { fortunes, enemy: [{ list }] }).camp.fortunes;
    expect([after('sisters'), after('skaven')]).toEqual([[], fortunes]);
  });

  test('LOC-46: up to three, but no Rat Ogre, go by the tunnels for one battle', () => {
    const { roster, offered } = visit(46, '', ['m6', 'm1'], 'skaven', [
      'rat-ogre',
      ['verminkin', { count: 2 }],
    ]);
    const tunnellers = (now: Roster): number =>
      warbandOf(now).cards.filter(({ rules }) => rules.includes('catacombs')).length;
    expect(offered[0]).not.toContain('m5');
    expect([tunnellers(roster), tunnellers(play(breakCamp, roster, '').roster)]).toEqual([3, 0]);
  });

  test('LOC-52: 3D6 gold, and Academic skills for one Hero', () => {
    const { roster, member } = visit(52, 'gold 1 2 3', ['m2']);
    expect([roster.gold, member('m2')!.skillLists]).toEqual([6, ['academic']]);
  });

  test('LOC-56: one re-roll from now on, and a second entrance adds nothing', () => {
    const { fortunes } = visit(56).camp;
    expect(visit(56, '', ['keep'], 'reikland', [], { fortunes }).camp.fortunes).toEqual([
      'LOC-56.entrance',
    ]);
  });

  test('LOC-61: on a 1 he is lost for good', () => {
    expect(visit(61, 'own 1', ['m2']).member('m2')).toBeUndefined();
  });

  test('LOC-65: or a Hero gains Combat skills and a higher greatest Weapon Skill', () => {
    const { roster, member } = visit(65, '', ['m2']);
    expect([member('m2')!.skillLists, maximumOf(roster, member('m2')!)!.WS]).toEqual([
      ['combat'],
      7,
    ]);
  });
});

describe('artefacts and spoils', () => {
  test.each([
    [1, 'boots-and-rope-of-pieter', 'The Boots and Rope of Pieter'],
    [2, 'misericordia', 'The Count of Ventimiglia’s Misericordia'],
    [3, 'attlas-plate-mail', 'Att’la’s Plate Mail'],
    [4, 'bow-of-seeking', 'The Bow of Seeking'],
    [5, 'executioners-hood', 'The Executioner’s Hood'],
    [6, 'all-seeing-eye-of-numas', 'The All-seeing Eye of Numas'],
  ])('ART-%i: that roll, or a scenario’s prize, is %s', (face, id, name) => {
    expect(visit(66, `own 6, ART-0 ${face}`).roster.stash).toEqual([id]);
    const { roster, state } = play(bringHomeSpoils, party(1), '', [], {
      spoils: [{ kind: 'artefact', name, count: 1 }],
    });
    expect([roster.stash, state.artefacts]).toEqual([[id], [id]]);
  });

  test('ART-0: one that has been found is rolled again', () => {
    expect(
      visit(66, 'own 6, ART-0 2, ART-0 4', [], 'reikland', [], { artefacts: ['misericordia'] })
        .roster.stash,
    ).toEqual(['bow-of-seeking']);
  });

  test('a scenario’s gold, wyrdstone and items come home, known to us or not', () => {
    const spoils: Game['spoils'] = [
      { kind: 'gold', name: 'the Wyrm’s egg', count: 40 },
      { kind: 'wyrdstone', name: 'Wyrdstone', count: 2 },
      { kind: 'artefact', name: 'Lesser Artefact', count: 1 },
      ...['Familiar', 'Light armour', 'A goat'].map((name) => ({
        kind: 'item' as const,
        name,
        count: 1,
      })),
    ];
    const { roster } = play(bringHomeSpoils, party(1), '', [], { spoils });
    expect(roster).toMatchObject({
      gold: 40,
      wyrdstone: 2,
      stash: ['lesser-artefact', 'familiar', 'light-armour', 'A goat'],
    });
    expect(unknownOf(roster)).toEqual(['A goat']);
  });
});
