import { describe, expect, it } from 'vitest';
import { fears } from '../../../src/mordheim/battle/psychology.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { resalePrice } from '../../../src/mordheim/campaign/prices.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { sellWyrdstone } from '../../../src/mordheim/campaign/wyrdstone.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, duel, feat, shoot, strikers, wall } from '../../support/battle.ts';
import { carries, CHARGE, conceded, FAR, knows, mustered } from './kit.ts';

const bandits = (...lines) => band('hochland-bandits', 'bandit-prince', ...lines);
/** Low enough to see a head over. */
const COVER = [wall([20.6, 20.9], [22, 26], 0.8)];

describe('between battles', () => {
  it('foragers sell 4 shards for 65 with 13 warriors, as if they were 12', () => {
    const roster = { ...bandits(['gutterscum', { count: 12 }]), wyrdstone: 4 };
    expect(play(sellWyrdstone, roster, '', ['4']).roster.gold).toBe(65);
  });

  it('know-who-to-sell-to gets 15 + 3 for dark venom, at 30 + 2D6', () =>
    expect(resalePrice(play([], bandits(), '').camp, 'dark-venom')).toBe(18));

  it('slick-operator brings 2D6 gold crowns on 2+, and costs him a game on a 1', () => {
    const con = (dice) => play(doDeeds, bandits('huckster'), dice, ['yes']);
    expect(con('slick-operator 2, slick-operator.gold 3 4').roster.gold).toBe(7);
    expect(con('slick-operator 1').member('m2').gamesToMiss).toBe(1);
  });

  it('banditry brings D6+1 gold crowns on 2+, and a serious injury on a 1', () => {
    const roster = band('hochland-bandits', ['bandit-prince', { skills: ['banditry'] }]);
    const rob = (dice) => play(seekRarities, roster, dice, ['banditry/errand']);
    expect(rob('banditry 2, banditry.gold 4').roster.gold).toBe(5);
    expect(rob('banditry 1, SI-3 2, SI-3.units 2').member('m1').profile.M).toBe(3);
  });

  it('trailblazer gives a re-roll for each Poacher', () => {
    const roster = band('hochland-bandits', 'bandit-prince', ['poacher', { count: 2 }]);
    const dice = 'EXP-1 1, EXP-1.extra 2, EXP-3 5, EXP-3 6';
    expect(play(explore, roster, dice, ['1', '2'], { won: true }).roster.wyrdstone).toBe(2);
  });

  it('looting-the-dead gives each Looter a 4+ for a dead comrade’s equipment', () => {
    const roster = bandits(
      ['looter', { count: 2 }],
      ['bandit-thug', { equipment: ['dagger', 'axe'] }],
    );
    const dice = 'SI-2 1, looting-the-dead 3, looting-the-dead 4';
    expect(play(rollForCasualties, roster, dice, [], { fates: { m3: OUT } }).roster.stash).toEqual([
      'axe',
    ]);
  });

  it('looting-the-dead robs another warband’s dead too', () => {
    const { aftermath } = conceded(duel(knows('looting-the-dead'), FAR)).warrior('Hans');
    const victims = band('reikland', 'captain', ['warrior', { equipment: ['sword'] }]);
    const withLooter = (camp, ctx, state) => {
      Object.assign(state.outcome.reports[1].fates[1], { aftermath });
      rollForCasualties(camp, ctx, state);
    };
    const game = { fates: { m2: OUT }, enemy: bandits('looter') };
    const { state } = play(withLooter, victims, 'SI-2 1, looting-the-dead 4', [], game);
    expect(state.sent).toMatchObject([{ to: 1, transfer: { gained: ['sword'] } }]);
  });
});

describe('in battle', () => {
  it('main-gauche parries, and duelist-swordmaster does so by matching the roll', () => {
    const game = blows({}, knows('duelist-swordmaster', carries('main-gauche')), 'hit 5, parry 5');
    expect(game.events('WND-3')).toEqual([]);
  });

  it('blackhearted fears nothing', () => {
    const game = duel(knows('blackhearted'), knows('PSY-1'));
    expect(fears(game.battle, game.warrior('Hans'), game.warrior('Grim'))).toBe(false);
  });

  it('concealment takes 1 from the Initiative of one who charges him unseen', () => {
    const terrain = [wall([21.5, 21.8], [23, 25])];
    const game = duel({}, knows('concealment', { east: 3 }), { terrain }).order(CHARGE, 'CHG-2 3');
    expect(game.last('CHG-2')).toMatchObject({ target: 2, outcome: 'failed' });
  });

  it('concealment is found by Initiative 3 at 2", not 3"', () => {
    const at = (east) =>
      duel(knows('concealment', { hidden: true }), { east }, { terrain: COVER }).step();
    expect([2.5, 1.9].map((east) => at(east).warrior('Hans').hidden)).toEqual([true, false]);
  });

  it('convincing-manner makes an enemy test to charge a friend within 12", unless he is an animal', () => {
    const game = (hans, gap) =>
      mustered(
        { Hans: hans },
        { Grim: { east: 4 }, Otto: knows('convincing-manner', { north: gap, of: 'Grim' }) },
      );
    expect(game({}, 11).order(CHARGE, 'convincing-manner.friend 4 4').gap('Hans', 'Grim')).toBe(4);
    expect(game({}, 13).order(CHARGE).gap('Hans', 'Grim')).toBe(0);
    expect(game(knows('animal'), 11).order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });

  it('jump-back lets him charge back in, or has him strike last', () => {
    const jump = (die) =>
      duel(knows('jump-back', { I: 4, locked: true }), { locked: true }).order(
        feat('Hans', 'Jump', 'charges'),
        `jump-back ${die}`,
      );
    const clear = jump(4);
    expect(clear.gap('Hans', 'Grim')).toBeGreaterThanOrEqual(1);
    expect(clear.order(CHARGE).warrior('Hans').turn.charged).toBe(true);
    expect(strikers(jump(5).endTurn('hit 1, hit 1'))).toEqual(['Grim', 'Hans']);
  });

  it('bandit-sniper stays hidden with a bow, but not with a handgun', () => {
    const after = (weapon) =>
      duel(knows('bandit-sniper', { hidden: true, kit: [weapon] }), { east: 8 }, { terrain: COVER })
        .order(shoot('Hans', 'Grim', weapon), 'hit 1')
        .warrior('Hans').hidden;
    expect(['bow', 'handgun'].map(after)).toEqual([true, false]);
  });

  it('throw-voice keeps him hidden for the turn on 4+', () => {
    const after = (die) =>
      duel(knows('throw-voice', { hidden: true }), { east: 2 }, { terrain: COVER })
        .until('combat', `throw-voice ${die}`)
        .warrior('Hans').hidden;
    expect([4, 3].map(after)).toEqual([true, false]);
  });
});
