import { sum } from '../../../engine/collections.ts';
import { Refusal } from '../../../engine/decision.ts';
import { findNext } from '../../../mordheim/battle/actions.ts';
import {
  bystanderOf,
  missileWeaponsOf,
  planShot,
  shotsOf,
  type Shot,
} from '../../../mordheim/battle/aiming.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { blastsAt } from '../../../mordheim/battle/blast.ts';
import { attemptsOf, chanceToCast, orderOf, type Attempt } from '../../../mordheim/battle/magic.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { chanceToHurt } from '../../../mordheim/battle/stages.ts';
import { warriorsOf } from '../../../mordheim/battle/warriors.ts';
import { featOf } from './feats.ts';
import { bestBy, prize } from './judgement.ts';

function worthOfShot(battle: Battle, shot: Shot): number {
  const { shooter, target, weapon, attack, inRange, twice } = shot;
  if (!inRange) return 0;
  const worthOf = (victim: Warrior): number =>
    victim.side === shooter.side ? -1.5 : prize(victim) * (victim.posture === 'standing' ? 1 : 0.5);
  if (weapon.missile.sweeps)
    return sum(blastsAt(battle, shooter, target, weapon.missile)[0]!.victims, worthOf) / 2;
  const bystander = bystanderOf(shot);
  const stray = bystander ? worthOf(bystander) / 12 : 0;
  return (
    (chanceToHurt(attack) * worthOf(target) + stray) * (twice && !shooter.turn.secondShot ? 2 : 1)
  );
}

function worthOfAttempt(attempt: Attempt): number {
  return chanceToCast(attempt.spell, attempt.caster) * attempt.spell.worth(attempt);
}

function bestShot(battle: Battle, shooter: Warrior): Shot | undefined {
  const worth = (shot: Shot): number => worthOfShot(battle, shot);
  const single = bestBy(shotsOf(battle, shooter), worth, 0);
  if (!single?.weapon.missile.whyNotTwice || single.twice) return single;
  const pair = planShot(battle, shooter, single.target, single.weapon, true);
  return pair instanceof Refusal || worth(pair) <= worth(single) ? single : pair;
}

function shotOf(battle: Battle, warrior: Warrior): Order | undefined {
  const who = warrior.id;
  const shot = missileWeaponsOf(warrior).length > 0 ? bestShot(battle, warrior) : undefined;
  if (warrior.spells.length > 0) {
    const toBeat = shot ? worthOfShot(battle, shot) : 0;
    const attempt = bestBy(attemptsOf(battle, warrior), worthOfAttempt, toBeat);
    if (attempt) return orderOf(attempt);
  }
  return (
    shot && {
      type: 'shoot',
      who,
      target: shot.target.id,
      weapon: shot.weapon.id,
      twice: shot.twice,
    }
  );
}

export function nextShot(battle: Battle, side: number): Order | undefined {
  return findNext(
    warriorsOf(battle, side),
    'shooting',
    (warrior) => featOf(battle, warrior, 'shooting') ?? shotOf(battle, warrior),
  );
}
