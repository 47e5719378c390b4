import { choose } from '../../engine/context.ts';
import { type Reason, sumOf } from '../../engine/event.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { toHitInCombat } from '../../warhammer/charts.ts';
import type { Unit } from './battle.ts';
import { loseWounds } from './casualties.ts';
import { defendedObstacle } from './contact.ts';
import { attackOf, copyOfAttack, TIER, type Attack, type Fight, type Fighter } from './fight.ts';
import { clamp } from './footprint.ts';
import { gearOf, weaponOf, gripOf } from './grips.ts';
import { capture } from './pursuit.ts';
import { boostsOf, reasonsFor, traceOf, traceOfCopy } from './reasons.ts';
import { afterRegeneration } from './regeneration.ts';
import { hooks, ruleOf, traitOf, type SpecialRule } from './special.ts';
import { isHidden, standardsLost } from './standards.ts';
import { isRankAndFile, markOf, nameOfTarget, pickTargets, targetsOf } from './targets.ts';
import { nameIn, profileOf } from './units.ts';
import { woundsFrom } from './wounds.ts';

const rollingToHit = defineRule({
  id: 'FB-FIGHT-5',
  name: 'Hitting in combat',
  explanation:
    'A blow hits on 3+ with the higher Weapon Skill, on 5+ against more than double, and otherwise on 4+. A 1 always misses and a 6 always hits.',
  says: '{model|attacks|attack} {victim}',
  outcomes: { passed: '{successes|hit|hits}', failed: 'no hits' },
});

const sureHits = definePart(
  rollingToHit,
  'sure',
  '{model|hits|hit} {victim} {count|time|times}, with no roll',
);

const impactHits = defineRule({
  id: 'FB-FIGHT-8',
  name: 'Impact hits',
  explanation: 'They hit without a roll, before any blows, and fall on the rank and file.',
  says: '{who|crashes|crash} into {whom} with {count|impact hit|impact hits}',
});

/** A fighter's own attacks, before it has a target. With `told`, they keep what the log says of them. */
export function stanceOf(fighter: Fighter, told = false): Attack {
  const { unit, model } = fighter;
  const attack = attackOf(profileOf(unit, model), model.card.profile);
  if (told) {
    attack.weapon = weaponOf(model);
    attack.trace = traceOf(attack, boostsOf(unit, model, 'S'));
  }
  gripOf(model).holds?.(attack, unit);
  // A charger's great weapon does not strike last, so the log must not say that it does.
  if (unit.impetus) attack.tier = Math.min(attack.tier, TIER.usual);
  attack.trace?.credit(gearOf(model));
  for (const rule of hooks(model.card.rules, 'wields')) {
    rule.wields(attack, fighter);
    attack.trace?.credit(rule);
  }
  for (const rule of fighter.under) {
    rule.wields(attack, fighter);
    attack.trace?.credit(rule);
  }
  if (unit.impetus) attack.tier = Math.min(attack.tier, TIER.charging);
  return attack;
}

/** Each trooper's worth of wounds takes the blows of one who has yet to strike. */
function silence(fight: Fight, by: Fighter, target: Fighter, wounds: number): void {
  const { unit } = target;
  const { W } = unit.card.profile;
  const total = (fight.carried.get(unit) ?? 0) + wounds;
  fight.carried.set(unit, total % W);
  const able = (fighter: Fighter): boolean =>
    fighter.unit === unit &&
    fighter.model.card.role === 'trooper' &&
    fighter.foes.length > 0 &&
    !fighter.out;
  for (let slain = Math.floor(total / W); slain > 0; slain--) {
    const fallen = by.foes.find(able) ?? fight.fighters.find(able);
    if (fallen) fallen.out = true;
  }
}

/** Among troopers armed differently, the blows that are lost are those of the one taken off. */
function standDown({ fighters }: Fight, fallen: Fighter): void {
  if (fallen.out || fallen.foes.length === 0) return;
  const spared = fighters.find(
    ({ unit, model, out }) =>
      out &&
      unit === fallen.unit &&
      model.card.role === 'trooper' &&
      model.wounds > 0 &&
      model.grip !== fallen.model.grip,
  );
  if (!spared) return;
  spared.out = false;
  fallen.out = true;
}

/** Unsaved wounds in a fight. Those on models behind the fighting line cost no blows. Gives those that told. */
export function inflict(
  fight: Fight,
  by: Fighter,
  target: Fighter,
  wounds: number,
  attack: Attack,
): number {
  const { battle, ctx } = fight;
  const { unit } = target;
  const mark = markOf(target);
  if (!mark || wounds === 0) return 0;
  if (mark.card.role !== 'trooper') target.out ||= wounds >= mark.wounds;
  else if (target.foes.length > 0) silence(fight, by, target, wounds);
  const lasting = afterRegeneration(ctx, unit, mark, wounds, attack.flaming);
  const losses = loseWounds(battle, ctx, unit, mark, lasting, 'blow');
  fight.wounds[by.unit.side]! += losses.wounds * attack.worth;
  if (mark.rival !== null) fight.overkill[by.unit.side]! += lasting - losses.wounds;
  const standards = standardsLost(unit, losses.slain);
  if (by.unit.place === 'table') capture(ctx, by.unit, unit, standards);
  for (const model of losses.slain) {
    const rules = hooks(model.card.rules, 'slain');
    const fallen = fight.fighters.find((fighter) => fighter.model === model)!;
    if (model.card.role !== 'trooper') fallen.out = true;
    else standDown(fight, fallen);
    for (const rule of rules) rule.slain(fallen, attack, fight);
  }
  return losses.wounds;
}

export function land(
  fight: Fight,
  by: Fighter,
  target: Fighter,
  hits: number,
  attack: Attack,
): void {
  const model = markOf(target);
  if (!model) return;
  const victim = { unit: target.unit, model, guard: gripOf(model).guard ?? 0, saved: 0 };
  const unsaved = woundsFrom(fight.battle, fight.ctx, by.unit, victim, hits, attack);
  const wounds = inflict(fight, by, target, unsaved, attack);
  const blows = { by, target, model, attack, hits, saved: victim.saved, wounds };
  for (const rule of hooks(by.model.card.rules, 'afterBlows')) rule.afterBlows(blows, by, fight);
  for (const rule of hooks(model.card.rules, 'afterBlows')) rule.afterBlows(blows, target, fight);
}

function sway(attack: Attack, bearer: Unit, by: Fighter, target: Fighter): void {
  for (const rule of hooks(bearer.rules, 'swaysBlow'))
    if (!isHidden(bearer, rule)) rule.swaysBlow(attack, bearer, by, target);
}

/** An attack as it stands against one target. */
export function aimed(by: Fighter, target: Fighter, stance: Attack, own = true): Attack {
  const attack = copyOfAttack(stance);
  attack.trace &&= traceOfCopy(attack);
  for (const rule of own ? hooks(by.model.card.rules, 'strikes') : []) {
    rule.strikes(attack, target, by);
    attack.trace?.credit(rule);
  }
  for (const rule of hooks(markOf(target)!.card.rules, 'struck')) {
    rule.struck(attack);
    attack.trace?.credit(rule);
  }
  if (own) sway(attack, by.unit, by, target);
  sway(attack, target.unit, by, target);
  for (const { unit } of by.foes) {
    for (const rule of hooks(unit.rules, 'daunts')) {
      const modifier = rule.daunts(by);
      if (modifier && !attack.modifiers.includes(modifier))
        attack.modifiers = [...attack.modifiers, modifier];
      attack.trace?.credit(rule);
    }
  }
  return attack;
}

/** The stance whose Weapon Skill blows must beat. Where another model takes them, it is that model's. */
function defenceOf(target: Fighter, told: boolean): Attack {
  const model = target.model.card.role === 'trooper' ? undefined : markOf(target);
  return stanceOf(model && model !== target.model ? { ...target, model } : target, told);
}

function reasonsToHit(attack: Attack, defence: Attack, hindered: string | null): Reason[] {
  const skills = {
    text: `Weapon Skill ${attack.skill} against ${attack.against ?? defence.skill}`,
  };
  return [
    ...(attack.autoHit ? [] : [skills]),
    ...(attack.tier === TIER.charging ? [{ text: 'charging' }] : []),
    ...(attack.tier === TIER.usual
      ? [{ text: `striking at Initiative ${attack.initiative}` }]
      : []),
    ...reasonsFor(attack, 'attacks', 'skill', 'against', 'initiative', 'tier', 'autoHit'),
    ...(hindered ? [] : reasonsFor(attack, 'modifiers')),
    ...reasonsFor(defence, 'skill').map(({ rule, text }) => ({ rule, text: `${text} in defence` })),
  ];
}

/** The id of the rule by which a fighter hits only on 6s. */
function hindranceOf({ unit, model }: Fighter): string | null {
  const isFree = unit.hindered === defendedObstacle.id && traitOf(model.card.rules, 'crushesWalls');
  return isFree ? null : unit.hindered;
}

export function rollToHit(
  { ctx }: Fight,
  [by, target]: readonly [Fighter, Fighter],
  attack: Attack,
  name: string,
): number {
  const defence = defenceOf(target, ctx.dice.isWitnessed);
  const hindered = hindranceOf(by);
  const reasons = ctx.dice.isWitnessed ? reasonsToHit(attack, defence, hindered) : undefined;
  const facts = { model: name, victim: nameOfTarget(target) };
  if (attack.autoHit) {
    const about = { rule: sureHits, who: by.unit, whom: target.unit, reasons };
    ctx.note({ ...about, facts: { ...facts, count: attack.attacks } });
    return attack.attacks;
  }
  const base = toHitInCombat(attack.skill, attack.against ?? defence.skill);
  const modifiers = hindered
    ? [{ name: ruleOf(hindered).name, value: base - 6 }]
    : attack.modifiers;
  const bonus = sumOf(modifiers);
  return ctx.dice.pool(attack.attacks, clamp(base - bonus, 2, 6) + bonus, {
    rule: rollingToHit,
    who: by.unit,
    whom: target.unit,
    modifiers,
    reasons,
    facts,
    ...attack.rerolls?.hit,
  }).successes;
}

/**
 * So many attacks from fighters who stand alike. `helper` names a creature that strikes for one.
 * Gives the targets that were chosen.
 */
export function attackWith(
  fight: Fight,
  by: Fighter,
  stance: Attack,
  attacks: number,
  helper?: string,
  among: readonly Fighter[] = targetsOf(fight, by),
): readonly Fighter[] {
  if (attacks === 0) return among;
  const targets = pickTargets(fight, by, among, attacks > 1);
  targets.forEach((target, i) => {
    const share = Math.ceil((attacks - i) / targets.length);
    if (share <= 0 || !markOf(target)) return;
    const attack = aimed(by, target, stance, helper === undefined);
    attack.weapon ??= helper && `the ${helper}`;
    attack.attacks = share;
    const hits = rollToHit(fight, [by, target], attack, helper ?? nameOfTarget(by));
    land(fight, by, target, hits, attack);
  });
  return targets;
}

/** Asks whether a fighter gives up this round's attacks for a rule's own way of striking. */
export function swapsAttacks(
  { ctx }: Fight,
  fighter: Fighter,
  rule: SpecialRule,
  label: string,
  isWise: boolean,
): boolean {
  const { unit, model } = fighter;
  const asking = { side: unit.side, rule, prompt: `${nameIn(unit, model)}: strike how?` };
  const { id } = choose(ctx, asking, [
    { id: 'usual', label: 'As usual', who: unit.id, worth: 1 },
    { id: 'swap', label, who: unit.id, worth: isWise ? 2 : 0 },
  ]);
  if (id === 'usual') return false;
  fighter.under = [...fighter.under, { ...rule, wields: (attack) => void (attack.attacks = 0) }];
  return true;
}

/** Automatic hits from a charge, on the rank and file of the unit charged if it has any. */
export function impact(fight: Fight, by: Fighter, hits: number, attack: Attack): void {
  const enemies = fight.fighters.filter(({ unit }) => unit.id === by.unit.impetus?.target);
  const target =
    [...by.foes, ...enemies].find(
      (foe) => enemies.includes(foe) && isRankAndFile(foe) && markOf(foe),
    ) ?? enemies.find(markOf);
  if (!target) return;
  attack.tier = TIER.impact;
  sway(attack, by.unit, by, target);
  const facts = { count: hits, strength: attack.strength };
  fight.ctx.note({ rule: impactHits, who: by.unit, whom: target.unit, facts });
  land(fight, by, target, hits, attack);
}
