import type { Test } from '../../engine/dice.ts';
import { leadershipTest } from '../../warhammer/tests.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { within } from './footprint.ts';
import { frontRank } from './formation.ts';
import { hooks, is } from './special.ts';
import { holderOf, unitsOf } from './units.ts';

const COMMAND_RANGE = 12;

/** That of the best of its front rank, or of its troops. */
export function ownLeadership(unit: Unit): number {
  let leadership = unit.card.profile.Ld;
  for (const { card } of frontRank(unit)) leadership = Math.max(leadership, card.profile.Ld);
  return leadership;
}

function generalsLeadership(battle: Battle, unit: Unit): number {
  const general = battle.units.find(({ side, general }) => general && side === unit.side);
  if (!general) return 0;
  const holder = holderOf(battle, general);
  if (holder.place !== 'table' || holder.fleeing) return 0;
  if (!within(holder.at, unit.at, COMMAND_RANGE)) return 0;
  return frontRank(holder).some(({ home }) => home === general.id) ? general.card.profile.Ld : 0;
}

export function leadershipOf(battle: Battle, unit: Unit): number {
  let leadership = Math.max(ownLeadership(unit), generalsLeadership(battle, unit));
  for (const rule of hooks(unit.rules, 'borrowsLeadership'))
    leadership = Math.max(leadership, rule.borrowsLeadership(unit, battle) ?? 0);
  return leadership;
}

export function testLeadership(battle: Battle, ctx: Referee, unit: Unit, test: Test): boolean {
  return leadershipTest(ctx.dice, leadershipOf(battle, unit), { who: unit, ...test });
}

export function nearBattleStandard(battle: Battle, unit: Unit): boolean {
  return unitsOf(battle, unit.side).some(
    (bearer) =>
      is(bearer, 'battleStandard') && !bearer.fleeing && within(bearer.at, unit.at, COMMAND_RANGE),
  );
}

export function hasMusician(unit: Unit): boolean {
  return frontRank(unit).some(({ musician }) => musician);
}

export function isImmune(unit: Unit): boolean {
  return is(unit, 'immune') || is(unit, 'unbreakable');
}
