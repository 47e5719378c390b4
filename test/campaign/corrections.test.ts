import { describe, expect, test } from 'vitest';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import { editMember, ratingOf, sizeOf } from '../../src/mordheim/roster/index.ts';
import { band } from './camp.ts';
import { League, ORGANISER } from './league.ts';

// He is far from his next advance, and his sequence gains and spends nothing.
const LONER = band('reikland', ['captain', { experience: 70 }]);
const QUIET = [[1], '0', [1, 1], 'nothing', { deal: 'done' }];

const looting = (count: number, more = {}) => ({
  band: 'ann',
  won: false,
  loot: [{ kind: 'gold', name: 'Gold', count } as const],
  ...more,
});
const quietly = (league: League): League => league.answer('ann', 'ann', ...QUIET).finish('ann');
const played = (): League => quietly(League.ofPlayers({ ann: LONER }).enter('one', looting(90)));
const holds = (league: League): number[] => {
  const { gold, members } = league.roster('ann');
  return [gold, members[0]!.experience];
};
const reopen = (league: League, battle: string): League =>
  league.send(ORGANISER, { type: 'reopenSequence', ...league.ofSequence('ann', battle) });

describe('a corrected result', () => {
  test('is gone through again with the same dice, and everyone sees what it was', () => {
    const league = played().enter('one', looting(15));
    expect(league.chronicle.at(-1)).toMatchObject({
      kind: 'correction',
      details: expect.arrayContaining([expect.stringMatching(/^It was: .*90 gold/)]),
    });
    expect(league.progress('ann').inputs.map(({ value }) => value)).toEqual(QUIET);
    expect(holds(league.finish('ann'))).toEqual([15, 71]);
  });

  test('from a player waits to be confirmed', () => {
    const league = played();
    league.send('ann', league.result('one', looting(500)));
    expect(holds(league)).toEqual([90, 71]);
    league.send('ann', { type: 'withdraw', ...league.ofBattle('one') });
    expect(C.statusOf(league.battle('one'))).toBe('finished');
  });

  test('of an earlier game moves only the difference, and the standings', () => {
    const league = quietly(played().enter('two', looting(0)));
    league.enter('one', looting(15, { won: true }));
    expect([holds(league), league.band('ann').record]).toEqual([
      [15, 73],
      { won: 1, drawn: 0, lost: 1 },
    ]);
    expect(holds(league.strikeOut('one'))).toEqual([0, 71]);
    expect(holds(league.enter('one', looting(90)))).toEqual([90, 72]);
  });

  test.each<[string, (league: League) => League, number[]]>([
    ['done again', (league) => reopen(league, 'one').finish('ann'), [15, 72]],
    ['struck out', (league) => league.strikeOut('one'), [0, 71]],
  ])('that reached a later sequence counts once when its game is %s', (_, then, expected) => {
    const league = played().enter('two', looting(0)).answer('ann', 'ann', QUIET[0]);
    then(league.enter('one', looting(15))).answer('ann', 'ann', ...QUIET.slice(1));
    expect(holds(league.finish('ann'))).toEqual(expected);
  });

  test('does not send back a warband that has taken the field again', () => {
    const league = played();
    league.send('ann', { type: 'challenge', battle: 'two', bands: ['ann', { name: 'Guests' }] });
    league.send('ann', {
      type: 'startBattle',
      ...league.ofBattle('two'),
      way: 'screen',
      game: 'g',
    });
    league.enter('one', looting(15));
    expect([league.progress('ann'), holds(league)]).toEqual([undefined, [15, 71]]);
  });

  test('gives no advance twice, though its experience is taken back and earned again', () => {
    const league = League.ofPlayers({ ann: editMember(LONER, 'm1', { experience: 74 }) });
    quietly(league.enter('one', looting(0)));
    league
      .enter('two', looting(0))
      .answer('ann', 'ann', [3, 4], 'WS', ...QUIET)
      .finish('ann');
    expect(holds(league.strikeOut('one'))).toEqual([0, 75]);
    expect(
      quietly(league.restored().enter('three', looting(0))).roster('ann').members[0],
    ).toMatchObject({
      experience: 76,
      profile: { WS: 5 },
    });
  });
});

describe('taking a game back', () => {
  test('is for the organiser alone', () => {
    const league = played();
    const commands = [
      { type: 'cancelBattle', ...league.ofBattle('one') },
      { type: 'reopenSequence', ...league.ofSequence('ann', 'one') },
    ] as const;
    for (const each of commands) expect(league.attempt('ann', each)).toMatch(/Only the organiser/);
  });

  test('to do its sequence again never loses the game', () => {
    const league = reopen(played().restored(), 'one');
    while (league.progress('ann').inputs.length > 0)
      league.send('ann', { type: 'stepBack', ...league.ofSequence('ann') });
    expect([holds(league), league.band('ann').record.lost]).toEqual([[0, 70], 1]);
    expect(holds(quietly(league.restored()))).toEqual([90, 71]);
  });

  test('names the edits that it loses', () => {
    const league = played();
    const roster = { ...editMember(league.roster('ann'), 'm1', { name: 'Otto' }), gold: 5 };
    league.send(ORGANISER, { type: 'setRoster', ...league.ofBand('ann'), roster });
    expect(league.chronicle.at(-1)).toMatchObject({ kind: 'correction', by: 'Olga' });
    expect(league.strikeOut('one').chronicle.at(-1)!.details).toEqual([
      'Ours is as it was before the game',
      'Ours loses this edit: Gold crowns 90 → 5',
      'Ours loses this edit: Otto: renamed from Captain',
    ]);
    expect(league.roster('ann')).toEqual(LONER);
  });
});

describe('what passes between warbands', () => {
  const ann = {
    ...band(
      'sisters',
      ['matriarch', { experience: 70 }],
      ['sister-superior', { equipment: ['sigmarite-warhammer', 'flail'] }],
    ),
    gold: 60,
  };
  const ben = band(
    'undead',
    ['vampire', { experience: 70 }],
    ['necromancer', { spells: ['spell-of-awakening'] }],
  );
  const fallen = (): League =>
    League.ofPlayers({ ann, ben }).enter(
      'one',
      { band: 'ann', won: false, fallen: [{ member: 'm2' }] },
      { band: 'ben', fallen: [] },
    );
  const tasksOf = ({ campaign }: League, player: string): string[] =>
    C.waitingFor(campaign, player).map(({ kind }) => kind);

  test('SI-5: a captor answers for his captive, even after his own sequence', () => {
    const league = fallen().finish('ben').answer('ann', 'ann', [6], [1]);
    const { gold } = league.roster('ben');
    expect([tasksOf(league, 'ann'), tasksOf(league, 'ben')]).toEqual([[], ['captive']]);
    expect(() => league.answer('ann', 'ann', 'released')).toThrow(/That is for/);
    expect(() => league.answer('ben', 'ann', 'ransomed', '45', 'yes')).toThrow(/That is for/);
    league.answer('ben', 'ann', 'ransomed', '45').answer('ann', 'ann', 'yes');
    expect([league.progress('ann').camp.roster.gold, league.roster('ben').gold]).toEqual([
      15,
      gold + 45,
    ]);
    expect(league.attempt('ann', { type: 'stepBack', ...league.ofSequence('ann') })).toMatch(
      /captor/,
    );
    league.finish('ann').strikeOut('one');
    expect([league.roster('ann'), league.roster('ben')]).toEqual([ann, ben]);
  });

  test('SI-5: a ransom is given back if the capture is corrected away', () => {
    const league = fallen().finish('ben').answer('ann', 'ann', [6], [1]);
    const { gold } = league.roster('ben');
    league.answer('ben', 'ann', 'ransomed', '45').answer('ann', 'ann', 'yes');
    league.enter('one', { band: 'ann', won: false }, { band: 'ben' }).finish('ann');
    expect(league.roster('ben').gold).toBe(gold);
  });

  test('spell-of-awakening: a dead Hero rises with his profile, arms and rated experience, and drops a holy weapon', () => {
    const league = fallen().finish('ben').answer('ann', 'ann', [1], [1]).finish('ann');
    const before = league.roster('ben');
    const raise = {
      type: 'settleCorpse',
      corpse: league.campaign.corpses[0]!.id,
      raise: true,
    } as const;
    expect(league.attempt('ann', raise)).toMatch(/Only its player/);
    const roster = league.send('ben', raise).roster('ben');
    const { name, profile } = ann.members[1]!;
    expect(roster.members.at(-1)).toMatchObject({
      name,
      profile,
      rank: 'henchman',
      equipment: ['flail'],
    });
    expect(ratingOf(roster) - ratingOf(before)).toBe(5 + 8);
    expect(league.attempt('ben', raise)).toMatch(/settled already/);
  });

  const fullBen = band(
    'undead',
    ['vampire', { experience: 70 }],
    ['necromancer', { spells: ['spell-of-awakening'] }],
    ['zombie', { count: 5 }],
    ['zombie', { count: 5 }],
    ['zombie', { count: 3 }],
  );
  const lost = { band: 'ann', won: false, fallen: [{ member: 'm2' }] };

  test('BAND-1: a full rival makes room for a Hero who rises after its sequence', () => {
    const league = League.ofPlayers({ ann })
      .send(ORGANISER, { type: 'bringBand', band: 'ben', roster: fullBen, owner: null })
      .enter('one', lost, 'ben');
    expect(sizeOf(league.roster('ben'))).toBe(15);
    const roster = league.answer('ann', 'ann', [1], [1]).finish('ann').roster('ben');
    expect(roster.members.map(({ name }) => name)).toContain(ann.members[1]!.name);
    expect(sizeOf(roster)).toBe(15);
  });

  test('BAND-1: a full warband goes back to market if a Hero rises after its trading', () => {
    const league = League.ofPlayers({ ann, ben: fullBen }).enter('one', lost, 'ben');
    league.send('ben', { type: 'doTheRest', ...league.ofSequence('ben') });
    league.answer('ann', 'ann', [1], [1]).finish('ann');
    league.send('ben', {
      type: 'settleCorpse',
      corpse: league.campaign.corpses[0]!.id,
      raise: true,
    });
    expect(league.progress('ben').need).toMatchObject({ rule: 'TRADE-1' });
    league.answer('ben', 'ben', { deal: 'dismiss', member: 'm5' }, { deal: 'done' });
    expect(sizeOf(league.finish('ben').roster('ben'))).toBe(15);
  });
});
