import { describe, expect, it } from 'vitest';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { LISTS } from '../../../src/mordheim/lists/index.ts';
import { afterTransfers, band, OUT, play } from '../../campaign/camp.ts';
import { blows, duel } from '../../support/battle.ts';
import { CHARGE, charged, faults, hits, knows } from './kit.ts';

describe('Pit Fighters', () => {
  it.each([
    ['pit-king', [20, 35, 45, 50]],
    ['pursuer', [25, 25, 25, 25, 30, 30]],
  ])('a %s pays the printed price for each style', (kind, costs) => {
    const { styles, equipment } = LISTS['pit-fighters'].entries.find((each) => each.kind === kind);
    expect(
      Object.values(styles).map((kit) => kit.reduce((sum, id) => sum + equipment[id], 0)),
    ).toEqual(costs);
  });

  it('a new warband keeps to the styles', () => {
    const armed = (...equipment) =>
      faults(band('pit-fighters', ['pit-king', { equipment }]), { starting: true });
    expect(armed('axe', 'shield')).toMatch(/one of these styles: Orc \(helmet, axe, shield\)/);
    expect(armed('axe', 'shield', 'helmet', 'dagger')).not.toMatch(/styles/);
  });

  it('in-the-pit never sells a captive, and wins his arms and 50 gold crowns if he loses', () => {
    const enemy = band('pit-fighters', 'pit-king');
    const ours = band('reikland', ['captain', { equipment: ['axe'] }]);
    const fight = 'SI-6.opening 1, SI-6.opening 6, hit 6 1, hit 1, wound 4, injury 6';
    const script = `SI-3 6, SI-3.units 1, ${fight}, SI-3 3, SI-3.units 3`;
    const played = play(rollForCasualties, ours, script, ['pits'], { enemy, fates: { m1: OUT } });
    expect(played.offered).toEqual([['released', 'pits']]);
    expect(afterTransfers(enemy, played)).toMatchObject({ gold: 50, stash: ['axe'] });
  });

  it('pursuer-evade makes a charge fail on an Initiative test', () => {
    const gap = (dice) =>
      duel({}, knows('pursuer-evade', { east: 6 }))
        .order(CHARGE, dice, 'try')
        .gap('Hans', 'Grim');
    expect([gap('pursuer-evade 3'), gap('pursuer-evade 4')]).toEqual([2, 0]);
  });

  it('grudge-against-elves takes the Slayer away from a warband with an Elf', () => {
    const us = { Elf: knows('excellent-sight') };
    expect(
      duel(knows('grudge-against-elves'), {}, { us, stage: 'setUp' }).step().battle.warriors,
    ).toHaveLength(2);
    const stays = (hired) =>
      play(doDeeds, band('pit-fighters', 'pit-king', 'pit-slayer', hired), '').member('m2') !==
      undefined;
    expect([stays('elf-ranger'), stays('warlock')]).toEqual([false, true]);
  });

  it('trident strikes first when charged, and parries', () => {
    const game = charged({}, { A: 1, I: 4, kit: ['trident'] }, 'Grim hit 1, Hans hit 4, parry 5');
    expect(hits(game)).toEqual([]);
  });

  it('spiked-gauntlet fills a hand, and with a sword re-rolls a parry', () => {
    const game = blows(
      {},
      { kit: ['sword', 'dagger', 'spiked-gauntlet'] },
      'hit 4, parry 1, parry 5',
    );
    expect([game.warrior('Grim').hands, hits(game)]).toEqual([['sword'], []]);
  });

  it('bulging-biceps keeps a flail’s Strength after the first round', () => {
    const struck = (locked) =>
      hits(blows(knows('bulging-biceps', { kit: ['flail'], locked }), {}, 'hit 4, wound 1'));
    expect([struck(true), struck(false)]).toEqual([['Grim S5'], ['Grim S5']]);
  });

  it('force-of-will keeps him up on a Toughness test, which is 1 harder each round', () => {
    const game = blows({}, knows('force-of-will'), 'hit 4, wound 4, injury 6, force-of-will 3');
    expect(game.state('Grim')).toBe('standing');
    expect(game.step('force-of-will 3').state('Grim')).toBe('outOfAction');
  });

  it('arms-master holds two morning stars', () => {
    const kit = ['morning-star', 'morning-star'];
    expect(duel(knows('arms-master', { kit })).warrior('Hans').hands).toEqual(kit);
  });

  it('body-slam is one attack at +1 to hit and +1 Strength, critical on 5', () => {
    const game = charged(
      knows('body-slam', { A: 2 }),
      { W: 3 },
      'hit 3, wound 5, critical 1',
      'use',
    );
    expect([hits(game), game.warrior('Grim').wounds]).toEqual([['Grim S4'], 1]);
  });

  it('grizzled-veteran takes no Fear test', () => {
    expect(
      duel(knows('grizzled-veteran'), knows('PSY-1', { east: 3 }))
        .order(CHARGE)
        .gap('Hans', 'Grim'),
    ).toBe(0);
  });
});
