import { expect, test } from 'vitest';
import { Dice, facesFrom } from '../../src/engine/dice.ts';
import { Random } from '../../src/engine/random.ts';
import { missileWeaponsOf, shotAt } from '../../src/mordheim/battle/aiming.ts';
import { cloneBattle } from '../../src/mordheim/battle/battle.ts';
import { shoot } from '../../src/mordheim/battle/shooting.ts';
import { itemOf } from '../../src/mordheim/battle/equipment.ts';
import { ITEMS } from '../../src/mordheim/lists/index.ts';
import { refereeOf } from '../../src/mordheim/planning/exact.ts';
import { oddsOfShot } from '../../src/mordheim/planning/odds.ts';
import { duel } from '../support/battle.ts';

/** Bolas and a swivel gun are sold as missile weapons, but are used by orders or shot of their own. */
const MISSILES = Object.values(ITEMS).filter(
  ({ id, category }) => category === 'missile' && itemOf(id).missile,
);
const SHOTS = 1000;

function aimed(battle) {
  const [hans, grim] = ['Hans', 'Grim'].map((name) =>
    battle.warriors.find(({ card }) => card.name === name),
  );
  return shotAt(battle, hans, grim, missileWeaponsOf(hans)[0]);
}

test.each(MISSILES.map(({ id }) => id))(
  'the preview of a %s agrees with shots on the table',
  (id) => {
    const east = Math.min(4, itemOf(id).missile.range);
    const target = { east, kit: ['heavy-armour', 'helmet', 'lucky-charm'], rules: ['dodge'] };
    const { battle } = duel({ BS: 5, kit: [id, 'black-lotus'] }, target);
    const { harm } = oddsOfShot(battle, aimed(battle));
    const ctx = refereeOf(battle, new Dice(facesFrom(Random.seeded(1, 1, 'dice'))));
    const seen = { unhurt: 0, knockedDown: 0, stunned: 0, outOfAction: 0 };
    for (let i = 0; i < SHOTS; i++) {
      const trial = cloneBattle(battle);
      const shot = aimed(trial);
      shoot(trial, ctx, shot);
      const { place, posture } = shot.target;
      seen[place !== 'table' ? place : posture === 'standing' ? 'unhurt' : posture]++;
    }
    for (const [result, count] of Object.entries(seen)) {
      const error = Math.sqrt(SHOTS * harm[result] * (1 - harm[result]));
      expect(Math.abs(count - SHOTS * harm[result])).toBeLessThan(5 * error);
    }
  },
);

test('a shot into others’ combat finds its target one time in two', () => {
  const us = { Karl: { east: 6 } };
  const { battle } = duel({ kit: ['bow'] }, { south: 0, of: 'Karl' }, { us });
  const { chanceToHit, harm } = oddsOfShot(battle, aimed(battle));
  expect(1 - harm.unhurt).toBeCloseTo(chanceToHit * (1 / 2) * (1 / 2), 12);
});
