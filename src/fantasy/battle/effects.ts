import { findRule } from '../../engine/rule.ts';
import type { Effect, Model, Unit } from './battle.ts';
import { is, ruleOf, traitOf, type Trait } from './special.ts';
import type { Spell } from './spell.ts';

// A unit's rules are those of all its models and effects. These say which models have which.

export function isUnder({ home }: Model, { on }: Effect): boolean {
  return on === undefined || on === home;
}

export function modelIs(unit: Unit, model: Model, trait: Trait): boolean {
  if (!is(unit, trait)) return false;
  if (traitOf(model.card.rules, trait)) return true;
  return unit.effects.some(
    (effect) => isUnder(model, effect) && ruleOf(effect.rule).traits?.includes(trait),
  );
}

/** True of the unit's own models, and not only of a character who has joined them. */
export function troopsAre(unit: Unit, trait: Trait): boolean {
  if (!is(unit, trait)) return false;
  const model = unit.models.findLast(({ home }) => home === unit.id);
  return !model || modelIs(unit, model, trait);
}

function isSpell({ rule }: Effect): boolean {
  return (findRule(rule) as Spell).lasting !== undefined;
}

/** The lasting spell that a unit, or a model in it, is under. */
export function spellOn({ effects }: Unit): Spell | undefined {
  const effect = effects.find(isSpell);
  return effect && (findRule(effect.rule) as Spell);
}

function keptBy({ id }: Unit, { rule, by }: Effect): Effect {
  return { rule, by, on: id };
}

/** A character keeps a spell to himself when he comes into company, but a unit is under only one. */
export function effectsTogether(guest: Unit, host: Unit): readonly Effect[] {
  const spell = guest.effects.find(isSpell);
  if (!spellOn(host)) return spell ? [...host.effects, keptBy(guest, spell)] : host.effects;
  if (host.models.length > 1 || host.card.role !== 'character') return host.effects;
  return host.effects.map((effect) => (isSpell(effect) ? keptBy(host, effect) : effect));
}

/** Those that go with a guest when he leaves. */
export function effectsApart(guest: Unit, host: Unit): readonly Effect[] {
  return host.effects.filter(({ on }) => on === guest.id).map(({ rule, by }) => ({ rule, by }));
}
