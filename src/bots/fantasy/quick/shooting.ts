import { volleysOf, type Volley } from '../../../fantasy/battle/aiming.ts';
import type { Battle } from '../../../fantasy/battle/battle.ts';
import { enchantedEnemies } from '../../../fantasy/battle/dispelling.ts';
import { attemptsOf } from '../../../fantasy/battle/magic.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { hooks } from '../../../fantasy/battle/special.ts';
import { best, unitsOf } from '../../../fantasy/battle/units.ts';
import { chanceToHarm, previewShot, type ShotPreview } from '../../../fantasy/planning/shots.ts';

function worthOfVolley(battle: Battle, volley: Volley): number {
  const { target, weapon } = volley;
  const { guessed, hit, lands } = weapon.missile;
  const hits = guessed
    ? target.models.length / 2
    : (previewShot(battle, volley) as ShotPreview).hits;
  const wound = target.cost / target.size / target.card.profile.W;
  // A weapon that lands in a way of its own does more with each hit.
  return hits * (lands ? 4 : 1) * chanceToHarm(battle, target, hit) * wound;
}

export function nextShot(battle: Battle): Order | undefined {
  const volleys = unitsOf(battle, battle.side).flatMap((unit) => [...volleysOf(battle, unit)]);
  const guesses = volleys.filter(({ weapon }) => weapon.missile.guessed);
  const first =
    guesses.length > 0 ? guesses : volleys.filter(({ unit }) => unit === volleys[0]!.unit);
  const ways = first.flatMap((volley) =>
    volley.weapon.missile.shots > 1 ? [volley, { ...volley, single: true }] : volley,
  );
  const chosen = best(ways, (volley) => worthOfVolley(battle, volley));
  if (!chosen) return undefined;
  const { unit, target, weapon, single } = chosen;
  return { type: 'shoot', who: unit.id, weapon: weapon.id, target: target.id, single };
}

const ENOUGH_TO_DISPEL = 3;

export function nextSpell(battle: Battle): Order | undefined {
  const { power } = battle.magic;
  const attempts = [...attemptsOf(battle)].map((attempt) => ({
    ...attempt,
    worth: attempt.spell.worth(attempt.wizard, attempt.target, battle),
  }));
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
