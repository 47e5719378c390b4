import { defineRule } from '../../engine/rule.ts';
import { AUTOMATIC, toHitInCombat } from '../../warhammer/charts.ts';
import { plainAttack, withSpecialRules, type Attack, type Injury } from './attack.ts';
import type { Battle, Posture, Referee, Warrior } from './battle.ts';
import type { Weapon } from './equipment.ts';
import { inflict, landed, worse, wound, woundsFrom } from './harm.ts';
import { parry, type Volley } from './parrying.ts';
import { rulesOf } from './special.ts';
import { rollToHit } from './stages.ts';

export const striking = defineRule({
  id: 'CC-8',
  name: 'To hit in combat',
  explanation:
    'A blow hits on 3+ with the higher Weapon Skill, on 5+ against more than double, and otherwise on 4+. A second weapon adds one attack.',
  says: '{who} attacks {whom} ({weapon})',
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

const DIVING = { name: 'diving charge', value: 1 };

function weaponSkillOf(battle: Battle, warrior: Warrior): number {
  let skill = warrior.profile.WS;
  for (const rule of rulesOf(warrior).weaponSkill) skill += rule.weaponSkill(warrior, battle);
  return skill;
}

/** The facts of a blow, with every rule applied. */
export function blowOf(battle: Battle, attacker: Warrior, victim: Warrior, weapon: Weapon): Attack {
  const attack = plainAttack('blow', weapon, attacker, victim, attacker.profile.S);
  attack.toHit = toHitInCombat(weaponSkillOf(battle, attacker), weaponSkillOf(battle, victim));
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
    inflict(battle, ctx, whom, 'outOfAction', who, 'blow');
    return;
  }
  const volleys = [...new Set(weapons)].map((weapon): Volley => {
    const attack = blowOf(battle, who, whom, weapon);
    const count = weapons.filter((other) => other === weapon).length;
    return { attack, hits: rollToHit(ctx.dice, attack, count, striking) };
  });
  if (posture === 'knockedDown') {
    if (volleys.some((volley) => woundsTheFallen(battle, ctx, who, volley))) {
      inflict(battle, ctx, whom, 'outOfAction', who, 'blow');
    }
    return;
  }
  parry(ctx, whom, volleys);
  let injury: Injury | undefined;
  for (const volley of volleys) {
    if (whom.place !== 'table') break;
    const { attack } = volley;
    const hits = landed(ctx, attack, volley.hits);
    const { successes } = hits;
    if (successes === 0) continue;
    if (
      rulesOf(who).landsBlows.some((rule) => rule.landsBlows(attack, successes, who, battle, ctx))
    )
      continue;
    injury = worse(injury, wound(battle, ctx, attack, hits));
  }
  inflict(battle, ctx, whom, injury, who, 'blow');
}

function woundsTheFallen(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  { attack, hits }: Volley,
): boolean {
  const whom = attack.victim;
  ctx.note({ rule: strikingTheFallen, who, whom, facts: { weapon: attack.source.id } });
  const { ordinary, masterful } = woundsFrom(ctx, attack, landed(ctx, attack, hits));
  if (ordinary + masterful === 0) return false;
  for (const rule of rulesOf(whom).wounded) rule.wounded(attack, whom, battle, ctx);
  return true;
}
