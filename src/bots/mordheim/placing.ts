import type { Random } from '../../engine/random.ts';
import { anySpotIn, arrange, fullestIn } from '../../mordheim/battle/arranging.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import type { Deployment, Placement } from '../../mordheim/battle/deployment.ts';
import { findWarrior } from '../../mordheim/battle/warriors.ts';
import { pointOn, type Area, type Spot } from '../../table/geometry.ts';

export function randomSpotIn(area: Area, random: Random): Spot {
  const spread = (half: number): number => random.between(-half, half);
  return 'radius' in area
    ? { x: area.x + spread(area.radius), y: area.y + spread(area.radius), z: 0 }
    : pointOn(area, spread(area.halfLength), spread(area.halfWidth));
}

const TRIES = 10;

/** A legal answer that places the first warrior waiting, or all who must go together, near `wanted`. */
export function placeNear(
  battle: Battle,
  { warriors, count, zone }: Deployment,
  wanted: Spot,
  random: Random,
): Placement[] {
  const all = warriors.map((id) => findWarrior(battle, id)!);
  // Reserves keep together where they can, though they need not.
  const group = count === 'any' && battle.round > 0 && arrange(battle, all, zone, wanted);
  if (group) return group;
  const waiting = count === 'all' ? all : all.slice(0, 1);
  let placements = arrange(battle, waiting, zone, wanted);
  if (!placements && waiting.length === 1) {
    const at = anySpotIn(battle, waiting[0]!, zone);
    placements = at && [{ who: waiting[0]!.id, at }];
  }
  for (let i = 0; !placements && i < TRIES; i++) {
    placements = arrange(battle, waiting, zone, randomSpotIn(random.pick(zone.areas), random));
  }
  placements ??= fullestIn(battle, waiting, zone);
  if (placements.length < waiting.length) throw new Error('There is no room to deploy.');
  return placements;
}
