import { describe, expect, it } from 'vitest';
import { rival } from '../../../src/bots/campaign/index.ts';
import { Random } from '../../../src/engine/random.ts';
import { whyNotMeet } from '../../../src/engine/runner.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { goToMarket } from '../../../src/mordheim/campaign/market.ts';
import { forcesFor } from '../../../src/mordheim/campaign/pre-battle.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { payUpkeep, sayFarewells } from '../../../src/mordheim/campaign/upkeep.ts';
import { HIRED_SWORDS, hiredSwordsOf, LISTS } from '../../../src/mordheim/lists/index.ts';
import { ratingOf, warbandOf } from '../../../src/mordheim/roster/index.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, cast, duel, move, shoot, shot } from '../../support/battle.ts';
import {
  carries,
  caster,
  CHARGE,
  charged,
  FAR,
  faults,
  hits,
  knows,
  mustered,
  PLATE,
} from './kit.ts';

const entryOf = (kind) => HIRED_SWORDS.find((each) => each.kind === kind);
const hiring = (...kinds) => ({ ...band('reikland', 'captain', ...kinds), gold: 200 });
const kindsIn = ({ members }) => members.map(({ kind }) => kind);
const seek = (roster, kind, ...deals) =>
  play([seekRarities, goToMarket], roster, 'TRADE-6 3', [kind, ...deals]);
const hire = (roster, kind) => seek(roster, kind, { deal: 'recruit', kind }).roster;

it.each([
  ['aenur', '150 0 100', '5 8 4 4 3 2 7 3 8', 'reikland witch-hunters sisters'],
  ['bertha', '0 0 105', '4 5 3 4 4 2 4 3 10', 'sisters'],
  ['johann', '70 30 60', '4 3 6 4 3 2 6 1 7', 'reikland witch-hunters sisters dwarfs'],
  ['marianna', '150 75 90', '6 6 6 4 4 2 9 3 9', 'reikland possessed skaven dwarfs'],
  ['nicodemus', '0 0 85', '4 3 3 4 4 2 3 1 8', 'reikland sisters dwarfs'],
  ['marquand', '30 0 30', '4 5 4 3 3 2 5 2 8', 'reikland possessed undead skaven dwarfs'],
  ['ulli', '0 0 30', '4 4 4 4 3 2 4 2 7', 'reikland possessed undead skaven dwarfs'],
  ['veskit', '80 35 70', '5 5 4 4 4 2 5 4 8', 'skaven'],
])('%s has the printed fees, rating, profile and employers', (kind, fees, line, employers) => {
  const entry = entryOf(kind);
  const lists =
    'reikland possessed witch-hunters sisters undead skaven dwarfs orcs carnival ostlanders';
  expect([
    [entry.cost, entry.upkeep, entry.rating].join(' '),
    Object.values(entry.profile).join(' '),
    lists
      .split(' ')
      .filter((id) => hiredSwordsOf(LISTS[id]).includes(entry))
      .join(' '),
  ]).toEqual([fees, line, employers]);
});

describe('hiring', () => {
  it('TRADE-6: one is hired only once found, and never by a new warband', () => {
    expect(
      whyNotMeet(play(goToMarket, hiring(), '').need, { deal: 'recruit', kind: 'aenur' }),
    ).toMatch(/found first/);
    const roster = hire(hiring(), 'aenur');
    expect([roster.gold, ratingOf(roster)]).toEqual([50, 125]);
    expect(faults(roster, { starting: true })).toMatch(/searched for/);
  });

  it('wanderer leaves after a battle, and cannot be sought until after the next', () => {
    const { roster, offered } = play([sayFarewells, seekRarities], hiring('aenur'), '');
    expect(kindsIn(roster)).toEqual(['captain']);
    expect(offered[0]).not.toContain('aenur');
    expect(play(seekRarities, roster, '').offered[0]).toContain('aenur');
  });

  it('a wealthy rival looks for one, and hires him', () => {
    const wealthy = { ...hiring(), gold: 400 };
    const answer = ({ camp, need }) => rival(camp, need.decision, Random.seeded(1, 0, 'terrain'));
    const kind = answer(play(seekRarities, wealthy, ''));
    expect(answer(seek(wealthy, kind))).toEqual({ deal: 'recruit', kind });
  });
});

describe('Aenur', () => {
  it('invincible-swordsman always hits on 2+', () =>
    expect(blows(knows('invincible-swordsman'), { WS: 9 }, 'hit 1').needed('CC-8')).toBe(2));

  it('ienh-khain is a sword of +1 Strength that causes a critical hit on 5', () => {
    const game = blows(carries('ienh-khain'), { W: 3 }, 'hit 4, wound 5, critical 1');
    expect([hits(game), game.warrior('Grim').wounds]).toEqual([['Grim S4'], 1]);
    const expert = knows('expert-swordsman', carries('ienh-khain'));
    expect(charged(expert, {}, 'hit 1, hit 1').last('CC-8').rerolledBy).toBe('expert-swordsman');
  });
});

describe('Bertha', () => {
  const roster = band('sisters', 'matriarch', 'bertha');
  const against = (more, dice = '') => {
    const enemy = { ...warbandOf(hiring()), rating: 25 + more };
    const { rules } = forcesFor([{ id: 'ours', roster, fortunes: [] }, enemy])[0].cards[1];
    const game = duel(
      { rank: 'leader' },
      {},
      { us: { Bertha: { rules, rank: 'hiredSword' } }, stage: 'setUp' },
    );
    return game
      .step(dice)
      .battle.warriors.filter(({ owner }) => owner === 0)
      .map(({ card }) => card.rank);
  };

  it('high-matriarch comes on 6 against 50 more points and on 3+ against 200, and leads', () => {
    expect([
      against(49),
      against(50, 'high-matriarch 5'),
      against(200, 'high-matriarch 2'),
    ]).toEqual(Array(3).fill(['leader']));
    expect([against(50, 'high-matriarch 6'), against(200, 'high-matriarch 3')]).toEqual(
      Array(2).fill(['hero', 'leader']),
    );
  });

  it('high-matriarch leaves after a battle, and may be sought at once', () =>
    expect(play([sayFarewells, seekRarities], roster, '').offered[0]).toContain('bertha'));

  it('every-prayer is all six, and sigmars-handmaiden is +2 to them', () => {
    const hans = { rules: ['every-prayer', 'sigmars-handmaiden'] };
    const game = duel(hans, FAR).order(cast('Hans', 'armour-of-righteousness'), 'cast 1 1');
    expect([game.warrior('Hans').spells.length, game.last('MAGIC-1').modifier]).toEqual([6, 2]);
  });
});

describe('Johann', () => {
  const johann = { rules: entryOf('johann').rules, kit: ['throwing-knives'] };
  const knife = shoot('Hans', 'Grim', 'throwing-knives');
  const throwing = (game, count) => {
    for (let i = 0; i < count; i++) game.order(knife, 'hit 1');
    return game.refusal(knife);
  };

  it('knife-fighter-extraordinaire throws six poisoned knives, or three after moving', () => {
    expect(throwing(duel(johann, { east: 5 }), 6)).toMatch(/already shot/);
    expect(throwing(duel(johann, { east: 5 }).order(move('Hans', [21, 24])), 3)).toMatch(
      /already shot/,
    );
    expect(shot(johann, { W: 2 }, 'hit 6, poison 1').warrior('Grim').wounds).toBe(1);
  });

  it('shade-addict may take crimson shade, and is hired for a dose', () => {
    const game = mustered(
      { Hans: knows('shade-addict') },
      { Grim: FAR },
      'crimson-shade 6',
      'take',
    );
    expect(game.warrior('Hans').profile).toMatchObject({ M: 5, S: 4, I: 6 });
    expect(hire({ ...hiring(), stash: ['crimson-shade'] }, 'johann')).toMatchObject({
      gold: 200,
      stash: [],
    });
    expect(hire(hiring(), 'johann').gold).toBe(130);
  });
});

describe('Marianna', () => {
  it('marianna-vampire-hunter is hated by Vampires, and her rapier poisons them', () => {
    const marianna = knows('marianna-vampire-hunter', carries('rapier'));
    const vampire = knows('undead', { kind: 'vampire', W: 2 });
    expect(blows(vampire, marianna, 'hit 1, hit 1').last('CC-8').rerolledBy).toBe(
      'marianna-vampire-hunter',
    );
    expect(blows(marianna, vampire, 'hit 6, poison 1, save 1').warrior('Grim').wounds).toBe(1);
  });

  it('noctu is -1 to be shot', () =>
    expect(shot({}, knows('noctu'), 'hit 1').needed('SHOOT-8')).toBe(5));

  it('marianna-past sends her off on 1-3, keeps her on 4-5, and on a 6 keeps her for nothing if she is helped', () => {
    const after = (dice, answers = [], fates = {}) => {
      const { roster } = play([doDeeds, payUpkeep], hiring('marianna'), dice, answers, { fates });
      return [roster.members.length, roster.gold];
    };
    expect(after('marianna-past 3')).toEqual([1, 200]);
    expect(after('marianna-past 4', ['pay'])).toEqual([2, 125]);
    expect(after('marianna-past 6', ['yes'])).toEqual([2, 200]);
    expect(after('marianna-past 6', ['no'])).toEqual([1, 200]);
    expect(after('', ['pay'], { m2: OUT })).toEqual([2, 125]);
  });
});

describe('Nicodemus', () => {
  it('cursed-pilgrim takes a shard to join and after each battle, or goes for good', () => {
    expect(
      whyNotMeet(seek(hiring(), 'nicodemus').need, { deal: 'recruit', kind: 'nicodemus' }),
    ).toMatch(/wyrdstone/);
    const roster = hire({ ...hiring(), wyrdstone: 2 }, 'nicodemus');
    const paid = play(payUpkeep, roster, '', ['yes']).roster;
    expect([roster.wyrdstone, paid.wyrdstone, paid.gold]).toEqual([1, 0, 200]);
    const { camp } = play(payUpkeep, paid, '');
    expect(kindsIn(camp.roster)).toEqual(['captain']);
    expect(
      play(seekRarities, camp.roster, '', [], { fortunes: camp.fortunes }).offered[0],
    ).not.toContain('nicodemus');
  });

  it('every-lesser-spell is all six, with no roll', () => {
    const game = mustered(
      { Hans: { rules: ['lesser-magic', 'every-lesser-spell'] } },
      { Grim: FAR },
    );
    expect(game.warrior('Hans').spells).toHaveLength(6);
  });

  it('nicodemus-staff parries, but beside the Sword of Rezhebel is a second weapon that does not', () => {
    expect(blows({}, carries('nicodemus-staff'), 'hit 4, parry 5').events('PAR-2')).toHaveLength(1);
    const game = caster('sword-of-rezhebel', { ...carries('nicodemus-staff'), I: 4 }, {}).works();
    game.endTurn('hit 4 1, hit 4, wound 1, wound 1, Grim hit 4, wound 1');
    expect(hits(game)).toEqual(['Grim S5', 'Grim S3', 'Hans S3']);
  });
});

describe('Ulli and Marquand', () => {
  it('are hired as a pair for 30, add 60 to the rating, and do not serve apart', () => {
    const roster = hire(hiring(), 'marquand');
    expect([kindsIn(roster), roster.gold, ratingOf(roster), faults(roster)]).toEqual([
      ['captain', 'ulli', 'marquand'],
      170,
      85,
      '',
    ]);
    expect(faults(hiring('ulli'))).toMatch(/without Marquand/);
  });

  const pair = (ulli) => {
    const us = {
      Ulli: knows('inseparable', ulli),
      A: { at: [2, 2] },
      B: { at: [4, 2] },
      C: { at: [6, 2] },
      D: { at: [8, 2] },
    };
    return duel(knows('inseparable'), { east: 5 }, { us, stage: 'recovery' }).until('charges');
  };

  it('inseparable does not charge from over 4" apart', () => {
    expect(pair({ west: 4 }).refusal(CHARGE)).toBeUndefined();
    expect(pair({ west: 5 }).refusal(CHARGE)).toMatch(/too far from Ulli/);
  });

  it('inseparable leaves the table with a fallen partner', () =>
    expect(pair({ place: 'outOfAction' }).state('Hans')).toBe('fled'));
});

describe('Veskit', () => {
  it('veskits-claws have Strength 5 and -3 to the save, and parry twice', () => {
    const game = blows(
      carries('veskits-claws'),
      { kit: [...PLATE.kit, 'axe', 'shield'] },
      'hit 4, wound 2, save 6',
    );
    expect([hits(game), game.needed('ARM-1')]).toEqual([['Grim S5'], 6]);
    const parried = blows({ A: 2 }, carries('veskits-claws'), 'hit 4, hit 4, parry 5, parry 5');
    expect(parried.events('PAR-2')).toHaveLength(2);
  });

  it('metallic-body saves on 3+, and is floored by nothing short of out of action', () => {
    const struck = (injury) =>
      blows({}, knows('metallic-body'), `hit 4, wound 4, save 2, injury ${injury}`);
    expect(struck(1).needed('ARM-1')).toBe(3);
    expect([1, 4, 5].map((face) => struck(face).state('Grim'))).toEqual([
      'standing',
      'standing',
      'outOfAction',
    ]);
  });
});
