import type { DiceTable } from '../../../engine/dice.ts';
import type { Badge } from '../../../engine/look.ts';
import { defineRule, type Rule } from '../../../engine/rule.ts';
import type { Leg } from '../../../table/legs.ts';
import { Line } from '../../../table/line.ts';
import { slogsOn } from '../../../table/stride.ts';
import { toWound } from '../../../warhammer/charts.ts';
import type { Profile } from '../../../warhammer/profile.ts';
import { plainAttack, type Attack } from '../../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { refresh } from '../../battle/effects.ts';
import { defineItem, type Item } from '../../battle/equipment.ts';
import { inflict, suffer } from '../../battle/harm.ts';
import { sizeOf } from '../../battle/muster.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { rollInjury } from '../../battle/stages.ts';
import { useUp } from '../belongings.ts';
import { special } from '../define.ts';
import { large } from '../natures.ts';
import { conveyance } from './define.ts';
import { underWheel } from './ground.ts';
import { getDown, noPlaceToRide, type Mount } from './saddle.ts';

// What wagons and chariots share: one model with its driver, whose other parts can be hit.

export type Part = 'team' | 'driver' | 'chassis' | 'wheel';

export interface Build {
  readonly move: number;
  /** In millimetres. */
  readonly base: number;
  /** Each of its two beasts. */
  readonly beast: Profile;
  readonly chassis: Pick<Profile, 'T' | 'W'>;
  readonly locations: DiceTable<Part>;
}

const TEAM = 2;
const WHEEL_TOUGHNESS = 6;
const LOST_TO_A_WHEEL = 2;

export const hitLocation = defineRule({
  id: 'vehicle.location',
  name: 'Hitting a wagon or a chariot',
  explanation:
    'A D6 says which part is hit, and it is rolled to wound against that part. Each of its two beasts that is lost takes away half its speed. When the chassis has no Wounds left it is wrecked, and its driver rolls for injury.',
  ruling:
    'A wounded beast dies on 5-6, and is otherwise lame for a turn. Damage tells as the turn ends. Its driver leaves one that can no longer move.',
  says: 'Where the hit on {who} lands ({vehicle})',
  outcomes: { team: 'a beast', driver: 'the driver', chassis: 'the chassis', wheel: 'a wheel' },
});

function part(id: string, says: string | undefined, outcomes: Rule['outcomes']): Rule {
  return defineRule({ ...hitLocation, id: `vehicle.${id}`, says, outcomes });
}

const damaging = part('damage', 'Strength {strength} against Toughness {toughness}', {
  passed: 'damaged',
  failed: 'no harm done',
});
const woundedBeast = part('beast', 'A beast of {who} is wounded', {
  passed: 'it is killed',
  failed: 'it is lamed',
});
const brokenWheel = part('wheel', 'A wheel is struck from under {who}', {
  passed: 'it flies off',
  failed: 'it wobbles on, 2" slower',
});
const stopping = part('stops', undefined, {
  wrecked: '{who} is left in a wreck',
  halted: '{who} can drive no farther',
});

/** The counters of what has befallen it. */
type Harm = 'chassis' | 'dead' | 'lame' | 'wheels' | 'halted' | 'startled' | 'wrecked';

export function harmOf({ counters }: Warrior, harm: Harm): number {
  return counters[`vehicle.${harm}`] ?? 0;
}

export function setHarm(who: Warrior, harm: Harm, value = harmOf(who, harm) + 1): void {
  setCounter(who, `vehicle.${harm}`, value);
}

export function isWrecked(who: Warrior): boolean {
  return harmOf(who, 'wrecked') > 0;
}

export function beastsLeft(who: Warrior): number {
  return Math.max(0, TEAM - harmOf(who, 'dead'));
}

function speedOf(who: Warrior, { move }: Build): number {
  const pulling = harmOf(who, 'halted') ? 0 : Math.max(0, beastsLeft(who) - harmOf(who, 'lame'));
  return Math.max(0, Math.floor((move * pulling) / TEAM) - LOST_TO_A_WHEEL * harmOf(who, 'wheels'));
}

export function hitPart(
  ctx: Referee,
  who: Warrior,
  build: Build,
  struck: Exclude<Part, 'driver'>,
  strength: number,
): void {
  const { dice } = ctx;
  const toughness = { team: build.beast.T, chassis: build.chassis.T, wheel: WHEEL_TOUGHNESS }[
    struck
  ];
  const needed = toWound(strength, toughness);
  if (struck === 'team') setHarm(who, 'startled', 1);
  if (!needed || !dice.atLeast(needed, { rule: damaging, who, facts: { strength, toughness } }))
    return;
  if (struck === 'chassis') setHarm(who, 'chassis');
  else if (struck === 'team')
    setHarm(who, dice.atLeast(5, { rule: woundedBeast, who }) ? 'dead' : 'lame');
  else {
    const needs = harmOf(who, 'wheels') > 0 ? 4 : 5;
    setHarm(who, dice.atLeast(needs, { rule: brokenWheel, who }) ? 'halted' : 'wheels');
  }
}

/** True if the hit is spent on something other than a driver who can be hurt. */
function hitSomewhere(
  ctx: Referee,
  who: Warrior,
  { id, build }: Vehicle,
  strength: number,
): boolean {
  const struck = ctx.dice.table(build.locations, {
    rule: hitLocation,
    who,
    facts: { vehicle: id },
  });
  if (struck !== 'driver') hitPart(ctx, who, build, struck, strength);
  return struck !== 'driver' || has(who, 'riding:bonded');
}

/** What an inch of the worst ground on a route costs. */
export function goingOf({ table }: Battle, legs: readonly Leg[]): number {
  const slogs = legs.flatMap(({ from, to }) => slogsOn(table, new Line(from, to), from.z));
  return Math.max(1, ...slogs.map(({ patch }) => patch.cost));
}

export interface Vehicle extends Mount {
  readonly build: Build;
}

/** What its damage comes to. */
export function takeStock(battle: Battle, ctx: Referee, who: Warrior, vehicle: Vehicle): void {
  if (who.place !== 'table' || !has(who, 'riding:wheels')) return;
  refresh(battle, who);
  const isWreck = harmOf(who, 'chassis') >= vehicle.build.chassis.W;
  const isBonded = has(who, 'riding:bonded');
  if (!isWreck && (isBonded || (beastsLeft(who) > 0 && !harmOf(who, 'halted')))) return;
  ctx.note({ rule: stopping, who, outcome: isWreck ? 'wrecked' : 'halted' });
  if (isWreck) setHarm(who, 'wrecked', 1);
  if (isBonded) return suffer(battle, ctx, who, 'outOfAction', undefined, hitLocation);
  getDown(battle, who, vehicle);
  setHarm(who, 'halted', 1);
  if (!isWreck) return;
  const crash = plainAttack('hazard', hitLocation, undefined, who, 0);
  inflict(battle, ctx, who, rollInjury(ctx.dice, crash, 1), undefined, hitLocation);
}

export interface VehicleSpec extends Omit<Item, 'melee' | 'missile'> {
  readonly build: Build;
  readonly look: Badge;
  /** Whether a die says where this attack lands. Any other is on the driver. */
  readonly isLocated: (attack: Attack) => boolean;
  /** Whatever else holds while it is driven. */
  readonly driven: Partial<SpecialRule>;
  /** Whether its owner has it no more, once the battle is over. */
  readonly isLost: (owner: Warrior, battle: Battle, ctx: Referee) => boolean;
}

function drivenOf(spec: Omit<VehicleSpec, 'isLost'>, self: () => Vehicle): SpecialRule {
  const { id, name, explanation, ruling, build, driven } = spec;
  return special(`${id}.driven`, name, explanation, {
    ...(ruling && { ruling }),
    badge: spec.look,
    footing: underWheel,
    runRate: 2,
    profile: (profile, who) => ({ ...profile, M: speedOf(who, build) }),
    lapses: (who, battle) => getDown(battle, who, self()),
    ...driven,
    traits: ['mounted', 'large', 'riding:wheels', 'riding:docile'],
    forbids(action, who, battle) {
      if (action === 'run') return 'driving';
      if (action === 'move' && who.posture !== 'standing') return 'he has dropped the reins';
      return driven.forbids?.(action, who, battle);
    },
    avoids(threat, who, ctx) {
      if (threat.kind === 'hit' && spec.isLocated(threat.attack))
        return hitSomewhere(ctx, who, self(), threat.attack.strength);
      return driven.avoids?.(threat, who, ctx) ?? false;
    },
    turnEnds(who, battle, ctx) {
      if (who.side === battle.side && harmOf(who, 'lame')) setHarm(who, 'lame', 0);
      driven.turnEnds?.(who, battle, ctx);
      takeStock(battle, ctx, who, self());
    },
    warning(who) {
      const left = build.chassis.W - harmOf(who, 'chassis');
      return left < build.chassis.W ? `Chassis: ${left} of ${build.chassis.W} Wounds.` : undefined;
    },
  });
}

export function defineVehicle(spec: VehicleSpec): Vehicle {
  const { look, isLocated, driven, isLost, needs = [], ...item } = spec;
  const vehicle: Vehicle = defineItem<Vehicle>({
    ...item,
    needs: [hitLocation, noPlaceToRide, ...needs],
    beast: spec.build.beast,
    size: sizeOf({ rules: [large.id], base: spec.build.base }),
    ridden: drivenOf({ ...item, look, isLocated, driven }, () => vehicle),
    ...conveyance(
      () => vehicle,
      (who) => !harmOf(who, 'halted'),
    ),
    afterBattle(owner, battle, ctx) {
      if (isLost(owner, battle, ctx)) useUp(owner, vehicle);
    },
  });
  return vehicle;
}
