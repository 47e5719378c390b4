import { Refusal } from '../../engine/decision.ts';
import { chanceWithReroll } from '../../engine/dice.ts';
import { sumOf, type Modifier, type Reason } from '../../engine/event.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { gapBetween } from '../../table/contact.ts';
import { isFloored, ontoTable } from '../../table/footing.ts';
import { compass, distance, EPSILON, length, offset, type Spot } from '../../table/geometry.ts';
import { chanceOf2D6AtMost } from '../../warhammer/tests.ts';
import { bar, inchesText, refusalOf, whyNot } from './actions.ts';
import { spotsBeside } from './approach.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { itemOf } from './equipment.ts';
import { reveal } from './hiding.ts';
import type { Order } from './orders.ts';
import { rerollOf, withReroll } from './rerolls.ts';
import { befall, has } from './special.ts';
import { isCancelled, spellOf, type Casting, type Spell } from './spell.ts';
import { modifiersOf } from './tests.ts';
import { canSee, enemiesOf, findWarrior, onTable, spotOf } from './warriors.ts';

const casting = defineRule({
  id: 'MAGIC-1',
  name: 'Casting',
  explanation:
    'Once in his shooting phase, instead of shooting, a caster rolls 2D6 to reach a spell’s Difficulty. He may do so after running or in combat. A target must be in sight. Armour stops spells, but not prayers.',
  says: '{who} tries {spell}',
  outcomes: { passed: 'it works', failed: 'nothing happens' },
});

export interface Attempt extends Casting {
  readonly spell: Spell;
}

/** The counter that says how often he has rolled a spell again before this battle (MAGIC-9). */
export function practiceAt(spell: Spell): string {
  return `${spell.id}/easier`;
}

function difficultyOf(spell: Spell, { card, counters }: Warrior): number {
  return spell.difficulty - (card.easier?.[spell.id] ?? 0) - (counters[practiceAt(spell)] ?? 0);
}

function castingModifiers(spell: Spell, caster: Warrior): Modifier[] {
  return modifiersOf(spell, caster).map(({ rule, value }) => ({
    name: rule.name.toLowerCase(),
    value,
  }));
}

/** What his two dice must show. */
export function neededToCast(spell: Spell, caster: Warrior): number {
  return difficultyOf(spell, caster) - sumOf(castingModifiers(spell, caster));
}

export function chanceToCast(spell: Spell, caster: Warrior): number {
  const once = 1 - chanceOf2D6AtMost(neededToCast(spell, caster) - 1);
  return chanceWithReroll(once, rerollOf([caster], spell)?.rule);
}

/** Why he cannot try this spell now, whatever the target. */
export function whyNotCast(battle: Battle, caster: Warrior, spell: Spell): string | undefined {
  const armoured =
    !spell.prayer &&
    !has(caster, 'castsInArmour') &&
    caster.equipment.some((id) => itemOf(id).armour);
  return whyNot(battle, caster, 'cast') ?? (armoured ? 'wearing armour' : undefined);
}

/** How far he can aim it now. Fog hides a spot as it does a model. */
export function reachOf({ visibility }: Battle, caster: Warrior, { range }: Spell): number {
  return visibility === null || has(caster, 'allSeeing') ? range : Math.min(range, visibility);
}

function inchesBetween(a: Spot, b: Spot): number {
  return length(distance(a, b), a.z - b.z);
}

function whyNotAim({ battle, caster, target, at, spell }: Attempt): string | undefined {
  if (spell.aim === 'self') return undefined;
  if (target.place !== 'table') return `${target.card.name} is not on the table`;
  const inches = spell.aim === 'spot' ? inchesBetween(caster, at) : gapBetween(caster, target);
  if (inches > spell.range + EPSILON) return `that is over ${inchesText(spell.range)} away`;
  if (spell.aim === 'spot' && inches > reachOf(battle, caster, spell) + EPSILON)
    return 'that is further than he can see';
  return target === caster || canSee(battle, caster, target)
    ? undefined
    : `${target.card.name} is out of sight`;
}

export function planCasting(
  battle: Battle,
  caster: Warrior,
  spell: Spell,
  target?: Warrior,
  at?: Spot,
): Attempt | Refusal {
  const refusal = refusalOf(battle, caster, 'cast');
  if (refusal) return refusal;
  if (spell.aim === 'model' && !target) return new Refusal(`${spell.name} needs a target.`);
  if (spell.aim === 'spot' && target && !at) {
    // Aiming at a model means a spot that touches him.
    const plans = spotsBeside(caster, target).map((spot) =>
      planCasting(battle, caster, spell, undefined, spot),
    );
    return plans.find((plan) => !(plan instanceof Refusal)) ?? plans[0]!;
  }
  if (spell.aim === 'spot' && !at) return new Refusal(`${spell.name} needs a spot on the table.`);
  const attempt: Attempt = {
    battle,
    caster,
    spell,
    target: (spell.aim === 'model' && target) || caster,
    at: spotOf((spell.aim === 'spot' && at) || caster),
  };
  const reason = whyNotCast(battle, caster, spell) ?? whyNotAim(attempt) ?? spell.whyNot?.(attempt);
  return reason ? new Refusal(`${spell.name}: ${reason}.`) : attempt;
}

type CastOrder = Extract<Order, { type: 'cast' }>;

/** As `planCasting`, of an order. To name the caster, or where he stands, is to name nothing. */
export function planCastOrder(
  battle: Battle,
  caster: Warrior,
  order: CastOrder,
): Attempt | Refusal {
  if (!caster.spells.includes(order.spell))
    return new Refusal(`${caster.card.name} does not know that spell.`);
  const { at } = order;
  const spell = spellOf(order.spell);
  const target = order.target === undefined ? undefined : findWarrior(battle, order.target);
  if (order.target !== undefined && !target) return new Refusal('There is no such target.');
  if (target && target !== caster && (spell.aim === 'self' || (spell.aim === 'spot' && at)))
    return new Refusal(`${spell.name} is not aimed at a model.`);
  if (at && spell.aim !== 'spot' && inchesBetween(caster, at) > EPSILON)
    return new Refusal(`${spell.name} is not aimed at a spot.`);
  return planCasting(battle, caster, spell, target, at);
}

export function orderOf({ caster, spell, target, at }: Attempt): CastOrder {
  const aim = { self: {}, model: { target: target.id }, spot: { at } };
  return { type: 'cast', who: caster.id, spell: spell.id, ...aim[spell.aim] };
}

const HEADINGS = compass(1);

/** A sample of the spots worth aiming at: against each enemy, and round about. */
function likelySpots(battle: Battle, caster: Warrior, range: number): Spot[] {
  const beside = enemiesOf(battle, caster)
    .filter((enemy) => gapBetween(caster, enemy) <= range)
    .flatMap((enemy) => spotsBeside(caster, enemy));
  const around = [2, range / 2, range - 0.1].flatMap((inches) =>
    HEADINGS.map((heading) =>
      ontoTable(battle.table, offset(caster, heading, inches), caster.radius),
    ),
  );
  return [...beside, ...around].map((spot) =>
    isFloored(battle.table, spot) ? spot : { ...spot, z: 0 },
  );
}

/** The ways that he could cast now: all of them for a model, a sample for a spot. */
export function* attemptsOf(battle: Battle, caster: Warrior): Generator<Attempt> {
  for (const spell of caster.spells.map(spellOf)) {
    if (whyNotCast(battle, caster, spell)) continue;
    const targets = spell.aim === 'model' ? onTable(battle) : [undefined];
    const spots =
      spell.aim === 'spot'
        ? likelySpots(battle, caster, reachOf(battle, caster, spell))
        : [undefined];
    for (const target of targets) {
      for (const at of spots) {
        const attempt = planCasting(battle, caster, spell, target, at);
        if (!(attempt instanceof Refusal)) yield attempt;
      }
    }
  }
}

function difficultyReasons(spell: Spell, caster: Warrior): Reason[] {
  const eased = spell.difficulty - difficultyOf(spell, caster);
  const text = `Difficulty ${spell.difficulty}`;
  return [{ text: eased > 0 ? `${text}, less ${eased} for having learnt it again` : text }];
}

/** True if he reaches the spell's Difficulty. */
export function rollToCast(
  ctx: Referee,
  who: Warrior,
  spell: Spell,
  rule: Rule,
  whom?: Warrior,
): boolean {
  const test = {
    rule,
    whom,
    who,
    modifiers: castingModifiers(spell, who),
    reasons: ctx.dice.isWitnessed ? difficultyReasons(spell, who) : undefined,
    facts: { spell: spell.id },
  };
  return withReroll(ctx, rerollOf([who], spell), (rerollFailures) =>
    ctx.dice.atLeast(difficultyOf(spell, who), { ...test, rerollFailures }, 2),
  );
}

export function cast(ctx: Referee, attempt: Attempt): void {
  const { battle, caster: who, target, spell } = attempt;
  bar(who, 'tried a spell this turn', 'cast', 'shoot');
  befall({ kind: 'casts', spell, target }, who, battle, ctx);
  if (!has(who, 'sniper')) reveal(ctx, who);
  const works = rollToCast(ctx, who, spell, casting, target === who ? undefined : target);
  if (works && !isCancelled(spell, attempt, spell.catches?.(attempt) ?? [target], ctx))
    spell.cast(attempt, ctx);
  befall({ kind: 'hasCast', spell, target }, who, battle, ctx);
}
