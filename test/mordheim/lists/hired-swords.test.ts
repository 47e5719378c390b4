import { describe, expect, it } from 'vitest';
import { whyNotMeet } from '../../../src/engine/runner.ts';
import { deedsOf, doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { goToMarket } from '../../../src/mordheim/campaign/market.ts';
import { payUpkeep } from '../../../src/mordheim/campaign/upkeep.ts';
import { makeWishes } from '../../../src/mordheim/campaign/wishes.ts';
import { sellWyrdstone } from '../../../src/mordheim/campaign/wyrdstone.ts';
import { HIRED_SWORDS, hiredSwordsOf, LISTS } from '../../../src/mordheim/lists/index.ts';
import { editMember, totalOf } from '../../../src/mordheim/roster/index.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, duel, move, shoot, shot, suggested, wall } from '../../support/battle.ts';
import { attacks, begun, carries, CHARGE, charged, faults, FAR } from './kit.ts';
import { hits, knows, mustered } from './kit.ts';

const hiring = (kind, more = {}) => ({ ...band('reikland', 'captain', kind), gold: 100, ...more });
const WALL = { terrain: [wall([22, 22.3], [22.5, 25.5])] };

it.each([
  ['arabian-merchant', '20 10 10', '4 2 2 3 3 1 4 1 7', 'reikland witch-hunters sisters dwarfs'],
  ['beast-hunter', '35 15 18', '4 3 4 3 4 1 4 2 7', 'reikland witch-hunters sisters dwarfs'],
  ['highwayman', '35 20 20', '4 3 4 3 3 1 3 1 7', 'reikland possessed undead skaven dwarfs'],
  ['imperial-assassin', '40 20 22', '4 4 4 3 3 1 5 2 8', 'reikland possessed undead dwarfs'],
  ['roadwarden', '40 20 22', '4 3 4 3 3 1 3 1 8', 'reikland witch-hunters sisters dwarfs'],
  [
    'tilean-marksman',
    '30 15 16',
    '4 3 4 3 3 1 3 1 7',
    'reikland possessed witch-hunters sisters dwarfs',
  ],
])('%s has the printed fees, rating, profile and employers', (kind, fees, line, employers) => {
  const sword = HIRED_SWORDS.find((each) => each.kind === kind);
  const lists =
    'reikland possessed witch-hunters sisters undead skaven dwarfs orcs carnival ostlanders';
  expect([
    [sword.cost, sword.upkeep, sword.rating].join(' '),
    Object.values(sword.profile).join(' '),
    lists
      .split(' ')
      .filter((id) => hiredSwordsOf(LISTS[id]).includes(sword))
      .join(' '),
  ]).toEqual([fees, line, employers]);
});

describe('the Tilean Marksman', () => {
  it('tilean-steady-hands has no penalty for long range', () => {
    const hans = knows('tilean-steady-hands', carries('crossbow'));
    expect(shot(hans, { east: 20 }, 'hit 1').needed('SHOOT-8')).toBe(4);
  });

  it('dead-eye-shot has no penalty for cover', () => {
    const low = { terrain: [wall([25, 25.3], [22, 26], 0.7)] };
    const needed = (rules) =>
      shot({ rules, kit: ['crossbow'] }, { east: 5 }, 'hit 1', low).needed('SHOOT-8');
    expect([needed([]), needed(['dead-eye-shot'])]).toEqual([5, 4]);
  });
});

describe('the Highwayman and the Roadwarden', () => {
  it('HIRE-1: never serve together', () =>
    expect(faults(band('reikland', 'captain', 'highwayman', 'roadwarden'))).toMatch(
      /not serve beside/,
    ));

  it('expert-rider moves and fires a crossbow with no penalty, but only in the saddle', () => {
    const moved = (...kit) =>
      duel({ rules: ['expert-rider', 'ride-horse'], kit }, { east: 12 }).order(
        move('Hans', [21, 24]),
      );
    const order = shoot('Hans', 'Grim', 'crossbow');
    expect(moved('crossbow', 'horse').order(order, 'hit 1').needed('SHOOT-8')).toBe(4);
    expect(moved('crossbow').refusal(order)).toMatch(/on foot/);
  });

  it('unscrupulous steals a shard on a 1', () => {
    const left = (face) =>
      play(
        deedsOf('afterExploring'),
        hiring('highwayman', { wyrdstone: 2 }),
        `unscrupulous ${face}`,
      ).roster.wyrdstone;
    expect([1, 2].map(left)).toEqual([1, 2]);
  });

  it('stern re-rolls Fear tests, and takes no All Alone test', () => {
    const hans = knows('stern', { A: 0 });
    const game = duel(hans, knows('PSY-1', { east: 3 })).order(CHARGE, 'PSY-3 6 6, PSY-3 1 1');
    expect(game.gap('Hans', 'Grim')).toBe(0);
    const them = { Other: { north: 0, A: 0 } };
    expect(duel(hans, { A: 0 }, { them }).endTurn().events('ALONE-1')).toEqual([]);
  });
});

describe('the Beast Hunter', () => {
  it('beastmen-vengeance hates Beastmen, and takes no upkeep after fighting them', () => {
    const against = (kind, dice) =>
      blows(knows('beastmen-vengeance'), { kind }, dice).last('CC-8').rerolledBy;
    for (const kind of ['gor', 'minotaur', 'beastman'])
      expect(against(kind, 'hit 1, hit 1')).toBe('beastmen-vengeance');
    expect(against('warrior', 'hit 1')).toBeUndefined();
    const gold = (list, answers) =>
      play([doDeeds, payUpkeep], hiring('beast-hunter'), '', answers, { enemy: [{ list }] });
    expect(gold('beastmen', [])).toMatchObject({ need: null, roster: { gold: 100 } });
    expect(gold('skaven', ['pay']).roster.gold).toBe(85);
  });

  it('skull-rack causes fear in Beastmen only', () => {
    const tests = (kind, dice) =>
      duel({ kind }, knows('skull-rack', { east: 3 }))
        .order(CHARGE, dice)
        .events('PSY-3');
    expect([tests('gor', 'PSY-3 1 1').length, tests('warrior', '').length]).toEqual([1, 0]);
  });

  it('beast-predator takes up a new position against Beastmen in the wilds, but not in the city', () => {
    const on = (setting) => {
      const game = duel(
        knows('beast-predator', { at: [3, 3] }),
        { kind: 'gor', ...FAR },
        { terrain: [wall([30, 48], [35, 36])] },
      );
      game.battle.table = { ...game.battle.table, setting };
      return game;
    };
    expect(begun(on('moor'), '', 'move', suggested).at('Hans')).not.toEqual([3, 3, 0]);
    expect(begun(on('streets')).asked).toEqual([]);
  });

  it('beast-hunters-axe is thrown at +1 Strength', () =>
    expect(hits(shot(carries('beast-hunters-axe'), { east: 6 }, 'hit 4, wound 1'))).toEqual([
      'Grim S4',
    ]));
});

describe('the Imperial Assassin', () => {
  it('assassin-poisoner has dark venom or black lotus, as his player picks', () => {
    const armed = (poison) =>
      mustered({ Hans: knows('assassin-poisoner') }, { Grim: { east: 0, A: 0, W: 2 } }, '', poison);
    expect(hits(armed('venom').endTurn('hit 4, wound 1'))).toEqual(['Grim S4']);
    expect(armed('lotus').endTurn('hit 6, poison 1').warrior('Grim').wounds).toBe(1);
  });

  it('assassin-weapons-master is given any weapon but a firearm, and keeps it', () => {
    const roster = hiring('imperial-assassin', { stash: ['halberd', 'pistol', 'helmet'] });
    const deal = (deal, item) => ({ deal, member: 'm2', item });
    const { need, roster: after } = play(goToMarket, roster, '', [deal('give', 'halberd')]);
    expect([faults(after), totalOf(after).members[1].cost]).toEqual(['', 50]);
    for (const refused of [deal('give', 'pistol'), deal('give', 'helmet'), deal('take', 'halberd')])
      expect(whyNotMeet(need, refused)).toBeDefined();
  });

  it('assassin-weapons-master does not bring a rare weapon when he is hired', () => {
    const { need } = play(goToMarket, hiring('champion'), '');
    const deal = { deal: 'recruit', kind: 'imperial-assassin', equipment: ['gromril-sword'] };
    expect(whyNotMeet(need, deal)).toMatch(/own kit/);
  });

  it('backstabber charges the unseen with no test, for +1 to hit and to injure', () => {
    const game = duel(knows('backstabber'), { east: 5, A: 0 }, WALL).order(CHARGE);
    game.endTurn('hit 3, wound 4, injury 2');
    expect(game.state('Grim')).toBe('stunned');
    expect(charged(knows('backstabber'), {}, 'hit 1').needed('CC-8')).toBe(4);
  });

  it('assassin-shadows by a wall is charged or shot only after an Initiative test', () => {
    const beside = (terrain) =>
      duel(carries('bow'), knows('assassin-shadows', { east: 4 }), { terrain });
    const walls = [wall([26, 26.3], [22, 26])];
    const gap = (face) =>
      beside(walls).order(CHARGE, `assassin-shadows ${face}`).gap('Hans', 'Grim');
    expect([3, 4].map(gap)).toEqual([0, 4]);
    const aim = shoot('Hans', 'Grim');
    expect(beside(walls).order(aim, 'assassin-shadows 4').refusal(aim)).toMatch(/shadows/);
    expect(beside([]).order(aim, 'hit 1').events('assassin-shadows')).toEqual([]);
  });
});

describe('the Arabian Merchant', () => {
  const merchant = (more = {}, skills = []) =>
    editMember(hiring('arabian-merchant', more), 'm2', { skills });
  const visit = (dice, ...answers) =>
    play(deedsOf('beforeTrading'), merchant(), dice, answers).roster;

  it('pawnbroker adds 2D6 to a sale, up to the full price, unless he was put out of action', () => {
    const sold = (item, dice, fates = {}) =>
      play(goToMarket, merchant({ stash: [item] }), dice, [{ deal: 'sell', item }], { fates })
        .roster.gold;
    expect(sold('heavy-armour', 'TRADE-1.pawn 3 4')).toBe(132);
    expect(sold('sword', 'TRADE-1.pawn 3 4')).toBe(110);
    expect(sold('sword', '', { m2: OUT })).toBe(105);
  });

  it('marketeer buys at the fixed price, or at half from a fence who may cheat him', () => {
    expect(visit('marketeer 2, marketeer.doses 3', 'black', 'black-lotus/2')).toMatchObject({
      gold: 80,
      stash: ['black-lotus', 'black-lotus'],
    });
    expect(visit('marketeer 1', 'foreign').gold).toBe(100);
    const fenced = (face) =>
      visit(`marketeer 3, marketeer.fake ${face}`, 'fence', 'gromril-sword/1');
    expect([1, 2].map(fenced)).toMatchObject([
      { gold: 80, stash: [] },
      { gold: 80, stash: ['gromril-sword'] },
    ]);
  });

  it('stone-cutter loses 2D6 on 1-2, gains 2D6 on 3-5 and 3D6 on 6', () => {
    const gold = (dice) =>
      play(sellWyrdstone, merchant({ wyrdstone: 1 }, ['stone-cutter']), `stone-cutter ${dice}`, [
        '1',
        'cut',
      ]).roster.gold;
    expect(
      ['2, stone-cutter.loss 2 3', '3, stone-cutter.gain 2 3', '6, stone-cutter.gain 2 3 4'].map(
        gold,
      ),
    ).toEqual([140, 150, 154]);
  });

  it('merchant-guardian has a bodyguard take shots and charges from within 1"', () => {
    const guarded = (north) =>
      duel(carries('bow'), knows('merchant-guardian', { east: 4 }), {
        them: { Guard: knows('guardian.on-guard', { of: 'Grim', north }) },
      });
    expect(guarded(0.5).order(shoot('Hans', 'Grim'), 'hit 1').last('SHOOT-8').whom).toBe('Guard');
    expect(guarded(0.5).order(CHARGE).gap('Hans', 'Guard')).toBe(0);
    expect(guarded(1.5).order(shoot('Hans', 'Grim'), 'hit 1').last('SHOOT-8').whom).toBe('Grim');
  });

  it('merchant-guardian brings the bodyguard, and is lost with him', () => {
    const game = duel(knows('merchant-guardian'), {}, { stage: 'setUp' }).step();
    expect(game.warrior('Hans’s bodyguard').profile).toMatchObject({ WS: 4, S: 4, Ld: 8 });
    const fates = { m2: { aftermath: ['merchant-guardian'] } };
    expect(
      play(doDeeds, merchant({}, ['merchant-guardian']), '', [], { fates }).member('m2').skills,
    ).toEqual([]);
  });

  it('stiletto makes one more attack, at -1 Strength', () => {
    const game = blows(carries('stiletto'), {}, 'hit 4 1, wound 1');
    expect([attacks(game), hits(game)]).toEqual([2, ['Grim S2']]);
  });

  it('venom-ring is proof against poison', () =>
    expect(
      hits(blows(knows('assassin-poisoner'), carries('venom-ring'), 'hit 4, wound 1')),
    ).toEqual(['Grim S3']));

  it('magic-carpet carries him 16", and no farther', () => {
    const game = duel(carries('magic-carpet'), FAR);
    expect(game.refusal(move('Hans', [4, 24]))).toBeUndefined();
    expect(game.refusal(move('Hans', [3, 24]))).toBeDefined();
  });
});

describe('wishes', () => {
  const wish = (item, dice, answers, fortunes = []) =>
    play(
      makeWishes,
      { ...band('reikland', ['captain', { equipment: [item, 'sword'] }]), gold: 100 },
      dice,
      answers,
      { fortunes },
    );

  it('lamp-of-the-djinn is three good rolls, each followed by a bad one', () => {
    const dice =
      'wishes 3, wishes.count 4, wishes.dark 3, wishes.count 1, wishes 5, wishes.dark 4, wishes.count 1, wishes 1, wishes.count 2, wishes.dark 5';
    const played = wish('lamp-of-the-djinn', dice, ['yes', 'helmet']);
    expect(played.roster).toMatchObject({ gold: 130, stash: ['helmet'] });
    expect(played.member('m1')).toMatchObject({ experience: 22, equipment: [] });
  });

  it('monkeys-paw is three good rolls and one bad, and is gone after the third time', () => {
    const dice = 'wishes 4, wishes 5, wishes 2, wishes.dark 5';
    const played = wish(
      'monkeys-paw',
      dice,
      ['yes', 'champion', 'warrior', 'dodge'],
      ['monkeys-paw.twice'],
    );
    expect(played.roster.members.map(({ kind }) => kind)).toEqual(['captain', 'champion']);
    expect(played.member('m1')).toMatchObject({ skills: ['dodge'], equipment: ['sword'] });
  });

  it('monkeys-paw brings a bad roll when it has lain unused for two battles', () => {
    const { fortunes } = wish('monkeys-paw', '', ['no']).camp;
    expect(wish('monkeys-paw', 'wishes.dark 3, wishes.count 2', ['no'], fortunes).roster.gold).toBe(
      80,
    );
  });
});
