import { describe, expect, test } from 'vitest';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import { READY_MADE } from '../../src/mordheim/lists/index.ts';
import { editMember, rosterOf, type Roster } from '../../src/mordheim/roster/index.ts';
import { band, outcomeFor } from './camp.ts';
import { League, ORGANISER, readyMade, SKIRMISH } from './league.ts';

const REIKLAND = readyMade('reikland');
const club = (settings?: Partial<C.Settings>, players = ['ann', 'ben', 'cat', 'dan']): League =>
  League.ofPlayers(
    Object.fromEntries(players.map((name) => [name, { ...REIKLAND, name }])),
    settings,
  );
const tasksOf = ({ campaign }: League, player: string): string[] =>
  C.waitingFor(campaign, player).map(({ kind }) => kind);
const on = (league: League, by: string, type: string, battle: string, more = {}) =>
  league.attempt(by, { type, ...league.ofBattle(battle), ...more } as C.Command);
const status = (league: League, battle: string): string => C.statusOf(league.battle(battle));

describe('members', () => {
  test('a late joiner can do nothing until he is admitted', () => {
    const league = League.empty({ open: false }).send('eve', { type: 'join', name: 'Eve' });
    const bring = { type: 'bringBand', band: 'eve', roster: REIKLAND } as const;
    expect(league.attempt('stranger', bring)).toMatch(/not a member/);
    expect(league.attempt('eve', bring)).toMatch(/yet to admit/);
    expect(tasksOf(league, ORGANISER)).toEqual(['applicant']);
    league.send(ORGANISER, { type: 'setRole', player: 'eve', role: 'player' }).send('eve', bring);
    expect(league.band('eve')).toMatchObject({ status: 'active', owner: 'eve' });
  });

  test('one who is removed leaves his results, and nobody waits for him', () => {
    const league = club().enter('game', 'ann', 'ben').finish('ben');
    league.send('cat', { type: 'challenge', battle: 'next', bands: ['cat', 'ann'] });
    league.send(ORGANISER, { type: 'removePlayer', player: 'ann' });
    expect([status(league, 'game'), status(league, 'next')]).toEqual(['finished', 'cancelled']);
    expect(league.band('ben').record.lost).toBe(1);
    const { roster } = league.band('ann');
    league.send(ORGANISER, { type: 'admitBand', ...league.ofBand('ann') });
    expect(league.band('ann')).toMatchObject({ status: 'active', roster, record: { won: 1 } });
  });

  test('the last organiser cannot leave', () =>
    expect(club().attempt(ORGANISER, { type: 'removePlayer', player: ORGANISER })).toMatch(
      /needs an organiser/,
    ));

  test('the bot does the rest for its asker alone', () => {
    const league = club().enter('game', 'ann', 'ben');
    const rest = { type: 'doTheRest', ...league.ofSequence('ben') } as const;
    for (const by of ['ann', ORGANISER]) expect(league.attempt(by, rest)).toMatch(/your own/);
    league.finish('ann');
    expect(league.progress('ben').inputs).toEqual([]);
    expect(league.roster('ben').gold).toBe(REIKLAND.gold);
  });
});

describe('a warband that a member brings', () => {
  const bring = (roster: Roster, league = club({}, ['ann'])): League =>
    league.send('ann', { type: 'bringBand', band: 'new', roster });
  const captain = (change: object): Roster => editMember(REIKLAND, 'm1', change);
  const undead = readyMade('undead');
  const necromancer = undead.members.find(({ kind }) => kind === 'necromancer')!.id;

  test('joins at once if it is a legal new one', () => {
    const { campaign } = League.empty();
    expect(READY_MADE.flatMap((each) => C.faultsOnJoining(campaign, rosterOf(each)))).toEqual([]);
  });

  test.each<[string, Roster, RegExp]>([
    ['gold from nowhere', { ...REIKLAND, gold: 285 }, /285 gold crowns/],
    ['wyrdstone', { ...REIKLAND, wyrdstone: 1 }, /no wyrdstone/],
    ['an artefact', { ...REIKLAND, stash: ['bow-of-seeking'] }, /stash has/],
    ['experience', captain({ experience: 90 }), /90 experience/],
    ['a rule of its own choosing', captain({ gains: ['PSY-2'] }), /only earned/],
    ['more skill lists', captain({ skillLists: ['academic'] }), /only earned/],
    ['an item that no list has', captain({ equipment: ['ray-gun'] }), /not on any list/],
    ['a made-up warrior', editMember(REIKLAND, 'm2', { kind: 'dragon' }), /not on the list/],
    [
      'two spells',
      editMember(undead, necromancer, { spells: ['lifestealer', 'spell-of-doom'] }),
      /knows 2 spells/,
    ],
  ])('waits for the organiser if it has %s, and cannot be rebuilt so', (_, roster, fault) => {
    const league = bring(roster);
    expect(league.band('new').status).toBe('proposed');
    expect(league.chronicle.at(-1)!.details.join()).toMatch(fault);
    expect(league.attempt('ann', league.result('game', 'new', 'ann'))).toMatch(/not taking part/);
    expect(
      league.attempt('ann', { type: 'setRoster', ...league.ofBand('ann'), roster }),
    ).toBeDefined();
  });

  test('waits for the organiser if its list is not allowed', () => {
    const league = bring(undead, club({ lists: ['reikland'] }, ['ann']));
    const admit = { type: 'admitBand', ...league.ofBand('new') } as const;
    expect(league.attempt('ann', admit)).toMatch(/Only the organiser/);
    expect(league.send(ORGANISER, admit).band('new').status).toBe('active');
  });

  test('joins once, and its player cannot fill the campaign', () => {
    const league = club({}, ['ann']);
    const attempt = (id: string, origin = id): string | undefined =>
      league.attempt('ann', { type: 'bringBand', band: id, roster: REIKLAND, origin });
    expect([attempt('a'), attempt('b', 'a')]).toEqual([
      undefined,
      expect.stringMatching(/already/),
    ]);
    expect([...'cdefghi'].map((id) => attempt(id)).filter(Boolean)).toEqual([
      expect.stringMatching(/brought 8 warbands/),
    ]);
  });

  test('is changed by legal deals alone once it has fought', () => {
    const league = club().enter('game', 'ann', 'ben');
    const edit = (by: string, ...edits: C.Edit[]): string | undefined =>
      league.attempt(by, { type: 'editBand', ...league.ofBand('ann'), edits });
    expect(edit('ann', { deal: 'buy', item: 'dagger' })).toMatch(/post-battle sequence first/);
    league.finish('ann');
    const rebuild = { type: 'setRoster', ...league.ofBand('ann'), roster: REIKLAND } as const;
    expect(league.attempt('ann', rebuild)).toMatch(/only the organiser/);
    expect(edit('ben', { deal: 'describe', name: 'Fools' })).toMatch(/Only its player/);
    expect(edit('ann', { deal: 'buy', item: 'gromril-armour' })).toMatch(/not a common item/);
    expect(edit('ann', ...Array(20).fill({ deal: 'buy', item: 'heavy-armour' }))).toMatch(/costs/);
    expect(edit('ann', { deal: 'describe', name: 'Wolves' })).toBeUndefined();
  });
});

describe('a result', () => {
  test('stands when an opponent or the organiser confirms it', () => {
    const league = club();
    expect(league.attempt('cat', league.result('game', 'ann', 'ben'))).toMatch(/Only its players/);
    league.send('ann', league.result('game', 'ann', 'ben'));
    expect(['ann', 'ben', ORGANISER].map((by) => tasksOf(league, by))).toEqual([
      [],
      ['confirmation'],
      [],
    ]);
    for (const by of ['ann', 'cat']) expect(on(league, by, 'confirm', 'game')).toMatch(/opponent/);
    on(league, 'ben', 'dispute', 'game', { reason: 'I won' });
    expect([status(league, 'game'), league.campaign.games]).toEqual(['disputed', 0]);
    on(league, ORGANISER, 'confirm', 'game');
    expect([status(league, 'game'), tasksOf(league, 'ben')]).toEqual(['postBattle', ['sequence']]);
  });

  test('is not confirmed if it has changed since it was seen', () => {
    const league = club();
    const seen = league.send('ann', league.result('game', 'ben', 'ann')).ofBattle('game');
    league.send('ann', league.result('game', 'ann', 'ben'));
    expect(league.attempt('ben', { type: 'confirm', ...seen })).toMatch(/has changed/);
  });

  test('that both players enter counts once, unless it is a second game', () => {
    const league = club();
    league.send('ann', league.result('hers', 'ann', 'ben'));
    const his = league.result('his', 'ben', 'ann');
    expect(league.attempt('ben', { ...his, another: false })).toMatch(/entered already/);
    expect(league.attempt('ben', his)).toBeUndefined();
  });

  test('is not entered a second time for their pairing, or on the morning after', () => {
    const league = club();
    const his = (battle: string, date: string) =>
      league.attempt('ben', { ...league.result(battle, 'ben', 'ann'), another: false, date });
    const pairings = [{ battle: 'paired', bands: ['ann', 'ben'] }];
    league.send(ORGANISER, { type: 'startRound', round: 1, pairings });
    league.send('ann', { ...league.result('hers', 'ann', 'ben'), date: '2026-03-05' });
    expect(his('paired', '2026-03-05')).toMatch(/entered already/);
    expect(his('his', '2026-03-12')).toMatch(/entered already/);
    on(league, 'ben', 'confirm', 'hers');
    league.finish('ann', 'ben');
    expect(his('his', '2026-03-06')).toMatch(/entered already/);
    expect(his('paired', '2026-03-12')).toBeUndefined();
  });

  test('that is withdrawn leaves no battle that the opponent did not agree to', () => {
    const league = club();
    league.send(ORGANISER, {
      type: 'challenge',
      battle: 'agreed',
      bands: ['ann', 'ben'],
      agreed: true,
    });
    for (const battle of ['agreed', 'unasked']) {
      league.send('ann', league.result(battle, 'ann', 'ben'));
      on(league, 'ann', 'withdraw', battle);
    }
    expect([status(league, 'agreed'), status(league, 'unasked')]).toEqual([
      'underWay',
      'cancelled',
    ]);
  });

  test.each(['enterResult', 'reportGame'] as const)(
    'that is withdrawn does not come back with a stale %s',
    (type) => {
      const league = club().send('ann', {
        type: 'challenge',
        battle: 'game',
        bands: ['ann', 'ben'],
      });
      on(league, 'ben', 'accept', 'game');
      const entered = league.result('game', 'ann', 'ben');
      const { outcome } = club().enter('game', 'ann', 'ben').battle('game').result!;
      const stale =
        type === 'enterResult' ? entered : { type, ...league.ofBattle('game'), outcome };
      on(league.send('ann', stale), 'ann', 'withdraw', 'game');
      const later = league.restored();
      for (const by of ['ann', ORGANISER])
        for (const command of [stale, { ...stale, revision: undefined }])
          expect(later.attempt(by, command)).toMatch(/withdrawn/);
      expect(later.campaign).toEqual(league.campaign);
      later.send('ann', { ...stale, ...later.ofBattle('game') });
      expect(status(later, 'game')).toBe('reported');
    },
  );

  test('XP-1: gives experience for surviving, leading the winners and felling enemies', () => {
    const league = club().enter(
      'game',
      { band: 'ann', absent: ['m3'], experience: [{ member: 'm2', points: 2 }] },
      { band: 'ben', fallen: [{ member: 'm1', by: { side: 0, member: 'm1' } }] },
    );
    const { awards } = league.battle('game').result!.outcome.reports[0]!;
    const earned = (id: string): number =>
      awards.filter(({ member }) => member === id).reduce((sum, { points }) => sum + points, 0);
    expect(['m1', 'm2', 'm3', 'm4'].map(earned)).toEqual([3, 3, 0, 1]);
  });

  test.each<[string, object[], RegExp]>([
    ['is listed twice', [{ member: 'm1' }, { member: 'm1' }], /listed twice/],
    ['is not in the warband', [{ member: 'm99' }], /did not fight/],
    ['fell to his own side', [{ member: 'm1', by: { side: 0 } }], /falls to an enemy/],
    ['fell to nobody known', [{ member: 'm1', by: { side: 1, member: 'm99' } }], /who fought/],
  ])('is refused if a warrior %s', (_, fallen, reason) => {
    const league = club();
    const result = league.result('game', { band: 'ann', fallen: fallen as never }, 'ben');
    expect(league.attempt('ann', result)).toMatch(reason);
  });

  test('of a rematch does not count, before the sequence or with the dead after it', () => {
    const roster = band('reikland', 'captain', ['warrior', { count: 2 }]);
    const outcome = outcomeFor(roster, { fates: { 'm2/1': { end: 'lost' } } });
    const league = League.ofPlayers({ ours: roster }).report(outcome);
    const rematch = { type: 'reportGame', battle: 'rematch', outcome } as const;
    expect(league.attempt(ORGANISER, rematch)).toMatch(/before finishing its post-battle/);
    league.answer('ours', 'ours', [1], '0', [1, 1], 'nothing', { deal: 'done' }).finish('ours');
    expect(league.attempt(ORGANISER, rematch)).toMatch(/cannot field now/);
  });

  test('teaches a caster no more than the spell that he rolled for', () => {
    const roster = band('undead', 'vampire', 'necromancer', [
      'necromancer',
      { spells: ['lifestealer'] },
    ]);
    const spells = ['warpfire', 'spell-of-doom', 'death-vision'];
    const outcome = outcomeFor(roster, {
      fates: { m1: { spells }, m2: { spells }, m3: { spells } },
    });
    const league = League.ofPlayers({ ours: roster });
    league.send('ours', { type: 'reportGame', battle: 'game', outcome });
    on(league, ORGANISER, 'confirm', 'game');
    const { camp } = league.progress('ours');
    expect(camp.roster.members.map((each) => each.spells)).toEqual([
      [],
      ['spell-of-doom'],
      ['lifestealer'],
    ]);
  });
});

describe('battles', () => {
  const start = { way: 'screen', game: 'saved' };

  test('a challenge is accepted by its target, in an allowed scenario', () => {
    const league = club({ scenarios: ['gauntlet'] });
    const challenge = { type: 'challenge', battle: 'game', bands: ['ann', 'ben'] } as C.Command;
    expect(league.attempt('ann', { ...challenge, scenario: SKIRMISH })).toMatch(/not one of/);
    league.send('ann', challenge);
    expect(on(league, 'ann', 'startBattle', 'game', start)).toMatch(/not been accepted/);
    expect(on(league, 'ann', 'accept', 'game')).toMatch(/does not wait for you/);
    expect([tasksOf(league, 'ben'), on(league, 'ben', 'accept', 'game')]).toEqual([
      ['challenge'],
      undefined,
    ]);
    expect(on(league, 'ann', 'startBattle', 'game', { ...start, scenario: SKIRMISH })).toMatch(
      /not one of/,
    );
  });

  test('a warband is in one game at a time, and does its sequence before the next', () => {
    const league = club();
    for (const battle of ['ben', 'cat'])
      league.send(ORGANISER, { type: 'challenge', battle, bands: ['ann', battle], agreed: true });
    expect(on(league, 'ann', 'startBattle', 'ben', start)).toBeUndefined();
    expect(on(league, 'ann', 'startBattle', 'cat', start)).toMatch(/another battle/);
    league.enter('ben', 'ann', 'ben');
    expect(on(league, 'ann', 'startBattle', 'cat', start)).toMatch(/sequence first/);
    expect(on(league.finish('ann'), 'ann', 'startBattle', 'cat', start)).toBeUndefined();
  });

  test('rounds pair neighbours who have not just met, and the organiser’s points rank them', () => {
    const league = club({ points: { won: 2, drawn: 5, lost: -1 } });
    const pairings = C.suggestPairings(league.campaign).map((bands) => ({
      battle: bands[0]!,
      bands,
    }));
    const round = { type: 'startRound', round: 1, pairings } as const;
    expect(league.attempt('ann', round)).toMatch(/Only the organiser/);
    expect(league.send(ORGANISER, round).attempt(ORGANISER, round)).toMatch(
      /next round is round 2/,
    );
    league.enter('ann', 'ann', 'ben').enter('cat', { band: 'cat', won: false }, 'dan');
    expect(league.battle('ann').round).toBe(1);
    expect(
      C.standingsOf(league.campaign).map(({ band, points }) => `${band.id} ${points}`),
    ).toEqual(['cat 5', 'dan 5', 'ann 2', 'ben -1']);
    expect(C.suggestPairings(league.campaign)).toEqual([
      ['cat', 'ann'],
      ['dan', 'ben'],
    ]);
  });

  test('tables that finish together do their sequences in any order', () => {
    const league = club().enter('one', 'ann', 'ben').enter('two', 'cat', 'dan');
    for (const by of ['dan', 'ann', 'cat', 'ben'])
      league.send(by, { type: 'roll', ...league.ofSequence(by), all: true });
    league.finish('cat', 'ben', 'dan', 'ann');
    expect([league.campaign.battles, [...league.archive.keys()]]).toEqual([[], ['two', 'one']]);
  });

  test('what a command is given does not grow with the games', () => {
    const league = club({}, ['ann', 'ben']);
    const sizeAfter = (games: number): number => {
      for (let n = 0; n < games; n++) {
        const battle = String(league.campaign.games).padStart(4, '0');
        league.enter(battle, 'ann', 'ben').strikeOut(battle);
      }
      return JSON.stringify(league.campaign).length;
    };
    expect(sizeAfter(100) * 1.03).toBeGreaterThan(sizeAfter(200));
  });
});
