import { best } from '../../engine/collections.ts';
import type { Reason } from '../../engine/event.ts';
import { signed } from '../../engine/words.ts';
import { NO_ARMOUR, saveModifierOf, toWound } from '../../warhammer/charts.ts';
import type { Battle, Card, Model, Unit } from './battle.ts';
import { gearOf } from './grips.ts';
import { boostsOf, damageText, reasonsFor, type Traced } from './reasons.ts';
import { hooks } from './special.ts';
import { unitsOf } from './units.ts';
import type { Hit, Victim } from './wounds.ts';

/** Undefined if no roll would. */
export function neededToWound(
  { card }: Model,
  strength: number,
  toughness: number,
): number | undefined {
  const needed = toWound(strength, toughness);
  const [rule] = hooks(card.rules, 'woundedOn');
  return needed && rule ? Math.max(needed, rule.woundedOn) : needed;
}

/** The save that its armour gives, or 7 for none. Of two suits, only the better counts. */
export function armourOf(card: Card): number {
  let points = 0;
  for (const { armour } of hooks(card.rules, 'armour')) points = Math.max(points, armour);
  for (const { extraArmour } of hooks(card.rules, 'extraArmour')) points += extraArmour;
  return NO_ARMOUR - points;
}

/** What the model must roll to save against a hit. Over 6, it cannot. */
export function saveAgainst(model: Model, hit: Hit, guard = 0): number {
  if (hit.noSave) return NO_ARMOUR;
  return Math.max(2, armourOf(model.card) - guard - saveModifierOf(hit.strength) + hit.piercing);
}

interface Ward {
  readonly needed: number;
  readonly rule: string | undefined;
}

const NO_WARD: Ward = { needed: NO_ARMOUR, rule: undefined };

/** The best ward that a model has against a hit, and the id of the rule that gives it. */
export function wardAgainst(battle: Battle, unit: Unit, model: Model, hit: Hit): Ward {
  let ward = NO_WARD;
  for (const rule of hooks(model.card.rules, 'ward')) {
    if (rule.ward < ward.needed && (rule.wardsOnly ?? hit.source) === hit.source)
      ward = { needed: rule.ward, rule: rule.id };
  }
  if (hit.source !== 'shooting') return ward;
  for (const bearer of unitsOf(battle, unit.side)) {
    for (const rule of hooks(bearer.rules, 'shelters')) {
      const needed = rule.shelters(bearer, unit) ?? NO_ARMOUR;
      if (needed < ward.needed) ward = { needed, rule: rule.id };
    }
  }
  return ward;
}

/** The rules that gave a hit some quality, or else its weapon, which must have had it from the start. */
function sourceOf(hit: Hit, fact: Traced & keyof Hit, text: string): Reason[] {
  const reasons = reasonsFor(hit, fact);
  if (reasons.length > 0 || !hit[fact] || !hit.weapon) return reasons;
  return [{ text: `${hit.weapon} ${text}` }];
}

/** None for a model that has no armour to lose. */
function saveReasons({ model, guard }: Victim, hit: Hit): Reason[] {
  const armour = best(hooks(model.card.rules, 'armour'), (rule) => rule.armour);
  const worn = [
    ...(armour ? [{ rule: armour.id, text: `saves on ${NO_ARMOUR - armour.armour}+` }] : []),
    ...hooks(model.card.rules, 'extraArmour').map(({ id, extraArmour }) => ({
      rule: id,
      text: signed(extraArmour),
    })),
    ...(guard > 0 ? [{ rule: gearOf(model).id, text: `${signed(guard)} as a shield` }] : []),
  ];
  if (worn.length === 0) return [];
  if (hit.noSave) return sourceOf(hit, 'noSave', 'ignores armour');
  const force = saveModifierOf(hit.strength);
  return [
    ...worn,
    ...(force ? [{ text: `${signed(force)} for Strength ${hit.strength}` }] : []),
    ...sourceOf(hit, 'piercing', `pierces for ${signed(-hit.piercing)}`),
  ];
}

type Line = 'wound' | 'sure' | 'killingBlow' | 'save' | 'ward' | 'damage';

/** What each line that may follow a hit rests on. */
export function woundReasons(
  victim: Victim,
  hit: Hit,
  { needed, rule }: Ward,
): Record<Line, Reason[]> {
  return {
    wound: [
      ...reasonsFor(hit, 'strength', 'worth', 'flaming', 'damage'),
      ...boostsOf(victim.unit, victim.model, 'T'),
      ...hooks(victim.model.card.rules, 'woundedOn').map(({ id, woundedOn }) => ({
        rule: id,
        text: `no roll under ${woundedOn} wounds`,
      })),
    ],
    sure: reasonsFor(hit, 'autoWound', 'strength', 'worth', 'flaming', 'damage'),
    killingBlow: sourceOf(hit, 'killingBlow', 'slays on a 6 to wound'),
    save: saveReasons(victim, hit),
    ward: rule ? [{ rule, text: `wards on ${needed}+` }] : [],
    damage: sourceOf(hit, 'damage', `does ${damageText(hit.damage)} wounds`),
  };
}
