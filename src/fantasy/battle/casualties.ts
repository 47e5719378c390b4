import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Cause } from '../../engine/event.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import { disengage } from './engagement.ts';
import { dress } from './formation.ts';
import { hooks, ruleOf, traitOf } from './special.ts';
import { handOnStandard } from './standards.ts';
import { gatherRules, guestsOf, unitOf } from './units.ts';

const takingLosses = defineRule({
  id: 'FB-UNIT-8',
  name: 'Casualties',
  explanation:
    'Wounds on the rank and file add up, and whole models come off the back of the unit. Where troopers are armed differently, their player picks who falls. Champions and characters keep their own count.',
  ruling: 'Skirmishers fall from the fringe of their group.',
  outcomes: {
    hurt: '{model} is hurt, and has {left} of {of} Wounds left',
    slain: '{who|loses|lose} {count|model|models}',
    named: '{model} is slain',
  },
});

const unitDestroyed = defineRule({
  id: 'fb-destroyed',
  name: 'Destroyed',
  explanation: 'A unit with no models left is out of the battle.',
  says: 'Nothing is left of {who}',
});

/** The model that the next wound on the rank and file falls on: one already hurt, or the hindmost. */
export function nextToFall(unit: Unit): Model | undefined {
  const { models } = unit;
  let hindmost: Model | undefined;
  for (let i = models.length - 1; i >= 0; i--) {
    const model = models[i]!;
    if (model.card.role !== 'trooper') continue;
    const { W } = model.card.profile;
    if (W === 1 || model.wounds < W) return model;
    hindmost ??= model;
  }
  return hindmost ?? models.findLast(({ card, rival }) => card.role === 'champion' && !rival);
}

/** The same, or any model once the rank and file are gone. */
export function nextOfAll(unit: Unit): Model {
  return nextToFall(unit) ?? unit.models.at(-1)!;
}

/** Who takes the wounds that are left over when this model falls. */
function heirTo(unit: Unit, { card, rival }: Model): Model | undefined {
  if (card.role === 'trooper') return nextToFall(unit);
  if (rival || !traitOf(card.rules, 'sharesWounds')) return undefined;
  return unit.models.findLast((model) => model.card.role === card.role && !model.rival);
}

/** Takes a unit off the table with whoever has joined it. */
export function takeOff(battle: Battle, unit: Unit, place: Unit['place']): void {
  disengage(battle, unit);
  unit.place = place;
  if (place !== 'destroyed') return;
  for (const guest of guestsOf(battle, unit)) guest.place = place;
  unit.models = [];
}

export function destroy(battle: Battle, ctx: Referee, unit: Unit, rule: Rule): void {
  const { models } = unit;
  takeOff(battle, unit, 'destroyed');
  ctx.note({ rule, who: unit, loss: { cause: rule, count: models.length } });
  for (const model of models) mourn(battle, ctx, unit, model);
}

function mourn(battle: Battle, ctx: Referee, unit: Unit, model: Model): void {
  for (const rule of hooks(model.card.rules, 'dies')) rule.dies(model, unit, battle, ctx);
}

function takeOut(battle: Battle, unit: Unit, model: Model): void {
  unit.models.splice(unit.models.indexOf(model), 1);
  model.wounds = 0;
  const { home } = model;
  handOnStandard(unit, model);
  if (home !== unit.id && !unit.models.some((other) => other.home === home)) {
    unitOf(battle, home).place = 'destroyed';
    unit.effects = unit.effects.filter(({ on }) => on !== home);
  }
  if (unit.models.length > 0) gatherRules(unit);
}

/** A lone model goes by the name of his unit, which its player may have chosen. */
function nameOfModel(battle: Battle, { card, home }: Model): string {
  const { name, size } = unitOf(battle, home);
  if (size === 1) return name;
  return card.role === 'trooper' ? `One of ${name}` : card.name;
}

function afterLosses(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  slain: readonly Model[],
  cause: Cause,
): void {
  dress(unit);
  const named = slain.filter(({ card }) => card.role !== 'trooper' || unit.size === 1);
  const count = slain.length - named.length;
  const rule = takingLosses;
  if (count > 0) {
    const ruled = unit.loose && unit.models.length > 0;
    ctx.note({
      rule,
      who: unit,
      outcome: 'slain',
      ruled,
      facts: { count },
      loss: { cause, count },
    });
  }
  for (const model of named) {
    const loss = { cause, count: 1 };
    ctx.note({
      rule,
      who: unit,
      outcome: 'named',
      facts: { model: nameOfModel(battle, model) },
      loss,
    });
  }
  if (unit.models.length === 0) destroy(battle, ctx, unit, unitDestroyed);
  for (const model of slain) mourn(battle, ctx, unit, model);
}

export function slay(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  models: readonly Model[],
  cause: Cause,
): void {
  for (const model of models) takeOut(battle, unit, model);
  afterLosses(battle, ctx, unit, models, cause);
}

function isOrdinary({ card, standard }: Model): boolean {
  return card.role === 'trooper' && !standard;
}

function isArmedAlike({ card: { rules } }: Model, { card }: Model): boolean {
  return (
    rules === card.rules ||
    (rules.length === card.rules.length && rules.every((id, i) => id === card.rules[i]))
  );
}

/** The trooper who is taken off for `next`, when `wounds` will leave some who are armed otherwise. */
function whoFalls(ctx: Referee, unit: Unit, next: Model, wounds: number): Model {
  const differs = (model: Model): boolean => isOrdinary(model) && !isArmedAlike(model, next);
  if (!isOrdinary(next) || !unit.models.some(differs)) return next;
  const troopers = unit.models.filter(isOrdinary);
  if (wounds >= sum(troopers, (model) => model.wounds)) return next;
  const options = [next, ...troopers.toReversed()]
    .filter((model, i, all) => all.findIndex((other) => isArmedAlike(model, other)) === i)
    .map((model, i) => {
      const gear = model.card.rules.filter((id) => !unit.card.rules.includes(id));
      const arms = gear.map((id) => ruleOf(id).name).join(', ') || 'No extra weapon';
      const label = `${model.card.name}: ${arms}`;
      return { id: model.id, label, who: unit.id, worth: -i, model };
    });
  const asking = { side: unit.side, rule: takingLosses, prompt: `${unit.name}: who falls?` };
  const { model } = choose(ctx, asking, options);
  [model.wounds, next.wounds] = [next.wounds, model.wounds];
  return model;
}

function cheatsDeath(ctx: Referee, unit: Unit, model: Model, cause: Cause): boolean {
  return hooks(model.card.rules, 'cheatsDeath').some((rule) =>
    rule.cheatsDeath(model, unit, cause, ctx),
  );
}

export interface Losses {
  /** Those that found a model to fall on. */
  readonly wounds: number;
  readonly slain: readonly Model[];
}

/** Unsaved wounds on a model, which stands for all the rank and file if it is one of them. */
export function loseWounds(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  victim: Model,
  wounds: number,
  cause: Cause,
): Losses {
  const slain: Model[] = [];
  let model = victim.card.role === 'trooper' ? nextToFall(unit) : victim;
  let left = wounds;
  if (unit.place !== 'table' || !model || model.wounds === 0) return { wounds: 0, slain };
  if (left >= model.wounds && cheatsDeath(ctx, unit, model, cause)) left = model.wounds - 1;
  const dealt = left;
  while (model && left >= model.wounds) {
    model = whoFalls(ctx, unit, model, left);
    left -= model.wounds;
    slain.push(model);
    takeOut(battle, unit, model);
    model = heirTo(unit, model);
  }
  if (model && left > 0) {
    model.wounds -= left;
    left = 0;
    const facts = {
      model: nameOfModel(battle, model),
      left: model.wounds,
      of: model.card.profile.W,
    };
    if (slain.length > 0) dress(unit);
    ctx.note({ rule: takingLosses, who: unit, outcome: 'hurt', facts });
  }
  if (slain.length > 0) afterLosses(battle, ctx, unit, slain, cause);
  return { wounds: dealt - left, slain };
}
