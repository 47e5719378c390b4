import { defineRule, type Rule } from '../../../engine/rule.ts';
import { isIndoors } from '../../../table/footing.ts';
import { direction, isPlaced, offset, type Spot } from '../../../table/geometry.ts';
import { nearestFreeSpot } from '../../../table/spots.ts';
import type { Profile } from '../../../warhammer/profile.ts';
import {
  copyOf,
  setCounter,
  type Battle,
  type Referee,
  type Warrior,
} from '../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../battle/effects.ts';
import { itemOf, type Item } from '../../battle/equipment.ts';
import { waysToWield } from '../../battle/hands.ts';
import { setPosture } from '../../battle/harm.ts';
import { leaveAtHome, sizeOf, type Size } from '../../battle/muster.ts';
import { has, rulesOf, type SpecialRule } from '../../battle/special.ts';
import {
  clearOfEnemies,
  isEngaged,
  moverOf,
  nearest,
  opponentsOf,
  tableFor,
} from '../../battle/warriors.ts';

// A rider and his mount are one model. He owns the item, and has its effect while he is in the saddle.

export interface Mount extends Item {
  readonly beast: Profile;
  readonly size: Size;
  /** The effect. */
  readonly ridden: SpecialRule;
}

export interface Beast extends Mount {
  /** The skill of riding it. */
  readonly ride: SpecialRule;
}

/** A rule that is another, or more, while he is mounted. */
export interface CavalryRule extends SpecialRule {
  readonly whileMounted?: SpecialRule;
}

export const riding = defineRule({
  id: 'riding',
  name: 'Riding',
  explanation:
    'Rider and mount are one Large Target, with its Movement, his other characteristics and 1 better on his armour save. A mount that fights adds its own attacks. It leaps obstacles of up to 2", but enters no building and climbs nothing. Mounting or dismounting takes half his move, and he cannot run or charge in that turn.',
  ruling:
    'He starts in the saddle, on a 40 mm base. As in the rulebook, his mount follows him about while he is on foot, and cannot be attacked.',
  outcomes: { mounts: '{who} mounts', dismounts: '{who} dismounts' },
});

export const noPlaceToRide = defineRule({
  id: 'riding.limits',
  name: 'Where mounts may go',
  explanation:
    'No mount or wagon goes underground. Among the ruins of the city a warband may ride only two, besides those of its hired swords.',
  ruling: 'It may own more. The first two on its roster are ridden, and wagons do not count.',
  says: '{who} must leave his mount behind',
});

export function isMount(item: Rule): item is Mount {
  return 'ridden' in item;
}

export function isBeast(item: Rule): item is Beast {
  return 'ride' in item;
}

/** The dearest, if he has several. */
export function mountAmong(items: readonly Item[]): Mount | undefined {
  return items.filter(isMount).sort((a, b) => b.cost - a.cost)[0];
}

export function mountOf({ equipment }: Warrior): Mount | undefined {
  return mountAmong(equipment.map(itemOf));
}

export function isRiding(who: Warrior, mount: Mount): boolean {
  return hasEffect(who, mount.ridden);
}

/** Whether he must test to control it. */
export function isNovice(who: Warrior, mount: Mount): boolean {
  return isBeast(mount) && !who.rules.includes(mount.ride.id) && !has(who, 'riding:docile');
}

function cavalryEffectsOf(who: Warrior): SpecialRule[] {
  return rulesOf(who).all.flatMap((rule: CavalryRule) => rule.whileMounted ?? []);
}

export function resize(who: Warrior, { radius, stature }: Size): void {
  who.radius = radius;
  who.stature = stature;
  setPosture(who, who.posture);
}

const LANCE_PUT_BY = 'lance';

function needsAMount(id: string | undefined): boolean {
  return id !== undefined && itemOf(id).melee?.needs === 'warMounted';
}

/** He takes up his lance, if he has one that he can use, or puts it by. */
function ready(who: Warrior, lance: boolean): void {
  const ways = waysToWield(who);
  const isKept = ways.some((way) => way.join() === who.hands.join());
  if (isKept && needsAMount(who.hands[0]) === lance) return;
  who.hands = ways.find(([main]) => needsAMount(main) === lance) ?? (isKept ? who.hands : ways[0]!);
}

/** As a turn ends, a lance is put by if the fight goes on, and taken up again once it is over. */
export function mindLance(battle: Battle, who: Warrior): void {
  const fightsOn = who.turn.fought && isEngaged(battle, who);
  if (fightsOn ? !needsAMount(who.hands[0]) : !who.counters[LANCE_PUT_BY]) return;
  ready(who, !fightsOn);
  setCounter(who, LANCE_PUT_BY, Number(fightsOn));
}

export function mountUp(battle: Battle, who: Warrior, mount: Mount): void {
  for (const effect of [mount.ridden, ...cavalryEffectsOf(who)]) addEffect(battle, who, effect);
  resize(who, mount.size);
  ready(who, true);
}

/** In a fight he comes down against his nearest opponent. */
export function getDown(battle: Battle, who: Warrior, mount: Mount): void {
  const size = sizeOf(who.card);
  const foe = who.place === 'table' && isPlaced(who) && nearest(who, opponentsOf(battle, who));
  if (foe) Object.assign(who, offset(who, direction(who, foe), who.radius - size.radius));
  for (const effect of [mount.ridden, ...cavalryEffectsOf(who)]) removeEffect(battle, who, effect);
  resize(who, size);
  ready(who, false);
}

/** He has no more use of it in this battle. */
export function partWith(battle: Battle, who: Warrior, mount: Mount): void {
  if (isRiding(who, mount)) getDown(battle, who, mount);
  leaveAtHome(battle, who, isMount);
}

/** One who is part of his wagon stays behind with it. */
export function leaveMount(battle: Battle, ctx: Referee, who: Warrior, why: Rule): void {
  const mount = mountOf(who);
  if (!mount) return;
  ctx.note({ rule: why, who });
  if (has(who, 'riding:bonded')) battle.warriors = battle.warriors.filter((each) => each !== who);
  else partWith(battle, who, mount);
}

/** For a scenario that is played underground: call it before anyone deploys. */
export function leaveMounts(battle: Battle, ctx: Referee, why: Rule = noPlaceToRide): void {
  for (const who of battle.warriors) leaveMount(battle, ctx, who, why);
}

/** Where the larger base would stand, if there is room for it about him. */
export function roomToMount(battle: Battle, who: Warrior, mount: Mount): Spot | undefined {
  if (isIndoors(battle.table, who)) return undefined;
  const rider = copyOf(who);
  mountUp(battle, rider, mount);
  const { radius, stature: height } = rider;
  const mover = { ...moverOf(battle, who), table: tableFor(battle, rider), radius, height };
  return nearestFreeSpot(mover, who, { within: radius, accept: clearOfEnemies(battle, rider) });
}
