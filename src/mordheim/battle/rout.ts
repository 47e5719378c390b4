import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import { chanceWithReroll } from '../../engine/dice.ts';
import { sumOf, type Modifier } from '../../engine/event.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import type { Meter } from '../../table/scene.ts';
import { chanceOf2D6AtMost, leadershipTest } from '../../warhammer/tests.ts';
import { setCounter, type Battle, type Referee, type Stage, type Warrior } from './battle.ts';
import { beat } from './ending.ts';
import { isSteeled } from './leadership.ts';
import { basisOf } from './reasons.ts';
import { rerollOf, withReroll } from './rerolls.ts';
import { MEASURED, spaceOf } from './space.ts';
import { befall, defineSpecialRule, has, rulesOf, traitOf, valueOf } from './special.ts';
import { isSpared, modifiersOf, steelOf } from './tests.ts';
import { warriorsOf } from './warriors.ts';

export const routing = defineRule({
  id: 'ROUT-1',
  name: 'Rout test',
  explanation:
    'With a quarter of its warriors out of action, a warband tests at the start of each of its turns, on its leader’s Leadership. If he is stunned or out of action, the best of the rest takes it, but no hired sword. Failure loses the battle.',
  ruling:
    'With nobody fit to take it, the test fails. Those who have fled count as out of action, and those in reserve as present. Creatures summoned for the battle do not count.',
  says: '{side|takes|take} a Rout test on the Leadership of {who}',
  outcomes: { passed: 'they fight on', failed: 'they rout' },
});

const leaderless = definePart(
  routing,
  'nobody',
  '{side|has|have} nobody fit to take the Rout test',
);

const routingVoluntarily = defineRule({
  id: 'ROUT-5',
  name: 'Voluntary rout',
  explanation:
    'A warband that must take a Rout test, or has had to, may choose to leave at the start of its turn.',
});

/** For a scenario to put in force. */
export const noRoutTests = defineSpecialRule({
  id: 'ROUT-5.only',
  name: 'No Rout tests',
  explanation:
    'Nobody takes Rout tests. A warband that has lost a quarter of its warriors may still rout by choice, at the start of its turn.',
  ruling: 'A warband with nobody left has routed.',
  noRouts: true,
});

/** The share of a warband whose loss begins its Rout tests. */
export const ROUT_SHARE = 1 / 4;

export function membersOf(battle: Battle, side: number): Warrior[] {
  return battle.warriors.filter((warrior) => warrior.owner === side && !warrior.summoned);
}

export function isCasualty({ place }: Warrior): boolean {
  return place === 'outOfAction' || place === 'fled' || place === 'lost';
}

/** Those who count for Rout tests. A mob is one warrior, who is lost with the last of it. */
function countedOf(battle: Battle, side: number): Warrior[] {
  const members = membersOf(battle, side);
  const mob = members.filter((member) => has(member, 'mob'));
  if (mob.length < 2) return members;
  const last = mob.find((member) => !isCasualty(member)) ?? mob[0];
  return members.filter((member) => member === last || !mob.includes(member));
}

export function hasRouts(battle: Battle): boolean {
  return !rulesOf(battle).noRouts;
}

/** Whether a warband can rout at all, if only by choice. */
export function mayRout(battle: Battle): boolean {
  return hasRouts(battle) || battle.rules.includes(noRoutTests.id);
}

export function lossesOf(members: readonly Warrior[]): number {
  return sum(members, lossOf);
}

export function lossOf(warrior: Warrior): number {
  return isCasualty(warrior) ? (valueOf(warrior, 'routWeight') ?? 1) : 0;
}

/** In whole warriors, so that it takes twice as many of those who count as half. */
function thresholdOf(members: readonly Warrior[]): number {
  return Math.ceil(ROUT_SHARE * members.length);
}

function isLeader({ card }: Warrior): boolean {
  return card.rank === 'leader';
}

function testerOf(battle: Battle, side: number): Warrior | undefined {
  const fit = battle.warriors.filter(
    (warrior) =>
      warrior.owner === side &&
      warrior.side === side &&
      !isCasualty(warrior) &&
      warrior.posture !== 'stunned' &&
      warrior.card.rank !== 'hiredSword' &&
      !has(warrior, 'neverTestsForRout'),
  );
  return (
    fit.find(isLeader) ??
    fit.filter(({ place }) => place !== 'escaped').sort((a, b) => b.profile.Ld - a.profile.Ld)[0]
  );
}

/** The test is to roll low, so each bonus is a minus on the dice. Like bonuses do not add up. */
function routModifiers(battle: Battle, tester: Warrior): Modifier[] {
  const bonuses = new Map<string, Modifier>();
  for (const who of new Set([tester, ...warriorsOf(battle, tester.side)])) {
    for (const { rule, value } of modifiersOf(routing, who, who === tester ? 'Ld' : undefined))
      bonuses.set(rule.id, { name: rule.name, value: -value });
  }
  return [...bonuses.values()];
}

export function percentToPass(battle: Battle, side: number): number {
  const tester = testerOf(battle, side);
  if (!tester) return 0;
  if (isSpared(battle, tester, routing, MEASURED)) return 100;
  if (isLeader(tester) && steelOf(battle, tester, routing, MEASURED)) return 100;
  const once = chanceOf2D6AtMost(
    tester.profile.Ld - sumOf(routModifiers(battle, tester)),
    traitOf(tester, 'coldBlooded'),
  );
  return Math.round(
    100 * chanceWithReroll(once, rerollOf(warriorsOf(battle, side), routing)?.rule),
  );
}

export function routMeter(battle: Battle, side: number): Meter {
  const members = countedOf(battle, side);
  const value = lossesOf(members);
  const threshold = thresholdOf(members);
  const note =
    value < threshold
      ? `${Math.ceil(threshold - value)} more before Rout tests`
      : `Rout test each turn: ${percentToPass(battle, side)}% to pass`;
  return { label: 'Casualties', value, of: members.length, threshold, note };
}

function testedBy(side: number): string {
  return `${routing.id}/${side}`;
}

function isPastThreshold(battle: Battle, side: number): boolean {
  const members = countedOf(battle, side);
  return lossesOf(members) >= thresholdOf(members);
}

function hasHeavyLosses(battle: Battle, side: number): boolean {
  return isPastThreshold(battle, side) || battle.counters[testedBy(side)] !== undefined;
}

function fightsToTheEnd(battle: Battle, side: number): boolean {
  return warriorsOf(battle, side).some((warrior) => has(warrior, 'neverConcedes'));
}

const TOO_LATE_TO_ROUT: readonly Stage[] = ['setUp', 'shooting', 'combat'];

/** At the start of his own turn, which lasts until he gives an order. */
export function mayRoutByChoice(battle: Battle, side: number): boolean {
  const isStart = battle.side === side && !battle.begun && !TOO_LATE_TO_ROUT.includes(battle.stage);
  return (
    isStart && mayRout(battle) && hasHeavyLosses(battle, side) && !fightsToTheEnd(battle, side)
  );
}

export function routByChoice(battle: Battle, ctx: Referee, side: number): void {
  beat(battle, ctx, side, routingVoluntarily, 'chooses to rout', 'choose to rout');
}

export function testForRout(battle: Battle, ctx: Referee): void {
  const { side } = battle;
  if (!hasHeavyLosses(battle, side)) return;
  const mustTest = isPastThreshold(battle, side);
  setCounter(battle, testedBy(side), 1);

  if (mustTest && !testerOf(battle, side)) return takeRoutTest(battle, ctx, side);
  const { id } = choose(
    ctx,
    { side, rule: routingVoluntarily, prompt: 'Your warband has taken heavy losses.' },
    [
      {
        id: 'stand',
        label: mustTest ? `Take the Rout test (${percentToPass(battle, side)}%)` : 'Fight on',
      },
      ...(fightsToTheEnd(battle, side)
        ? []
        : [{ id: 'rout', label: 'Rout and lose', resigns: true }]),
    ],
  );
  if (id === 'rout') return routByChoice(battle, ctx, side);
  if (mustTest) takeRoutTest(battle, ctx, side);
}

export function takeRoutTest(battle: Battle, ctx: Referee, side: number): void {
  const who = testerOf(battle, side);
  if (!who) {
    const bars = warriorsOf(battle, side).flatMap(
      (each) => traitOf(each, 'neverTestsForRout') ?? [],
    );
    const reasons = [...new Set(bars)].map(({ id }) => ({ rule: id, text: 'cannot take it' }));
    ctx.note({ rule: leaderless, side, ruled: true, ...(bars.length > 0 && { reasons }) });
    return beat(
      battle,
      ctx,
      side,
      routing,
      'has nobody left to hold it together, and routs',
      'have nobody left to hold them together, and rout',
    );
  }
  if (isSpared(battle, who, routing, spaceOf(ctx))) return;
  if (isLeader(who) && isSteeled(battle, ctx, who, routing)) return;
  for (const each of warriorsOf(battle, side)) befall({ kind: 'wavers' }, each, battle, ctx);
  const reasons = ctx.dice.isWitnessed ? basisOf(who, 'Ld') : undefined;
  const spareDie = traitOf(who, 'coldBlooded');
  const test = { rule: routing, who, modifiers: routModifiers(battle, who), reasons, spareDie };
  const holds = withReroll(ctx, rerollOf(warriorsOf(battle, side), routing), (rerollFailures) =>
    leadershipTest(ctx.dice, who.profile.Ld, { ...test, rerollFailures }),
  );
  if (!holds) beat(battle, ctx, side, routing, 'fails its Rout test', 'fail their Rout test');
}

/** A warband with nobody left would fail its next test, so the others need not play the turn out. */
export function routTheWipedOut(battle: Battle, ctx: Referee): void {
  for (let side = 0; side < battle.sides.length && !battle.result; side++) {
    if (battle.sides[side]!.beaten) continue;
    if (battle.warriors.some((warrior) => warrior.owner === side && !isCasualty(warrior))) continue;
    beat(battle, ctx, side, routing, 'is wiped out', 'are wiped out');
  }
}
