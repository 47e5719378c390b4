import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import * as rules from '../../src/mordheim/campaign/index.ts';
import { LISTS } from '../../src/mordheim/lists/index.ts';
import { editMember, type Roster } from '../../src/mordheim/roster/index.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import { band } from './camp.ts';
import { fight, League, ORGANISER, readyMade } from './league.ts';
import { begun, INPUTS } from './sequence.ts';

const pair = (first: string, second: string, seed = 1): League =>
  League.ofRivals([readyMade(first), readyMade(second)], seed);
const give = (league: League, ...values: unknown[]): League =>
  values.reduce<League>((now, value) => now.answer('ours', 'ours', value), league);
const step = (league: League, type: string, more = {}, by = 'ours'): string | undefined =>
  league.attempt(by, { type, ...league.ofSequence('ours'), ...more } as C.Command);
const valuesOf = (league: League): unknown[] =>
  league.progress('ours').inputs.map(({ value }) => value);

describe('the sequence', () => {
  test('POST-1, POST-2, POST-3, POST-4, POST-5, POST-8, POST-10: injuries, experience, exploration, the sale, veterans, trading and the rating come in order', () => {
    const { log } = give(begun(), ...INPUTS).progress('ours');
    const order =
      'POST-1 SI-22 POST-2 XP-1 XP-1 POST-3 EXP-1 POST-4 SELL-1 POST-5 VET-2 POST-6 POST-8 TRADE-1 POST-10 RATE-1'.split(
        ' ',
      );
    expect(log.map(({ about }) => about.rule.id).filter((id) => order.includes(id))).toEqual(order);
  });

  test.each([[[7]], [[0]], [[2.5]], [[1, 2]], ['4'], [null]])('%j is refused as a D6', (faces) => {
    expect(step(begun(), 'answer', { values: [faces] })).toMatch(/from 1 to 6|one die/);
  });

  test('answers that are sent together count as if sent one by one, or not at all', () => {
    const league = begun();
    expect(step(league, 'answer', { values: [...INPUTS, 'more'] })).toMatch(/Nothing is waiting/);
    expect(valuesOf(league)).toEqual([]);
    expect(league.answer('ours', 'ours', ...INPUTS).progress('ours').inputs).toEqual(
      give(begun(), ...INPUTS).progress('ours').inputs,
    );
  });

  test('every change is previewed, and none is made until it is finished', () => {
    const league = give(begun(), ...INPUTS.slice(0, -1));
    expect(step(league, 'finishSequence')).toMatch(/not finished/);
    const changes = [
      'Captain: experience 20 → 21',
      'Champion: experience 8 → 9, M 4 → 3, +Leg wound',
      'Gold crowns 0 → 55',
      'Stash: +Axe',
    ];
    expect(give(league, INPUTS.at(-1)).progress('ours').changes).toEqual(changes);
    expect(league.roster('ours')).toEqual(begun().roster('ours'));
    expect(league.finish('ours').roster('ours').gold).toBe(55);
    expect(league.battle('game').sides[0]!.summary).toMatchObject({ rating: 40, changes });
  });

  test('the chronicle has every roll, even one that was taken back', () => {
    const league = give(begun(), [1]);
    step(league, 'stepBack');
    give(league, ...INPUTS).finish('ours');
    const rolls = league.chronicle.flatMap(({ events }) => events.filter(({ dice }) => dice));
    expect(rolls.map(({ dice }) => dice)).toEqual([[1], [2], [2], [6], [3, 4]]);
  });

  test('it goes back a step, and rolled dice fall the same way again', () => {
    const league = begun();
    expect(step(league, 'stepBack')).toMatch(/nothing to take back/);
    step(league, 'roll', { all: true });
    const rolled = valuesOf(league);
    expect(league.progress('ours').need!.kind).toBe('decision');
    step(league, 'stepBack');
    expect(valuesOf(league)).toEqual([]);
    step(league, 'roll');
    expect(valuesOf(league)).toEqual(rolled.slice(0, 1));
    step(league, 'roll', { all: true });
    expect(valuesOf(league)).toEqual(rolled);
  });

  test('where the app rolls, nobody types a die and only the organiser goes back past one', () => {
    const league = begun({ typedDice: false });
    expect(step(league, 'answer', { values: [[6]] })).toMatch(/the app rolls/);
    step(league, 'roll');
    expect(step(league, 'stepBack')).toMatch(/Only the organiser/);
    expect(step(league, 'stepBack', {}, ORGANISER)).toBeUndefined();
  });

  test('it survives a reload at any point', () => {
    const whole = give(begun(), ...INPUTS).finish('ours');
    for (let given = 0; given < INPUTS.length; given++) {
      const league = give(begun(), ...INPUTS.slice(0, given)).restored();
      give(league, ...INPUTS.slice(given)).finish('ours');
      expect(league.campaign.bands).toEqual(whole.campaign.bands);
    }
  });

  test('a corrected roster keeps the inputs that still fit, and sets the others aside', () => {
    const league = give(begun(), ...INPUTS);
    const roster = band('reikland', 'captain');
    league.send(ORGANISER, { type: 'setRoster', ...league.ofBand('ours'), roster });
    expect(league.progress('ours')).toMatchObject({
      need: null,
      inputs: { 0: { rule: 'EXP-1', value: [6] } },
      spare: { 0: { rule: 'SI-3' } },
    });
  });

  test('a house rule holds in the market', () => {
    const goldLeft = (houseRules = {}): number => {
      const league = give(begun({ houseRules }), ...INPUTS.slice(0, -2));
      return give(league, { deal: 'buy', item: 'light-armour' }).progress('ours').camp.roster.gold;
    };
    const all = Object.fromEntries(rules.CAMPAIGN_HOUSE_RULES.map(({ key }) => [key, 'on']));
    expect([goldLeft(), goldLeft(all)]).toEqual([40, 50]);
    expect(rules.battleOptionsOf({ houseRules: all })).toEqual({
      secondWeapon: 'on',
      shields: 'on',
      noStrengthModifier: 'on',
    });
  });
});

describe('real games', () => {
  const list = fc.constantFrom(...Object.keys(LISTS));

  test('any game is counted once, told in words, backed up and struck out', () => {
    const property = fc.property(list, list, fc.nat(1e6), (first, second, seed) => {
      const league = pair(first, second, seed);
      const rosters = (): Roster[] => league.campaign.bands.map(({ roster }) => roster);
      const [before, outcome] = [rosters(), league.nextOutcome()];
      const { backup } = league.report(outcome);
      const told = league.chronicle.flatMap(({ events, names }) =>
        events.map((event) => narrationText(narrate(event, C.castOf(names)))),
      );
      expect(told.length).toBeGreaterThan(10);
      expect(told.filter((line) => /[?{]/.test(line))).toEqual([]);
      expect(league.report(JSON.parse(JSON.stringify(outcome))).backup).toEqual(backup);
      expect(league.restored().backup).toEqual(backup);
      league.strikeOut(outcome.game);
      expect(rosters()).toEqual(before);
    });
    fc.assert(property, { numRuns: 10, seed: 1 });
  });

  test('lent torches and fire arrows do not come home', () => {
    const league = pair('reikland', 'witch-hunters');
    const battle = fight('horrors', rules.forcesFor(league.campaign.bands), 1, 1);
    expect(battle.warriors.flatMap(({ equipment }) => equipment)).toContain('torch');
    league.report(rules.outcomeOf(battle, { game: 'mine', scenario: 'Horrors' }));
    expect(JSON.stringify(league.campaign.bands)).not.toMatch(/torch|fire-arrows/);
  });

  test('a battle’s results find their way back to each warrior', () => {
    const battle = fight(
      'skirmish',
      rules.forcesFor(pair('reikland', 'skaven').campaign.bands),
      1,
      1,
    );
    const [captain, champion] = battle.warriors;
    Object.assign(captain!, {
      place: 'escaped',
      kills: 2,
      awards: [{ reason: 'Escapes', points: 1 }],
    });
    champion!.place = 'lost';
    const { fates, awards } = rules.outcomeOf(battle, { game: 'fog', scenario: 'Downs' })
      .reports[0]!;
    expect(fates.slice(0, 2)).toMatchObject([
      { member: 'm1', end: 'unharmed' },
      { member: 'm2', end: 'lost' },
    ]);
    expect(awards).toEqual(
      expect.arrayContaining([
        { member: 'm1', reason: 'Escapes', points: 1 },
        { member: 'm1', reason: 'Enemies put out of action', points: 2 },
      ]),
    );
    expect(awards.filter(({ member }) => member === 'm2')).toEqual([]);
  });

  test('PRE-2: one kept away by an old wound takes no part and earns nothing', () => {
    const roster = editMember(readyMade('reikland'), 'm2', { injuries: ['PRE-2'] });
    const league = League.ofRivals([roster, readyMade('skaven')]);
    const battle = fight('skirmish', rules.forcesFor(league.campaign.bands), 1, 1);
    battle.warriors = battle.warriors.filter(
      ({ owner, card }) => owner !== 0 || card.ref !== 'm2/0',
    );
    league.report(rules.outcomeOf(battle, { game: 'wound', scenario: 'Skirmish' }));
    expect(league.roster('rival-1').members.find(({ id }) => id === 'm2')!.experience).toBe(8);
  });
});

describe('between games', () => {
  const entrant = (id: string, roster: Roster, ...fortunes: string[]) => ({ id, roster, fortunes });
  const [weak, strong] = [band('reikland', 'captain'), band('reikland', 'captain', 'champion')];

  test('PRE-1: the lower rating settles the scenario, unless a map says otherwise', () => {
    const chooser = (...bands): string | undefined => rules.whoChooses(bands)?.band.id;
    expect(chooser(entrant('a', strong), entrant('b', weak))).toBe('b');
    expect(chooser(entrant('a', weak), entrant('b', weak))).toBeUndefined();
    expect(chooser(entrant('a', strong, 'mordheim-map.catacombs'), entrant('b', weak))).toBe('a');
    expect(chooser(entrant('a', strong), entrant('b', weak, 'mordheim-map.fake'))).toBe('a');
  });

  test('a rival that has disbanded starts again, and a player’s warband does not', () => {
    const roster = band('skaven', 'assassin-adept');
    const fallen = [{ member: 'm1', lost: true }];
    const league = League.ofRivals([roster]).enter('game', { band: 'rival-1', fallen });
    expect(league.roster('rival-1')).toEqual({ ...readyMade('skaven'), name: 'Ours' });
    expect(league.battle('game').sides[0]!.summary).toMatchObject({
      restarted: true,
      changes: [expect.stringMatching(/no warriors. It starts again/), 'The warband has disbanded'],
    });
    expect(league.strikeOut('game').band('rival-1')).toMatchObject({ roster, restarted: null });
    const own = League.ofPlayers({ ours: roster }).enter('game', { band: 'ours', fallen });
    expect(own.finish('ours').roster('ours').members).toEqual([]);
  });

  test.each([
    ['the first of two Captains', ['captain', 'captain'], 'm1', 'm2'],
    ['the second of two Captains', ['captain', 'captain'], 'm2', 'm1'],
    ['the only Captain', ['captain', 'champion'], 'm1', 'm2'],
  ])('LDR-1: dismissing %s leaves a leader', (_, kinds, member, leader) => {
    const league = League.ofPlayers({ ours: band('reikland', ...kinds) });
    const edits = [{ deal: 'dismiss', member } as const];
    league.send('ours', { type: 'editBand', ...league.ofBand('ours'), edits });
    expect(league.roster('ours').leader).toBe(leader);
  });

  test('SI-35: a Hero with a deep wound cannot go down the well', () => {
    const roster = band('reikland', 'captain', 'champion', 'champion');
    const league = League.ofPlayers({ ours: roster });
    league.enter('game', { band: 'ours', won: false, fallen: [{ member: 'm3' }] });
    give(league, [3], [5], [2], [1], [1]);
    expect(league.progress('ours').need).toMatchObject({
      decision: { prompt: 'Who goes down the well?', options: [{ id: 'm1' }, { id: 'm2' }] },
    });
  });
});
