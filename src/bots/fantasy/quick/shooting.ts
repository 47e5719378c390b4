import { volleyOf, volleysOf, weaponsOf, type Volley } from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { enchantedEnemies } from '../../../fantasy/battle/dispelling.ts';
import { attemptsOf } from '../../../fantasy/battle/magic.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { hooks } from '../../../fantasy/battle/special.ts';
import { best, unitsOf } from '../../../fantasy/battle/units.ts';
import { chanceToHarm, likelyHits } from '../../../fantasy/planning/shots.ts';

function worthOfVolley(battle: Battle, volley: Volley): number {
  const { target, weapon } = volley;
  const { guessed, hit, lands } = weapon.missile;
  const hits = guessed ? target.models.length / 2 : likelyHits(battle, volley);
  const wound = target.cost / target.size / target.card.profile.W;
  // A weapon that lands in a way of its own does more with each hit.
  return hits * (lands ? 4 : 1) * chanceToHarm(battle, target, hit) * wound;
}

function guesses(unit: Unit): boolean {
  return weaponsOf(unit).some(({ missile }) => missile.guessed);
}

function bestVolley(battle: Battle, unit: Unit): Volley | undefined {
  const ways: Volley[] = [];
  for (const volley of volleysOf(battle, unit)) {
    const { target, weapon } = volley;
    ways.push(volley);
    if (weapon.missile.shots > 1) ways.push(volleyOf(unit, target, weapon, { single: true }));
  }
  return ways.length === 1 ? ways[0] : best(ways, (volley) => worthOfVolley(battle, volley));
}

/** Those who guess their range must shoot first. */
export function nextShot(battle: Battle): Order | undefined {
  const armed = unitsOf(battle, battle.side).filter((unit) => weaponsOf(unit).length > 0);
  for (const unit of armed.sort((a, b) => +guesses(b) - +guesses(a))) {
    const volley = bestVolley(battle, unit);
    if (!volley) continue;
    const { target, weapon, single } = volley;
    return { type: 'shoot', who: unit.id, weapon: weapon.id, target: target.id, single };
  }
  return undefined;
}

const ENOUGH_TO_DISPEL = 3;

export function nextSpell(battle: Battle): Order | undefined {
  const { power } = battle.magic;
  const attempts = [...attemptsOf(battle)].map(({ wizard, spell, target }) => {
    return { wizard, spell, target, worth: spell.worth(wizard, target, battle) };
  });
  const chosen = best(attempts, ({ worth }) => worth);
  if (chosen && chosen.worth > 0) {
    const { wizard, spell, target } = chosen;
    // Single dice cannot miscast, and many cheap spells wear out the enemy's dispel dice.
    const spells = new Set(attempts.filter(({ worth }) => worth > 0).map((each) => each.spell));
    const needed = Math.ceil(wizard.wizardry.castingValue(spell, battle) / 3.5);
    const share = Math.max(needed, Math.floor(power / spells.size));
    const dice = Math.min(power, wizard.wizardry.dice, share);
    const aids = hooks(wizard.model.card.rules, 'aid')
      .slice(0, 1)
      .map(({ id }) => id);
    return { type: 'cast', who: wizard.model.home, spell: spell.id, target: target.id, dice, aids };
  }
  const target = best(enchantedEnemies(battle), ({ cost }) => cost);
  return target && { type: 'dispel', target: target.id, dice: Math.min(power, ENOUGH_TO_DISPEL) };
}
