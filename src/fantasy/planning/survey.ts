import { best } from '../../engine/collections.ts';
import { Refusal } from '../../engine/decision.ts';
import type { Feature, Zone } from '../../table/field.ts';
import { acrossOf, alongOf, compass, cornersOf, distance, marginTo } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { embodied } from '../battle/characters.ts';
import { deployment, poseOf, zonesOf, type Deployment } from '../battle/deployment.ts';
import { clamp, pointAt, shifted } from '../battle/footprint.ts';
import type { Risk } from '../battle/special.ts';
import { terrainRules } from '../battle/travel.ts';

/** What entering a piece of terrain may cost a unit, wherever the unit is. */
export function risksOf(battle: Battle, unit: Unit, feature: Feature): Risk[] {
  const walker = embodied(battle, unit);
  return terrainRules(battle, walker, 'risk')
    .map((rule) => rule.risk(walker, feature))
    .filter((risk) => risk !== undefined);
}

export function zoneNear(battle: Battle, side: number, spot: Point): Zone {
  return best(zonesOf(battle, side), ({ at }) => -marginTo(at, spot))!;
}

/** The nearest spot at which a block of this size and facing lies wholly in the zone. */
function tuckedInto({ at: zone }: Zone, block: Rect, spot: Point): Point {
  const corners = cornersOf(shifted(block, zone.x - block.x, zone.y - block.y));
  const long = zone.halfLength - Math.max(...corners.map((corner) => alongOf(zone, corner)));
  const wide = zone.halfWidth - Math.max(...corners.map((corner) => acrossOf(zone, corner)));
  return pointAt(
    zone,
    clamp(alongOf(zone, spot), -long, long),
    clamp(acrossOf(zone, spot), -wide, wide),
  );
}

/** How far a unit may be nudged from where its player points, in inches. */
const NUDGE = 4;
const NEARBY = [0, 0.4, 0.8, 1.3, 2].flatMap((inches) =>
  compass(inches ? 2 : 0).map(({ x, y }) => ({ x: x * inches, y: y * inches })),
);

/** A legal pose to deploy in near a spot, or else the illegal one on the spot itself. */
export function poseNear(
  battle: Battle,
  unit: Unit,
  wanted: { readonly spot: Point; readonly facing: Point; readonly files: number },
  decision: Deployment,
): Rect {
  const { spot, facing, files } = wanted;
  const exact = poseOf(unit, spot, facing, files);
  const zone = zoneNear(battle, unit.side, spot);
  const nudged = NEARBY.map(({ x, y }) => tuckedInto(zone, exact, { x: spot.x + x, y: spot.y + y }))
    .filter((near) => distance(near, spot) <= NUDGE)
    .map((near) => poseOf(unit, near, facing, files));
  const isLegal = (at: Rect): boolean =>
    !(deployment.review(battle, decision, { who: unit.id, at, facing, files }) instanceof Refusal);
  return [exact, ...nudged].find(isLegal) ?? exact;
}
