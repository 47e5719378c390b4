import { describe, expect, test } from 'vitest';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import { outcomeOf } from '../../src/mordheim/campaign/index.ts';
import { listOf, type Roster } from '../../src/mordheim/roster/index.ts';
import { breakthrough } from '../../src/scenarios/breakthrough.ts';
import { chanceEncounter } from '../../src/scenarios/chance-encounter.ts';
import { defendTheFind } from '../../src/scenarios/defend-the-find.ts';
import { hiddenTreasure } from '../../src/scenarios/hidden-treasure.ts';
import { occupy } from '../../src/scenarios/occupy.ts';
import { streetFight } from '../../src/scenarios/street-fight.ts';
import { moor } from '../scenarios/eerie-downs/moor.ts';
import * as gauntlet from '../scenarios/gauntlet/dungeon.ts';
import * as horrors from '../scenarios/horrors/mine.ts';
import { blueRouts, HERO, NO_TERRAIN, SHAKEN, staged } from '../scenarios/rulebook.ts';
import { building, move, TO } from '../support/battle.ts';
import { band } from './camp.ts';
import { League } from './league.ts';

// They are far from their next advance, so experience brings no roll.
const ROSTER = band(
  'possessed',
  ['magister', { experience: 70 }],
  ['mutant', { experience: 70, equipment: ['dagger', 'sword'] }],
);
const MAGISTER = { rank: 'hero', card: { ref: 'm1/0' } };
const MUTANT = { rank: 'hero', card: { ref: 'm2/0' } };

/** The roster when the sequence first needs a roll: with the spoils and experience, before exploring. */
function broughtHome({ battle }: { battle: Battle }): Roster {
  battle.sides[0]!.force = 'ours';
  const outcome = outcomeOf(battle, { game: 'game', scenario: 'Any' });
  const { camp, need } = League.ofPlayers({ ours: ROSTER }).report(outcome).progress('ours');
  expect(need?.rule).toBe('EXP-1');
  return camp.roster;
}

/** Besides the point for surviving. */
function earned({ members }: Roster): number[] {
  return members.map(({ experience }, i) => experience - ROSTER.members[i]!.experience - 1);
}

describe('The Gauntlet', () => {
  function carriedHome(treasure: string, dice: string): Roster {
    const us = { Hans: { at: [6, 32], ...MAGISTER } };
    const game = gauntlet.dungeon(us, gauntlet.FAR_OFF, { options: { treasure } });
    return broughtHome(gauntlet.bearing(game, 'Hans').step(dice));
  }

  test('a trap’s experience and the idol’s gold come home', () => {
    const us = { Otto: { at: [6, 32], ...MUTANT } };
    const game = gauntlet.sprung(gauntlet.TRAP.poison, MAGISTER, { us });
    const roster = broughtHome(gauntlet.bearing(game, 'Otto').endTurn('GAUNT-20 1 2 3'));
    expect([earned(roster), roster.gold]).toEqual([[1, 0], 30]);
  });

  test('so does all that is in the chest', () => {
    const finds = 'GAUNT-20.search 6, GAUNT-20.count 3, GAUNT-20.search 6, GAUNT-20.search 6';
    expect(carriedHome('chest', `GAUNT-20 1 2 4, ${finds}, GAUNT-20.search 1`)).toMatchObject({
      gold: 7,
      wyrdstone: 2,
      stash: ['light-armour', 'sword'],
    });
  });

  test.each([
    [1, /^boots/],
    [2, /misericordia$/],
    [3, /plate-mail$/],
    [4, /^bow-of-seeking$/],
    [5, /-hood$/],
    [6, /eye-of-numas$/],
  ])('artefact %i comes home as an item that we know', (roll, id) =>
    expect(carriedHome('artefact', `GAUNT-20 ${roll}`).stash).toEqual([expect.stringMatching(id)]),
  );
});

describe('Horrors of the Underground', () => {
  test.each([
    ['gold', 'HORROR-14.price 4', ['sell'], 40, []],
    ['a Familiar', 'HORROR-14 4 4', ['crack', 'keep'], 0, ['familiar']],
    ['a Lesser Artefact', 'HORROR-14 6 6', ['crack'], 0, ['lesser-artefact']],
  ])('the egg comes home as %s, but a lent torch does not', (_, dice, answers, gold, stash) => {
    const hans = {
      at: [172, 173],
      ...MAGISTER,
      rules: listOf(ROSTER).entries[0]!.rules,
      spells: ['dark-blood'],
      kit: ['dagger', 'torch'],
    };
    const game = horrors.bearing(
      horrors.mine({ Hans: hans }, { Grim: { at: [172, 148] } }),
      'Hans',
    );
    const roster = broughtHome(
      game.order(move('Hans', [172, 175.5]), `HORROR-15 1, ${dice}`, ...answers),
    );
    expect(roster).toMatchObject({ gold, stash });
    expect([earned(roster)[0], roster.members[0]!.equipment]).toEqual([2, ['dagger']]);
  });
});

describe('The Eerie Downs', () => {
  test('escaping earns a point', () => {
    const game = moor({ Hans: { at: [45, 24], ...MAGISTER }, Otto: { at: [10, 10], ...MUTANT } });
    game.order(move('Hans', [47.5, 24]), 'DOWNS-3 6');
    expect(earned(broughtHome(game))).toEqual([1, 0]);
  });

  test('one lost in the fog is struck off with all he carries', () => {
    const game = moor({ Hans: MAGISTER, Otto: { at: [2, 24], lost: true, ...MUTANT } });
    const { members, stash } = broughtHome(game.until('moves', `DOWNS-4.distance 3, ${TO.west}`));
    expect([members.map(({ id }) => id), stash]).toEqual([['m1'], []]);
  });
});

describe('the rulebook’s scenarios', () => {
  const FAR_OFF = { Grim: { at: [24, 16] } };
  const pair = (hans, otto) => ({
    Hans: { at: hans, ...MAGISTER, rank: 'leader' },
    Otto: { at: otto, ...MUTANT },
  });
  const bare = (game) => game.step('', NO_TERRAIN);

  test('FIND-5 a Hero in the building brings a shard home, and the winning leader earns 1', () => {
    const us = pair([10, 10], [24, 24]);
    const game = staged(defendTheFind, (it) => bare(it.step()), { us, them: SHAKEN });
    const roster = broughtHome(blueRouts(game));
    expect([earned(roster), roster.wyrdstone]).toEqual([[1, 0], 1]);
  });

  test('BREAK-3 each who breaks through earns 1', () => {
    const northwards = (game) => bare(game).step('BREAK-1 5, BREAK-1 2', 'south');
    const game = staged(breakthrough, northwards, { us: pair([10, 6], [20, 1]), them: FAR_OFF });
    expect(earned(broughtHome(game.order(move('Hans', [10, 1]))))).toEqual([2, 1]);
  });

  test('STREET-4 the first Hero out earns 1, and those who left are still in the warband', () => {
    const eastwards = (game) => game.step().step('SKIRM-2 5, SKIRM-2 2', 'me', 'west');
    const game = staged(streetFight, eastwards, { us: pair([45, 14], [45, 18]), them: FAR_OFF });
    game.battle.table = { ...game.battle.table, pieces: [] };
    game.order(move('Otto', [47.5, 18])).order(move('Hans', [47.5, 14]));
    expect(earned(broughtHome(game))).toEqual([1, 1]);
  });

  test('CHANCE-4 the two shards carried come home, with one from a felled Hero', () => {
    const laden = (game) => bare(game).step('CHANCE-3 4, CHANCE-3 2');
    const them = { ...SHAKEN, Skab: { ...HERO, place: 'outOfAction' } };
    const game = staged(chanceEncounter, laden, { us: pair([10, 10], [12, 10]), them });
    game.warrior('Skab').felledBy = game.warrior('Otto').id;
    expect(broughtHome(blueRouts(game)).wyrdstone).toBe(3);
  });

  test('CHEST-2, 5 the finder earns 2, and all that is in the chest comes home', () => {
    const counted = (game) => bare(game).step('SKIRM-2 6, SKIRM-2 1', 'me', 'north').step();
    const [us, terrain] = [pair([4, 4], [12, 7]), [building([10, 14], [9, 13])]];
    const game = staged(hiddenTreasure, counted, { us, them: SHAKEN, terrain });
    const [search, count] = ['CHEST-5.search', 'CHEST-5.count'];
    const chest = `CHEST-5 1 2 3, ${search} 5, ${count} 3, ${search} 4, ${search} 3, ${search} 5, ${count} 6`;
    game.order(move('Otto', [12, 10])).endTurn();
    const roster = broughtHome(game.step(`ROUT-1 6 6, ${chest}`, 'stand'));
    expect(roster).toMatchObject({ gold: 6 + 30, wyrdstone: 2, stash: ['light-armour', 'sword'] });
    expect(earned(roster)).toEqual([1, 2]);
  });

  test.each([
    ['holds more buildings earns 1', [23, 23], [1, 0]],
    ['draws earns nothing', [4, 4], [0, 0]],
  ])('OCCUPY-2 a leader who %s', (_, otto, points) => {
    const terrain = [building([21, 26], [21, 26])];
    const setting = { us: pair([8, 8], otto), them: FAR_OFF, terrain, round: 8, side: 1 };
    const game = staged(occupy, (it) => bare(it).step('OCCUPY-1 1'), setting);
    expect(earned(broughtHome(game.endTurn()))).toEqual(points);
  });
});
