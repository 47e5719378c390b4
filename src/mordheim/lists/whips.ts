import type { Warrior } from '../battle/battle.ts';
import { itemOf, type Item, type Melee, type Weapon } from '../battle/equipment.ts';
import { heldBy } from '../battle/hands.ts';
import { opponentsOf } from '../battle/warriors.ts';

export const WHIP =
  'Cannot be parried. One extra attack on a charge; when charged, one that strikes first, at a charger. Two whips give no more than one.';

function isCharger({ turn }: Warrior): boolean {
  return turn.charged;
}

const crack: NonNullable<Item['swings']> = function (this: Item, swings, wielder, battle) {
  const weapon = heldBy(wielder)
    .map(itemOf)
    .find((held) => held.swings === crack) as Weapon | undefined;
  // Two kinds of whip are two rules, but crack only once.
  if (!weapon || wielder.locked || this.id !== weapon.id) return;
  if (isCharger(wielder)) swings.push({ weapon });
  else if (opponentsOf(battle, wielder).some(isCharger))
    swings.push({ weapon, priority: 'first', onlyAt: isCharger });
};

/** The parts of any whip. `adjust` is what sets this one apart. */
export function whipping(
  adjust?: Melee['adjust'],
): Pick<Weapon, 'melee'> & { swings: typeof crack } {
  return {
    melee: {
      grip: 'oneHand',
      adjust(attack, wielder, battle) {
        attack.canBeParried = false;
        adjust?.(attack, wielder, battle);
      },
    },
    swings: crack,
  };
}
