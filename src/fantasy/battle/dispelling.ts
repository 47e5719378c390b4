import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Option, Refusal } from '../../engine/decision.ts';
import { defineRule, findRule } from '../../engine/rule.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { changeMagic } from './copies.ts';
import { hooks, refuse } from './special.ts';
import type { Casting, Spell } from './spell.ts';
import { endEffect, unitsOf } from './units.ts';

const dispelling = defineRule({
  id: 'FB-MAGIC-5',
  name: 'Dispelling',
  explanation:
    'Any number of dispel dice may be rolled to match the caster’s total. Two 6s always do, and two 1s never. Magic Resistance adds free dice.',
  says: '{side}: a try at dispelling {spell}',
  outcomes: { dispelled: 'dispelled', failed: 'the spell stands' },
});

const endingSpells = defineRule({
  id: 'FB-MAGIC-6',
  name: 'Spells in play',
  explanation:
    'In his own Magic phase a player may spend power dice to end an enemy’s lasting spell.',
  ruling: 'Gut Magic can be ended only then, and not with dispel dice left over as it is cast.',
});

export function showsPair(dice: readonly number[], face: number): boolean {
  return dice.indexOf(face) !== dice.lastIndexOf(face);
}

/** Two 1s always fail, and two 6s otherwise succeed. */
export function dispels(reached: boolean, twoOnes: boolean, twoSixes: boolean): boolean {
  return !twoOnes && (twoSixes || reached);
}

function rollToDispel(
  ctx: Referee,
  side: number,
  spell: Spell,
  count: number,
  value: number,
): boolean {
  const dice = ctx.dice.faces(count, { rule: dispelling, side });
  const total = sum(dice, Number);
  const dispelled = dispels(total >= value, showsPair(dice, 1), showsPair(dice, 6));
  const facts = { spell: spell.id, dice, total, target: value };
  ctx.note({ rule: dispelling, side, outcome: dispelled ? 'dispelled' : 'failed', facts });
  return dispelled;
}

/** Free dice against this spell, from the best source. */
export function resistanceTo(battle: Battle, caster: Unit, target: Unit): number {
  let dice = 0;
  for (const bearer of unitsOf(battle, 1 - caster.side)) {
    for (const rule of hooks(bearer.rules, 'resistance'))
      dice = Math.max(dice, rule.resistance(bearer, target, caster));
  }
  return dice;
}

export function tryToDispel(
  { battle, ctx, wizard, spell, target }: Casting,
  score: number,
): boolean {
  const side = 1 - wizard.unit.side;
  const free = resistanceTo(battle, wizard.unit, target);
  const { dispel, power } = battle.magic;
  const wanted = power === 0 ? dispel + free : Math.ceil((score + 1) / 3.5);
  const options: (Option & { spent: number })[] = [];
  for (let spent = 0; spent <= dispel; spent++) {
    const dice = spent + free;
    const label = `Dispel with ${dice} ${dice === 1 ? 'die' : 'dice'}`;
    const worth = dice > 1 || score <= 6 ? -Math.abs(dice - wanted) : -100;
    options.push({ id: `${spent}`, label: dice === 0 ? 'Let it through' : label, worth, spent });
  }
  const prompt = `${spell.name} is cast on ${target.name} with ${score}.`;
  const { spent } = choose(ctx, { side, rule: dispelling, prompt }, options);
  changeMagic(battle, { dispel: dispel - spent });
  return spent + free > 0 && rollToDispel(ctx, side, spell, spent + free, score);
}

/** The lasting spell that an enemy unit is under. */
export function spellOn({ effects }: Unit): Spell | undefined {
  for (const { rule } of effects) {
    const spell = findRule(rule) as Spell;
    if (spell.lasting) return spell;
  }
  return undefined;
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
  const spell = spellOn(unit)!;
  changeMagic(battle, { power: battle.magic.power - dice });
  if (rollToDispel(ctx, battle.side, spell, dice, spell.lasting!)) endEffect(unit, spell);
}
