import { choose } from '../../engine/context.ts';
import type { Pool } from '../../engine/dice.ts';
import { defineRule } from '../../engine/rule.ts';
import { bar } from './actions.ts';
import { bystanderOf, shotAt, traced, type Shot } from './aiming.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { blastsAt, sidesOf } from './blast.ts';
import { inflict, landed, wound } from './harm.ts';
import { reveal } from './hiding.ts';
import { discharge, loadsOf } from './reloading.ts';
import { poolWithReroll, rerollOf } from './rerolls.ts';
import { avoidedBy, befall, rulesOf } from './special.ts';
import { automaticHits, hitsFrom, rollToHit } from './stages.ts';
import { opponentsOf } from './warriors.ts';

export const picking = defineRule({
  id: 'SHOOT-4',
  name: 'Picking a target',
  explanation:
    'A warrior shoots the closest enemy he can see, unless a farther one is easier to hit or Large. He may ignore those who are down or fleeing. From over 2" up he picks freely, once his own building is clear. Nobody shoots at a warrior whose base touches an enemy’s, even if one of them is down.',
});

export const shooting = defineRule({
  id: 'SHOOT-8',
  name: 'To hit with a missile',
  explanation:
    'A shot needs 7 less the shooter’s Ballistic Skill, with -1 each for cover, for over half range and for having moved, and +1 for a Large target. One that needs 7 or more cannot hit.',
  says: '{who} shoots at {whom} ({weapon})',
});

export const outOfRange = defineRule({
  id: 'SHOOT-7',
  name: 'Out of range',
  explanation: 'A target that turns out to be beyond the weapon’s range is missed.',
  says: '{who} shoots at {whom}[[ ({weapon})]], but {inches}" is out of range',
});

const hittingCover = defineRule({
  id: 'SHOOT-10',
  name: 'Hitting the cover',
  explanation:
    'A shot that is -1 for cover and misses by exactly 1 hits the cover, which may be another warrior.',
  ruling: 'If scenery and a warrior both give cover, the scenery is hit.',
  says: 'The shot hits {whom}, who was in the way',
});

const caughtInTheBlast = defineRule({
  id: 'SHOOT-8.sweep',
  name: 'Hit with no roll',
  explanation: 'Some weapons hit everyone in their path, friend or foe.',
  ruling: 'Such a weapon may be aimed at an enemy who is in combat.',
  says: '{who} hits {whom} ({weapon})',
});

const intoACombat = defineRule({
  id: 'MULTI-7',
  name: 'Shooting into others’ combat',
  explanation:
    'In a game for three or more, a warrior may shoot into a combat between other warbands that has none of his own in it. The hit falls on one of the fighters at random.',
  ruling: 'Creatures are not a warband, so nobody shoots into a fight with them alone.',
  says: 'The shot finds {whom} in the press',
});

/** The victim, unless he gets out of the way. */
function land(
  battle: Battle,
  ctx: Referee,
  shot: Shot,
  victim: Warrior,
  hits: Pool,
): Warrior | undefined {
  const { shooter, target, weapon } = shot;
  const { attack } =
    victim === target
      ? shot
      : shotAt(battle, shooter, victim, weapon, false, shot.sight, ctx.dice.isWitnessed);
  // The gun is empty by now, so its barrels are those of the shot as it was aimed.
  const taken = landed(ctx, attack, hitsFrom(shot.attack, hits));
  inflict(battle, ctx, victim, wound(battle, ctx, attack, taken), shooter, 'shot');
  if (taken.successes === 0) return undefined;
  befall({ kind: 'shot' }, victim, battle, ctx);
  return victim;
}

/** Everything that loosing a shot costs the shooter. */
export function loose(battle: Battle, ctx: Referee, shot: Shot): void {
  const { shooter: who, target, weapon } = shot;
  const { reload, stealthy, shots } = weapon.missile;
  bar(who, 'shot this turn', 'cast');
  who.turn.shotWith = weapon.id;
  if (shot.twice) who.turn.secondShot = weapon.id;
  if (reload) discharge(battle, who, weapon);
  const isEmpty = reload !== undefined && loadsOf(battle, who, weapon).length === 0;
  if (++who.turn.shots >= (shot.twice ? 2 : (shots?.(who, battle) ?? 1)) || isEmpty)
    bar(who, 'already shot', 'shoot');
  if (who.hidden && !stealthy?.(target, ctx)) reveal(ctx, who);
}

function rollShot(
  battle: Battle,
  ctx: Referee,
  { shooter: who, target: whom, weapon, attack, inRange, inches }: Shot,
): Pool {
  if (!inRange) {
    ctx.note({ rule: outOfRange, who, whom, facts: { inches, weapon: attack.source.id } });
    return automaticHits(0);
  }
  const { mishap } = weapon.missile;
  const roll = poolWithReroll(
    ctx,
    rerollOf([who], shooting),
    1,
    (count, reroll) => rollToHit(ctx.dice, attack, count, shooting, reroll, mishap !== undefined),
    attack.rerollMisses,
  );
  return mishap && roll.ones ? automaticHits(Number(mishap(attack, who, battle, ctx))) : roll;
}

/** His player is asked only where one line is not plainly the best. */
function sweep(battle: Battle, ctx: Referee, shot: Shot, width: number): void {
  const { shooter: who, target, weapon } = shot;
  const nameOf = ({ card, side }: Warrior): string =>
    side === who.side ? `${card.name} (a friend)` : card.name;
  const lines = blastsAt(battle, who, target, weapon.missile).map((blast, i) => {
    const { end, victims, worth } = blast;
    const routes = sidesOf(who, blast, width).map((path) => ({ by: 'friend', path }));
    const label = victims.map(nameOf).join(', ');
    return { id: `line-${i + 1}`, label, shows: { at: end, areas: [], routes }, worth, victims };
  });
  const prompt = `Whom does the blast of ${who.card.name} catch?`;
  const isIntoCombat = opponentsOf(battle, target).length > 0;
  for (const whom of choose(ctx, { side: who.side, rule: weapon, prompt }, lines).victims) {
    if (whom.place !== 'table') continue;
    const ruled = isIntoCombat && whom === target;
    ctx.note({ rule: caughtInTheBlast, who, whom, ruled, facts: { weapon: weapon.id } });
    land(battle, ctx, shot, whom, automaticHits(1));
  }
}

export function shoot(battle: Battle, ctx: Referee, aimed: Shot): void {
  if (avoidedBy({ kind: 'shot', shot: aimed, battle }, aimed.target, ctx)) return;
  const shot = traced(battle, ctx.dice, aimed);
  const { shooter: who, target, weapon } = shot;
  if (avoidedBy({ kind: 'aim', shot, battle }, target, ctx))
    return bar(who, 'could not bring himself to shoot', 'shoot');
  loose(battle, ctx, shot);
  if (weapon.missile.sweeps) return sweep(battle, ctx, shot, weapon.missile.sweeps);
  const bystander = bystanderOf(shot);
  const hits = rollShot(battle, ctx, shot);
  let victim: Warrior | undefined;
  if (hits.successes > 0) {
    const press = weapon.missile.precise ? [target] : [target, ...opponentsOf(battle, target)];
    const whom = ctx.dice.draw(press, 1, { rule: intoACombat, who })[0]!;
    if (press.length > 1) ctx.note({ rule: intoACombat, who, whom });
    victim = land(battle, ctx, shot, whom, hits);
  } else if (bystander && hits.nearMisses > 0) {
    ctx.note({ rule: hittingCover, who, whom: bystander });
    victim = land(battle, ctx, shot, bystander, automaticHits(1));
  }
  for (const rule of rulesOf(who).fired) rule.fired(shot, victim, hits, battle, ctx);
}
