import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { gapsAlong, whyNotStand } from '../../table/footing.ts';
import { EPSILON, type Spot } from '../../table/geometry.ts';
import { costOfLegs, legsOf, type Leg, type Waypoint } from '../../table/legs.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { ALREADY_MOVED, bar, HOLDING, inchesText, refusalOf, whyNot } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { fall } from './harm.ts';
import { hide, reveal, staysConcealed, whyNotHideAt } from './hiding.ts';
import { rulesOf } from './special.ts';
import { atHisPace, midAirOf, strays, travel, whyNotTake } from './travel.ts';
import {
  isEnemy,
  isStanding,
  isSteady,
  levelGapBetween,
  moverOf,
  opponentsAt,
  warriorsOf,
  within,
} from './warriors.ts';

export const walking = defineRule({
  id: 'MOVE-2',
  name: 'Moving',
  explanation:
    'A warrior moves up to his Movement along any path, using ladders and leaping walls under 1" freely. Difficult ground costs double, and very difficult ground four times.',
  ruling: 'Every base is in the way, a friend’s too.',
  says: '{who} moves {inches}"',
});

export const running = defineRule({
  id: 'MOVE-4',
  name: 'Running',
  explanation:
    'A run is up to twice Movement. It is not allowed with an enemy within 8", seen or not, unless he is down, fleeing or hidden. A runner cannot shoot or hide that turn.',
  says: '{who} runs {inches}"',
});

const LEAST_STEP = 0.25;
const CRAWL = 2;
const RUN_RATE = 2;
export const TOO_CLOSE_TO_RUN = 8;
export const ENEMY_TOO_CLOSE = `an enemy is within ${TOO_CLOSE_TO_RUN}"`;

export function walkOf(warrior: Warrior): number {
  if (!isStanding(warrior))
    return Math.max(0, Math.min(CRAWL, warrior.profile.M) - warrior.turn.spent);
  const rate = warrior.turn.stoodUp ? 0.5 : 1;
  return Math.max(0, warrior.profile.M * rate - warrior.turn.spent);
}

/** How far he runs or charges. */
export function runOf(warrior: Warrior): number {
  return Math.max(
    0,
    (rulesOf(warrior).runRate ?? RUN_RATE) * warrior.profile.M - warrior.turn.spent,
  );
}

/** The farthest that he may go without charging. */
export function allowanceOf(battle: Battle, warrior: Warrior): number {
  return whyNotRun(battle, warrior) ? walkOf(warrior) : runOf(warrior);
}

function enemyTooClose(battle: Battle, warrior: Warrior): string | undefined {
  const tooClose = battle.warriors.some(
    (other) =>
      isEnemy(warrior, other) &&
      isSteady(other) &&
      !other.hidden &&
      levelGapBetween(warrior, other) <= TOO_CLOSE_TO_RUN + EPSILON &&
      within(TOO_CLOSE_TO_RUN, warrior, other),
  );
  return tooClose ? ENEMY_TOO_CLOSE : undefined;
}

/** Who may run is settled once the charges are in, whatever moves after that. */
export function settleWhoMayRun(battle: Battle): void {
  for (const warrior of warriorsOf(battle, battle.side)) {
    const reason = enemyTooClose(battle, warrior);
    if (reason) bar(warrior, reason, 'run');
  }
}

export function whyNotRun(battle: Battle, warrior: Warrior): string | undefined {
  const settled = battle.stage === 'moves';
  return whyNot(battle, warrior, 'run') ?? (settled ? undefined : enemyTooClose(battle, warrior));
}

/** Measures a path, and checks what every kind of move must keep to. */
export function legsFor(
  battle: Battle,
  warrior: Warrior,
  path: readonly Waypoint[],
): Leg[] | Refusal {
  const mover = moverOf(battle, warrior);
  const legs = legsOf(mover, warrior, path);
  if (typeof legs === 'string') return new Refusal(legs);
  for (let i = 0; i < legs.length; i++) {
    const reason = whyNotTake(warrior, legs[i]!, i === 0);
    if (reason) return new Refusal(reason);
  }
  const reason = path.length > 0 && whyNotStand(mover, path.at(-1)!);
  return reason ? new Refusal(reason) : atHisPace(warrior, legs);
}

export function touchesAnEnemy(
  battle: Battle,
  warrior: Warrior,
  end: Spot | undefined,
): Refusal | undefined {
  const touched = end && opponentsAt(battle, warrior, end)[0];
  return touched && new Refusal(`Only a charge may end in contact with ${touched.card.name}.`);
}

export interface Move {
  readonly warrior: Warrior;
  readonly legs: readonly Leg[];
  readonly cost: number;
  readonly runs: boolean;
  readonly hides: boolean;
  /** The gap in which his movement runs out. */
  readonly fallsShortIn: Leg | undefined;
}

/** Whether `allowance`, which is used up on `leg`, takes him into a gap but not across it. */
function runsOutInMidAir(battle: Battle, legs: Leg[], leg: Leg, allowance: number): boolean {
  if (leg.means !== 'leap') return false;
  const share = (allowance - costOfLegs(legs.slice(0, legs.indexOf(leg)))) / leg.cost;
  return gapsAlong(battle.table, leg.from, leg.to).some(
    ({ from, to }) => from < share && share < to,
  );
}

export function planMove(
  battle: Battle,
  warrior: Warrior,
  path: readonly Waypoint[],
  hides = false,
): Move | Refusal {
  const legs = refusalOf(battle, warrior, 'move') ?? legsFor(battle, warrior, path);
  if (legs instanceof Refusal) return legs;
  const touching = touchesAnEnemy(battle, warrior, path.at(-1));
  if (touching) return touching;

  const cost = costOfLegs(legs);
  const far = cost > walkOf(warrior) + EPSILON;
  const noRun = far && (legs[0]?.means === 'climb' ? 'climbing' : whyNotRun(battle, warrior));
  const allowance = far && !noRun ? runOf(warrior) : walkOf(warrior);
  let spent = 0;
  const lastLeg = legs.find((leg) => (spent += leg.cost) > allowance + EPSILON);
  const { name } = warrior.card;
  if (lastLeg && (mayMeasure(battle) || !runsOutInMidAir(battle, legs, lastLeg, allowance))) {
    const limit = `That is ${inchesText(cost)}, and ${name} has ${inchesText(allowance)}`;
    return new Refusal(noRun ? `${limit} and cannot run: ${noRun}.` : `${limit}.`);
  }

  const runs = far && !noRun;
  if (hides) {
    const reason = runs
      ? 'running'
      : (warrior.turn.barred.hide ?? whyNotHideAt(battle, warrior, path.at(-1) ?? warrior));
    if (reason) return new Refusal(`${name} cannot hide: ${reason}.`);
  }
  return { warrior, legs, cost, runs, hides, fallsShortIn: lastLeg };
}

/** Lets a warrior who has only walked use what is left of his Movement. */
export function resumeWalk(warrior: Warrior): void {
  const { turn } = warrior;
  if (turn.barred.move !== ALREADY_MOVED || turn.ran || walkOf(warrior) < LEAST_STEP) return;
  turn.barred = { ...turn.barred, move: null };
  bar(warrior, 'already walking', 'run');
}

export function makeMove(battle: Battle, ctx: Referee, move: Move): void {
  const { warrior, legs, runs, fallsShortIn } = move;
  if (legs.length > 0 && strays(battle, ctx, warrior)) return;
  if (warrior.hidden && (runs || !staysConcealed(battle, warrior, legs))) reveal(ctx, warrior);
  if (runs) bar(warrior, 'ran this turn', 'shoot', 'hide');
  bar(warrior, legs.length > 0 ? ALREADY_MOVED : HOLDING, 'move');
  warrior.turn.ran = runs;
  warrior.turn.spent += move.cost;
  const taken = fallsShortIn ? legs.slice(0, legs.indexOf(fallsShortIn)) : legs;
  if (!travel(battle, ctx, warrior, taken, runs ? running : walking)) return;
  if (fallsShortIn) fall(battle, ctx, warrior, midAirOf(battle, fallsShortIn));
  else if (move.hides && !warrior.hidden) hide(ctx, warrior);
}
