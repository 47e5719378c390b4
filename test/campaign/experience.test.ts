import { describe, expect, test } from 'vitest';
import { rollAdvances } from '../../src/mordheim/campaign/advances.ts';
import { rollForCasualties } from '../../src/mordheim/campaign/casualties.ts';
import { awardExperience } from '../../src/mordheim/campaign/experience.ts';
import { explore } from '../../src/mordheim/campaign/exploration.ts';
import { readTomes } from '../../src/mordheim/campaign/spells.ts';
import { problemsOf, type Roster } from '../../src/mordheim/roster/index.ts';
import { profile, type Profile } from '../../src/warhammer/profile.ts';
import { band, OUT, play, type Game, type Line, type Played } from './camp.ts';

const MAN = profile(4, 3, 3, 3, 3, 1, 3, 1, 7);
const earns = (member: string, points = 1): Game => ({
  awards: [{ member, reason: 'Survives', points }],
});
const award = (line: Line, game: Game, list = 'reikland'): Played =>
  play(awardExperience, band(list, line), '', [], game);

/** The first member is a point short of an advance, and earns it. */
function advance(roster: Roster, script: string, answers: unknown[] = []): Played {
  const members = roster.members.map((member, i) =>
    i === 0 ? { ...member, experience: 1 } : member,
  );
  return play(
    [awardExperience, rollAdvances],
    { ...roster, members },
    script,
    answers,
    earns('m1'),
  );
}

describe('experience', () => {
  test('XP-1: the scenario’s awards are added', () => {
    expect(award('champion', earns('m1', 2)).member('m1')!.experience).toBe(10);
  });

  test('XP-2: a group earns its point if any member lives', () => {
    const roster = band('reikland', ['warrior', { count: 2 }]);
    const { member } = play([rollForCasualties, awardExperience], roster, 'SI-2 1, SI-2 6', [], {
      ...earns('m1'),
      fates: { m1: OUT },
    });
    expect(member('m1')).toMatchObject({ count: 1, experience: 1 });
  });

  test('XP-3: those who missed the battle earn nothing, even as underdogs', () => {
    expect(
      award(['champion', { gamesToMiss: 1 }], { enemy: [{ rating: 200 }] }).member('m1')!
        .experience,
    ).toBe(8);
  });

  test('BAND-3: Zombies gain no experience', () => {
    expect(award('zombie', { enemy: [{ rating: 200 }] }, 'undead').member('m1')!.experience).toBe(
      0,
    );
  });

  test('XP-4: starting experience gives no advances', () => {
    expect(award('captain', earns('m1')).camp.advances).toEqual([]);
  });

  test.each<[Line, number, number]>([
    ['youngblood', 90, 21],
    ['youngblood', 10, 4],
    ['champion', 3, 1],
    ['warrior', 8, 2],
    ['warrior', 9, 3],
    ['warlock', 4, 1],
  ])('XP-5: a %s who earns %i passes %i thresholds', (line, points, advances) => {
    expect(award(line, earns('m1', points)).camp.advances).toHaveLength(advances);
  });

  test('XP-6: Henchmen stop at 14 and Heroes at 90; an Ostland Ogre needs double', () => {
    expect(award('warrior', earns('m1', 20)).member('m1')!.experience).toBe(14);
    expect(award('captain', earns('m1', 99)).member('m1')!.experience).toBe(90);
    expect(award('ogre', earns('m1', 9), 'ostlanders').camp.advances).toHaveLength(1);
  });

  test.each([
    [-80, 0],
    [50, 0],
    [51, 1],
    [75, 1],
    [76, 2],
    [101, 3],
    [150, 3],
    [151, 4],
    [300, 4],
    [301, 5],
  ])('XP-7: an underdog by %i earns %i more', (difference, points) =>
    expect(award('warrior', { enemy: [{ rating: 5 + difference }] }).member('m1')!.experience).toBe(
      points,
    ),
  );

  test('MULTI-11: the lowest rating is set against the next lowest', () => {
    expect(
      award('warrior', { enemy: [{ rating: 400 }, { rating: 60 }] }).member('m1')!.experience,
    ).toBe(1);
  });
});

describe('Heroes’ advances', () => {
  const champion = (more: Partial<Profile> = {}): Roster =>
    band('reikland', ['champion', { profile: { ...MAN, ...more } }]);

  test.each<[string, string[], Partial<Profile>]>([
    ['3 3, ADV-1.pair 3', [], { S: 4 }],
    ['3 3, ADV-1.pair 4', [], { A: 2 }],
    ['3 4', ['WS'], { WS: 4 }],
    ['3 4', ['BS'], { BS: 4 }],
    ['4 4, ADV-1.pair 1', [], { I: 4 }],
    ['4 4, ADV-1.pair 6', [], { Ld: 8 }],
    ['4 5, ADV-1.pair 2', [], { W: 2 }],
    ['4 5, ADV-1.pair 5', [], { T: 4 }],
  ])('ADV-1: %s %j gives %j', (script, answers, raised) => {
    expect(advance(champion(), `ADV-1 ${script}`, answers).member('m1')!.profile).toEqual({
      ...MAN,
      ...raised,
    });
  });

  test.each(['2 3', '5 5'])('ADV-2: on %s he picks a new skill from his own lists', (faces) => {
    const { member, offered } = advance(
      band('reikland', ['champion', { skills: ['resilient'] }]),
      `ADV-1 ${faces}`,
      ['quick-shot'],
    );
    expect(member('m1')!.skills).toEqual(['resilient', 'quick-shot']);
    expect(offered[0]).toHaveLength(6 + 8 + 6 - 1);
  });

  test('ADV-2: a wizard may roll a spell instead, and one rolled twice may grow easier', () => {
    const roster = band('undead', ['necromancer', { spells: ['lifestealer'] }]);
    expect(
      advance(roster, 'ADV-1 1 1, ADV-2.spell 1, ADV-2.spell 3', ['necromancy', 'yes']).member(
        'm1',
      )!.spells,
    ).toEqual(['lifestealer', 'death-vision']);
    expect(
      advance(roster, 'ADV-1 1 1, ADV-2.spell 1', ['necromancy', 'no']).member('m1')!.easier,
    ).toEqual({ lifestealer: 1 });
  });

  test('ADV-3: at a maximum he takes the other of the pair, and at both any that is below', () => {
    expect(advance(champion({ S: 4 }), 'ADV-1 3 3').member('m1')!.profile.A).toBe(2);
    expect(advance(champion({ S: 4, A: 4, M: 3, T: 4 }), 'ADV-1 3 3').offered).toEqual([
      ['M', 'WS', 'BS', 'W', 'I', 'Ld'],
    ]);
  });

  test('HIRE-5: a hired sword rolls on the Heroes’ table', () => {
    expect(advance(band('reikland', 'pit-fighter'), 'ADV-1 4 5').member('m1')!.profile.W).toBe(2);
  });

  test('a tome of magic teaches Lesser Magic to a Hero with Arcane Lore, and is spent', () => {
    const roster = {
      ...band('reikland', ['captain', { skills: ['arcane-lore'] }]),
      stash: ['tome-of-magic'],
    };
    expect(play(readTomes, roster, 'ADV-2.spell 1', ['m1']).roster).toMatchObject({
      stash: [],
      members: [{ spells: ['fires-of-uzhul'], gains: ['lesser-magic'] }],
    });
  });
});

describe('Henchmen’s advances', () => {
  const lads: Line = ['warrior', { count: 3, names: ['A', 'B', 'C'] }];

  test.each<[string, string[], Partial<Profile>]>([
    ['2 2', [], { I: 4 }],
    ['2 3', [], { S: 4 }],
    ['3 3', ['BS'], { BS: 4 }],
    ['3 4', ['WS'], { WS: 4 }],
    ['4 4', [], { A: 2 }],
    ['4 5', [], { Ld: 8 }],
  ])('ADV-4: %s %j gives the whole group %j', (faces, answers, raised) => {
    expect(advance(band('reikland', lads), `ADV-4 ${faces}`, answers).member('m1')).toMatchObject({
      count: 3,
      profile: { ...MAN, ...raised },
    });
  });

  test('ADV-5: a characteristic that is raised already, or at its maximum, is rolled again', () => {
    expect(
      advance(
        band('reikland', ['warrior', { profile: { ...MAN, I: 4 } }]),
        'ADV-4 1 1, ADV-4 4 5',
      ).member('m1')!.profile,
    ).toEqual({ ...MAN, I: 4, Ld: 8 });
    expect(
      advance(band('possessed', 'darksoul'), 'ADV-4 2 3, ADV-4 1 1').member('m1')!.profile,
    ).toMatchObject({ S: 4, I: 4 });
  });

  test('ADV-6: one lad becomes a Hero with two skill lists and an advance; the rest roll again, ignoring 10-12', () => {
    const script = 'ADV-4 5 5, C ADV-1 1 1, ADV-4 6 6, ADV-4 2 3';
    const { member, roster } = advance(band('reikland', lads, 'captain'), script, [
      'speed',
      'combat',
      'dodge',
    ]);
    expect(member('m1')).toMatchObject({ count: 2, profile: { S: 4 } });
    expect(member('m3')).toMatchObject({
      name: 'C',
      rank: 'hero',
      kind: 'warrior',
      experience: 2,
      profile: MAN,
      skillLists: ['speed', 'combat'],
      skills: ['dodge'],
    });
    expect(problemsOf(roster)).toEqual([]);
  });

  test('ADV-6: with six Heroes it is rolled again, as it is for an Ungor; a Goblin is killed', () => {
    const six = Array<Line>(6).fill('champion');
    expect(
      advance(band('reikland', lads, ...six), 'ADV-4 5 5, ADV-4 1 1', ['again']).member('m1')!
        .count,
    ).toBe(3);
    expect(advance(band('beastmen', 'ungor'), 'ADV-4 5 5, ADV-4 1 1').member('m1')!.rank).toBe(
      'henchman',
    );
    expect(advance(band('orcs', 'goblin'), 'ADV-4 5 5').roster.members).toEqual([]);
  });

  test('EXP-7: a Hero who was just promoted gives an exploration die', () => {
    const roster = band('reikland', ['warrior', { count: 2, experience: 1 }]);
    const script = 'ADV-4 5 5, ADV-1 3 4, ADV-4 1 1, EXP-1 6';
    expect(
      play(
        [awardExperience, rollAdvances, explore],
        roster,
        script,
        ['combat', 'speed', 'WS'],
        earns('m1'),
      ).roster.wyrdstone,
    ).toBe(2);
  });
});
