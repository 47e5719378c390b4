import { sum } from '../../engine/collections.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Reason } from '../../engine/event.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { AUTOMATIC, toHitInCombat } from '../../warhammer/charts.ts';
import { plainAttack, startTrace, withSpecialRules, type Attack, type Injury } from './attack.ts';
import type { Battle, Posture, Referee, Warrior } from './battle.ts';
import type { Swing, Weapon } from './equipment.ts';
import { inflict, landed, worse, wound, woundsFrom } from './harm.ts';
import { parry, parryOf, type Thrust } from './parrying.ts';
import { chargedByFear } from './psychology.ts';
import { basisOf, changeOf, profileReasons } from './reasons.ts';
import { poolWithReroll, rerollOf, together, type Handful } from './rerolls.ts';
import { befall, rulesOf } from './special.ts';
import { automaticHits, chanceToHurt, hitsFrom, hitsOf, rollToHit, type Hits } from './stages.ts';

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

export const diving = defineRule({
  id: 'JUMP-3',
  name: 'Diving charge',
  explanation:
    'A charger who jumps down, however little, to land within 2" of his target has +1 Strength and +1 to hit in that round.',
  says: '{who} dives on {whom}',
});

const DIVING = { name: 'diving charge', value: 1 };

function weaponSkillOf(battle: Battle, warrior: Warrior): number {
  let skill = warrior.profile.WS;
  for (const rule of rulesOf(warrior).weaponSkill) skill += rule.weaponSkill(warrior, battle);
  return skill;
}

function skillReasons(battle: Battle, { attacker, victim }: Attack, { melee }: Weapon): Reason[] {
  const changes = (warrior: Warrior, whose: string): Reason[] => [
    ...profileReasons(warrior, 'WS', whose),
    ...rulesOf(warrior).weaponSkill.flatMap((rule) =>
      changeOf(rule.id, 'WS', rule.weaponSkill(warrior, battle), whose),
    ),
  ];
  const skill = melee.struckBy?.WS ?? weaponSkillOf(battle, attacker!);
  const text = `Weapon Skill ${skill} against ${weaponSkillOf(battle, victim)}`;
  const own = melee.struckBy ? [] : changes(attacker!, ' for {who}');
  return [{ text }, ...own, ...changes(victim, ' for {whom}')];
}

/** The facts of a blow, with every rule applied. One that is `traced` can explain its rolls. */
export function blowOf(
  battle: Battle,
  attacker: Warrior,
  victim: Warrior,
  weapon: Weapon,
  traced = false,
): Attack {
  const kind = weapon.melee.isShot ? 'shot' : 'blow';
  const { struckBy } = weapon.melee;
  const attack = plainAttack(kind, weapon, attacker, victim, (struckBy ?? attacker.profile).S);
  const skill = struckBy?.WS ?? weaponSkillOf(battle, attacker);
  attack.toHit = toHitInCombat(skill, weaponSkillOf(battle, victim));
  if (traced) startTrace(attack);
  const { trace } = attack;
  if (attacker.turn.dived && kind === 'blow') {
    attack.strength += 1;
    attack.hitModifiers.push(DIVING);
    trace?.credit(diving);
  }
  weapon.melee.adjust?.(attack, attacker, battle);
  // The line gives a pistol's Strength already, and it is no change to his.
  trace?.credit(weapon, weapon.melee.ownStrength ? 'strength' : undefined);
  withSpecialRules(battle, attack, !struckBy);
  if (postureTo(attacker, victim) !== 'standing') attack.toHit = AUTOMATIC;
  else if (attacker.turn.afraid && attack.toHit !== AUTOMATIC) {
    attack.toHit = 6;
    attack.hitModifiers = [];
    trace?.credit(chargedByFear);
  }
  trace?.explain(
    'attacker',
    kind === 'blow' ? skillReasons(battle, attack, weapon) : basisOf(attacker, 'BS'),
  );
  if (!weapon.melee.ownStrength) trace?.explain('strength', profileReasons(attacker, 'S'));
  return attack;
}

/** The wounds that these attacks can be expected to cause. */
export function woundsExpected(
  battle: Battle,
  who: Warrior,
  whom: Warrior,
  swings: readonly Swing[],
): number {
  return sum(swings, ({ weapon }) => {
    const attack = blowOf(battle, who, whom, weapon);
    return attack.hitsEach * chanceToHurt(attack);
  });
}

/** A warrior gains nothing from having floored his opponent himself in this round. */
export function postureTo(attacker: Warrior, victim: Warrior): Posture {
  return victim.turn.downedBy === attacker.id ? 'standing' : victim.posture;
}

/** Some like attacks. */
export interface Volley {
  readonly attack: Attack;
  readonly count: number;
}

/** The facts of some attacks, a volley for each weapon. There is an entry in `weapons` for each attack. */
export function volleysOf(
  battle: Battle,
  who: Warrior,
  whom: Warrior,
  weapons: readonly Weapon[],
  traced = false,
): Volley[] {
  const volleys: Volley[] = [];
  for (let i = 0; i < weapons.length; i++) {
    const weapon = weapons[i]!;
    if (weapons.indexOf(weapon) < i) continue;
    let count = 1;
    for (let j = i + 1; j < weapons.length; j++) if (weapons[j] === weapon) count++;
    volleys.push({ attack: blowOf(battle, who, whom, weapon, traced), count });
  }
  return volleys;
}

/** All of one warrior's attacks on one opponent: an entry in `weapons` for each. `reasons` go with the first roll. */
export function strike(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  whom: Warrior,
  weapons: readonly Weapon[],
  reasons?: readonly Reason[],
): void {
  const volleys = volleysOf(battle, who, whom, weapons, ctx.dice.isWitnessed);
  if (reasons) volleys[0]?.attack.trace?.explain('attacker', reasons);
  ctx.dice.stage(rollVolleys, battle, ctx, who, whom, volleys);
}

export function rollVolleys(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  whom: Warrior,
  volleys: readonly Volley[],
): void {
  const posture = postureTo(who, whom);
  if (posture === 'stunned') ctx.note({ rule: finishingOff, who, whom });
  if (posture !== 'standing') {
    if (
      posture === 'stunned' ||
      volleys.some((volley) => woundsTheFallen(battle, ctx, who, volley))
    )
      inflict(battle, ctx, whom, 'outOfAction', who, 'blow');
    return;
  }
  const hits = ctx.dice.stage(hitAndParry, battle, ctx, whom, volleys);
  let injury: Injury | undefined;
  for (let i = 0; i < volleys.length && whom.place === 'table'; i++) {
    if (hits[i]!.successes === 0) continue;
    injury = worse(injury, ctx.dice.stage(land, battle, ctx, who, volleys[i]!.attack, hits[i]!));
  }
  inflict(battle, ctx, whom, injury, who, 'blow');
}

function rollOneByOne(
  dice: Dice,
  attack: Attack,
  count: number,
  reroll: Rule | undefined,
): Handful {
  if (count === 0) return automaticHits(0);
  const earlier = dice.stage(rollOneByOne, dice, attack, count - 1, reroll);
  return together(earlier, rollToHit(dice, attack, 1, striking, reroll));
}

function hitAndParry(
  battle: Battle,
  ctx: Referee,
  whom: Warrior,
  volleys: readonly Volley[],
): Hits[] {
  // A second parry is against the second highest die, which a handful thrown together does not tell.
  const parriesTwice = rulesOf(whom).parries.length > 0 && parryOf(whom).count > 1;
  const thrusts = volleys.map(({ attack, count }): Thrust => {
    const roll = poolWithReroll(
      ctx,
      rerollOf([attack.attacker!], striking),
      count,
      (dice, reroll) =>
        parriesTwice
          ? ctx.dice.stage(rollOneByOne, ctx.dice, attack, dice, reroll)
          : rollToHit(ctx.dice, attack, dice, striking, reroll),
      attack.rerollMisses,
    );
    return { attack, roll, hits: hitsOf(attack, roll) };
  });
  parry(battle, ctx, whom, thrusts);
  return thrusts.map(({ hits }) => hits);
}

function land(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  attack: Attack,
  unparried: Hits,
): Injury | undefined {
  const hits = landed(ctx, attack, hitsFrom(attack, unparried));
  if (hits.successes === 0) return undefined;
  for (const rule of rulesOf(who).landsBlows) {
    if (rule.landsBlows(attack, hits.successes, who, battle, ctx)) return undefined;
  }
  return wound(battle, ctx, attack, hits);
}

function woundsTheFallen(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  { attack, count }: Volley,
): boolean {
  const whom = attack.victim;
  ctx.note({ rule: strikingTheFallen, who, whom, facts: { weapon: attack.source.id } });
  const hits = landed(ctx, attack, hitsFrom(attack, automaticHits(count)));
  const { ordinary, masterful } = woundsFrom(battle, ctx, attack, hits);
  if (ordinary + masterful === 0) return false;
  befall({ kind: 'wounded', attack, wounds: 1 }, whom, battle, ctx);
  return true;
}
