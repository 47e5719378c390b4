import type { Cause } from '../../engine/event.ts';
import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import { surfaceBelow } from '../../table/footing.ts';
import type { Spot } from '../../table/geometry.ts';
import { brinkNear } from '../../table/heights.ts';
import { roomNear } from '../../table/spots.ts';
import { bar } from './actions.ts';
import { plainAttack, startTrace, withSpecialRules, type Attack, type Injury } from './attack.ts';
import type { Battle, Posture, Referee, Warrior } from './battle.ts';
import { removeEffect } from './effects.ts';
import { passesTest } from './leadership.ts';
import { drop } from './markers.ts';
import { profileReasons } from './reasons.ts';
import { avoidedBy, befall, specialRule } from './special.ts';
import {
  automaticHits,
  hitsOf,
  rollInjury,
  rollPast,
  rollWounds,
  type Hits,
  type Wounds,
} from './stages.ts';
import { clearOfEnemies, moverOf, spotOf } from './warriors.ts';

const losingWounds = defineRule({
  id: 'INJ-1',
  name: 'Wounds',
  explanation:
    'Each unsaved wound takes away a Wound. A warrior with any left fights on unhindered.',
  says: '{who} has {wounds} of {of} Wounds left',
});

const RESULTS: Readonly<Record<Injury, Rule>> = {
  knockedDown: defineRule({
    id: 'INJ-4',
    name: 'Knocked down',
    explanation:
      'He can only crawl 2", and not away from an enemy who has nobody else to fight. He may stand up in his next recovery phase.',
    says: '{who} is knocked down',
  }),
  stunned: defineRule({
    id: 'INJ-5',
    name: 'Stunned',
    explanation: 'He does nothing. In his next recovery phase he comes round, and is knocked down.',
    says: '{who} is stunned',
  }),
  outOfAction: defineRule({
    id: 'INJ-6',
    name: 'Out of action',
    explanation: 'He is taken off the table, and counts towards Rout tests.',
    says: '{who} is out of action',
  }),
};

const unstunned = definePart(RESULTS.stunned, 'averted', '{who} cannot be stunned ({by})');

const falling = defineRule({
  id: 'FALL-1',
  name: 'Falling',
  explanation:
    'A fall is D3 hits with a Strength of its height in inches, with no armour save or critical hit. He moves no farther that turn and cannot hide.',
  ruling: 'The height is rounded down, and Strength stays between 1 and 10.',
  says: '{who} falls {inches}"',
});

const fallHits = definePart(falling, 'hits', 'Hits on {who} from the fall');

export const teetering = defineRule({
  id: 'FALL-3',
  name: 'Floored at a brink',
  explanation:
    'A warrior knocked down or stunned within 1" of an edge passes an Initiative test or falls.',
  ruling: 'A low wall does not save him the test. Behind one as tall as he is, there is no edge.',
  says: '{who} goes down at the brink and tests Initiative',
});

const SEVERITY = { standing: 0, knockedDown: 1, stunned: 2, outOfAction: 3 };
const PRONE_HEIGHT = 0.4;

export function setPosture(warrior: Warrior, posture: Posture): void {
  warrior.posture = posture;
  warrior.height = posture === 'standing' ? warrior.stature : PRONE_HEIGHT;
}

export function worse(a: Injury | undefined, b: Injury | undefined): Injury | undefined {
  return a === undefined || (b !== undefined && SEVERITY[b] > SEVERITY[a]) ? b : a;
}

/** Takes wounds off the victim, and rolls for injury if they run out. The caller inflicts it. */
export function loseWounds(
  battle: Battle,
  ctx: Referee,
  attack: Attack,
  wounds: number,
  masterful = false,
): Injury | undefined {
  if (wounds === 0) return undefined;
  const who = attack.victim;
  const rolls = wounds - Math.max(0, who.wounds - 1);
  who.wounds = Math.max(0, who.wounds - wounds);
  if (rolls <= 0) {
    const reasons = ctx.dice.isWitnessed ? profileReasons(who, 'W') : undefined;
    const facts = { wounds: who.wounds, of: who.profile.W };
    ctx.note({ rule: losingWounds, who, reasons, facts });
  }
  befall({ kind: 'wounded', attack, wounds }, who, battle, ctx);
  return rolls > 0 && who.place === 'table'
    ? rollInjury(ctx.dice, attack, rolls, masterful)
    : undefined;
}

export function causeOf({ kind, source }: Attack): Cause {
  return kind === 'hazard' ? source : kind;
}

/** One wound that needs no roll and that armour cannot stop. */
export function takeWound(battle: Battle, ctx: Referee, attack: Attack): void {
  const { victim, attacker, wards } = attack;
  const injury = loseWounds(battle, ctx, attack, rollPast(ctx.dice, victim, wards, 1));
  inflict(battle, ctx, victim, injury, attacker, causeOf(attack));
}

/** The hits that the victim neither dodges nor has discarded. */
export function landed(ctx: Referee, attack: Attack, hits: Hits): Hits {
  const { victim, dodges } = attack;
  let successes = rollPast(ctx.dice, victim, dodges, hits.successes);
  for (let left = successes; left > 0; left--)
    if (avoidedBy({ kind: 'hit', attack }, victim, ctx)) successes--;
  return { successes, sixes: Math.min(successes, hitsOf(attack, hits).sixes) };
}

/** Rolls hits that have `landed` as far as the wounds that get through. */
export function woundsFrom(battle: Battle, ctx: Referee, attack: Attack, hits: Hits): Wounds {
  const { attacker, kind } = attack;
  const striker = kind === 'blow' ? attacker : undefined;
  const wounds = ctx.dice.stage(
    rollWounds,
    ctx.dice,
    attack,
    hits,
    !striker?.turn.causedCritical,
    ctx,
  );
  if (striker && wounds.critical) striker.turn.causedCritical = true;
  if (attacker) befall({ kind: 'wounds', attack, hits, wounds }, attacker, battle, ctx);
  return wounds;
}

/** Rolls hits that have `landed` through to an injury, if there is one. The caller inflicts it. */
export function wound(
  battle: Battle,
  ctx: Referee,
  attack: Attack,
  hits: Hits,
): Injury | undefined {
  if (hits.successes === 0) return undefined;
  const wounds = woundsFrom(battle, ctx, attack, hits);
  return worse(
    loseWounds(battle, ctx, attack, wounds.ordinary),
    loseWounds(battle, ctx, attack, wounds.masterful, true),
  );
}

/** Resolves automatic hits from start to finish. True if they wound. */
export function takeHits(battle: Battle, ctx: Referee, attack: Attack, count: number): boolean {
  const { victim, attacker } = attack;
  if (victim.place !== 'table') return false;
  const before = victim.wounds;
  if (ctx.dice.isWitnessed) startTrace(attack);
  const hits = landed(ctx, withSpecialRules(battle, attack), automaticHits(count));
  const injury = wound(battle, ctx, attack, hits);
  inflict(battle, ctx, victim, injury, attacker, causeOf(attack));
  return injury !== undefined || victim.wounds < before;
}

type Where = 'in the body' | 'in the mind';

function shrugsOffStun(battle: Battle, ctx: Referee, who: Warrior, where: Where): boolean {
  if (who.posture === 'stunned') return false;
  const rule = avoidedBy({ kind: 'stun', isBodily: where === 'in the body', battle }, who, ctx);
  // A rule that rolls for it has told of that itself.
  if (rule && !rule.says) ctx.note({ rule: unstunned, who, facts: { by: rule.id } });
  return rule !== undefined;
}

export function inflict(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rolled: Injury | undefined,
  by: Warrior | undefined,
  cause: Cause,
  where: Where = 'in the body',
): void {
  if (!rolled || who.place !== 'table') return;
  if (avoidedBy({ kind: 'injury', injury: rolled, battle }, who, ctx)) return;
  const injury =
    rolled === 'stunned' && shrugsOffStun(battle, ctx, who, where) ? 'knockedDown' : rolled;
  suffer(battle, ctx, who, injury, by, cause);
}

/** An injury that nothing has averted. */
export function suffer(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  injury: Injury,
  by: Warrior | undefined,
  cause: Cause,
): void {
  if (by && battle.stage === 'combat' && who.posture === 'standing') who.turn.downedBy = by.id;
  if (injury === 'outOfAction') putOutOfAction(battle, ctx, who, by);
  else if (SEVERITY[injury] > SEVERITY[who.posture]) setPosture(who, injury);
  if (who.posture === 'stunned') who.hidden = false;
  const shown = injury === 'outOfAction' || who.posture !== 'stunned' ? injury : 'stunned';
  const loss = injury === 'outOfAction' ? { cause, count: 1 } : undefined;
  ctx.note({ rule: RESULTS[shown], who, whom: by, loss });
  befall({ kind: 'downed', injury, by }, who, battle, ctx);
  if (by) befall({ kind: 'downs', injury, victim: who }, by, battle, ctx);
  if (injury === 'outOfAction') return;
  const brink = who.z > 0 && brinkNear(moverOf(battle, who), who, 1);
  if (brink && !passesTest(ctx, who, { rule: teetering, on: 'I' }))
    fall(battle, ctx, who, brink, by);
}

function putOutOfAction(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  by: Warrior | undefined,
): void {
  takeOffTable(battle, ctx, warrior, 'outOfAction');
  warrior.fellOnTurn = battle.turn;
  warrior.felledBy = by?.id ?? null;
  if (by && by.owner !== warrior.owner) by.kills++;
}

/** The spells on him and the spells that he cast end with him. */
export function takeOffTable(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  place: Warrior['place'],
): void {
  if (place !== 'escaped') drop(battle, ctx, warrior);
  warrior.place = place;
  warrior.hidden = false;
  warrior.fleeing = false;
  for (const other of battle.warriors) {
    for (const { rule: id, by } of other.effects) {
      if (other !== warrior && by !== warrior.id) continue;
      const rule = specialRule(id);
      removeEffect(battle, other, rule);
      rule.lapses?.(other, battle, ctx);
    }
  }
}

/** He drops from the thin air at `from` to whatever lies below it. */
export function fall(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  from: Spot,
  by?: Warrior,
  jumped = false,
): void {
  const start = spotOf(who);
  const below = surfaceBelow(battle.table, from);
  const landing = roomNear(moverOf(battle, who), below, clearOfEnemies(battle, who));
  const inches = from.z - landing.z;
  Object.assign(who, landing);
  who.hidden = false;
  who.turn.moved = true;
  bar(who, 'fell this turn', 'move', 'hide');
  const strength = Math.min(10, Math.max(1, Math.floor(inches)));
  const ruled = strength !== Math.floor(inches);
  ctx.note({ rule: falling, who, ruled, facts: { inches, path: [start, landing] } });
  if (!jumped && avoidedBy({ kind: 'fall', inches }, who, ctx)) return;
  const attack = plainAttack('hazard', falling, by, who, strength);
  attack.ignoresArmour = true;
  takeHits(battle, ctx, attack, ctx.dice.d3({ rule: fallHits, who }));
}
