import { defineRule } from '../../engine/rule.ts';
import { attackWith, stanceOf, targetsOf } from './blows.ts';
import { TIER, type Fight, type Fighter, type Strike } from './fight.ts';
import { hooks } from './special.ts';
import { countOf } from './units.ts';

const strikingOrder = defineRule({
  id: 'FB-FIGHT-4',
  name: 'Who strikes first',
  explanation:
    'Chargers strike first, then the rest by Initiative, and great weapons last. A tie goes to the winner of the last round, or else to a roll-off.',
  says: '{side}: a roll to strike first',
});

/** Fighters with the same card, stance and choice of targets roll together. */
function batchesOf(fight: Fight): Fighter[][] {
  const batches = new Map<string, Fighter[]>();
  for (const fighter of fight.fighters) {
    const { unit, model, foes } = fighter;
    if (foes.length === 0 && model.rival === null) continue;
    const plain = model.card.role === 'trooper' && hooks(model.card.rules, 'wields').length === 0;
    const targets = targetsOf(fight, fighter).map((target) =>
      target.model.card.role === 'trooper' ? target.unit.id : target.model.id,
    );
    const key = `${plain ? unit.id + model.grip : model.id}/${targets.sort().join()}`;
    const batch = batches.get(key);
    if (batch) batch.push(fighter);
    else batches.set(key, [fighter]);
  }
  return [...batches.values()];
}

function isAble({ out, unit, model }: Fighter): boolean {
  return !out && unit.place === 'table' && (model.card.role === 'trooper' || model.wounds > 0);
}

function strikeOf(fight: Fight, batch: readonly Fighter[]): Strike {
  const first = batch[0]!;
  const { unit, model } = first;
  const stance = stanceOf(first);
  return {
    unit,
    tier: stance.tier,
    initiative: stance.initiative,
    fall() {
      const able = batch.filter(isAble);
      const ready = able.filter((fighter) => !fighter.model.dazed);
      for (const fighter of able) fighter.model.dazed = false;
      const count = Math.min(ready.length, countOf(unit, model.card.role));
      if (count > 0) attackWith(fight, ready[0]!, stance, count * stance.attacks);
    },
  };
}

function extraStrikes(fight: Fight, fighter: Fighter): Strike[] {
  return hooks(fighter.model.card.rules, 'alsoStrikes').flatMap((rule) => {
    const strike = rule.alsoStrikes(fighter, fight);
    if (!strike) return [];
    const fall = (): void => {
      if (strike.tier === TIER.impact ? fighter.unit.place === 'table' : isAble(fighter))
        strike.fall();
    };
    return { ...strike, fall };
  });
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
  const strikes = [
    ...fight.fighters.flatMap((fighter) =>
      fighter.foes.length > 0 ? extraStrikes(fight, fighter) : [],
    ),
    ...batchesOf(fight)
      .filter(([first]) => stanceOf(first!).attacks > 0)
      .map((batch) => strikeOf(fight, batch)),
  ];
  const sooner = (a: Strike, b: Strike): number =>
    a.tier - b.tier || chargeOrder(fight, a) - chargeOrder(fight, b) || b.initiative - a.initiative;
  const tied = strikes.some((a) =>
    strikes.some((b) => a.unit.side < b.unit.side && sooner(a, b) === 0),
  );
  const favoured = tied ? firstOnTies(fight) : 0;
  strikes.sort((a, b) => sooner(a, b) || +(b.unit.side === favoured) - +(a.unit.side === favoured));
  for (const strike of strikes) strike.fall();
}
