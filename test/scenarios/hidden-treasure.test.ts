import { describe, expect, it } from 'vitest';
import { animal } from '../../src/kit/warriors.ts';
import { hiddenTreasure as scenario } from '../../src/scenarios/hidden-treasure.ts';
import { building, move, shoot } from '../support/battle.ts';
import { HERO, mustered, NO_TERRAIN, SHAKEN, staged } from './rulebook.ts';

const HOUSES = [building([10, 14], [9, 13]), building([30, 34], [20, 24])];
const IN_A_ZONE = building([20, 24], [6, 10]);
const ONLY_GOLD = `CHEST-5 1 2 3${', CHEST-5.search 1'.repeat(4)}`;

/** Red's edge is the north. */
const counted = (game) =>
  game.step('', NO_TERRAIN).step('SKIRM-2 6, SKIRM-2 1', 'me', 'north').step();

function ruins(us, terrain = HOUSES, them = { Grim: { at: [44, 44] } }) {
  return staged(scenario, counted, { us, them, terrain });
}

const BY_THE_DOOR = { Hans: { at: [12, 7], ...HERO }, Otto: { at: [16, 12] } };
const found = () => ruins(BY_THE_DOOR).order(move('Hans', [12, 9.5]), 'CHEST-2 6 6');
const nextTurn = (game) => game.endTurn().endTurn();

describe('Hidden Treasure', () => {
  it('CHEST-1 a building in a deployment zone is not searched', () => {
    const game = ruins({ Hans: { at: [22, 12] } }, [...HOUSES, IN_A_ZONE]);
    expect(game.last('CHEST-1').count).toBe(2);
    expect(game.order(move('Hans', [22, 9])).events('CHEST-2')).toEqual([]);
  });

  it('CHEST-1 with no building to search, the chest lies in the middle', () => {
    const game = counted(mustered(scenario, { terrain: [IN_A_ZONE] }));
    expect(game.markers('chest')).toMatchObject([{ at: [24, 24] }]);
  });

  it('CHEST-2 a 12 finds the chest, and a Hero earns 2 experience', () => {
    const game = found();
    expect(game.markers('chest')).toMatchObject([{ bearer: 'Hans' }]);
    expect(game.earned('Hans')).toBe(2);
  });

  it('CHEST-2 an 11 does not; a building is searched once; the last one has it', () => {
    const game = ruins({ ...BY_THE_DOOR, Lad: { at: [28, 22] } });
    game.order(move('Hans', [12, 10]), 'CHEST-2 6 5').order(move('Otto', [13.5, 12]));
    expect(game.markers('chest')).toEqual([]);
    expect(game.order(move('Lad', [31, 22])).markers('chest')).toMatchObject([{ bearer: 'Lad' }]);
    expect(game.earned('Lad')).toBe(0);
  });

  it('CHEST-2 an animal does not search', () => {
    const game = ruins({ Dog: { at: [12, 7], rules: [animal.id] } }).order(move('Dog', [12, 10]));
    expect(game.battle.regions).toHaveLength(2);
  });

  it('CHEST-3 its bearer goes at half speed', () => {
    const game = nextTurn(found());
    expect(game.refusal(move('Hans', [12, 5.4]))).toBeDefined();
    expect(game.refusal(move('Hans', [12, 5.6]))).toBeUndefined();
  });

  it('CHEST-3 it lies where he falls, for whoever moves into contact', () => {
    const game = ruins(BY_THE_DOOR, HOUSES, { Grim: { at: [6, 9.5], BS: 6, kit: ['bow'] } });
    game.order(move('Hans', [12, 9.5]), 'CHEST-2 6 6').endTurn();
    game.order(shoot('Grim', 'Hans'), 'hit 6, wound 5, injury 6');
    expect(game.markers('chest')).toMatchObject([{ bearer: undefined, at: [12, 9.5] }]);
    game
      .endTurn()
      .until('charges', 'ROUT-1 1 1', 'stand')
      .order(move('Otto', [12.8, 9.7]));
    expect(game.markers('chest')).toMatchObject([{ bearer: 'Otto' }]);
  });

  it('CHEST-4, 5 carrying it off by his own edge wins, and each thing in it is rolled for', () => {
    const game = nextTurn(found());
    Object.assign(game.warrior('Hans'), { y: 46 });
    expect(game.order(move('Hans', [12, 47.5])).battle.result).toBeNull();
    Object.assign(nextTurn(game).warrior('Hans'), { y: 2 });
    const [search, count] = ['CHEST-5.search', 'CHEST-5.count'];
    const dice = `CHEST-5 1 2 3, ${search} 5, ${count} 3, ${search} 4, ${search} 3, ${search} 5, ${count} 6`;
    const { result, spoils } = game.order(move('Hans', [12, 0.5]), dice).battle;
    expect(result).toMatchObject({ winners: [0], rule: 'CHEST-4' });
    expect(spoils.map(({ name, count }) => `${count} ${name}`).join()).toBe(
      '6 coins,2 Wyrdstone,1 Light armour,1 Sword,30 gems',
    );
  });

  it('CHEST-5 after a rout the winner gains the chest, found or not', () => {
    const game = ruins(BY_THE_DOOR, HOUSES, SHAKEN).endTurn();
    game.step(`ROUT-1 6 6, ${ONLY_GOLD}`, 'stand');
    expect(game.battle.spoils).toEqual([{ side: 0, kind: 'gold', name: 'coins', count: 6 }]);
  });
});
