import { sum } from '../../engine/collections.ts';
import type { Reason } from '../../engine/event.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Point } from '../../table/geometry.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { flee } from './fleeing.ts';
import { within, type Face } from './footprint.ts';
import { isImmune, testLeadership, type LeadershipTest } from './leadership.ts';
import { PHASES } from './phases.ts';
import { breakOff, carryOn } from './pursuit.ts';
import type { Impact } from './rushing.ts';
import { traitOf, is } from './special.ts';
import { bar, friendsWithin, isEngaged, nearestEnemy } from './units.ts';
import { OUTFLANKING_STRENGTH, strengthOf, unitsOf } from './units.ts';

function panicRule(id: string, cause: string, explanation: string): Rule {
  return defineRule({
    id,
    name: 'Panic',
    explanation: `${explanation} A unit tests at most once a phase, and flees if it fails.`,
    says: `{who|takes|take} a Panic test for ${cause}`,
    outcomes: { passed: 'steady', failed: 'panic sets in' },
  });
}

const friendsFleeing = panicRule(
  'FB-PANIC-1',
  'fleeing friends',
  'Tested at the start of the turn if fleeing friends within 4" outnumber the unit.',
);
export const friendsBeaten = panicRule(
  'FB-PANIC-2',
  'beaten friends',
  'Tested when friends within 6" break or are destroyed in a fight, but not for the death of a model with under 5 Wounds that began the phase alone.',
);
const outflanked = panicRule(
  'FB-PANIC-3',
  'a charge from the side',
  'Tested by a unit in a fight when Unit Strength 5 or more charges its flank or rear.',
);
export const friendsRunDown = panicRule(
  'FB-PANIC-4',
  'friends run down',
  'Tested when chargers catch fleeing friends within 4".',
);
const heavyLosses = panicRule(
  'FB-PANIC-5',
  'heavy losses',
  'Tested when shooting or magic kills a quarter of the unit in one phase.',
);
const friendsShotDown = panicRule(
  'FB-PANIC-6',
  'friends wiped out',
  'Tested when shooting or magic wipes out friends within 4".',
);

const fearToCharge = defineRule({
  id: 'FB-FEAR-1',
  name: 'Fear',
  explanation:
    'To charge what it fears, a unit must pass a Leadership test or do nothing this turn.',
  says: '{who|takes|take} a Fear test to charge {whom}',
  outcomes: { passed: 'the charge goes ahead', failed: 'rooted to the spot' },
});

const fearOfCharge = defineRule({
  id: 'FB-FEAR-2',
  name: 'Fear',
  explanation:
    'Charged by what it fears, a unit tests. If it fails, it flees when outnumbered, and otherwise hits only on 6s for a round.',
  says: '{who|takes|take} a Fear test as {whom|charges|charge}',
  outcomes: { passed: 'steady', failed: 'afraid' },
});

const terror = defineRule({
  id: 'FB-TERROR-1',
  name: 'Terror',
  explanation:
    'Once a game, a unit that charges a terrifying enemy, is charged by one or starts its turn within 6" of one must test or flee. Those that cause fear themselves only fear it.',
  says: '{who|takes|take} a Terror test for {whom}',
  outcomes: { passed: 'steady', failed: 'terrified' },
});

const CLOSE = 4;
export const NEAR = 6;
const GREAT_BEAST = 5;

function takesTests(unit: Unit): boolean {
  return unit.place === 'table' && !unit.fleeing && !isImmune(unit);
}

/** Flees from a point, out of a fight if need be. */
function takeFlight(battle: Battle, ctx: Referee, unit: Unit, from: Point): void {
  if (!isEngaged(unit)) return flee(battle, ctx, unit, from);
  testImpacts(
    battle,
    ctx,
    breakOff(battle, ctx, [unit], ({ won }) => won, []),
  );
}

type Panic = Pick<LeadershipTest, 'ruled' | 'causes'>;

/** False only if the unit tests and fails. */
export function keepsNerve(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  rule: Rule,
  more?: Panic,
): boolean {
  const phase = PHASES[battle.stage];
  if (!takesTests(unit) || unit.turn.panicked === phase) return true;
  unit.turn.panicked = phase;
  return testLeadership(battle, ctx, unit, { rule, kind: 'panic', ...more });
}

export function testPanic(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  rule: Rule,
  from: Point,
  more?: Panic,
): void {
  if (!keepsNerve(battle, ctx, unit, rule, more)) takeFlight(battle, ctx, unit, from);
}

/** For a unit that was already in a fight when this charger or pursuer came at it. */
export function testOutflanked(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  charger: Unit,
  face: Face,
): void {
  if (face !== 'front' && strengthOf(charger) >= OUTFLANKING_STRENGTH)
    testPanic(battle, ctx, unit, outflanked, charger.at, { causes: [charger] });
}

/** The tests of units that have been run into. One that flees may be run down, as by any charger. */
export function testImpacts(
  battle: Battle,
  ctx: Referee,
  impacts: readonly (Impact | undefined)[],
): void {
  for (const impact of impacts) {
    if (!impact || impact.unit.place !== 'table' || impact.enemy.turn.outcome === 'broke') continue;
    const { unit, enemy, face } = impact;
    if (impact.fighting) testOutflanked(battle, ctx, enemy, unit, face);
    if (impact.pursuing) faceCharge(battle, ctx, enemy, unit);
    if (enemy.fleeing) testImpacts(battle, ctx, [carryOn(battle, ctx, impact)]);
  }
}

function unsettles(cause: Unit, unit: Unit): boolean {
  if (is(cause, 'insignificant')) return false;
  if (is(unit, 'ignoresSmallPanic') && cause.card.unitStrength <= 2) return false;
  const alone = (cause.turn.standing || cause.size) === 1;
  const minor = alone && cause.card.profile.W < GREAT_BEAST;
  return cause.place !== 'destroyed' || !(minor || is(cause, 'leashed'));
}

/** The friends that must test for what has become of `cause`. */
export function shakenBy(battle: Battle, cause: Unit, inches = CLOSE): Unit[] {
  return friendsWithin(battle, cause, inches).filter((unit) => unsettles(cause, unit));
}

export function spreadPanic(battle: Battle, ctx: Referee, cause: Unit, rule: Rule): void {
  for (const unit of shakenBy(battle, cause)) testPanic(battle, ctx, unit, rule, cause.at);
}

export function testHeavyLosses(battle: Battle, ctx: Referee, unit: Unit, before: number): void {
  if (4 * (before - unit.models.length) < before) return;
  testPanic(battle, ctx, unit, heavyLosses, (nearestEnemy(battle, unit) ?? unit).at);
}

/** As a phase begins. */
export function countHeads(battle: Battle): void {
  for (const unit of battle.units) {
    unit.turn.standing = unit.place === 'table' ? unit.models.length : 0;
  }
}

/** At the end of the Magic or the Shooting phase. */
export function panicAtLosses(battle: Battle, ctx: Referee): void {
  for (const unit of battle.units) {
    const { standing } = unit.turn;
    if (unit.side === battle.side || standing <= unit.models.length) continue;
    if (unit.place === 'destroyed') spreadPanic(battle, ctx, unit, friendsShotDown);
    else testHeavyLosses(battle, ctx, unit, standing);
  }
}

function isFearsomeTo(unit: Unit, enemy: Unit): boolean {
  if (is(unit, 'terror')) return false;
  return is(enemy, 'terror') || (is(enemy, 'fear') && !is(unit, 'fear'));
}

export function fears(unit: Unit, enemy: Unit): boolean {
  return !isImmune(unit) && isFearsomeTo(unit, enemy);
}

/** For the log: the rule that spares a unit its test against these enemies, if one does. */
export function fearlessness(unit: Unit, enemies: readonly Unit[]): Reason[] {
  if (!isImmune(unit) || !enemies.some((enemy) => isFearsomeTo(unit, enemy))) return [];
  const { id } = (traitOf(unit.rules, 'unbreakable') ?? traitOf(unit.rules, 'immune'))!;
  return [{ rule: id, text: 'no Fear test' }];
}

function dreads(unit: Unit, enemy: Unit): boolean {
  return is(enemy, 'terror') && fears(unit, enemy) && !is(unit, 'fear') && !unit.terrorTested;
}

function facing(rule: Rule, enemy: Unit): LeadershipTest {
  return { rule, kind: 'fear', whom: enemy, causes: [enemy] };
}

function testTerror(battle: Battle, ctx: Referee, unit: Unit, enemy: Unit): void {
  unit.terrorTested = true;
  if (!testLeadership(battle, ctx, unit, facing(terror, enemy)))
    takeFlight(battle, ctx, unit, enemy.at);
}

export function testAtStartOfTurn(battle: Battle, ctx: Referee): void {
  const units = unitsOf(battle, battle.side);
  const runaways = units.filter(({ fleeing }) => fleeing);
  const horrors = unitsOf(battle, 1 - battle.side).filter((enemy) => is(enemy, 'terror'));
  if (runaways.length + horrors.length === 0) return;
  for (const unit of units.filter(takesTests)) {
    const near = runaways.filter((f) => within(f.at, unit.at, CLOSE) && unsettles(f, unit));
    if (sum(near, strengthOf) > strengthOf(unit))
      testPanic(battle, ctx, unit, friendsFleeing, near[0]!.at);
    const horror = horrors.find(
      (enemy) => enemy.place === 'table' && dreads(unit, enemy) && within(enemy.at, unit.at, NEAR),
    );
    if (horror && takesTests(unit)) testTerror(battle, ctx, unit, horror);
  }
}

export function daresToCharge(battle: Battle, ctx: Referee, unit: Unit, target: Unit): boolean {
  if (!fears(unit, target)) return true;
  if (dreads(unit, target)) {
    testTerror(battle, ctx, unit, target);
    return unit.place === 'table' && !unit.fleeing;
  }
  if (testLeadership(battle, ctx, unit, facing(fearToCharge, target))) return true;
  bar(unit, fearToCharge, 'noMove', 'noShooting');
  return false;
}

/** The tests of a unit that a charge is about to reach. */
export function faceCharge(battle: Battle, ctx: Referee, unit: Unit, charger: Unit): void {
  if (!takesTests(unit) || !fears(unit, charger)) return;
  if (dreads(unit, charger)) return testTerror(battle, ctx, unit, charger);
  if (testLeadership(battle, ctx, unit, facing(fearOfCharge, charger))) return;
  if (strengthOf(unit) < strengthOf(charger)) takeFlight(battle, ctx, unit, charger.at);
  else unit.hindered ??= fearOfCharge.id;
}
