import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rival } from '../../src/bots/campaign/index.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { MAX_FILE_BYTES } from '../../src/engine/file.ts';
import * as C from '../../src/mordheim/campaign/index.ts';
import { LISTS } from '../../src/mordheim/lists/index.ts';
import { editMember, type Roster } from '../../src/mordheim/roster/index.ts';
import { eventOf } from '../../src/session/journal.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import { band, OUT, stage } from './camp.ts';
import { campaignOf, fight, nextOutcome, readyMade, settle, sure } from './league.ts';

const reason = (result: unknown): string | undefined =>
  result instanceof Refusal ? result.reason : undefined;
const pair = (first: string, second: string, seed = 1): C.Campaign =>
  campaignOf([readyMade(first), readyMade(second)], true, seed);

function begun(): C.Campaign {
  const { campaign, outcome } = stage(band('reikland', 'captain', 'champion'), {
    fates: { m2: OUT },
    awards: [{ member: 'm1', reason: 'Survives', points: 1 }],
  });
  return sure(C.beginPostBattle(campaign, outcome));
}

const give = (campaign: C.Campaign, ...values: unknown[]): C.Campaign =>
  values.reduce<C.Campaign>((now, value) => sure(C.giveInput(now, value)), campaign);
const INPUTS = [
  [2],
  [2],
  [6],
  '2',
  [3, 4],
  'nothing',
  { deal: 'buy', item: 'axe' },
  { deal: 'done' },
];

describe('the sequence', () => {
  test('POST-1, POST-2, POST-3, POST-4, POST-5, POST-8, POST-10: injuries, experience, exploration, the sale, veterans, trading and the rating come in order', () => {
    const rules = C.progressOf(give(begun(), ...INPUTS))!.log.map(({ about }) => about.rule.id);
    const order =
      'POST-1 SI-22 POST-2 XP-1 POST-3 EXP-1 POST-4 SELL-1 POST-5 VET-2 POST-6 POST-8 TRADE-1 POST-10 RATE-1'.split(
        ' ',
      );
    expect(rules.filter((id) => order.includes(id))).toEqual(order);
  });

  test.each([[[7]], [[0]], [[2.5]], [[1, 2]], ['4'], [null]])('%j is refused as a D6', (faces) => {
    expect(reason(C.giveInput(begun(), faces))).toMatch(/from 1 to 6|one die/);
  });

  test('every change is previewed, and none is made until it is applied', () => {
    const finished = give(begun(), ...INPUTS);
    expect(C.progressOf(finished)!.preview[0]).toMatchObject({
      rating: 39,
      changes: [
        'Captain: experience 20 → 21',
        'Champion: M 4 → 3, +Leg wound',
        'Gold crowns 0 → 55',
        'Stash: +Axe',
      ],
    });
    expect(finished.bands).toEqual(begun().bands);
    expect(reason(C.applyPostBattle(C.stepBack(finished)))).toMatch(/not finished/);
    expect(sure(C.applyPostBattle(finished)).bands[0]!.roster.gold).toBe(55);
  });

  test('it goes back a step, and rolled dice fall the same way again', () => {
    expect(C.stepBack(give(begun(), [2], [2]))).toEqual(give(begun(), [2]));
    const rolled = sure(C.rollDice(begun()));
    expect(sure(C.rollDice(C.stepBack(rolled)))).toEqual(rolled);
    expect([C.canStepBack(begun()), C.canStepBack(rolled)]).toEqual([false, true]);
  });

  test('rivals and rolled dice run on until a person must decide', () => {
    expect(C.progressOf(C.playOn(begun(), rival))!.need!.kind).toBe('roll');
    expect(C.progressOf(C.playOn(begun(), rival, true))!.need!.kind).toBe('decision');
  });

  test('it survives a reload at any point', () => {
    for (let given = 0; given < INPUTS.length; given++) {
      const saved = C.writeBackup(give(begun(), ...INPUTS.slice(0, given)));
      expect(give(sure(C.readBackup(saved)), ...INPUTS.slice(given))).toEqual(
        give(begun(), ...INPUTS),
      );
    }
  });

  test('an edited roster keeps the inputs that still fit, and sets the others aside', () => {
    const edited = C.setRoster(give(begun(), ...INPUTS), 'ours', band('reikland', 'captain'));
    expect(C.progressOf(edited)).toMatchObject({
      need: null,
      inputs: { 0: { rule: 'EXP-1', value: [6] } },
      spare: { 0: { rule: 'SI-3' } },
    });
  });

  test('a game from elsewhere, or a second one, cannot begin', () => {
    const { outcome } = begun().underWay!;
    expect(reason(C.beginPostBattle(begun(), { ...outcome, game: 'other' }))).toMatch(/under way/);
    expect(reason(C.beginPostBattle(C.newCampaign('Other', 2), outcome))).toMatch(/No warband/);
    expect(C.abandonPostBattle(begun()).underWay).toBeNull();
  });
});

describe('real games', () => {
  const list = fc.constantFrom(...Object.keys(LISTS));

  test('any game is applied once, told in words, backed up and reverted', () => {
    const property = fc.property(list, list, fc.nat(1e6), (first, second, seed) => {
      const before = pair(first, second, seed);
      const outcome = nextOutcome(before);
      const played = C.playOn(sure(C.beginPostBattle(before, outcome)), rival);
      const told = C.progressOf(played)!.log.map(({ about, roll }, i) =>
        narrationText(narrate(eventOf(i, 0, about, roll), C.castOf(outcome))),
      );
      expect(told.filter((line) => /[?{]/.test(line))).toEqual([]);
      const after = sure(C.applyPostBattle(played));
      expect(reason(C.applyPostBattle(after))).toMatch(/No post-battle/);
      expect(reason(C.beginPostBattle(after, outcome))).toMatch(/already/);
      for (const campaign of [played, after])
        expect(C.readBackup(C.writeBackup(campaign))).toEqual(campaign);
      expect(C.revertLastGame(after)).toEqual(before);
    });
    fc.assert(property, { numRuns: 10 });
  });

  test('lent torches and fire arrows do not come home', () => {
    const campaign = pair('reikland', 'witch-hunters');
    const battle = fight('horrors', C.forcesFor(campaign.bands), 1, 1);
    expect(battle.warriors.flatMap(({ equipment }) => equipment)).toContain('torch');
    const after = settle(campaign, C.outcomeOf(battle, { game: 'mine', scenario: 'Horrors' }));
    expect(JSON.stringify(after.bands)).not.toMatch(/torch|fire-arrows/);
  });

  test('a battle’s results find their way back to each warrior', () => {
    const campaign = pair('reikland', 'skaven');
    const battle = fight('skirmish', C.forcesFor(campaign.bands), 1, 1);
    const [captain, champion] = battle.warriors;
    Object.assign(captain!, {
      place: 'escaped',
      kills: 2,
      awards: [{ reason: 'Escapes', points: 1 }],
    });
    champion!.place = 'lost';
    const { fates, awards } = C.outcomeOf(battle, { game: 'fog', scenario: 'Downs' }).reports[0]!;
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
    const campaign = campaignOf([roster, readyMade('skaven')], true);
    const battle = fight('skirmish', C.forcesFor(campaign.bands), 1, 1);
    battle.warriors = battle.warriors.filter(
      ({ owner, card }) => owner !== 0 || card.ref !== 'm2/0',
    );
    const outcome = C.outcomeOf(battle, { game: 'wound', scenario: 'Skirmish' });
    expect(
      settle(campaign, outcome).bands[0]!.roster.members.find(({ id }) => id === 'm2')!.experience,
    ).toBe(8);
  });
});

describe('between games', () => {
  const entrant = (id: string, roster: Roster, ...fortunes: string[]): C.Band => ({
    id,
    rival: false,
    roster,
    fortunes,
  });
  const [weak, strong] = [band('reikland', 'captain'), band('reikland', 'captain', 'champion')];

  test('PRE-1: the lower rating settles the scenario, unless a map says otherwise', () => {
    const chooser = (...bands: C.Band[]): string | undefined => C.whoChooses(bands)?.band.id;
    expect(chooser(entrant('a', strong), entrant('b', weak))).toBe('b');
    expect(chooser(entrant('a', weak), entrant('b', weak))).toBeUndefined();
    expect(chooser(entrant('a', strong, 'mordheim-map.catacombs'), entrant('b', weak))).toBe('a');
    expect(chooser(entrant('a', strong), entrant('b', weak, 'mordheim-map.fake'))).toBe('a');
  });

  test('games are given the house rules that concern them', () => {
    const houseRules = Object.fromEntries(C.CAMPAIGN_HOUSE_RULES.map(({ key }) => [key, 'on']));
    expect(C.battleOptionsOf(C.newCampaign('House', 1, houseRules))).toEqual({
      secondWeapon: 'on',
      shields: 'on',
      noStrengthModifier: 'on',
    });
  });

  test('standings and history follow the games, of which the latest five can be reverted', () => {
    let campaign = campaignOf([weak, strong], true);
    const { outcome } = stage(band('reikland'), { won: true, enemy: band('reikland') });
    const reports = outcome.reports.map((report, seat) => ({
      ...report,
      force: campaign.bands[seat]!.id,
    }));
    for (let game = 1; game <= 6; game++)
      campaign = settle(campaign, { ...outcome, reports, game: String(game) });
    expect(C.standingsOf(campaign)).toMatchObject([
      { played: 6, won: 6 },
      { played: 6, lost: 6 },
    ]);
    expect(C.historyOf(campaign, campaign.bands[1]!.id)[5]).toMatchObject({
      number: 6,
      result: 'lost',
      opponents: ['Ours'],
    });
    for (let game = 6; game > 1; game--) campaign = sure(C.revertLastGame(campaign));
    expect([campaign.games.length, reason(C.revertLastGame(campaign))]).toEqual([
      1,
      expect.stringMatching(/latest 5/),
    ]);
  });

  test('a rival that has disbanded starts again, as the preview and the history say', () => {
    const { campaign, outcome } = stage(band('skaven', 'assassin-adept'), {
      fates: { m1: { end: 'lost' } },
    });
    const rivals = C.withBands(campaign, [{ ...campaign.bands[0]!, rival: true }]);
    const after = settle(rivals, outcome);
    expect(after.bands[0]!.roster).toEqual({ ...readyMade('skaven'), name: 'Ours' });
    expect(C.historyOf(after, 'ours')).toMatchObject([
      {
        restarted: true,
        changes: [
          expect.stringMatching(/no warriors. It starts again/),
          'The warband has disbanded',
        ],
      },
    ]);
    const { preview } = C.progressOf(C.playOn(sure(C.beginPostBattle(rivals, outcome)), rival))!;
    expect(preview).toEqual(after.games[0]!.sides);
    expect([C.editsSinceLastGame(after), C.revertLastGame(after)]).toEqual([[], rivals]);
    expect(settle(campaign, outcome).bands[0]!.roster.members).toEqual([]);
  });

  test('every edit that a revert would lose is listed', () => {
    const after = sure(C.applyPostBattle(give(begun(), ...INPUTS)));
    const { roster } = after.bands[0]!;
    const edited = editMember(roster, 'm2', { name: 'Otto', rank: 'henchman', notes: 'Limps' });
    const campaign = C.setRoster(after, 'ours', { ...edited, name: 'Wolves', gold: 5, notes: '!' });
    expect(C.editsSinceLastGame(after)).toEqual([]);
    expect(C.editsSinceLastGame(campaign).map(({ edits }) => edits)).toEqual([
      [
        'Name Ours → Wolves',
        'Otto: now a Henchman',
        'Gold crowns 55 → 5',
        'Otto: renamed from Champion, notes changed',
        'Notes changed',
      ],
    ]);
    expect(C.editsSinceLastGame(C.removeBand(campaign, 'ours'))).toEqual([]);
  });
});

describe('backups', () => {
  const text = C.writeBackup(begun());

  test.each<[string, string, RegExp]>([
    ['empty', '', /is empty/],
    ['of something else', '{"format":"wyrdtable-game"}', /not a Wyrdtable campaign/],
    ['cut short', text.slice(0, 200), /cut short/],
    ['newer', text.replace('"version":1', '"version":2'), /newer Wyrdtable \(version 2/],
    ['damaged', text.replace('"gold":0', '"gold":"lots"'), /damaged at band 1 \(gold\)/],
    ['too deep', '['.repeat(100_000) + ']'.repeat(100_000), /nested too deeply/],
    ['too large', ' '.repeat(MAX_FILE_BYTES + 1), /too large/],
  ])('a file that is %s is refused with the cause', (_, file, cause) =>
    expect(reason(C.readBackup(file))).toMatch(cause),
  );

  test('a file with any one letter changed is refused, or can be played on', () => {
    const full = C.writeBackup(give(begun(), ...INPUTS));
    const letter = fc.constantFrom(...'09az"{[,-');
    const property = fc.property(fc.nat(full.length - 1), letter, (at, other) => {
      const read = C.readBackup(full.slice(0, at) + other + full.slice(at + 1));
      expect(read instanceof Refusal ? read.reason : C.progressOf(read)!.preview).not.toHaveLength(
        0,
      );
    });
    fc.assert(property, { numRuns: 300 });
  });
});
