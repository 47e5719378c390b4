import { joined } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import { remembering } from '../../engine/memory.ts';
import { defineRule, findRule, type Rule } from '../../engine/rule.ts';
import type { Card, Model, Referee, Unit } from './battle.ts';
import type { Grip } from './fight.ts';
import { hooks, traitOf } from './special.ts';

const handWeapon: Grip = defineRule({
  id: 'FB-WEAP-1',
  name: 'Hand weapon',
  explanation:
    'Every model has one. Troops with other weapons choose which to use as a fight begins, chargers first, and keep to it until the fight ends.',
  ruling: 'A choice that is worse in every way is not offered.',
  called: 'a hand weapon',
  worth: 0,
});

export const gripsOf = remembering((card: Card): readonly Grip[] => {
  if (traitOf(card.rules, 'magicWeapon')) return [handWeapon];
  const grips = joined(hooks(card.rules, 'grips').map((rule) => rule.grips));
  return grips.every(({ unwieldy }) => unwieldy) ? [...grips, handWeapon] : grips;
});

export function gripOf({ grip }: Model): Grip {
  return grip === null ? handWeapon : (findRule(grip) as Grip);
}

/** The piece of kit that a model's grip comes from, such as an ironfist held as a shield. */
export function gearOf(model: Model): Rule {
  const held = ({ id }: Grip): boolean => id === model.grip;
  return hooks(model.card.rules, 'grips').find(({ grips }) => grips.some(held)) ?? handWeapon;
}

/** What the log says that a model strikes with. */
export function weaponOf(model: Model): string {
  const { called, name } = gripOf(model);
  const magic = traitOf(model.card.rules, 'magicWeapon');
  return magic ? `the ${magic.name}` : (called ?? name);
}

/** Those armed alike in one unit choose together. */
export function chooseGrips(ctx: Referee, unit: Unit): void {
  const chosen = new Map<string, string>();
  let last: Model | undefined;
  for (const model of unit.models) {
    if (model.grip !== null) continue;
    // Only a short cut: models with equal cards come to the same grip below.
    if (last?.card === model.card && last.home === model.home) {
      model.grip = last.grip;
      continue;
    }
    last = model;
    const grips = gripsOf(model.card);
    if (grips.length === 1) {
      model.grip = grips[0]!.id;
      continue;
    }
    const options = grips.map(({ id, name, worth }) => ({
      id,
      label: name,
      who: unit.id,
      worth,
    }));
    const key = [model.home, ...options.map(({ id }) => id)].join();
    const name = model.home === unit.id ? unit.name : model.card.name;
    const asking = { side: unit.side, rule: handWeapon, prompt: `${name}: fight with what?` };
    model.grip = chosen.get(key) ?? choose(ctx, asking, options).id;
    chosen.set(key, model.grip);
  }
}
