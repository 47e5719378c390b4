import { best } from '../../engine/collections.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Role } from '../../table/field.ts';
import { adjusted, type Profile } from '../../warhammer/profile.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import { cardWith } from './copies.ts';
import { isUnder } from './effects.ts';
import { gap, within } from './footprint.ts';
import { hooks, is, ruleOf, sharedList } from './special.ts';

export function findUnit(battle: Battle, id: string): Unit | undefined {
  for (const unit of battle.units) if (unit.id === id) return unit;
  return undefined;
}

export function unitOf(battle: Battle, id: string): Unit {
  return findUnit(battle, id)!;
}

/** A side's units on the table. A character who has joined one counts as part of it. */
export function unitsOf(battle: Battle, side: number): Unit[] {
  return battle.units.filter((unit) => unit.side === side && unit.place === 'table');
}

export function enemiesOf(battle: Battle, unit: Unit): Unit[] {
  return unitsOf(battle, 1 - unit.side);
}

export function friendsWithin(battle: Battle, unit: Unit, inches: number): Unit[] {
  return unitsOf(battle, unit.side).filter((f) => f !== unit && within(f.at, unit.at, inches));
}

export function foesOf(battle: Battle, unit: Unit): Unit[] {
  return unit.foes.map(({ id }) => unitOf(battle, id));
}

export function guestsOf(battle: Battle, host: Unit): Unit[] {
  return battle.units.filter((unit) => unit.place === 'joined' && unit.host === host.id);
}

/** The unit that holds this one's models. */
export function holderOf(battle: Battle, unit: Unit): Unit {
  return unit.place === 'joined' ? unitOf(battle, unit.host!) : unit;
}

export function ownModels(battle: Battle, unit: Unit): Model[] {
  return holderOf(battle, unit).models.filter(({ home }) => home === unit.id);
}

export function nearestEnemy(battle: Battle, unit: Unit): Unit | undefined {
  return best(enemiesOf(battle, unit), (enemy) => -gap(unit.at, enemy.at));
}

export function isEngaged(unit: Unit): boolean {
  return unit.foes.length > 0;
}

export function isCharacter(unit: Unit): boolean {
  return unit.card.role === 'character';
}

/** The least Unit Strength that counts for anything in a flank or rear. */
export const OUTFLANKING_STRENGTH = 5;

export function strengthOf(unit: Unit): number {
  let strength = 0;
  for (const model of unit.models) strength += model.card.unitStrength;
  if (unit.impetus) for (const { weight } of hooks(unit.rules, 'weight')) strength += weight;
  return strength;
}

export function countOf(unit: Unit, role: Role): number {
  let count = 0;
  for (const model of unit.models) if (model.card.role === role) count++;
  return count;
}

export function isManSized(model: Model): boolean {
  return model.card.unitStrength <= 1;
}

export type Gait = 'formed' | 'monster' | 'skirmisher';

export function gaitOf(unit: Unit): Gait {
  if (is(unit, 'monster')) return 'monster';
  if (is(unit, 'skirmisher')) return 'skirmisher';
  if (unit.models.length !== 1) return 'formed';
  return isManSized(unit.models[0]!) ? 'skirmisher' : 'monster';
}

export function movementOf(unit: Unit): number {
  let inches = unit.card.profile.M;
  for (const rule of hooks(unit.rules, 'pace')) inches = rule.pace(unit, inches);
  return inches;
}

export function profileOf(unit: Unit, model: Model): Profile {
  let { profile } = model.card;
  for (const effect of unit.effects) {
    const { boost } = ruleOf(effect.rule);
    if (boost && isUnder(model, effect)) profile = adjusted(profile, boost);
  }
  return profile;
}

export function gatherRules(unit: Unit): void {
  const rules: string[] = [];
  let last: readonly string[] | undefined;
  for (const { card } of unit.models) {
    if (card.rules === last) continue;
    for (const id of card.rules) if (!rules.includes(id)) rules.push(id);
    last = card.rules;
  }
  for (const { rule } of unit.effects) if (!rules.includes(rule)) rules.push(rule);
  const same = rules.length === unit.rules.length && rules.every((id, i) => id === unit.rules[i]);
  if (!same) unit.rules = sharedList(rules);
}

export function hasEffect(unit: Unit, rule: Rule): boolean {
  return unit.effects.some((effect) => effect.rule === rule.id);
}

export function addEffect(unit: Unit, rule: Rule, by: string | null = null, on?: string): void {
  if (hasEffect(unit, rule)) return;
  unit.effects = [...unit.effects, { rule: rule.id, by, ...(on && { on }) }];
  gatherRules(unit);
}

export function endEffect(unit: Unit, rule: Rule): void {
  unit.effects = unit.effects.filter((effect) => effect.rule !== rule.id);
  gatherRules(unit);
}

export function has({ card }: Model, { id }: Rule): boolean {
  return card.rules.includes(id);
}

/** How many of a rule a unit's models have between them. */
export function countIn({ models }: Unit, { id }: Rule): number {
  return models.flatMap(({ card }) => card.rules).filter((each) => each === id).length;
}

export function grant(unit: Unit, model: Model, rule: Rule): void {
  if (model.card.rules.includes(rule.id)) return;
  model.card = cardWith(model.card, { rules: [...model.card.rules, rule.id] });
  gatherRules(unit);
}

/** Takes one of a rule from a model, as when an item is used up. */
export function strip(unit: Unit, model: Model, rule: Rule): void {
  const { rules } = model.card;
  if (!rules.includes(rule.id)) return;
  model.card = cardWith(model.card, { rules: rules.toSpliced(rules.indexOf(rule.id), 1) });
  gatherRules(unit);
}

/** Gives back some of the Wounds that a living model has lost. */
export function heal(ctx: Referee, unit: Unit, model: Model, most: number, rule: Rule): void {
  const count = Math.min(most, model.card.profile.W - model.wounds);
  if (count === 0 || model.wounds === 0) return;
  model.wounds += count;
  ctx.note({ rule, who: unit, facts: { model: nameIn(unit, model), count } });
}

/** Keeps a unit from doing these things for the rest of the turn. */
export function bar(
  unit: Unit,
  rule: Rule,
  ...things: ('noMove' | 'noMarch' | 'noShooting' | 'noMagic')[]
): void {
  for (const thing of things) unit.turn[thing] ??= rule.id;
}

/** A model that is a unit by himself goes by its name, which tells two Butchers apart. */
export function nameIn(unit: Unit, { home, card }: Model): string {
  return unit.size === 1 && home === unit.id ? unit.name : card.name;
}
