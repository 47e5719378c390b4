import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Option, Refusal } from '../../engine/decision.ts';
import type { Reason } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import { baseOf } from './bases.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import { changeMagic } from './copies.ts';
import { spellOn } from './effects.ts';
import { hooks, refuse, type With } from './special.ts';
import type { Casting, Spell, Wizard } from './spell.ts';
import { endEffect, nameIn, strip, unitsOf } from './units.ts';

const dispelling = defineRule({
  id: 'FB-MAGIC-5',
  name: 'Dispelling',
  explanation:
    'Any number of dispel dice may be rolled to match the caster’s total. Two 6s always do, and two 1s never. Magic Resistance adds free dice.',
  says: '{side|tries|try} to dispel {spell}',
  outcomes: {
    dispelled: 'it is dispelled',
    failed: 'too low, so the spell stands',
    twoOnes: 'but two 1s always fail, so the spell stands',
    twoSixes: 'but two 6s always dispel',
  },
});

export const endingSpells = defineRule({
  id: 'FB-MAGIC-6',
  name: 'Spells in play',
  explanation:
    'In his own Magic phase a player may spend power dice to end an enemy’s lasting spell. At the end of the enemy’s he may spend dispel dice that are left, on one cast in an earlier phase.',
});

export function showsPair(dice: readonly number[], face: number): boolean {
  return dice.indexOf(face) !== dice.lastIndexOf(face);
}

/** Two 1s always fail, and two 6s otherwise succeed. */
export function dispels(reached: boolean, twoOnes: boolean, twoSixes: boolean): boolean {
  return !twoOnes && (twoSixes || reached);
}

/** The side's models with a hook, if they are fit to use it. */
function bearersOf<H extends 'scroll' | 'dispelBonus'>(
  battle: Battle,
  side: number,
  hook: H,
): { unit: Unit; model: Model; rule: With<H> }[] {
  return unitsOf(battle, side)
    .filter((unit) => !unit.fleeing && hooks(unit.rules, hook).length > 0)
    .flatMap((unit) =>
      unit.models.flatMap((model) =>
        hooks(model.card.rules, hook)
          .slice(0, 1)
          .map((rule) => ({ unit, model, rule })),
      ),
    );
}

/** What a side adds to its rolls to dispel. */
export function dispelBonusOf(battle: Battle, side: number): number {
  return sum(bearersOf(battle, side, 'dispelBonus'), ({ rule }) => rule.dispelBonus);
}

function rollToDispel(
  battle: Battle,
  ctx: Referee,
  side: number,
  spell: Spell,
  count: number,
  value: number,
  reasons: readonly Reason[] = [],
): boolean {
  const dice = ctx.dice.faces(count, { rule: dispelling, side });
  const modifier = dispelBonusOf(battle, side);
  const helps = bearersOf(battle, side, 'dispelBonus').map(({ rule }) => ({
    rule: rule.id,
    text: `+${rule.dispelBonus}`,
  }));
  const total = sum(dice, Number) + modifier;
  const dispelled = dispels(total >= value, showsPair(dice, 1), showsPair(dice, 6));
  const facts = { spell: spell.id, dice, ...(modifier > 0 && { modifier }), total, target: value };
  const [byTotal, byPair] = dispelled ? ['dispelled', 'twoSixes'] : ['failed', 'twoOnes'];
  ctx.note({
    rule: dispelling,
    side,
    outcome: dispelled === total >= value ? byTotal : byPair,
    facts,
    reasons: [...reasons, ...helps],
  });
  return dispelled;
}

/** Free dice against this spell from the best source, and the id of that rule. */
export function resistanceTo(
  battle: Battle,
  { unit, model }: Wizard,
  target: Unit,
): { dice: number; rule?: string } {
  const caster = baseOf(unit, model);
  let most: ReturnType<typeof resistanceTo> = { dice: 0 };
  for (const bearer of unitsOf(battle, 1 - unit.side)) {
    for (const rule of hooks(bearer.rules, 'resistance')) {
      const dice = rule.resistance(bearer, target, caster);
      if (dice > most.dice) most = { dice, rule: rule.id };
    }
  }
  return most;
}

export function tryToDispel(
  { battle, ctx, wizard, spell, target }: Casting,
  score: number,
): boolean {
  const side = 1 - wizard.unit.side;
  const { dice: free, rule } = resistanceTo(battle, wizard, target);
  const { dispel, power } = battle.magic;
  const wanted = power === 0 ? dispel + free : Math.ceil((score + 1) / 3.5);
  const options: (Option & { spent: number })[] = [];
  for (let spent = 0; spent <= dispel; spent++) {
    const dice = spent + free;
    const label = `Dispel with ${dice} ${dice === 1 ? 'die' : 'dice'}`;
    const worth = dice > 1 || score <= 6 ? -Math.abs(dice - wanted) : -100;
    options.push({ id: `${spent}`, label: dice === 0 ? 'Let it through' : label, worth, spent });
  }
  // A scroll is worth reading once dice are unlikely to do.
  const worth = 3.5 * (dispel + free) < score ? 1 : -50;
  const scrolls = bearersOf(battle, side, 'scroll').map((bearer) => {
    const label = `${nameIn(bearer.unit, bearer.model)} reads a ${bearer.rule.name}`;
    return { id: bearer.model.id, label, worth, bearer };
  });
  const prompt = `${spell.name} is cast on ${target.name} with ${score}.`;
  const chosen = choose(ctx, { side, rule: dispelling, prompt }, [...options, ...scrolls]);
  if ('bearer' in chosen) {
    const { unit, model, rule: scroll } = chosen.bearer;
    strip(unit, model, scroll);
    ctx.note({ rule: scroll, who: { id: model.home, side }, facts: { spell: spell.id } });
    return true;
  }
  const { spent } = chosen;
  changeMagic(battle, { dispel: dispel - spent });
  const reasons = rule ? [{ rule, text: `+${free} ${free === 1 ? 'die' : 'dice'}` }] : undefined;
  return spent + free > 0 && rollToDispel(battle, ctx, side, spell, spent + free, score, reasons);
}

/** Units whose spells the active side could try to end. One die can never do it. */
export function enchantedEnemies(battle: Battle): Unit[] {
  return battle.magic.power < 2 ? [] : unitsOf(battle, 1 - battle.side).filter(spellOn);
}

export function whyNotEndSpell(battle: Battle, unit: Unit, dice: number): Refusal | undefined {
  if (!enchantedEnemies(battle).includes(unit))
    return refuse(endingSpells, `There is no spell on ${unit.name} that you can end.`);
  const { power } = battle.magic;
  return dice > power ? refuse(endingSpells, `You have only ${power} dice.`) : undefined;
}

export function tryToEndSpell(battle: Battle, ctx: Referee, unit: Unit, dice: number): void {
  changeMagic(battle, { power: battle.magic.power - dice });
  rollToEnd(battle, ctx, unit, dice);
}

function rollToEnd(battle: Battle, ctx: Referee, unit: Unit, dice: number): void {
  const spell = spellOn(unit)!;
  if (rollToDispel(battle, ctx, 1 - unit.side, spell, dice, spell.lasting!)) endEffect(unit, spell);
}

/** The counter of the round in which a unit's spell was cast. */
function castingOn({ id }: Unit): string {
  return `enchanted/${id}`;
}

export function noteCasting(battle: Battle, target: Unit): void {
  battle.counters = { ...battle.counters, [castingOn(target)]: battle.round };
}

/** More dice than this fail more often, by showing two 1s. */
export const ENOUGH_TO_END = 3;

/** The dice that a player puts to ending the spell on a unit, if any. */
function diceToEnd({ magic }: Battle, ctx: Referee, unit: Unit): number {
  const options = [{ id: '0', label: 'Leave it', who: unit.id, worth: -100, dice: 0 }];
  for (let dice = 2; dice <= magic.dispel; dice++) {
    const worth = -Math.abs(dice - ENOUGH_TO_END);
    options.push({ id: `${dice}`, label: `Dispel with ${dice} dice`, who: unit.id, worth, dice });
  }
  options.sort((a, b) => b.worth - a.worth);
  const prompt = `End ${spellOn(unit)!.name} on ${unit.name}, with dispel dice left over?`;
  return choose(ctx, { side: 1 - unit.side, rule: endingSpells, prompt }, options).dice;
}

/** As a Magic phase ends, the other player may try his last dice on spells cast before it. */
export function spendSpareDice(battle: Battle, ctx: Referee): void {
  const isOld = (unit: Unit): boolean =>
    spellOn(unit) !== undefined && battle.counters[castingOn(unit)] !== battle.round;
  let units = unitsOf(battle, battle.side).filter(isOld);
  while (units.length > 0 && battle.magic.dispel >= 2) {
    const options = units
      .toSorted((a, b) => b.cost - a.cost)
      .map((unit) => {
        const label = `${spellOn(unit)!.name} on ${unit.name}`;
        return { id: unit.id, label, who: unit.id, worth: unit.cost, unit };
      });
    const prompt = 'Dispel dice are left over. Which spell first?';
    const { unit } = choose(ctx, { side: 1 - battle.side, rule: endingSpells, prompt }, options);
    const dice = diceToEnd(battle, ctx, unit);
    changeMagic(battle, { dispel: battle.magic.dispel - dice });
    if (dice > 0) rollToEnd(battle, ctx, unit, dice);
    if (dice === 0 || !spellOn(unit)) units = units.filter((other) => other !== unit);
  }
}
