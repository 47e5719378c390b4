import { best } from '../../../engine/collections.ts';
import {
  isReadyToShoot,
  volleysOf,
  weaponsOf,
  whyNotFire,
  type Missile,
} from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { enchantedEnemies, ENOUGH_TO_END } from '../../../fantasy/battle/dispelling.ts';
import { separation } from '../../../fantasy/battle/footprint.ts';
import { ranksOf } from '../../../fantasy/battle/formation.ts';
import { attemptsOf, type Attempt } from '../../../fantasy/battle/magic.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { hooks, is } from '../../../fantasy/battle/special.ts';
import { enemiesOf, gaitOf, isEngaged, unitsOf } from '../../../fantasy/battle/units.ts';
import { chanceOfWound, partyOf } from './odds.ts';

/** What each shot at a target is worth, give or take the same factor for all. */
function worthOfTarget(battle: Battle, unit: Unit, missile: Missile, target: Unit): number {
  const { hit, range, guessed, lands, ignores, carries } = missile;
  const apart = separation(unit.at, target.at);
  if (isEngaged(target) || apart > range + (carries ? 6 : 0)) return 0;
  const far = apart > range / 2 && !ignores.includes('range');
  const aim = 3 - +far - +(gaitOf(target) === 'skirmisher') + +is(target, 'large');
  // A template catches more in a big unit, and a bolt in a deep one.
  const hits = guessed
    ? target.models.length
    : aim * (lands && !target.fleeing ? ranksOf(target) : 1);
  const party = partyOf(battle, target);
  return hits * chanceOfWound(hit.strength, party) * (party.worth / party.life);
}

function guesses(unit: Unit): boolean {
  return weaponsOf(unit).some(({ missile }) => missile.guessed);
}

function shotOf(battle: Battle, unit: Unit): Order | undefined {
  const ready = weaponsOf(unit).filter((weapon) => !whyNotFire(unit, weapon));
  const { missile } = best(ready, (weapon) => weapon.missile.range)!;
  const targets = enemiesOf(battle, unit)
    .map((target) => ({ target, worth: worthOfTarget(battle, unit, missile, target) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .map(({ target }) => target);
  for (const { weapon, target } of volleysOf(battle, unit, targets))
    return { type: 'shoot', who: unit.id, weapon: weapon.id, target: target.id };
  return undefined;
}

/** Those who guess their range must shoot first. */
export function nextShot(battle: Battle): Order | undefined {
  const ready = unitsOf(battle, battle.side).filter(isReadyToShoot);
  for (const unit of [...ready.filter(guesses), ...ready.filter((each) => !guesses(each))]) {
    const order = shotOf(battle, unit);
    if (order) return order;
  }
  return undefined;
}

export function nextSpell(battle: Battle): Order | undefined {
  const { power } = battle.magic;
  const worthOfUse = ({ wizard, spell, target }: Attempt): number =>
    spell.worth(wizard, target, battle);
  // The best use of each spell.
  const uses: Attempt[] = [];
  let least = 0;
  const isBetter = (attempt: Attempt): boolean =>
    worthOfUse(attempt) > (attempt.spell === uses.at(-1)?.spell ? least : 0);
  for (const attempt of attemptsOf(battle, isBetter)) {
    if (attempt.spell === uses.at(-1)?.spell) uses.pop();
    uses.push(attempt);
    least = worthOfUse(attempt);
  }
  const chosen = best(uses, worthOfUse);
  if (chosen) {
    const { wizard, spell, target } = chosen;
    // Single dice cannot miscast, and many cheap spells wear out the enemy's dispel dice.
    const needed = Math.ceil(wizard.wizardry.castingValue(spell, battle) / 3.5);
    const share = Math.max(needed, Math.floor(power / uses.length));
    const dice = spell.power ? 1 : Math.min(power, wizard.wizardry.dice, share);
    const aids = hooks(wizard.model.card.rules, 'aid')
      .slice(0, 1)
      .map(({ id }) => id);
    return { type: 'cast', who: wizard.model.home, spell: spell.id, target: target.id, dice, aids };
  }
  const target = best(enchantedEnemies(battle), ({ cost }) => cost);
  return target && { type: 'dispel', target: target.id, dice: Math.min(power, ENOUGH_TO_END) };
}
