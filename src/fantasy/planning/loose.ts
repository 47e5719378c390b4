import { best } from '../../engine/collections.ts';
import { Refusal } from '../../engine/decision.ts';
import { direction, distance, type Point, type Rect } from '../../table/geometry.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { cloneUnit } from '../battle/copies.ts';
import { clamp } from '../battle/footprint.ts';
import { blockOf, regroup, spotsOf } from '../battle/formation.ts';
import { groundOf } from '../battle/ground.ts';
import { crowdedOf, lengthOf, spacingOf, straysOf } from '../battle/movement-loose.ts';
import { tracksOf, whyNotTrack, type Ways } from '../battle/movement-loose.ts';
import { movementLeft } from '../battle/movement.ts';

// A skirmishers' move in the making, which need not be legal until every model is placed.

export interface Placing {
  readonly id: string;
  readonly track: readonly Rect[];
  readonly inches: number;
  /** He would be cut off from the rest, or touch another. */
  readonly amiss: boolean;
}

export function placingsOf(unit: Unit, ways: Ways): Placing[] {
  const tracks = tracksOf(unit, ways);
  const spots = tracks.map((track) => track.at(-1)!);
  const amiss = new Set([...straysOf(unit, spots), ...crowdedOf(unit, spots)]);
  return tracks.map((track, i) => ({
    id: unit.models[i]!.id,
    track,
    inches: lengthOf(track),
    amiss: amiss.has(i),
  }));
}

/** A spot this much too far from a neighbour is taken to mean beside him. */
const PULL = 0.5;
const SPARE = 0.01;

function towards(from: Point, to: Point, inches: number): Point {
  const { x, y } = direction(from, to);
  return { x: from.x + x * inches, y: from.y + y * inches };
}

/** A finger is not exact, so a spot is nudged to a legal distance from the nearest other model. */
function spaced(unit: Unit, ways: Ways, index: number, wanted: Point): Point {
  const ends = tracksOf(unit, ways).map((track) => track.at(-1)!);
  const others = [...ends.keys()].filter((i) => i !== index);
  let spot = wanted;
  for (let tries = 0; tries < 4; tries++) {
    const from = spot;
    const nearest = best(others, (i) => -distance(ends[i]!, from))!;
    const [least, most] = spacingOf(unit.models[index]!, unit.models[nearest]!);
    const apart = distance(ends[nearest]!, spot);
    if (apart > most + PULL) break;
    spot = towards(ends[nearest]!, spot, clamp(apart, least + SPARE, most - SPARE));
  }
  return spot;
}

/**
 * The ways with one model sent as near to a spot as his move allows: straight there, or where that
 * is blocked, on from where he was last put.
 */
export function waysWith(
  battle: Battle,
  unit: Unit,
  ways: Ways,
  model: string,
  wanted: Point,
): Ways | Refusal {
  const index = unit.models.findIndex(({ id }) => id === model);
  const spot = spaced(unit, ways, index, wanted);
  const ground = groundOf(battle, unit);
  const sofar = tracksOf(unit, ways)[index]!;
  function after(track: readonly Point[]): Ways | Refusal {
    const from = track.at(-1)!;
    const left = Math.max(0, movementLeft(unit) - lengthOf(track) - SPARE);
    const end = towards(from, spot, Math.min(left, distance(from, spot)));
    const spots = [...track.slice(1), end].map(({ x, y }) => ({ x, y }));
    const all = [...ways.filter((way) => way.model !== model), { model, spots }];
    return whyNotTrack(ground, tracksOf(unit, all)[index]!) ?? all;
  }
  const straight = after(sofar.slice(0, 1));
  return straight instanceof Refusal ? after(sofar) : straight;
}

/** Ways into an open block so many wide. The spots farthest out are filled first, each by the nearest model. */
export function waysToBlock(unit: Unit, files: number): Ways {
  const block = cloneUnit(unit);
  regroup(block);
  block.files = files;
  block.at = blockOf(block, files, unit.at);
  const starts = spotsOf(unit);
  const free = new Set(starts.keys());
  return spotsOf(block)
    .sort((a, b) => distance(b, unit.at) - distance(a, unit.at))
    .map((spot) => {
      const nearest = best([...free], (i) => -distance(starts[i]!, spot))!;
      free.delete(nearest);
      return { model: unit.models[nearest]!.id, spots: [spot] };
    });
}
