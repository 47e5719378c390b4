import type { Rule } from '../../../engine/rule.ts';
import { gapBetween } from '../../../table/contact.ts';
import { isIndoors } from '../../../table/footing.ts';
import { EPSILON } from '../../../table/geometry.ts';
import { ALREADY_MOVED, bar, whyNot } from '../../battle/actions.ts';
import type { Battle, Referee, Stage, Warrior } from '../../battle/battle.ts';
import type { Feat } from '../../battle/feats.ts';
import { reveal } from '../../battle/hiding.ts';
import { resumeWalk } from '../../battle/movement.ts';
import { objectiveOf } from '../../battle/objective.ts';
import type { Report } from '../../battle/reports.ts';
import { has } from '../../battle/special.ts';
import { enemiesOf, isEngaged, isSteady, nearest } from '../../battle/warriors.ts';
import { getDown, isNovice, isRiding, mountUp, riding, roomToMount, type Mount } from './saddle.ts';

export const BALKED = 'his mount will not budge';

/** Bots get down this near to what they cannot ride at, and mount again well beyond that. */
const GOES_ON_FOOT = 9;
const RIDES_AGAIN = 14;

/** How far he is from what he would rather face on foot. */
function inchesToFootwork(battle: Battle, who: Warrior, mount: Mount): number {
  const enemy = nearest(who, enemiesOf(battle, who));
  const goal = objectiveOf(battle, who)?.goal ?? enemy;
  const isUnfit = isNovice(who, mount) || has(who, 'riding:balks');
  return Math.min(
    goal && mount.ridden.footing && isIndoors(battle.table, goal)
      ? gapBetween(who, goal)
      : Infinity,
    enemy && isUnfit ? gapBetween(who, enemy) : Infinity,
  );
}

function isWorthMounting(battle: Battle, who: Warrior, mount: Mount): boolean {
  const goal = objectiveOf(battle, who)?.goal ?? nearest(who, enemiesOf(battle, who));
  if (!goal || gapBetween(who, goal) <= GOES_ON_FOOT) return false;
  return inchesToFootwork(battle, who, mount) > RIDES_AGAIN;
}

function shareMoved({ turn, profile }: Warrior): number {
  return turn.stoodUp || turn.ran ? Infinity : turn.spent / Math.max(1, profile.M);
}

/** He may have walked already, but has done nothing else with his move. */
function isFree(battle: Battle, who: Warrior): boolean {
  return (
    [undefined, ALREADY_MOVED, BALKED].includes(whyNot(battle, who, 'move')) &&
    !isEngaged(battle, who)
  );
}

/** What is left is the same share of his new Movement. */
function changeGait(who: Warrior, cost: number, change: () => void): void {
  const share = Math.min(1, shareMoved(who) + cost);
  change();
  who.turn.spent = share * who.profile.M;
  who.turn.moved = true;
  resumeWalk(who);
}

function dismount(battle: Battle, ctx: Referee, who: Warrior, mount: Mount, rule: Rule): void {
  const isAtSpeed = shareMoved(who) > 0.5 + EPSILON;
  changeGait(who, 0.5, () => getDown(battle, who, mount));
  bar(who, 'dismounted this turn', 'run', 'charge');
  if (isAtSpeed) bar(who, 'dismounted at speed', 'shoot');
  ctx.note({ rule, who, outcome: 'dismounts' });
}

/** Nobody changes back in the same turn. */
function hasChanged({ turn }: Warrior): boolean {
  return turn.moved && turn.barred.charge?.endsWith('mounted this turn') === true;
}

export function mountingFeats(mount: Mount, stage: Stage, who: Warrior, battle: Battle): Feat[] {
  const isRidden = isRiding(who, mount);
  const vaults = !isRidden && has(who, 'riding:vaults');
  if (stage !== 'moves' && !(vaults && stage === 'charges')) return [];
  const most = isRidden && has(who, 'riding:leaps') ? 1 : 0.5;
  if (!isFree(battle, who) || shareMoved(who) > most + EPSILON || hasChanged(who)) return [];
  if (isRidden) {
    const worth = inchesToFootwork(battle, who, mount) < GOES_ON_FOOT ? 0.3 : -0.3;
    const perform = (ctx: Referee): void => dismount(battle, ctx, who, mount, riding);
    return [{ id: 'dismount', rule: riding, label: 'Dismount', worth, perform }];
  }
  const spot = roomToMount(battle, who, mount);
  if (!spot) return [];
  const perform = (ctx: Referee): void => {
    changeGait(who, vaults ? 0 : 0.5, () => mountUp(battle, who, mount));
    Object.assign(who, spot);
    if (!vaults) bar(who, 'mounted this turn', 'run', 'charge');
    ctx.note({ rule: riding, who, outcome: 'mounts' });
    reveal(ctx, who);
  };
  const worth = isWorthMounting(battle, who, mount) ? 0.3 : -0.3;
  return [{ id: 'mount', rule: riding, label: 'Mount', worth, perform }];
}

/** At a real table the players see to the half move, and to there being room. */
export function mountingReports(mount: Mount, who: Warrior, battle: Battle): Report[] {
  if (!isSteady(who)) return [];
  const [outcome, label, change] = isRiding(who, mount)
    ? (['dismounts', 'Dismounts', getDown] as const)
    : (['mounts', 'Mounts', mountUp] as const);
  const perform = (ctx: Referee): void => {
    change(battle, who, mount);
    ctx.note({ rule: riding, who, outcome });
  };
  return [{ id: outcome, label, hint: 'half his move', group: riding.name, perform }];
}
