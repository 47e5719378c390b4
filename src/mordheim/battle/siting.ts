import { Refusal, type Decision, type Question } from '../../engine/decision.ts';

import { inchesOutside } from '../../table/areas.ts';
import { gapBetween, inContact } from '../../table/contact.ts';
import { surfaceBelow, whyNotStand, type Mover } from '../../table/footing.ts';
import { distance, EPSILON, type Area, type Spot } from '../../table/geometry.ts';
import { spotShape } from '../../table/shape.ts';
import { sightOf } from '../../table/sight.ts';
import { nearestFreeSpot } from '../../table/spots.ts';
import { inchesText } from './actions.ts';
import type { Battle, Referee } from './battle.ts';
import type { Asking } from './deployment.ts';
import { isBeyondSight, onTable } from './warriors.ts';

/** Where something round may go. */
export interface Siting {
  readonly radius: number;
  /** Its centre goes in here: on the ground, or with `anyFloor` wherever it can stand. */
  readonly area: Area;
  readonly anyFloor?: boolean;
  /** How far it must be from the warriors of every seat but `friendsOf`. It never touches one. */
  readonly clearOfWarriors: number;
  readonly friendsOf: number | null;
  /** From the edge of every marker. */
  readonly clearOfMarkers?: number;
  /** None of those warriors may see a man who stands there. */
  readonly unseen?: boolean;
}

/** The answer is a spot. */
export interface Site extends Decision, Siting {
  readonly kind: 'site';
  /** A legal answer that will do. */
  readonly suggested: Spot;
}

const MAN_HIGH = 1.2;

function moverFor(battle: Battle, { radius }: Siting): Mover {
  return { table: battle.table, radius, height: 1, bases: onTable(battle) };
}

function whyNotThere(battle: Battle, siting: Siting, spot: Spot): string | undefined {
  const { area, radius, clearOfWarriors, friendsOf, clearOfMarkers } = siting;
  if ((siting.anyFloor ? spot.z < 0 : spot.z !== 0) || inchesOutside(area, spot) > EPSILON)
    return 'That is outside the marked ground.';
  const base = { x: spot.x, y: spot.y, z: spot.z, radius };
  if (clearOfMarkers !== undefined) {
    const near = battle.markers.find(
      (marker) => distance(marker.at, spot) - marker.radius - radius < clearOfMarkers,
    );
    if (near) return `That is within ${inchesText(clearOfMarkers)} of another: ${near.name}.`;
  }
  for (const other of battle.warriors) {
    if (other.place !== 'table' || other.side === friendsOf) continue;
    if (gapBetween(base, other) < clearOfWarriors)
      return `That is within ${inchesText(clearOfWarriors)} of ${other.card.name}.`;
    if (inContact(battle.table, base, other)) return `That is touching ${other.card.name}.`;
    if (
      siting.unseen &&
      !isBeyondSight(battle, other, base) &&
      sightOf(
        battle.table,
        other,
        { x: spot.x, y: spot.y, z: spot.z, radius, height: MAN_HIGH },
        [],
      ).seen
    )
      return `${other.card.name} can see that spot.`;
  }
  return undefined;
}

const site: Question<Battle, Site, Spot> = {
  shape: spotShape,
  review(battle, decision, spot) {
    const reason =
      whyNotThere(battle, decision, spot) ?? whyNotStand(moverFor(battle, decision), spot);
    return reason ? new Refusal(reason) : spot;
  },
};

const SEARCHED = [2, 10];

/** The legal spot nearest to `wanted`, if there is one. */
export function siteNear(battle: Battle, siting: Siting, wanted: Spot): Spot | undefined {
  const { x, y } = wanted;
  const mover = moverFor(battle, siting);
  const accept = (spot: Spot): boolean => !whyNotThere(battle, siting, spot);
  const floor = siting.anyFloor && wanted.z > 0 && surfaceBelow(battle.table, wanted);
  const upstairs = floor && nearestFreeSpot(mover, floor, { within: SEARCHED[0]!, accept });
  if (upstairs) return upstairs;
  for (const within of SEARCHED) {
    const spot = nearestFreeSpot(mover, { x, y, z: 0 }, { within, accept });
    if (spot) return spot;
  }
  return undefined;
}

/** Has a player pick a spot, suggesting one near `wanted`. Undefined if there is no room at all. */
export function askForSite(
  battle: Battle,
  ctx: Referee,
  { side, rule, prompt }: Asking,
  siting: Siting,
  wanted: Spot,
): Spot | undefined {
  const suggested = siteNear(battle, siting, wanted);
  return (
    suggested && ctx.ask(site, { kind: 'site', side, rule: rule.id, prompt, ...siting, suggested })
  );
}
