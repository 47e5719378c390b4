import { sum } from '../../engine/collections.ts';
import type { Refusal } from '../../engine/decision.ts';
import type { Reason } from '../../engine/event.ts';
import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import { whyNotTarget } from './aiming.ts';
import { baseOf, marksOf } from './bases.ts';
import { addTo, NO_MAGIC, type Battle, type Model, type Referee, type Unit } from './battle.ts';
import { changeMagic } from './copies.ts';
import { noteCasting, showsPair, tryToDispel } from './dispelling.ts';
import { nearer, SLACK, within } from './footprint.ts';
import { frontRank } from './formation.ts';
import { hooks, refuse, ruleOf, type With } from './special.ts';
import type { Casting, Spell, Wizard, Wizardry } from './spell.ts';
import { isEngaged, strip, unitsOf } from './units.ts';

const windsOfMagic = defineRule({
  id: 'FB-MAGIC-1',
  name: 'Power and dispel dice',
  explanation:
    'The caster has 2 power dice plus his wizards’ levels. His opponent has 2 dispel dice, and 1 more for each lesser wizard or 2 for each greater.',
  says: '{side|has|have} {power} power dice, against {dispel} dispel dice',
});

export const casting = defineRule({
  id: 'FB-MAGIC-3',
  name: 'Casting',
  explanation:
    'A wizard tries each spell once a phase, and his dice must reach its casting value. Two 6s cannot be dispelled, and two 1s miscast.',
  says: '{who} tries to cast {spell} on {whom}',
  outcomes: {
    cast: 'it is cast',
    failed: 'too low, so it fails',
    irresistible: 'two 6s cast it with irresistible force',
    miscast: 'two 1s are a miscast',
    jinxed: 'the double is a miscast',
  },
});

export const unleashing = definePart(
  casting,
  'bound',
  '{who} unleashes {spell} on {whom}, with a power of {total}',
);

const targeting = defineRule({
  id: 'FB-MAGIC-7',
  name: 'Targets of spells',
  explanation:
    'Range is measured from the caster himself. A spell cannot be cast into a fight unless it says so. A magic missile needs sight, and a wizard who is not fighting.',
});

function levelsLostBy({ id }: Model): string {
  return `drained/${id}`;
}

export function drainLevels(battle: Battle, model: Model, levels: number): void {
  addTo(battle, levelsLostBy(model), levels);
}

/** With the spells of his items, and less any levels that he has lost. */
function wizardryOf({ counters }: Battle, model: Model, own: Wizardry): Wizardry {
  const bound = hooks(model.card.rules, 'boundSpell');
  const lost = counters[levelsLostBy(model)] ?? 0;
  if (bound.length + lost === 0) return own;
  const spells = [...own.spells, ...bound.map(({ boundSpell }) => boundSpell)];
  return { ...own, level: own.level - lost, spells };
}

export function wizardsOf(battle: Battle, side: number): Wizard[] {
  const wizards: Wizard[] = [];
  for (const unit of battle.units) {
    if (unit.side !== side || unit.place !== 'table') continue;
    if (unit.fleeing || hooks(unit.rules, 'wizardry').length === 0) continue;
    for (const model of unit.models) {
      for (const rule of hooks(model.card.rules, 'wizardry')) {
        const wizardry = wizardryOf(battle, model, rule.wizardry);
        if (wizardry.level > 0) wizards.push({ unit, model, wizardry });
      }
    }
  }
  return wizards;
}

export function gatherDice(battle: Battle): void {
  const other = 1 - battle.side;
  const power = 2 + sum(wizardsOf(battle, battle.side), ({ wizardry }) => wizardry.level);
  const dispel =
    (hooks(battle.sides[other]!.rules, 'dispelDice')[0]?.dispelDice(battle) ?? 2) +
    sum(wizardsOf(battle, other), ({ wizardry }) => Math.ceil(wizardry.level / 2));
  battle.magic = { power, dispel, tried: [], cast: [] };
}

export function announceDice(battle: Battle, ctx: Referee): void {
  const { side, sides, magic } = battle;
  const reasons = hooks(sides[1 - side]!.rules, 'dispelDice').map((rule) => ({
    rule: rule.id,
    text: `${rule.dispelDice(battle)} dispel dice`,
  }));
  ctx.note({
    rule: windsOfMagic,
    side,
    reasons,
    facts: { power: magic.power, dispel: magic.dispel },
  });
}

function whyNotTry(battle: Battle, wizard: Wizard, spell: Spell): Refusal | undefined {
  const { unit, model, wizardry } = wizard;
  const { name } = model.card;
  if (unit.turn.noMagic) return refuse(ruleOf(unit.turn.noMagic), `${name} cannot cast this turn.`);
  if (!frontRank(unit).includes(model)) return refuse(casting, 'He cannot cast from a rear rank.');
  const { tried } = battle.magic;
  if (tried.length > 0 && tried.includes(`${model.id}/${spell.id}`))
    return refuse(casting, `${name} has already tried ${spell.name} in this phase.`);
  const reason = !spell.power && wizardry.whyNot(wizard, spell, battle);
  return reason ? refuse(casting, reason) : undefined;
}

function whyNotAim(
  battle: Battle,
  wizard: Wizard,
  spell: Spell,
  target: Unit,
): Refusal | undefined {
  const { unit, model, wizardry } = wizard;
  const friendly = spell.aim === 'self' || spell.aim === 'friend';
  if (target.place !== 'table' || friendly !== (target.side === unit.side))
    return refuse(spell, `It must be cast on ${friendly ? 'a friend' : 'an enemy'} on the table.`);
  if (spell.aim === 'self' && target !== unit) return refuse(spell, 'It affects only the caster.');
  const reason = spell.whyNot?.(wizard, target);
  if (reason) return refuse(spell, reason);
  const range = spell.range(wizardry.level);
  const caster = baseOf(unit, model);
  if (target !== unit && !marksOf(target).some((mark) => within(caster, mark, range)))
    return refuse(spell, `It reaches only ${range}" from the caster.`);
  if (!friendly && isEngaged(target)) return refuse(targeting, `${target.name} is in a fight.`);
  if (spell.aim === 'missile' && isEngaged(unit))
    return refuse(targeting, 'A wizard in a fight cannot cast a magic missile.');
  if (spell.aim !== 'missile') return undefined;
  const units =
    spell.passesThrough && battle.units.filter((each) => !spell.passesThrough!(each, wizard));
  return whyNotTarget(units ? { ...battle, units } : battle, unit, target);
}

export interface Attempt {
  readonly wizard: Wizard;
  readonly spell: Spell;
  readonly target: Unit;
}

/** Every spell that the active side may try now, on each target that it may have and that is `wanted`. */
export function* attemptsOf(
  battle: Battle,
  wanted?: (attempt: Attempt) => boolean,
): Generator<Attempt> {
  for (const wizard of wizardsOf(battle, battle.side)) {
    const friends = unitsOf(battle, battle.side);
    const enemies = unitsOf(battle, 1 - battle.side);
    for (const spell of wizard.wizardry.spells) {
      if ((battle.magic.power === 0 && !spell.power) || whyNotTry(battle, wizard, spell)) continue;
      const { aim } = spell;
      const range = spell.range(wizard.wizardry.level);
      for (const target of aim === 'self' ? [wizard.unit] : aim === 'friend' ? friends : enemies) {
        if (!nearer(wizard.unit.at, target.at, range + SLACK)) continue;
        const attempt = { wizard, spell, target };
        if ((!wanted || wanted(attempt)) && !whyNotAim(battle, wizard, spell, target))
          yield attempt;
      }
    }
  }
}

export interface Cast extends Attempt {
  readonly dice: number;
  readonly aids: readonly With<'aid'>[];
}

export function planCast(
  battle: Battle,
  attempt: Attempt,
  dice: number,
  aidIds: readonly string[],
): Cast | Refusal {
  const { wizard, spell, target } = attempt;
  const refusal = whyNotTry(battle, wizard, spell) ?? whyNotAim(battle, wizard, spell, target);
  if (refusal) return refusal;
  if (spell.power) return { wizard, spell, target, dice: 0, aids: [] };
  const most = Math.min(wizard.wizardry.dice, battle.magic.power);
  if (dice > most) return refuse(casting, `He can roll no more than ${most} dice for it.`);
  const carried = [...hooks(wizard.model.card.rules, 'aid')];
  const aids: With<'aid'>[] = [];
  for (const id of aidIds) {
    const index = carried.findIndex((aid) => aid.id === id);
    if (index < 0) return refuse(casting, 'He has no such help to use up.');
    aids.push(...carried.splice(index, 1));
  }
  return { wizard, spell, target, dice, aids };
}

/** A lower roll fails, whatever is added to it. */
const LEAST_ROLL = 3;

type Outcome = keyof typeof casting.outcomes;

/** The enemy's rule that makes a miscast of a double among these faces. */
function jinxOn(
  battle: Battle,
  { wizard, target }: Attempt,
  faces: readonly number[],
): Rule | undefined {
  for (const bearer of unitsOf(battle, 1 - wizard.unit.side)) {
    for (const rule of hooks(bearer.rules, 'jinxes'))
      if (rule.jinxes(bearer, target).some((face) => showsPair(faces, face))) return rule;
  }
  return undefined;
}

function outcomeOf(faces: readonly number[], enough: boolean, jinx: Rule | undefined): Outcome {
  if (showsPair(faces, 1)) return 'miscast';
  if (showsPair(faces, 6)) return 'irresistible';
  if (jinx) return 'jinxed';
  return enough ? 'cast' : 'failed';
}

function castingReasons(battle: Battle, { wizard, spell, aids }: Cast, needed: number): Reason[] {
  const value = wizard.wizardry.castingValue(spell, battle);
  const reasons: Reason[] = aids.map(({ id, aid }) => ({
    rule: id,
    text: aid.dice > 0 ? `+${aid.dice} dice` : `+${aid.bonus}`,
  }));
  const usual = wizard.wizardry.castingValue(spell, { ...battle, magic: NO_MAGIC });
  if (value > usual)
    reasons.push({ text: `${value - usual} harder, since it has already worked in this phase` });
  if (needed > value) reasons.push({ text: `the dice alone must still make ${LEAST_ROLL}` });
  return reasons;
}

interface CastingRoll {
  readonly score: number;
  readonly isCast: boolean;
  readonly isIrresistible: boolean;
  readonly isMiscast: boolean;
}

/** The roll alone. It changes nothing, but through `more`, which gives dice to add to the first. */
export function rollToCast(
  battle: Battle,
  ctx: Referee,
  plan: Cast,
  more?: (isEnough: boolean) => number,
): CastingRoll {
  const { wizard, spell, target, dice, aids } = plan;
  const who = { id: wizard.model.home, side: wizard.unit.side };
  if (spell.power) {
    ctx.note({
      rule: unleashing,
      who,
      whom: target,
      facts: { spell: spell.id, total: spell.power },
    });
    return { score: spell.power, isCast: true, isIrresistible: false, isMiscast: false };
  }
  const faces = ctx.dice.faces(dice + sum(aids, ({ aid }) => aid.dice), { rule: casting, who });
  const modifier = sum(aids, ({ aid }) => aid.bonus);
  const value = Math.max(wizard.wizardry.castingValue(spell, battle), LEAST_ROLL + modifier);
  const extra = more?.(sum(faces, Number) + modifier >= value);
  if (extra) faces.push(...ctx.dice.faces(extra, { rule: casting, who }));
  const score = sum(faces, Number) + modifier;
  const jinx = jinxOn(battle, plan, faces);
  const outcome = outcomeOf(faces, score >= value, jinx);
  const facts = { spell: spell.id, dice: faces, modifier, total: score, target: value };
  const reasons = ctx.dice.isWitnessed ? castingReasons(battle, plan, value) : undefined;
  if (jinx) reasons?.push({ rule: jinx.id, text: 'this double miscasts' });
  ctx.note({ rule: casting, who, whom: target, outcome, facts, reasons });
  return {
    score,
    isCast: outcome === 'cast' || outcome === 'irresistible',
    isIrresistible: outcome === 'irresistible',
    isMiscast: outcome === 'miscast' || jinx !== undefined,
  };
}

function takeEffect(aimed: Casting): void {
  const { battle, wizard, spell } = aimed;
  changeMagic(battle, { cast: [...battle.magic.cast, spell.id] });
  spell.toll?.(aimed);
  if (wizard.model.wounds === 0 || aimed.target.place !== 'table') return;
  const isHostile = aimed.target.side !== wizard.unit.side;
  const [diversion] = isHostile ? hooks(aimed.target.rules, 'diverts') : [];
  const target = diversion?.diverts(aimed) ?? aimed.target;
  if (spell.lasting) noteCasting(battle, target);
  spell.works({ ...aimed, target });
}

export function cast(battle: Battle, ctx: Referee, plan: Cast): void {
  const { wizard, spell, target, dice, aids } = plan;
  const { unit, model, wizardry } = wizard;
  const { power, tried } = battle.magic;
  changeMagic(battle, { power: power - dice, tried: [...tried, `${model.id}/${spell.id}`] });
  for (const aid of aids) strip(unit, model, aid);
  const working = { battle, ctx, wizard, spell, target };
  const roll = rollToCast(battle, ctx, plan, (isEnough) =>
    sum(hooks(model.card.rules, 'addsDice'), (rule) => rule.addsDice(working, isEnough)),
  );
  if (roll.isIrresistible || (roll.isCast && !tryToDispel(working, roll.score)))
    takeEffect(working);
  if (roll.isMiscast && model.wounds > 0 && unit.place === 'table') wizardry.miscasts(working);
}
