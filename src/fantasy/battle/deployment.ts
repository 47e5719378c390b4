import { z } from 'zod';
import { Refusal, type Decision, type Question } from '../../engine/decision.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Zone } from '../../table/field.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { frontagesOf, join, noRoomToJoin, posesTogether, whyNotHost } from './characters.ts';
import type { Stand } from './characters.ts';
import { copyOfUnit } from './copies.ts';
import { zonesHolding } from './deployment-zones.ts';
import { advanced, facingOf, gap, overlap, pointAt, rect, separation, SLACK } from './footprint.ts';
import { blockOf } from './formation.ts';
import { facingShape, unitVector, whyNotFiles } from './manoeuvres.ts';
import { RIGHT_BEHIND, sees } from './sight.ts';
import { is, refuse, ruleOf } from './special.ts';
import { ENEMY_CLEARANCE, hasRoom, nameOf, obstructionAt, onTable } from './terrain.ts';
import { enemiesOf, findUnit, unitsOf } from './units.ts';

const deployed = defineRule({
  id: 'fb-deploying',
  name: 'Deployment',
  explanation:
    'Each unit is set up wholly within its side’s zone. A character may start in a unit.',
  ruling: 'A unit for which the zone has no room comes on in its first turn.',
  outcomes: {
    placed: '{who|deploys|deploy}',
    crowdedOut: '{who|has|have} no room to deploy, and will come on later',
  },
});

const scouting = defineRule({
  id: 'FB-SKIRM-6',
  name: 'Scouts',
  explanation:
    'They deploy after both armies, in their own zone or anywhere that is in or behind terrain, out of sight and 10" from the enemy.',
});

const SCOUTING_DISTANCE = 10;
const coordinate = z.number().min(-1000).max(1000);

const placementShape = z.union([
  z.object({ who: z.string(), joins: z.string(), files: z.int().min(1).max(1000).optional() }),
  z.object({
    who: z.string(),
    at: z.object({ x: coordinate, y: coordinate }),
    facing: facingShape,
    files: z.int().min(1).max(1000),
  }),
]);

/** A unit's centre, facing and frontage, or the unit that a character starts in and its frontage with him. */
export type Placement = z.infer<typeof placementShape>;

/** Set up any one of these units. */
export interface Deployment extends Decision {
  readonly kind: 'deployment';
  readonly units: readonly string[];
}

export function zonesOf(battle: Battle, side: number): Zone[] {
  return battle.zones.filter((zone) => zone.side === side);
}

export function poseOf(unit: Unit, { x, y }: Point, facing: Point, files: number): Rect {
  return blockOf(unit, files, rect(x, y, facing.x, facing.y, 0, 0));
}

function whyNotScout(battle: Battle, unit: Unit, at: Rect): Refusal | undefined {
  const there = copyOfUnit(unit);
  there.at = at;
  there.place = 'table';
  const enemies = enemiesOf(battle, unit);
  if (enemies.some((enemy) => gap(enemy.at, at) < SCOUTING_DISTANCE))
    return refuse(scouting, 'Outside their zone, scouts must be 10" from every enemy.');
  if (!battle.features.some((f) => f.kind !== 'chasm' && separation(f.at, at) <= RIGHT_BEHIND))
    return refuse(scouting, 'Outside their zone, scouts must be in or behind terrain.');
  const watcher = enemies.find((enemy) => sees(battle, enemy, there));
  return watcher && refuse(scouting, `${watcher.name} could see them there.`);
}

function whyNotDeploy(battle: Battle, unit: Unit, at: Rect, rule: Rule): Refusal | undefined {
  if (!onTable(battle, at)) return refuse(rule, 'The whole unit must be on the table.');
  const thing = obstructionAt(battle, unit, at, ENEMY_CLEARANCE) ?? chasmUnder(battle, at);
  if (thing) return refuse(rule, `It would stand on or too near ${nameOf(thing)}.`);
  const zones = zonesHolding(zonesOf(battle, unit.side), at);
  if (zones.length === 0 && is(unit, 'scout')) return whyNotScout(battle, unit, at);
  if (zones.length === 0) return refuse(rule, 'The whole unit must be inside its deployment zone.');
  const askew = zones.some(
    ({ fixed, facing }) => fixed && at.ux * facing.x + at.uy * facing.y < 1 - SLACK,
  );
  return askew ? refuse(rule, 'Units must face along the line of march.') : undefined;
}

function chasmUnder(battle: Battle, at: Rect): Battle['features'][number] | undefined {
  return battle.features.find((feature) => feature.kind === 'chasm' && overlap(feature.at, at));
}

const STEP = 0.5;

export function isDeployable(battle: Battle, unit: Unit, at: Rect): boolean {
  return !whyNotDeploy(battle, unit, at, deployed);
}

/** The ways in which a deployed unit can take a character in and stay in its zone, the usual one first. */
export function standsInZone(battle: Battle, guest: Unit, host: Unit): Stand[] {
  if (whyNotHost(guest, host)) return [];
  return [...new Set([...frontagesOf(host), host.files + 1])].flatMap((files) => {
    // Nothing has moved yet, so a new rank may as well go in front.
    const at = posesTogether(guest, host, files)
      .flatMap((pose) => [pose, advanced(pose, 2 * (pose.halfLength - host.at.halfLength))])
      .find((pose) => isDeployable(battle, host, pose));
    return at ? { files, at } : [];
  });
}

/** The foremost place in a zone that has room for a unit so many wide. */
function roomIn(battle: Battle, unit: Unit, zone: Zone, files: number): Rect | undefined {
  const { halfLength, halfWidth } = blockOf(unit, files, unit.at);
  const long = zone.at.halfLength - halfLength;
  const wide = zone.at.halfWidth - halfWidth;
  for (let along = long; along >= -long; along -= STEP) {
    for (let across = -wide; across <= wide; across += STEP) {
      const { x, y } = pointAt(zone.at, along, across);
      const at = rect(x, y, zone.facing.x, zone.facing.y, halfLength, halfWidth);
      if (hasRoom(battle, unit, at, ENEMY_CLEARANCE) && !chasmUnder(battle, at)) return at;
    }
  }
  return undefined;
}

export function placementAt(unit: Unit, at: Rect, files = unit.files): Placement {
  return { who: unit.id, at: { x: at.x, y: at.y }, facing: facingOf(at), files };
}

/** Its usual frontage, and then each other that changes its depth, the nearest first. */
function* frontagesToTry(unit: Unit): Generator<number> {
  const count = unit.models.length;
  yield unit.files;
  const others = new Set(unit.models.map((_, ranks) => Math.ceil(count / (ranks + 1))));
  yield* [...others]
    .filter((files) => files !== unit.files && !whyNotFiles(unit, files))
    .sort((a, b) => Math.abs(a - unit.files) - Math.abs(b - unit.files));
}

/** Some way to set a unit up, if there is one: in its usual formation if that fits. */
export function anyPlacement(battle: Battle, unit: Unit): Placement | undefined {
  for (const files of frontagesToTry(unit)) {
    for (const zone of zonesOf(battle, unit.side)) {
      const at = roomIn(battle, unit, zone, files);
      if (at) return placementAt(unit, at, files);
    }
  }
  const host = unitsOf(battle, unit.side).find((each) => standsInZone(battle, unit, each)[0]);
  return host && { who: unit.id, joins: host.id };
}

type CheckedOrder = (ctx: Referee) => void;

export const deployment: Question<Battle, Deployment, Placement, CheckedOrder> = {
  shape: placementShape,
  review(battle, decision, placement) {
    const rule = ruleOf(decision.rule);
    const unit = decision.units.includes(placement.who) && findUnit(battle, placement.who);
    if (!unit) return refuse(rule, 'That unit is not to be set up now.');
    if ('joins' in placement) {
      const host = findUnit(battle, placement.joins);
      if (!host) return refuse(rule, 'There is no such unit to join.');
      const stand =
        whyNotHost(unit, host) ??
        standsInZone(battle, unit, host).find(
          ({ files }) => (placement.files ?? files) === files,
        ) ??
        noRoomToJoin();
      return stand instanceof Refusal ? stand : (ctx) => join(battle, ctx, unit, host, stand);
    }
    const { files } = placement;
    const refusal = whyNotFiles(unit, files);
    if (refusal) return refusal;
    const at = poseOf(unit, placement.at, unitVector(placement.facing), files);
    return (
      whyNotDeploy(battle, unit, at, rule) ??
      ((ctx) => {
        unit.place = 'table';
        unit.at = at;
        unit.files = files;
        ctx.note({ rule: deployed, who: unit, outcome: 'placed', facts: { to: at } });
      })
    );
  },
};

export function waitingOf(battle: Battle, side: number, scouts: boolean): Unit[] {
  return battle.units.filter(
    (unit) => unit.side === side && unit.place === 'waiting' && is(unit, 'scout') === scouts,
  );
}

/** Sets up one of these units. If none has room, they are all left to come on by `overflow`. */
export function deployOne(
  battle: Battle,
  ctx: Referee,
  units: readonly Unit[],
  rule: Rule,
  overflow: Rule,
): void {
  const { side } = units[0]!;
  battle.side = side;
  if (units.some((unit) => anyPlacement(battle, unit))) {
    const prompt = is(units[0]!, 'scout') ? 'Deploy your scouts.' : 'Deploy a unit.';
    const ids = units.map(({ id }) => id);
    return ctx.ask(deployment, { kind: 'deployment', side, rule: rule.id, prompt, units: ids })(
      ctx,
    );
  }
  for (const unit of units) {
    unit.place = 'reserve';
    unit.entrance = overflow.id;
    ctx.note({ rule: deployed, who: unit, outcome: 'crowdedOut', ruled: true });
  }
}
