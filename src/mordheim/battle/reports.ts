import type { Option } from '../../engine/decision.ts';
import { isPlaced } from '../../table/geometry.ts';
import type { Marker, Sketch } from '../../table/scene.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { bearerOf } from './markers.ts';
import { spaceOf, type Query } from './space.ts';

/** A button in the referee, for something that a screen sees for itself. */
export interface Report {
  /** Tells it from the other buttons of its warrior. Stored games name it. */
  readonly id: string;
  readonly label: string;
  /** What it takes, in a word or two. */
  readonly hint?: string;
  /** Its heading and its name in the log, if the scenario's title and its label will not do. */
  readonly group?: string;
  readonly title?: string;
  perform(ctx: Referee): void;
}

/** Something that the players may put right. `change` gives the words for what is now so. */
export interface Correction {
  readonly id: string;
  readonly label: string;
  change(ctx: Referee): string;
}

/** What a rule may add to the referee. A screen never calls these. */
export interface RealTableHooks {
  /** What the players may say that he does. It is not asked of the stunned, or of creatures. */
  reports(warrior: Warrior, battle: Battle): Report[];
  corrections(battle: Battle): Correction[];
  /** The players have put this effect on him, or taken it off, as a correction. */
  corrected(warrior: Warrior, battle: Battle, ctx: Referee): void;
  /** Something to keep an eye on, such as what is left in a pile. */
  notice(battle: Battle): { readonly label: string; readonly value: string } | undefined;
}

/** How the players tell one marker from the next. Only those that have never been moved are on the map. */
export function markerOption(battle: Battle, marker: Marker): Option & { readonly value: Marker } {
  const { id, name, at } = marker;
  const bearer = bearerOf(battle, marker);
  if (bearer) return { id, label: `${name}, with ${bearer.card.name}`, value: marker };
  if (!isPlaced(at)) return { id, label: `${name}, set down`, value: marker };
  return { id, label: name, shows: { at, areas: [] } satisfies Sketch, value: marker };
}

/** Has the players at a real table say which of some markers they mean. A screen takes the first. */
export function askForMarker(
  battle: Battle,
  ctx: Referee,
  query: Query,
  markers: readonly Marker[],
): Marker {
  const options = markers.map((marker) => markerOption(battle, marker));
  return spaceOf(ctx).oneOf(query, options, () => markers[0]!);
}
