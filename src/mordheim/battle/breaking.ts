import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { EPSILON } from '../../table/geometry.ts';
import { costOfLegs, type Leg, type Waypoint } from '../../table/legs.ts';
import { bar, inchesText, whyNot } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { blowOf } from './blows.ts';
import { fleeFrom } from './fleeing.ts';
import { mainWeaponOf } from './hands.ts';
import { inflict, landed, wound } from './harm.ts';
import { passesLeadership } from './leadership.ts';
import { legsFor, running, runOf, touchesAnEnemy } from './movement.ts';
import { isUndaunted } from './psychology.ts';
import { MEASURED } from './space.ts';
import { has } from './special.ts';
import { automaticHits } from './stages.ts';
import { travel } from './travel.ts';
import {
  friendsOf,
  isStanding,
  isSteady,
  opponentsOf,
  spotOf,
  warriorsOf,
  within,
} from './warriors.ts';

const partingBlow = defineRule({
  id: 'CC-18',
  name: 'Breaking from combat',
  explanation: 'A warrior who breaks takes an automatic hit from each opponent, and then flees.',
  ruling: 'If those hits floor him, he stays where he is.',
  says: '{who} strikes {whom} in the back',
});

export const allAlone = defineRule({
  id: 'ALONE-1',
  name: 'All alone',
  explanation:
    'A warrior fighting two or more enemies, with no steady friend within 6", tests Leadership at the end of his own combat phase, or breaks.',
  ruling: 'He tests only if he is standing, and only standing enemies count.',
  says: '{who} is all alone and tests Leadership',
});

export const escaping = defineRule({
  id: 'CC-20',
  name: 'Escaping from combat',
  explanation:
    'An optional rule. When charges are declared, an engaged warrior may test Leadership: pass, and he runs clear; fail, and he takes one hit and flees.',
  says: '{who} tests Leadership to escape',
});

const FRIEND_WITHIN = 6;

/** One automatic hit on a warrior who has turned his back. */
export function strikeFree(battle: Battle, ctx: Referee, who: Warrior, whom: Warrior): void {
  ctx.note({ rule: partingBlow, who, whom });
  const attack = blowOf(battle, who, whom, mainWeaponOf(who), ctx.dice.isWitnessed);
  inflict(
    battle,
    ctx,
    whom,
    wound(battle, ctx, attack, landed(ctx, attack, automaticHits(1))),
    who,
    'blow',
  );
}

/** A free hit from each of `strikers`, then flight from all his opponents. */
export function breakFromCombat(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  strikers: readonly Warrior[],
): void {
  const threats = opponentsOf(battle, warrior).map(spotOf);
  for (const who of strikers) {
    if (warrior.place === 'table' && !whyNot(battle, who, 'attack'))
      strikeFree(battle, ctx, who, warrior);
  }
  if (isStanding(warrior)) fleeFrom(battle, ctx, warrior, threats);
}

export function testAllAlone(battle: Battle, ctx: Referee): void {
  for (const warrior of warriorsOf(battle, battle.side)) {
    if (!warrior.turn.fought || !isSteady(warrior)) continue;
    const opponents = opponentsOf(battle, warrior).filter(isStanding);
    if (
      opponents.length < 2 ||
      has(warrior, 'neverAlone') ||
      isUndaunted(battle, warrior, MEASURED, allAlone)
    )
      continue;
    if (
      friendsOf(battle, warrior).some(
        (friend) => isSteady(friend) && within(FRIEND_WITHIN, warrior, friend),
      )
    )
      continue;
    if (!passesLeadership(battle, ctx, warrior, allAlone))
      breakFromCombat(battle, ctx, warrior, opponents);
  }
}

export function whyNotEscape(battle: Battle, warrior: Warrior): string | undefined {
  if (battle.options['escape'] !== 'on') return 'that optional rule is off';
  if (has(warrior, 'immuneToPsychology')) return 'never leaves a fight';
  const held = whyNot(battle, warrior, 'move');
  return held === 'in combat' ? undefined : (held ?? 'not held in combat');
}

export function planEscape(
  battle: Battle,
  warrior: Warrior,
  path: readonly Waypoint[],
): Leg[] | Refusal {
  const reason = whyNotEscape(battle, warrior);
  if (reason) return new Refusal(`${warrior.card.name} cannot escape: ${reason}.`);
  const legs =
    touchesAnEnemy(battle, warrior, path.at(-1) ?? warrior) ?? legsFor(battle, warrior, path);
  if (legs instanceof Refusal) return legs;
  if (legs[0]?.means === 'climb') return new Refusal('Nobody climbs while running from a fight.');
  return costOfLegs(legs) <= runOf(warrior) + EPSILON
    ? legs
    : new Refusal(`An escape is at most ${inchesText(runOf(warrior))}.`);
}

export function tryToEscape(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  legs: readonly Leg[],
): void {
  bar(warrior, 'tried to escape', 'move', 'shoot', 'hide');
  if (passesLeadership(battle, ctx, warrior, escaping)) travel(battle, ctx, warrior, legs, running);
  else
    breakFromCombat(
      battle,
      ctx,
      warrior,
      opponentsOf(battle, warrior).filter(isStanding).slice(0, 1),
    );
}
