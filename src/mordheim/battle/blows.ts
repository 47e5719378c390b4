import type { Pool } from '../../engine/dice.ts';
import { defineRule } from '../../engine/rule.ts';
import { AUTOMATIC, toHitInCombat } from '../../warhammer/charts.ts';
import { plainAttack, withSpecialRules, type Attack, type Injury } from './attack.ts';
import type { Battle, Posture, Referee, Warrior } from './battle.ts';
import { itemOf, type Weapon } from './equipment.ts';
import { inflict, worse, wound } from './harm.ts';
import { rulesOf } from './special.ts';
import { automaticHits, rollToHit, rollWounds } from './stages.ts';

export const striking = defineRule({
  id: 'CC-8',
  name: 'To hit in combat',
  explanation:
    'A blow hits on 3+ with the higher Weapon Skill, on 5+ against more than double, and otherwise on 4+. A second weapon adds one attack.',
  says: '{who} attacks {whom} ({weapon})',
});

const parrying = defineRule({
  id: 'PAR-2',
  name: 'Parry',
  explanation:
    'Once a round, against the first enemy to hit him, a warrior with a sword or buckler cancels the best hit by rolling higher than it. With both he re-rolls. A 6 cannot be parried, nor a blow of twice his Strength.',
  ruling: 'The dice are compared unmodified, and automatic hits cannot be parried.',
  says: '{who} tries to parry {whom}',
  outcomes: { passed: 'parried', failed: 'not parried' },
});

const strikingTheFallen = defineRule({
  id: 'CC-13',
  name: 'Attacking the knocked down',
  explanation:
    'Blows hit a knocked down warrior automatically, and any unsaved wound puts him out of action. Whoever floored him in this round gains nothing by it.',
  says: '{who} strikes at {whom} on the ground ({weapon})',
});

const finishingOff = defineRule({
  id: 'CC-14',
  name: 'Attacking the stunned',
  explanation: 'A stunned warrior is put out of action by any enemy who is free to attack him.',
  says: '{who} finishes off {whom}',
});

const swordAndBuckler = defineRule({
  id: 'PAR-4',
  name: 'Sword and buckler',
  explanation: 'A warrior with both re-rolls a failed parry. Two swords do not.',
});

const DIVING = { name: 'diving charge', value: 1 };

/** The facts of a blow, with every rule applied. */
export function blowOf(battle: Battle, attacker: Warrior, victim: Warrior, weapon: Weapon): Attack {
  const attack = plainAttack('blow', weapon, attacker, victim, attacker.profile.S);
  attack.toHit = toHitInCombat(attacker.profile.WS, victim.profile.WS);
  if (attacker.turn.dived) {
    attack.strength += 1;
    attack.hitModifiers.push(DIVING);
  }
  weapon.melee.adjust?.(attack, attacker, battle);
  withSpecialRules(battle, attack);
  if (postureTo(attacker, victim) !== 'standing') attack.toHit = AUTOMATIC;
  else if (attacker.turn.afraid && attack.toHit !== AUTOMATIC) {
    attack.toHit = 6;
    attack.hitModifiers = [];
  }
  return attack;
}

/** A warrior gains nothing from having floored his opponent himself in this round. */
export function postureTo(attacker: Warrior, victim: Warrior): Posture {
  return victim.turn.downedBy === attacker.id ? 'standing' : victim.posture;
}

interface Volley {
  readonly attack: Attack;
  hits: Pool;
}

/** All of one warrior's attacks on one opponent: an entry in `weapons` for each. */
export function strike(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  whom: Warrior,
  weapons: readonly Weapon[],
): void {
  const posture = postureTo(who, whom);
  if (posture === 'stunned') {
    ctx.note({ rule: finishingOff, who, whom });
    inflict(battle, ctx, whom, 'outOfAction', who);
    return;
  }
  const volleys = [...new Set(weapons)].map((weapon): Volley => {
    const attack = blowOf(battle, who, whom, weapon);
    const count = weapons.filter((other) => other === weapon).length;
    return { attack, hits: rollToHit(ctx.dice, attack, count, striking) };
  });
  if (posture === 'knockedDown') {
    if (volleys.some((volley) => woundsTheFallen(battle, ctx, who, volley))) {
      inflict(battle, ctx, whom, 'outOfAction', who);
    }
    return;
  }
  parry(ctx, whom, volleys);
  let injury: Injury | undefined;
  for (const { attack, hits } of volleys) injury = worse(injury, wound(battle, ctx, attack, hits));
  inflict(battle, ctx, whom, injury, who);
}

function woundsTheFallen(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  { attack, hits }: Volley,
): boolean {
  const whom = attack.victim;
  ctx.note({ rule: strikingTheFallen, who, whom, facts: { weapon: attack.source.id } });
  const { ordinary, masterful, critical } = rollWounds(
    ctx.dice,
    attack,
    hits,
    !who.turn.causedCritical,
  );
  who.turn.causedCritical ||= critical;
  if (ordinary + masterful === 0) return false;
  for (const rule of rulesOf(whom).wounded) rule.wounded(attack, whom, battle, ctx);
  return true;
}

function parry(ctx: Referee, who: Warrior, volleys: readonly Volley[]): void {
  if (who.turn.parried || volleys.every(({ hits }) => hits.successes === 0)) return;
  who.turn.parried = true;
  const means = who.hands.map((id) => itemOf(id).parry);
  if (who.posture !== 'standing' || !means.some(Boolean)) return;
  let best: Volley | undefined;
  for (const volley of volleys) {
    const { attack, hits } = volley;
    const parriable = attack.canBeParried && attack.strength < 2 * who.card.profile.S;
    if (parriable && hits.highest > (best?.hits.highest ?? 0)) best = volley;
  }
  const highest = Math.max(...volleys.map(({ hits }) => hits.highest));
  if (!best || highest === 6) return;
  const rerolls = means.includes('both') || (means.includes('blade') && means.includes('buckler'));
  const rerollFailures = rerolls ? swordAndBuckler : undefined;
  const test = { rule: parrying, who, whom: best.attack.attacker, rerollFailures };
  if (ctx.dice.atLeast(highest + 1, test)) best.hits = automaticHits(best.hits.successes - 1);
}
