import { z } from 'zod';
import type { Point, Rect } from './geometry.ts';

const FEATURE_KINDS = [
  'chasm',
  'column',
  'rocks',
  'brokenFloor',
  'pool',
  'hill',
  'wood',
  'wall',
  'hedge',
  'marsh',
  'crag',
] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** A piece of terrain. The rules use its whole rectangle, however ragged it is drawn. */
export interface Feature {
  readonly id: string;
  readonly kind: FeatureKind;
  readonly at: Rect;
}

/** Ground on which a side may deploy. */
export interface Zone {
  readonly id: string;
  readonly name: string;
  readonly side: number;
  readonly at: Rect;
  /** The way that units face there, and whether they must. */
  readonly facing: Point;
  readonly fixed: boolean;
}

export const UNIT_PLACES = [
  'waiting',
  'reserve',
  'arriving',
  'table',
  'joined',
  'exited',
  'destroyed',
  'fled',
] as const;
export type UnitPlace = (typeof UNIT_PLACES)[number];

export const ROLES = ['character', 'machine', 'champion', 'trooper'] as const;
export type Role = (typeof ROLES)[number];

export interface RegimentFigure {
  readonly id: string;
  readonly name: string;
  readonly side: number;
  /** The kind of troops, which picks its emblem. */
  readonly kind: string;
  readonly place: UnitPlace;
  /** It faces along (ux, uy), so `halfWidth` is half its frontage. Null unless it is on the table. */
  readonly at: Rect | null;
  /** The regiment that it has joined, in whose formation its models are drawn. */
  readonly host: string | null;
  /** Its own models, now and at the start. */
  readonly models: number;
  readonly size: number;
  readonly general: boolean;
  readonly fleeing: boolean;
  /** The regiments that it is fighting. */
  readonly foes: readonly string[];
  /** Ids of the rules that mark it for now, such as a spell. */
  readonly marks: readonly string[];
  /** Its troops' characteristics that are not what their card says. */
  readonly changed?: Readonly<Record<string, number>>;
}

export interface ModelFigure {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly role: Role;
  readonly standard: boolean;
  readonly musician: boolean;
  /** The centre of its base, ahead and to the right of its regiment's centre. See `pointOn`. */
  readonly along: number;
  readonly across: number;
  readonly width: number;
  readonly depth: number;
  readonly wounds: number;
  readonly maxWounds: number;
}

/** Kept apart from the regiment, so that an event that only moves it stays small. */
export interface Formation {
  readonly files: number;
  readonly models: readonly ModelFigure[];
}

/** The layers of a scene that only a battle of regiments fills. */
export type FieldLayers = {
  readonly regiments: Readonly<Record<string, RegimentFigure>>;
  /** Under their regiments' ids. */
  readonly formations: Readonly<Record<string, Formation>>;
  readonly features: Readonly<Record<string, Feature>>;
  /** Only while the armies deploy. */
  readonly zones: Readonly<Record<string, Zone>>;
};

export const NO_FIELD: FieldLayers = { regiments: {}, formations: {}, features: {}, zones: {} };

const inches = z.number().min(-1000).max(1000);
const few = z.int().min(0).max(1000);
const text = z.string();
const point = z.object({ x: inches, y: inches });

export const footprintShape: z.ZodType<Rect> = point.extend({
  ux: inches,
  uy: inches,
  halfLength: inches,
  halfWidth: inches,
});

const model = z.object({
  id: text,
  name: text,
  kind: text,
  role: z.enum(ROLES),
  standard: z.boolean(),
  musician: z.boolean(),
  along: inches,
  across: inches,
  width: inches,
  depth: inches,
  wounds: few,
  maxWounds: few,
});

/** One thing of each layer. */
export const FIELD_SHAPES: { [L in keyof FieldLayers]: z.ZodType<FieldLayers[L][string]> } = {
  regiments: z.object({
    id: text,
    name: text,
    side: few,
    kind: text,
    place: z.enum(UNIT_PLACES),
    at: footprintShape.nullable(),
    host: text.nullable(),
    models: few,
    size: few,
    general: z.boolean(),
    changed: z.record(z.string(), z.number()).optional(),
    fleeing: z.boolean(),
    foes: z.array(text),
    marks: z.array(text),
  }),
  formations: z.object({ files: few, models: z.array(model).max(1000) }),
  features: z.object({ id: text, kind: z.enum(FEATURE_KINDS), at: footprintShape }),
  zones: z.object({
    id: text,
    name: text,
    side: few,
    at: footprintShape,
    facing: point,
    fixed: z.boolean(),
  }),
};
