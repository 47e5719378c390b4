import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import { chanceWithReroll } from '../../engine/dice.ts';
import { sumOf, type Modifier } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Meter } from '../../table/scene.ts';
import { chanceOf2D6AtMost, leadershipTest } from '../../warhammer/tests.ts';
import { setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { beat } from './ending.ts';
import { isSteeled, steelOf } from './leadership.ts';
import { rerollOf, withReroll } from './rerolls.ts';
import { rulesOf, valueOf } from './special.ts';
import { warriorsOf } from './warriors.ts';

export const routing = defineRule({
  id: 'ROUT-1',
  name: 'Rout test',
  explanation:
    'With a quarter of its warriors out of action or fled, a warband tests at the start of each of its turns, on its leader’s Leadership. If he is stunned or gone, the best of the rest takes it. Failure loses the battle.',
  ruling:
    'With nobody fit to take it, the test fails. Creatures summoned for the battle do not count.',
  says: '{side} takes a Rout test on the Leadership of {who}',
  outcomes: { passed: 'they fight on', failed: 'they rout' },
});

const routingVoluntarily = defineRule({
  id: 'ROUT-5',
  name: 'Voluntary rout',
  explanation:
    'A warband that has had to take a Rout test may choose to leave at the start of its turn.',
});

/** The share of a warband whose loss begins its Rout tests. */
export const ROUT_SHARE = 1 / 4;

export function membersOf(battle: Battle, side: number): Warrior[] {
  return battle.warriors.filter((warrior) => warrior.owner === side && !warrior.summoned);
}

export function isCasualty({ place }: Warrior): boolean {
  return place === 'outOfAction' || place === 'fled' || place === 'lost';
}

export function hasRouts(battle: Battle): boolean {
  return !rulesOf(battle).noRouts;
}

export function lossesOf(members: readonly Warrior[]): number {
  return sum(members, lossOf);
}

export function lossOf(warrior: Warrior): number {
  return isCasualty(warrior) ? (valueOf(warrior, 'routWeight') ?? 1) : 0;
}

function bestOf(candidates: readonly Warrior[]): Warrior | undefined {
  const fit = candidates.filter(
    ({ posture, card, side, owner }) =>
      posture !== 'stunned' && card.rank !== 'hiredSword' && side === owner,
  );
  return (
    fit.find(({ card }) => card.rank === 'leader') ??
    fit.sort((a, b) => b.profile.Ld - a.profile.Ld)[0]
  );
}

function testerOf(battle: Battle, side: number): Warrior | undefined {
  return (
    bestOf(warriorsOf(battle, side)) ??
    bestOf(rulesOf(battle).routStandIns.flatMap((rule) => rule.routStandIns(side, battle)))
  );
}

/** The test is to roll low, so each bonus is a minus on the dice. Like bonuses do not add up. */
function modifiersOf(battle: Battle, side: number): Modifier[] {
  const bonuses = new Map<string, Modifier>();
  for (const warrior of warriorsOf(battle, side)) {
    for (const rule of rulesOf(warrior).routBonus) {
      const { name, value } = rule.routBonus(warrior);
      bonuses.set(rule.id, { name, value: -value });
    }
  }
  return [...bonuses.values()];
}

export function percentToPass(battle: Battle, side: number): number {
  const tester = testerOf(battle, side);
  if (!tester) return 0;
  if (steelOf(tester)) return 100;
  const once = chanceOf2D6AtMost(tester.profile.Ld - sumOf(modifiersOf(battle, side)));
  return Math.round(
    100 * chanceWithReroll(once, rerollOf(warriorsOf(battle, side), routing)?.rule),
  );
}

export function routMeter(battle: Battle, side: number): Meter {
  const members = membersOf(battle, side);
  const value = lossesOf(members);
  const quarter = ROUT_SHARE * members.length;
  const threshold = Math.ceil(quarter);
  const note =
    value < quarter
      ? `${Math.ceil(quarter - value)} more before Rout tests`
      : `Rout test each turn: ${percentToPass(battle, side)}% to pass`;
  return { label: 'Casualties', value, of: members.length, threshold, note };
}

export function testForRout(battle: Battle, ctx: Referee): void {
  const { side } = battle;
  const members = membersOf(battle, side);
  const mustTest = lossesOf(members) >= ROUT_SHARE * members.length;
  const tested = `${routing.id}/${side}`;
  if (!mustTest && !battle.counters[tested]) return;
  setCounter(battle, tested, 1);

  const who = testerOf(battle, side);
  if (mustTest && !who)
    return beat(battle, ctx, side, routing, 'has nobody left to hold it together, and routs');
  const { id } = choose(
    ctx,
    { side, rule: routingVoluntarily, prompt: 'Your warband has taken heavy losses.' },
    [
      {
        id: 'stand',
        label: mustTest ? `Take the Rout test (${percentToPass(battle, side)}%)` : 'Fight on',
      },
      { id: 'rout', label: 'Rout and lose', resigns: true },
    ],
  );
  if (id === 'rout') return beat(battle, ctx, side, routingVoluntarily, 'chooses to rout');
  if (!mustTest || !who || isSteeled(ctx, who)) return;
  const test = { rule: routing, who, modifiers: modifiersOf(battle, side) };
  const holds = withReroll(ctx, rerollOf(warriorsOf(battle, side), routing), (rerollFailures) =>
    leadershipTest(ctx.dice, who.profile.Ld, { ...test, rerollFailures }),
  );
  if (!holds) beat(battle, ctx, side, routing, 'fails its Rout test');
}

/** A warband with nobody left would fail its next test, so the others need not play the turn out. */
export function routTheWipedOut(battle: Battle, ctx: Referee): void {
  for (let side = 0; side < battle.sides.length && !battle.result; side++) {
    if (battle.sides[side]!.beaten) continue;
    if (battle.warriors.some((warrior) => warrior.owner === side && !isCasualty(warrior))) continue;
    beat(battle, ctx, side, routing, 'is wiped out');
  }
}
