import type { Test } from '../../engine/dice.ts';
import type { Modifier, Reason } from '../../engine/event.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { leadershipTest } from '../../warhammer/tests.ts';
import { leaderWithin } from './bases.ts';
import { NONE, type Battle, type Model, type Referee, type Unit } from './battle.ts';
import { modelIs, troopsAre } from './effects.ts';
import { frontRank } from './formation.ts';
import { hooks, is } from './special.ts';
import { bearsBattleStandard, isHidden } from './standards.ts';
import { holderOf, unitsOf } from './units.ts';

export const theGeneral = defineRule({
  id: 'FB-GEN-1',
  name: 'The General',
  explanation:
    'He is the character with the best Leadership. Units within 12" may use it unless he is fleeing.',
});

const COMMAND_RANGE = 12;

/** That of the best of its front rank, or of its troops. */
function ownLeadership(unit: Unit): number {
  let leadership = unit.card.profile.Ld;
  for (const { card } of frontRank(unit)) leadership = Math.max(leadership, card.profile.Ld);
  return leadership;
}

/** What a stubborn unit may test against unmodified: that of its best stubborn model. Else 0. */
export function stubbornLeadership(unit: Unit): number {
  if (!troopsAre(unit, 'stubborn')) return 0;
  const leaders = frontRank(unit).filter((model) => modelIs(unit, model, 'stubborn'));
  return Math.max(unit.card.profile.Ld, ...leaders.map(({ card }) => card.profile.Ld));
}

/** Whether a unit is in range of such a model in the front rank of `holder`. */
function isCommanded(unit: Unit, holder: Unit, test: (model: Model) => boolean): boolean {
  if (holder.place !== 'table' || holder.fleeing) return false;
  return leaderWithin(holder, test, unit.at, COMMAND_RANGE);
}

function withGeneral(battle: Battle, unit: Unit, leadership: number): number {
  const general = battle.units.find(({ side, general }) => general && side === unit.side);
  if (!general || general.card.profile.Ld <= leadership) return leadership;
  const near = isCommanded(unit, holderOf(battle, general), ({ home }) => home === general.id);
  return near ? general.card.profile.Ld : leadership;
}

export function leadershipOf(battle: Battle, unit: Unit): number {
  let leadership = withGeneral(battle, unit, ownLeadership(unit));
  for (const rule of hooks(unit.rules, 'borrowsLeadership'))
    leadership = Math.max(leadership, rule.borrowsLeadership(unit, battle) ?? 0);
  return leadership;
}

/** Whose Leadership a unit tests on. */
export function leadershipReasons(battle: Battle, unit: Unit): Reason[] {
  const leadership = leadershipOf(battle, unit);
  const own = ownLeadership(unit);
  const text = `Leadership ${leadership}`;
  if (leadership === unit.card.profile.Ld) return [{ text }];
  if (leadership === own) {
    const { card } = frontRank(unit).find((model) => model.card.profile.Ld === own)!;
    return [{ text: `${card.name}’s ${text}` }];
  }
  const lender = hooks(unit.rules, 'borrowsLeadership').find(
    (rule) =>
      withGeneral(battle, unit, own) < leadership &&
      rule.borrowsLeadership(unit, battle) === leadership,
  );
  return [{ rule: (lender ?? theGeneral).id, text: lender ? `borrowed ${text}` : text }];
}

/** A Leadership test, as rules may change it. */
export interface Nerve {
  readonly unit: Unit;
  readonly kind: 'panic' | 'fear' | 'stupidity' | 'break' | 'other';
  /** The enemies that force it. */
  readonly causes: readonly Unit[];
  modifiers: readonly Modifier[];
  rerollFailures: Rule | undefined;
  spareDie: Rule | undefined;
  /** Uses up something for a second try, and gives its rule. It is asked only when one is wanted. */
  secondTry: (() => Rule) | undefined;
}

export interface LeadershipTest extends Test {
  readonly kind?: Nerve['kind'];
  readonly causes?: readonly Unit[];
  /** If it is not the unit's usual one. */
  readonly leadership?: number;
}

export function testLeadership(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  given: LeadershipTest,
): boolean {
  const { kind = 'other', causes = NONE, leadership = leadershipOf(battle, unit), ...rest } = given;
  const nerve: Nerve = {
    unit,
    kind,
    causes,
    modifiers: given.modifiers ?? NONE,
    rerollFailures: given.rerollFailures,
    spareDie: undefined,
    secondTry: undefined,
  };
  for (const bearer of battle.units) {
    if (bearer.place !== 'table') continue;
    for (const rule of hooks(bearer.rules, 'swaysTest'))
      if (!isHidden(bearer, rule)) rule.swaysTest(nerve, bearer);
  }
  const { modifiers, rerollFailures, spareDie, secondTry } = nerve;
  const reasons = ctx.dice.isWitnessed ? leadershipReasons(battle, unit) : undefined;
  const test = { who: unit, reasons, ...rest, modifiers, rerollFailures, spareDie };
  if (leadershipTest(ctx.dice, leadership, test)) return true;
  if (rerollFailures || !secondTry) return false;
  const again = { rule: secondTry().id, text: 'a second try' };
  return leadershipTest(ctx.dice, leadership, {
    ...test,
    reasons: [...(test.reasons ?? []), again],
  });
}

export function nearBattleStandard(battle: Battle, unit: Unit): boolean {
  return unitsOf(battle, unit.side).some(
    (bearer) => is(bearer, 'battleStandard') && isCommanded(unit, bearer, bearsBattleStandard),
  );
}

export function hasMusician(unit: Unit): boolean {
  return frontRank(unit).some(({ musician }) => musician);
}

export function isImmune(unit: Unit): boolean {
  return troopsAre(unit, 'immune') || troopsAre(unit, 'unbreakable');
}
