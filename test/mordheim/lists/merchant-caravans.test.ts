import { describe, expect, it } from 'vitest';
import { useUpItems } from '../../../src/mordheim/campaign/after-effects.ts';
import { deedsOf } from '../../../src/mordheim/campaign/deeds.ts';
import { commonPrice, rarityModifiers } from '../../../src/mordheim/campaign/prices.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { problemsOf, warbandOf } from '../../../src/mordheim/roster/index.ts';
import { band, play } from '../../campaign/camp.ts';
import { blows, duel, feat, strikers } from '../../support/battle.ts';
import { charged, conceded, FAR, hits } from './kit.ts';

const caravan = (merchant = {}, more = {}) => ({
  ...band('merchant-caravans', ['caravan-merchant', merchant]),
  ...more,
});

describe('the wagon', () => {
  it('trade-wagon is lost if the warband is beaten while nobody drives it', () => {
    const game = () => duel({ kit: ['trade-wagon'] }, FAR);
    expect(conceded(game()).warrior('Hans').usedUp).toEqual([]);
    expect(conceded(game().order(feat('Hans', 'Dismount'))).warrior('Hans').usedUp).toEqual([
      'trade-wagon',
    ]);
  });

  it('caravan-storage: a new caravan needs one, and without one the stash and wyrdstone are lost', () => {
    expect(JSON.stringify(problemsOf(caravan(), { starting: true }))).toMatch(
      /needs a trade wagon/,
    );
    const after = (equipment) => {
      const { stash, wyrdstone } = play(
        deedsOf('deed'),
        caravan({ equipment }, { stash: ['axe', 'axe'], wyrdstone: 2 }),
        '',
      ).roster;
      return [stash.length, wyrdstone];
    };
    expect([after(['trade-wagon']), after([])]).toEqual([
      [2, 2],
      [0, 0],
    ]);
  });

  it('caravan-reputation: +1 for five different rare items, and rarity 2 is common', () => {
    const stash = ['lance', 'pistol', 'handgun', 'lucky-charm', 'blunderbuss'];
    const roster = caravan({ skills: ['streetwise'] }, { stash });
    expect(rarityModifiers({ roster }, roster.members[0]).map(({ value }) => value)).toEqual([
      1, 2,
    ]);
    expect(['rapier', 'lucky-charm'].map((id) => commonPrice({ roster }, id))).toEqual([
      15,
      undefined,
    ]);
  });
});

describe('the Merchant', () => {
  const SELLS = ['caravan-trade/errand', 'sell'];
  const sold = (skills, face) =>
    play(
      seekRarities,
      caravan({ skills }, { stash: ['lance'] }),
      `caravan-trade.offer ${face}`,
      SELLS,
    ).roster;

  it('caravan-trade: a rare item fetches half, all or half as much again; deal-breaker adds 1', () => {
    expect([2, 4, 5].map((face) => sold([], face).gold)).toEqual([20, 40, 60]);
    expect(sold(['deal-breaker'], 4)).toMatchObject({ gold: 60, stash: [] });
  });

  it('wholesale: he looks for D3+1 items', () => {
    const script = 'TRADE-2 1 1, wholesale 3, TRADE-2 1 1, TRADE-2 1 1';
    const { offered } = play(
      seekRarities,
      caravan({ skills: ['wholesale'] }),
      script,
      Array(3).fill('lance'),
    );
    expect(offered).toHaveLength(3);
  });

  it('dubious-income: he wins or loses his experience in gold, on a Leadership test', () => {
    const gold = (faces) =>
      play(
        deedsOf('beforeTrading'),
        caravan({ skills: ['dubious-income'] }, { gold: 50 }),
        `dubious-income ${faces}`,
        ['stake'],
      ).roster.gold;
    expect([gold('4 4'), gold('4 5')]).toEqual([70, 30]);
  });

  it('bribery: for 5 gold crowns a hireling a casualty does not count, and the treasury pays', () => {
    const roster = caravan({ skills: ['bribery'] }, { gold: 10 });
    const [{ purse }] = warbandOf(roster).cards;
    const us = { A: { west: 2 }, B: { west: 4 }, Dead: { place: 'outOfAction' } };
    const game = duel({ rank: 'leader', rules: ['bribery'], card: { purse } }, FAR, {
      us,
      side: 1,
    });
    expect(game.endTurn('', 'pay').step().events('ROUT-1')).toEqual([]);
    const spent = game.warrior('Hans').counters['gold-spent'];
    expect(play(useUpItems, roster, '', [], { fates: { m1: { spent } } }).roster.gold).toBe(0);
  });
});

describe('arms', () => {
  it('dragon-sword: +1 Strength, and it parries', () => {
    expect(hits(blows({ kit: ['dragon-sword'] }, {}, 'hit 4, wound 1'))).toEqual(['Grim S4']);
    expect(hits(blows({}, { kit: ['dragon-sword'] }, 'hit 4, parry 5'))).toEqual([]);
  });

  it('caravan-pike: it strikes before a charger of equal Initiative', () =>
    expect(strikers(charged({}, { kit: ['caravan-pike'], A: 1 }, 'hit 1, hit 1'))).toEqual([
      'Grim',
      'Hans',
    ]));
});
