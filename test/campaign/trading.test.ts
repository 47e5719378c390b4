import { describe, expect, test } from 'vitest';
import { whyNotMeet } from '../../src/engine/runner.ts';
import { findRule } from '../../src/engine/rule.ts';
import { rollForCasualties } from '../../src/mordheim/campaign/casualties.ts';
import type { Deal } from '../../src/mordheim/campaign/index.ts';
import { goToMarket } from '../../src/mordheim/campaign/market.ts';
import { seekRarities } from '../../src/mordheim/campaign/rare-items.ts';
import { rollForVeterans } from '../../src/mordheim/campaign/recruits.ts';
import { payUpkeep } from '../../src/mordheim/campaign/upkeep.ts';
import { priceOfWyrdstone, sellWyrdstone } from '../../src/mordheim/campaign/wyrdstone.ts';
import { addCustomType, ratingOf, type Roster } from '../../src/mordheim/roster/index.ts';
import { band, OUT, play, type Game, type Line, type Played } from './camp.ts';

const rich = (list: string, ...lines: Line[]): Roster => ({ ...band(list, ...lines), gold: 300 });
const mercenaries = (...lines: Line[]): Roster => rich('reikland', 'captain', ...lines);

/** The veterans' roll is 7, and the market is left open. */
function trade(roster: Roster, deals: Deal[] = [], script = '', game?: Game): Played {
  return play([rollForVeterans, goToMarket], roster, `VET-2 3 4, ${script}`, deals, game);
}

const refusal = ({ need }: Played, deal: Deal): string | undefined => whyNotMeet(need!, deal);

describe('wyrdstone', () => {
  test('SELL-1: one sale, of any number, and the rest is kept', () => {
    const { roster, need } = play(
      sellWyrdstone,
      { ...band('reikland', 'captain'), wyrdstone: 5 },
      '',
      ['2'],
    );
    expect([roster.gold, roster.wyrdstone, need]).toEqual([60, 3, null]);
  });

  test.each([
    [1, 3, 45],
    [1, 4, 40],
    [2, 9, 50],
    [3, 10, 60],
    [4, 15, 60],
    [5, 16, 65],
    [6, 12, 90],
    [7, 6, 130],
    [8, 7, 130],
    [12, 25, 100],
  ])('SELL-2: %i shards from %i warriors fetch %i in all', (shards, warriors, gold) =>
    expect(priceOfWyrdstone(shards, warriors)).toBe(gold),
  );

  test('SELL-3, HIRE-3: the dead, hired swords and wardogs do not count', () => {
    const roster = {
      ...band(
        'reikland',
        ['captain', { equipment: ['wardog'] }],
        ['warrior', { count: 3 }],
        'warlock',
      ),
      wyrdstone: 1,
    };
    expect(
      play([rollForCasualties, sellWyrdstone], roster, 'SI-2 1', ['1'], { fates: { 'm2/0': OUT } })
        .roster.gold,
    ).toBe(45);
  });
});

describe('recruits', () => {
  test('VET-1: a recruit costs his price and common items, within the list’s limits', () => {
    const played = trade(mercenaries('champion'), [
      { deal: 'recruit', kind: 'champion', equipment: ['sword'] },
    ]);
    expect([played.roster.gold, played.member('m3')]).toMatchObject([
      255,
      { experience: 8, equipment: ['sword', 'dagger'] },
    ]);
    expect(refusal(played, { deal: 'recruit', kind: 'champion' })).toMatch(/the most is 2/);
    expect(refusal(played, { deal: 'recruit', kind: 'youngblood', equipment: ['pistol'] })).toMatch(
      /only from the stash/,
    );
    expect(refusal(trade(band('reikland', 'captain')), { deal: 'recruit', kind: 'warrior' })).toBe(
      'That costs 25 gold crowns, and you have 0.',
    );
  });

  test('VET-2, VET-3: one roll of 7 is two recruits for a group with 3 experience', () => {
    const more: Deal = { deal: 'reinforce', member: 'm2' };
    const played = trade(mercenaries(['warrior', { experience: 3 }]), [more, more]);
    expect(played.member('m2')!.count).toBe(3);
    expect(refusal(played, more)).toMatch(/only 1/);
  });

  test('VET-4: a veteran costs 2 more for each point, and is equipped alike, from the stash first', () => {
    const roster = {
      ...mercenaries(['warrior', { experience: 3, equipment: ['dagger', 'sword', 'pistol'] }]),
      stash: ['pistol'],
    };
    const played = trade(roster, [{ deal: 'reinforce', member: 'm2' }]);
    expect(played.roster).toMatchObject({ gold: 300 - 25 - 6 - 10, stash: [] });
    expect(refusal(played, { deal: 'reinforce', member: 'm2' })).toMatch(/Pistol, which is rare/);
  });

  test('mutations are bought on recruitment, or once with the Mutant skill', () => {
    const cult = trade(rich('possessed', 'magister'), [
      { deal: 'recruit', kind: 'mutant', equipment: ['spines', 'daemon-soul'] },
    ]);
    expect(cult.roster.gold).toBe(300 - 25 - 35 - 40);
    expect(refusal(cult, { deal: 'mutate', member: 'm2', item: 'hideous' })).toMatch(
      /on recruitment/,
    );
    const herd = trade(rich('beastmen', ['chieftain', { skills: ['mutant'] }]), [
      { deal: 'mutate', member: 'm1', item: 'spines' },
    ]);
    expect(herd.roster.gold).toBe(265);
    expect(refusal(herd, { deal: 'mutate', member: 'm1', item: 'hideous' })).toMatch(/once/);
  });

  test('LDR-3: a replacement leader cannot be hired', () => {
    expect(
      refusal(trade({ ...rich('reikland', 'champion'), leader: 'm1' }), {
        deal: 'recruit',
        kind: 'captain',
      }),
    ).toMatch(/cannot be replaced/);
  });

  test('LDR-4: a new Vampire comes one game later, and takes the lead', () => {
    const vampire: Deal = { deal: 'recruit', kind: 'vampire' };
    const bereft = trade(rich('undead', 'vampire', 'necromancer'), [
      { deal: 'dismiss', member: 'm1' },
    ]);
    expect(refusal(bereft, vampire)).toMatch(/only after a game/);
    expect(trade({ ...bereft.roster, leader: 'm2' }, [vampire]).roster.leader).toBe('m3');
  });

  test('BAND-7: any warrior may be dismissed, and a warband that disbands loses everything', () => {
    const roster = mercenaries(['warrior', { count: 2, equipment: ['dagger', 'axe'] }]);
    expect(trade(roster, [{ deal: 'dismiss', member: 'm2' }]).roster).toMatchObject({
      stash: ['axe'],
      members: [{}, { count: 1 }],
    });
    expect(trade(roster, [{ deal: 'disband' }]).roster).toMatchObject({ members: [], gold: 0 });
  });

  test('POST-11: a warband over its greatest size must shrink to it', () => {
    const roster = rich('undead', 'vampire', ...Array<Line>(3).fill(['zombie', { count: 5 }]));
    expect(refusal(trade(roster), { deal: 'done' })).toMatch(/shrink to 15/);
    expect(trade(roster, [{ deal: 'dismiss', member: 'm2' }, { deal: 'done' }]).need).toBeNull();
  });
});

describe('trading', () => {
  test('TRADE-1: common items are always to be had, and rare ones are not', () => {
    const played = trade(mercenaries(), [
      { deal: 'buy', item: 'axe' },
      { deal: 'buy', item: 'axe' },
    ]);
    expect(played.roster).toMatchObject({ gold: 290, stash: ['axe', 'axe'] });
    expect(refusal(played, { deal: 'buy', item: 'blessed-water' })).toMatch(/not a common item/);
    expect(
      trade(rich('sisters', 'matriarch'), [{ deal: 'buy', item: 'blessed-water' }]).roster.gold,
    ).toBe(290);
  });

  test('the campaign’s house rule halves armour', () => {
    expect(
      trade(mercenaries(), [{ deal: 'buy', item: 'heavy-armour' }], '', {
        houseRules: { halfPriceArmour: 'on' },
      }).roster.gold,
    ).toBe(275);
  });

  test('TRADE-2, POST-6: each Hero who was not out of action makes one roll, for the stash', () => {
    const script = 'TRADE-2 4 4, TRADE-2.price 1 2 3, TRADE-2 3 4';
    const { roster, need } = play(
      seekRarities,
      mercenaries('champion', 'champion'),
      script,
      ['holy-relic', 'buy', 'holy-relic'],
      { fates: { m2: OUT } },
    );
    expect([roster.gold, roster.stash, need]).toEqual([279, ['holy-relic'], null]);
  });

  test.each([
    ['found', 'buy', 'TRADE-2 4 4', 277, ['familiar']],
    ['not found', 'buy', 'TRADE-2 3 4', 277, []],
    ['declined', 'leave', '', 300, []],
  ])('TRADE-2: a Familiar is paid for before the roll: %s', (_, answer, roll, gold, stash) => {
    const cult = rich('possessed', 'magister');
    const { roster } = play(seekRarities, cult, `TRADE-2.price 3, ${roll}`, ['familiar', answer]);
    expect(roster).toMatchObject({ gold, stash });
  });

  test('TRADE-3, marienburg-traders: Streetwise, a gem and Marienburg add to the roll', () => {
    const roster = rich('marienburg', [
      'captain',
      { skills: ['streetwise'], equipment: ['showy-gem'] },
    ]);
    expect(play(seekRarities, roster, 'TRADE-2 2 2', ['pistol', 'buy']).roster.stash).toEqual([
      'pistol',
    ]);
    expect(play(seekRarities, roster, 'TRADE-2 1 2', ['pistol']).need).toBeNull();
  });

  test('TRADE-3: haggling is not offered as if it were the skill to learn', () => {
    const roster = rich('reikland', ['captain', { skills: ['haggle'] }]);
    const { offered } = play(seekRarities, roster, 'TRADE-2 6 6', ['pistol']);
    expect(offered[1]).toContain('bargain');
    expect(offered[1]!.filter(findRule)).toEqual([]);
  });

  test('TRADE-3: Haggle takes 2D6 off one item, down to 1', () => {
    const roster = rich('reikland', ['captain', { skills: ['haggle'] }]);
    const played = trade(roster, [{ deal: 'buy', item: 'axe', haggle: true }], 'TRADE-3 6 6');
    expect(played.roster.gold).toBe(299);
    expect(refusal(played, { deal: 'buy', item: 'axe', haggle: true })).toMatch(/haggle/);
    expect(
      play(seekRarities, roster, 'TRADE-2 6 6, TRADE-3 2 3', ['pistol', 'bargain', 'buy']).roster
        .gold,
    ).toBe(290);
  });

  test.each([
    ['axe', 2],
    ['elf-bow', 17],
    ['jewelled-sword', 10],
    ['jewelled-dagger', 2],
  ])('TRADE-4: %s sells for %i, half its fixed price rounded down', (item, gold) =>
    expect(
      trade({ ...mercenaries(), stash: [item] }, [{ deal: 'sell', item }]).roster,
    ).toMatchObject({ gold: 300 + gold, stash: [] }),
  );

  test('TRADE-5, POST-9: anything may be bought, but is handed only to those who may use it', () => {
    const played = trade(mercenaries(['marksman', { count: 2 }]), [
      { deal: 'buy', item: 'long-bow' },
      { deal: 'buy', item: 'sword' },
      { deal: 'give', member: 'm1', item: 'sword' },
    ]);
    expect(played.member('m1')!.equipment).toEqual(['dagger', 'sword']);
    expect(refusal(played, { deal: 'give', member: 'm1', item: 'long-bow' })).toMatch(
      /not on his equipment list/,
    );
    expect(refusal(played, { deal: 'give', member: 'm2', item: 'long-bow' })).toMatch(
      /would need 2/,
    );
    expect(refusal(played, { deal: 'take', member: 'm1', item: 'sword' })).toBeUndefined();
  });

  test('BAND-4: the free dagger cannot be handed on', () => {
    expect(refusal(trade(mercenaries()), { deal: 'take', member: 'm1', item: 'dagger' })).toMatch(
      /no Dagger that can/,
    );
  });

  test('TRADE-6, POST-7: a famous character is found on a roll under Initiative, and has a fixed rating', () => {
    const { profile } = mercenaries().members[0]!;
    const roster = addCustomType(mercenaries(), {
      title: 'Johann',
      rank: 'hiredSword',
      cost: 70,
      profile,
      rules: [],
      rating: 60,
      famous: true,
    });
    const { kind } = roster.customTypes[0]!;
    const hire: Deal = { deal: 'recruit', kind };
    expect(refusal(play([seekRarities, goToMarket], roster, 'TRADE-6 4', [kind]), hire)).toMatch(
      /found first/,
    );
    expect(
      ratingOf(play([seekRarities, goToMarket], roster, 'TRADE-6 3', [kind, hire]).roster),
    ).toBe(85);
  });
});

describe('hired swords', () => {
  test('HIRE-1: one of each kind may be hired after a battle', () => {
    const played = trade(mercenaries(), [
      {
        deal: 'recruit',
        kind: 'ogre-bodyguard',
        equipment: ['double-handed-weapon', 'light-armour'],
      },
    ]);
    expect(played.roster.gold).toBe(220);
    expect(refusal(played, { deal: 'recruit', kind: 'ogre-bodyguard' })).toMatch(/the most is 1/);
  });

  test('HIRE-2, POST-12: he is paid after each battle or leaves; the dead are not paid', () => {
    const roster = mercenaries('warlock', 'pit-fighter', 'freelancer');
    const played = play([rollForCasualties, payUpkeep], roster, 'SI-2 1', ['pay', 'leave'], {
      fates: { m4: OUT },
    });
    expect([played.roster.gold, played.roster.members.length, played.need]).toEqual([285, 2, null]);
  });

  test('HIRE-2: an Elf and a Dwarf each want more for bearing the other', () => {
    expect(
      play(payUpkeep, mercenaries('elf-ranger', 'dwarf-troll-slayer'), '', ['pay', 'pay']).roster
        .gold,
    ).toBe(240);
  });

  test('HIRE-4: his equipment is neither added to nor sold', () => {
    const played = trade({ ...mercenaries('warlock'), stash: ['sword'] });
    expect(refusal(played, { deal: 'give', member: 'm2', item: 'sword' })).toMatch(/kit/);
    expect(refusal(played, { deal: 'take', member: 'm2', item: 'staff' })).toMatch(/handed on/);
  });

  test('a Troll takes two Goblins instead of its upkeep', () => {
    expect(
      play(payUpkeep, band('orcs', 'orc-boss', ['goblin', { count: 3 }], 'troll'), '', ['feed'])
        .roster.members,
    ).toMatchObject([{}, { count: 1 }, { kind: 'troll' }]);
  });
});
