import { defineRule } from '../../engine/rule.ts';
import type { Model, Unit } from './battle.ts';
import { attackWith, stanceOf } from './blows.ts';
import { TIER, type Attack, type Fight, type Fighter, type Strike } from './fight.ts';
import { hooks } from './special.ts';
import { targetsOf } from './targets.ts';
import { countOf } from './units.ts';

const strikingOrder = defineRule({
  id: 'FB-FIGHT-4',
  name: 'Who strikes first',
  explanation:
    'Chargers strike first, then the rest by Initiative, and great weapons last. A tie goes to the winner of the last round, or else to a roll-off.',
  says: '{side|rolls|roll} off to strike first',
});

interface Batch {
  readonly fighters: Fighter[];
  /** What its fighters may strike: a unit for its troopers, or else a model. */
  readonly targets: readonly (Unit | Model)[];
}

function isPlain({ model: { card }, under }: Fighter): boolean {
  return card.role === 'trooper' && under.length === 0 && hooks(card.rules, 'wields').length === 0;
}

function standsWith(fighter: Fighter, targets: Batch['targets'], batch: Batch): boolean {
  const { unit, model } = fighter;
  const first = batch.fighters[0]!;
  if (first.unit !== unit || first.model.grip !== model.grip) return false;
  if (!isPlain(fighter) || !isPlain(first)) return false;
  return targets.length === batch.targets.length && targets.every((t) => batch.targets.includes(t));
}

/** Fighters with the same card, stance and choice of targets roll together. */
function batchesOf(fight: Fight): Batch[] {
  const batches: Batch[] = [];
  for (const fighter of fight.fighters) {
    if (fighter.foes.length === 0 && fighter.model.rival === null) continue;
    const targets = targetsOf(fight, fighter).map(({ unit, model }) =>
      model.card.role === 'trooper' ? unit : model,
    );
    const batch = batches.find((each) => standsWith(fighter, targets, each));
    if (batch) batch.fighters.push(fighter);
    else batches.push({ fighters: [fighter], targets });
  }
  return batches;
}

function isAble({ out, unit, model }: Fighter): boolean {
  return !out && unit.place === 'table' && (model.card.role === 'trooper' || model.wounds > 0);
}

function strikeOf(fight: Fight, batch: readonly Fighter[], stance: Attack): Strike {
  const { unit, model } = batch[0]!;
  return {
    unit,
    tier: stance.tier,
    initiative: stance.initiative,
    fall() {
      const able = batch.filter(isAble);
      const ready = able.filter((fighter) => !fighter.model.dazed);
      for (const fighter of able) fighter.model.dazed = false;
      const count = Math.min(ready.length, countOf(unit, model.card.role));
      if (count === 0) return;
      const targets = attackWith(fight, ready[0]!, stance, count * stance.attacks);
      for (const rule of hooks(model.card.rules, 'seconds'))
        rule.seconds(ready[0]!, targets, fight);
    },
  };
}

/** A blow besides a fighter's own attacks, which it loses if it falls first. Impact hits it keeps. */
function extraStrike(fighter: Fighter, strike: Strike): Strike {
  const { unit, tier, initiative } = strike;
  const fall = (): void => {
    if (tier === TIER.impact ? fighter.unit.place === 'table' : isAble(fighter)) strike.fall();
  };
  return { unit, tier, initiative, fall };
}

function strikesOf(fight: Fight): Strike[] {
  const strikes: Strike[] = [];
  for (const fighter of fight.fighters) {
    if (fighter.foes.length === 0) continue;
    for (const rule of hooks(fighter.model.card.rules, 'facesOff')) rule.facesOff(fighter, fight);
    for (const rule of hooks(fighter.model.card.rules, 'alsoStrikes')) {
      const strike = rule.alsoStrikes(fighter, fight);
      if (strike) strikes.push(extraStrike(fighter, strike));
    }
  }
  for (const { fighters } of batchesOf(fight)) {
    const stance = stanceOf(fighters[0]!, fight.ctx.dice.isWitnessed);
    if (stance.attacks > 0 || fighters[0]!.under.length > 0)
      strikes.push(strikeOf(fight, fighters, stance));
  }
  return strikes;
}

/** Chargers go in the order of their charges, but after any enemy that has since charged them. */
function chargeOrder({ units }: Fight, { unit, tier }: Strike): number {
  if (tier !== TIER.charging || !unit.impetus) return 0;
  let { order } = unit.impetus;
  for (const { impetus } of units) {
    if (impetus?.target === unit.id) order = Math.max(order, impetus.order + 0.5);
  }
  return order;
}

function firstOnTies({ ctx, units }: Fight): number {
  const winners = new Set(units.filter(({ won }) => won).map(({ side }) => side));
  if (winners.size === 1) return [...winners][0]!;
  return ctx.dice.rollOff([0, 1], (side) => ({ rule: strikingOrder, side }));
}

export function exchangeBlows(fight: Fight): void {
  const strikes = strikesOf(fight);
  const sooner = (a: Strike, b: Strike): number =>
    a.tier - b.tier || chargeOrder(fight, a) - chargeOrder(fight, b) || b.initiative - a.initiative;
  const tied = strikes.some((a) =>
    strikes.some((b) => a.unit.side < b.unit.side && sooner(a, b) === 0),
  );
  const favoured = tied ? firstOnTies(fight) : 0;
  strikes.sort((a, b) => sooner(a, b) || +(b.unit.side === favoured) - +(a.unit.side === favoured));
  for (const strike of strikes) strike.fall();
}
