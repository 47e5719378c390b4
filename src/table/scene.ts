import type { FieldLayers } from './field.ts';
import type { Point, Spot } from './geometry.ts';
import type { Piece } from './terrain.ts';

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
  /** Null while it is off the table. */
  readonly at: Spot | null;
  readonly place: 'reserve' | 'table' | 'outOfAction' | 'fled';
  readonly posture: 'standing' | 'knockedDown' | 'stunned';
  readonly wounds: number;
  readonly maxWounds: number;
  /** Ids of the rules that mark it for now, such as hiding, fleeing or a spell. */
  readonly marks: readonly string[];
  /** Set only where the way it faces matters. */
  readonly facing?: Point;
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

/** Everything that the map and the panels draw, in play and in a replay alike. */
export type TableScene = FieldLayers & {
  readonly game: { readonly size: { width: number; depth: number }; readonly clock: Clock };
  readonly pieces: Readonly<Record<string, Piece>>;
  readonly figures: Readonly<Record<string, Figure>>;
  /** By seat. */
  readonly standings: Readonly<Record<string, Standing>>;
};
