import { expect, test } from 'vitest';
import { addEffect } from '../../src/mordheim/battle/effects.ts';
import { hatedBy } from '../../src/mordheim/battle/psychology.ts';
import { sceneOf } from '../../src/mordheim/battle/scene.ts';
import { specialRule } from '../../src/mordheim/battle/special.ts';
import { warbandOf } from '../../src/mordheim/roster/index.ts';
import { readyMade } from '../campaign/league.ts';
import { duel } from '../support/battle.ts';

test('a figure has the characteristics that have changed, so a replay shows them as they were', () => {
  const game = duel();
  expect(sceneOf(game.battle).figures.w1.changed).toBeUndefined();
  addEffect(game.battle, game.warrior('Hans'), specialRule('eye-of-god.T'));
  expect(sceneOf(game.battle).figures.w1.changed).toEqual({ T: 4 });
});

test('a card names what he owns that does nothing in a battle', () => {
  const roster = readyMade('reikland');
  const equipment = ['jewelled-sword', 'light-armour', 'heavy-armour', 'showy-gem'];
  const members = [{ ...roster.members[0], equipment, unknown: ['Toughened Leathers'] }];
  expect(warbandOf({ ...roster, members }).cards[0]).toMatchObject({
    equipment: ['sword', 'heavy-armour'],
    baggage: ['Light armour', 'Showy gem', 'Toughened Leathers'],
  });
});

test('those whom he hates can be named', () => {
  const hans = { rules: ['bitter-enmity'], card: { enmities: [{ warrior: 'Otto' }] } };
  const game = duel(hans, {}, { them: { Otto: { east: 5 } } });
  expect(hatedBy(game.battle, game.warrior('Hans'))).toEqual([game.warrior('Otto')]);
  expect(hatedBy(game.battle, game.warrior('Grim'))).toBeUndefined();
});
