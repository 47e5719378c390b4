import { defineRule } from '../../engine/rule.ts';
import { bar } from './actions.ts';
import { shotAt, type Shot } from './aiming.ts';
import { setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { inflict, landed, wound } from './harm.ts';
import { reveal } from './hiding.ts';
import type { Pool } from '../../engine/dice.ts';
import { rerollOf, withReroll } from './rerolls.ts';
import { rulesOf } from './special.ts';
import { automaticHits, rollToHit } from './stages.ts';
import { opponentsOf } from './warriors.ts';

export const picking = defineRule({
  id: 'SHOOT-4',
  name: 'Picking a target',
  explanation:
    'A warrior shoots the closest enemy he can see, unless a farther one is easier to hit or Large. He may ignore those who are down or fleeing. From over 2" up he picks freely, once his own building is clear. Nobody shoots into a combat.',
  ruling: 'Warriors count as in combat for as long as their bases touch, even if one is down.',
});

export const shooting = defineRule({
  id: 'SHOOT-8',
  name: 'To hit with a missile',
  explanation:
    'A shot needs 7 less the shooter’s Ballistic Skill, with -1 each for cover, for over half range and for having moved, and +1 for a Large target.',
  ruling: 'A shot that needs 7 or more cannot hit.',
  says: '{who} shoots at {whom} ({weapon})',
});

const outOfRange = defineRule({
  id: 'SHOOT-7',
  name: 'Out of range',
  explanation: 'A target that turns out to be beyond the weapon’s range is missed.',
  says: '{who} shoots at {whom}, but {inches}" is out of range',
});

const hittingCover = defineRule({
  id: 'SHOOT-10',
  name: 'Hitting the cover',
  explanation:
    'A shot at a target in cover that misses by exactly 1 hits the cover, which may be another warrior.',
  ruling: 'If scenery and a warrior both give cover, the scenery is hit.',
  says: 'The shot hits {whom}, who was in the way',
});

const caughtInTheBlast = defineRule({
  id: 'SHOOT-8.sweep',
  name: 'Hit with no roll',
  explanation: 'Some weapons hit everyone in their path, friend or foe.',
  says: '{who} hits {whom} ({weapon})',
});

const intoACombat = defineRule({
  id: 'MULTI-7',
  name: 'Shooting into others’ combat',
  explanation:
    'A warrior may shoot into a combat that has none of his own warband in it. The hit falls on one of the fighters at random.',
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
    victim === target ? shot : shotAt(battle, shooter, victim, weapon, false, shot.sight);
  const taken = landed(ctx, attack, hits);
  inflict(battle, ctx, victim, wound(battle, ctx, attack, taken), shooter, 'shot');
  return taken.successes > 0 ? victim : undefined;
}

/** Everything that loosing a shot costs the shooter. */
export function loose(battle: Battle, ctx: Referee, shot: Shot): void {
  const { shooter: who, target, weapon } = shot;
  const { reload, stealthy, shots } = weapon.missile;
  bar(who, 'shot this turn', 'cast');
  who.turn.shotWith = weapon.id;
  if (shot.twice) who.turn.secondShot = weapon.id;
  if (++who.turn.shots >= (shot.twice ? 2 : (shots?.(who, battle) ?? 1)))
    bar(who, 'already shot', 'shoot');
  if (reload) setCounter(who, weapon.id, battle.round);
  if (who.hidden && !stealthy?.(target, ctx)) reveal(ctx, who);
}

function rollShot(
  ctx: Referee,
  { shooter: who, target: whom, attack, inRange, inches }: Shot,
): Pool {
  if (!inRange) {
    ctx.note({ rule: outOfRange, who, whom, facts: { inches } });
    return automaticHits(0);
  }
  let hits = automaticHits(0);
  withReroll(
    ctx,
    rerollOf([who], shooting),
    (reroll) => {
      hits = rollToHit(
        ctx.dice,
        reroll ? { ...attack, rerollMisses: reroll } : attack,
        1,
        shooting,
      );
      return hits.successes > 0;
    },
    attack.rerollMisses,
  );
  return hits;
}

export function shoot(battle: Battle, ctx: Referee, shot: Shot): void {
  const { shooter: who, target, weapon, sight } = shot;
  const { sweeps } = weapon.missile;
  loose(battle, ctx, shot);
  if (sweeps) {
    for (const whom of sweeps(who, target, battle)) {
      ctx.note({ rule: caughtInTheBlast, who, whom, facts: { weapon: weapon.id } });
      land(battle, ctx, shot, whom, automaticHits(1));
    }
    return;
  }
  const hits = rollShot(ctx, shot);
  let victim: Warrior | undefined;
  if (hits.successes > 0) {
    const press = [target, ...opponentsOf(battle, target)];
    const whom = ctx.dice.draw(press, 1, { rule: intoACombat, who })[0]!;
    if (press.length > 1) ctx.note({ rule: intoACombat, who, whom });
    victim = land(battle, ctx, shot, whom, hits);
  } else if (hits.nearMisses > 0 && sight.bystander && !sight.scenery) {
    ctx.note({ rule: hittingCover, who, whom: sight.bystander });
    victim = land(battle, ctx, shot, sight.bystander, automaticHits(1));
  }
  for (const rule of rulesOf(who).fired) rule.fired(shot, victim, hits, battle, ctx);
}
