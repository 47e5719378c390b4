import { NO_FIELD, type FieldLayers } from './field.ts';
import type { Area, Point, Rect, Spot } from './geometry.ts';
import type { Piece, Setting } from './terrain.ts';

/** The seat of creatures that belong to no player. */
export const NOBODY = -1;

export const PLACES = ['reserve', 'table', 'outOfAction', 'fled', 'escaped', 'lost'] as const;
export const POSTURES = ['standing', 'knockedDown', 'stunned'] as const;

/** A model as it is drawn. */
export interface Figure {
  readonly id: string;
  readonly name: string;
  /** The seat that commands it now. */
  readonly side: number;
  /** The kind of warrior, which picks its emblem. */
  readonly kind: string;
  readonly rank: 'leader' | 'hero' | 'henchman';
  readonly radius: number;
  /** Null while it is off the table. Below 0 it is down a hole. */
  readonly at: Spot | null;
  readonly place: (typeof PLACES)[number];
  readonly posture: (typeof POSTURES)[number];
  readonly wounds: number;
  readonly maxWounds: number;
  /** Ids of the rules that mark it for now, such as hiding, fleeing or a spell. */
  readonly marks: readonly string[];
  /** Its characteristics that are not what its card says, and the ids of its kit if that is not. */
  readonly changed?: Readonly<Record<string, number>>;
  readonly kit?: readonly string[];
  /** Set only where the way it faces matters. */
  readonly facing?: Point;
  /** A danger that its player should see at a glance. */
  readonly warning?: string;
}

/** The looks that the map has ready for any scenario. */
export type StockLook = 'chest' | 'wyrdstone' | 'trap' | 'door' | 'boulder' | 'opening';

/** A thing on the table that is neither a model nor scenery. */
export interface Marker {
  readonly id: string;
  readonly name: string;
  /** The id of the rule that explains it. */
  readonly rule: string;
  /** The name of its rule's `Look`, or of a stock one. */
  readonly look: string;
  readonly at: Spot;
  readonly radius: number;
  /** The figure that is carrying it. */
  readonly bearer: string | null;
  /** The way it is going or facing, and the Wounds it has left, where those matter. */
  readonly heading: Point | null;
  readonly wounds: number | null;
}

/** Part of the table that a rule is about. */
export interface Region {
  readonly id: string;
  readonly name: string;
  readonly purpose: 'danger' | 'home' | 'exit' | 'objective';
  /** The seat that it is for, if it is not for everyone, or that holds an objective. */
  readonly side: number | null;
  readonly area: Area;
  /** The inches round an objective that also count. */
  readonly reach?: number | undefined;
}

/** What an option of a choice would do to the table: a place to point at, and the ground concerned. */
export interface Sketch {
  readonly at: Point;
  readonly areas: readonly Rect[];
  /** A piece that would be added to the table. */
  readonly piece?: Piece;
  /** The ways that models would go. */
  readonly routes?: readonly { readonly by: 'friend' | 'foe'; readonly path: readonly Point[] }[];
}

/** How near one side is to winning or losing. */
export interface Standing {
  readonly name: string;
  /** The id of its force. */
  readonly force: string;
  readonly role: string | null;
  readonly meters: readonly Meter[];
}

export interface Meter {
  readonly label: string;
  readonly value: number;
  readonly of: number;
  /** The value at which something happens, and a line that says what. */
  readonly threshold?: number;
  readonly note?: string;
}

export interface Clock {
  readonly round: number;
  readonly side: number;
  readonly phase: string;
}

export interface Backdrop {
  readonly setting: Setting;
  /** The part of the table that is in play. It grows as tunnels are explored. */
  readonly view: Rect;
  /** How far anyone can see, if there is a limit. */
  readonly visibility: number | null;
}

/** Everything that the map and the panels draw, in play and in a replay alike. */
export type TableScene = FieldLayers & {
  readonly game: {
    readonly size: { width: number; depth: number };
    readonly clock: Clock;
    readonly backdrop: Backdrop;
  };
  readonly pieces: Readonly<Record<string, Piece>>;
  readonly regions: Readonly<Record<string, Region>>;
  readonly markers: Readonly<Record<string, Marker>>;
  readonly figures: Readonly<Record<string, Figure>>;
  /** By seat. */
  readonly standings: Readonly<Record<string, Standing>>;
};

export const EMPTY_LAYERS: Omit<TableScene, 'game'> = {
  ...NO_FIELD,
  pieces: {},
  regions: {},
  markers: {},
  figures: {},
  standings: {},
};

export function layerOf<T extends { readonly id: string }>(
  things: readonly T[],
): Record<string, T> {
  const layer: Record<string, T> = {};
  for (const thing of things) layer[thing.id] = thing;
  return layer;
}
