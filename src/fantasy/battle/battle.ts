import type { Context } from '../../engine/context.ts';
import type { Options, Progress } from '../../engine/scenario.ts';
import type { Feature, Role, UnitPlace, Zone } from '../../table/field.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import type { Profile } from '../../warhammer/profile.ts';
import { MEASURED, type Space } from '../../warhammer/space.ts';
import type { Face } from './footprint.ts';

/** What a kind of model is. Never changed once made, so models and clones share it. */
export interface Card {
  readonly name: string;
  readonly kind: string;
  readonly role: Role;
  readonly profile: Profile;
  /** Its base, in inches. */
  readonly width: number;
  readonly depth: number;
  readonly unitStrength: number;
  /** Its gear and its special rules. One that it has twice counts twice. */
  readonly rules: readonly string[];
}

/** Inches ahead and to the right of a unit's centre. */
export interface Offset {
  readonly along: number;
  readonly across: number;
}

/** A place in the ranks, counted from 0 at the front and at the left. */
export interface Post {
  readonly rank: number;
  readonly file: number;
}

export interface Model {
  readonly id: string;
  /** The unit that it was bought in, whichever it stands in now. */
  readonly home: string;
  card: Card;
  standard: boolean;
  musician: boolean;
  /** Those that it has left. */
  wounds: number;
  /** The weapons that it chose for the fight that it is in. */
  grip: string | null;
  /** The model that it is fighting in a challenge. */
  rival: string | null;
  /** It has gone to the back for this turn, after a refused challenge. */
  retired: boolean;
  /** It loses its next attacks. */
  dazed: boolean;
  /** Where a skirmisher stands, once he has left the open block. Read only while his unit is loose. */
  spot?: Offset | undefined;
  /** The place that a character has taken, if not his usual one. */
  post?: Post | undefined;
}

/** A rule that holds for a unit for a while. It ends if the unit named in `by` is lost. */
export interface Effect {
  readonly rule: string;
  readonly by: string | null;
  /** The unit whose models alone are under it. Left out, all are. */
  readonly on?: string | undefined;
}

/** An enemy in contact, and the face of our own that it touches. */
export interface Foe {
  readonly id: string;
  readonly face: Face;
}

/** A charge that has struck home and has yet to be fought. */
export interface Impetus {
  readonly target: string;
  readonly inches: number;
  /** Earlier charges have lower numbers. */
  readonly order: number;
}

export const OUTCOMES = ['won', 'drew', 'lost', 'broke', 'wipedOut'] as const;

/** What a unit has done in this player's turn. */
export interface Turn {
  /** Inches of its move that are used up. */
  spent: number;
  moved: boolean;
  /** Its player has finished with it, though he may change his mind. */
  held: boolean;
  /** The ids of the rules that keep it from each. */
  noMove: string | null;
  noMarch: string | null;
  noShooting: string | null;
  noMagic: string | null;
  fled: boolean;
  rallied: boolean;
  joined: boolean;
  fired: readonly string[];
  /** The phase of its last Panic test. */
  panicked: string | null;
  /** Its models when the Magic or the Shooting phase began. */
  standing: number;
  /** How its round of combat went, once it is fought. `wipedOut` is what it did to the enemy. */
  outcome: (typeof OUTCOMES)[number] | null;
}

export interface Unit {
  readonly id: string;
  readonly side: number;
  readonly name: string;
  /** Its rank and file. */
  readonly card: Card;
  readonly size: number;
  readonly cost: number;
  readonly general: boolean;
  place: UnitPlace;
  /** The unit that it has joined, which holds its models. */
  host: string | null;
  /** The rule that brings it on to the table. */
  entrance: string | null;
  /** Where it stands, or last stood. */
  at: Rect;
  files: number;
  /** Spread out as skirmishers. */
  loose: boolean;
  /** Front rank first, and each rank from its middle outwards, but for any who has a `post`. */
  models: Model[];
  effects: readonly Effect[];
  /** Those of its models and its effects, each once. `gatherRules` keeps it true. */
  rules: readonly string[];
  fleeing: boolean;
  terrorTested: boolean;
  /** Captured standards. */
  trophies: number;
  foes: readonly Foe[];
  impetus: Impetus | null;
  /** Rounds fought since it became engaged, and whether it won the last. */
  rounds: number;
  won: boolean;
  /** Models lapped round the enemy. */
  lapping: number;
  /** The faces of that enemy that had no room for them. */
  blocked?: readonly Face[] | undefined;
  /** The rule by which it hits only on 6s. */
  hindered: string | null;
  /** The features that its last move ended on, whose dangers it has met. Left out, all that it is on. */
  entered?: readonly string[] | undefined;
  turn: Turn;
}

export interface Charge {
  readonly who: string;
  readonly target: string;
  readonly face: Face;
  /** The target has chosen its reaction. */
  readonly answered: boolean;
  /** Units that it could have charged before its target fled. Null unless it may redirect. */
  readonly passedOver: readonly string[] | null;
  /** The way that its player has it wheel. Without it, the best wheel is made. */
  readonly facing?: Point | undefined;
}

export interface Side {
  readonly name: string;
  readonly force: string;
  /** The army list that it was chosen from. */
  readonly list: string;
  /** The scenario's rules and the army's own. */
  readonly rules: readonly string[];
  /** What is irregular about its army. */
  readonly notices: readonly string[];
}

export interface Magic {
  readonly power: number;
  readonly dispel: number;
  /** As `wizard/spell`. */
  readonly tried: readonly string[];
  /** Spells that have taken effect in this phase. */
  readonly cast: readonly string[];
}

/** A model taken out of the fight alive. */
export interface Captive {
  readonly home: string;
  readonly captor: string;
  readonly wounds: number;
}

export const STAGES = [
  'setUp',
  'start',
  'charges',
  'reactions',
  'rally',
  'chargers',
  'moves',
  'magic',
  'shooting',
  'combat',
  'pursuit',
] as const;
export type Stage = (typeof STAGES)[number];

export interface Battle extends Progress {
  readonly game: 'fantasy';
  readonly width: number;
  readonly depth: number;
  /** The size of the game. */
  readonly points: number;
  readonly options: Options;
  readonly scoring: Readonly<Record<string, number>>;
  readonly sides: readonly Side[];
  readonly units: readonly Unit[];
  features: readonly Feature[];
  zones: readonly Zone[];
  stage: Stage;
  setUpSteps: number;
  side: number;
  firstSide: number;
  charges: readonly Charge[];
  chargesMade: number;
  magic: Magic;
  captives: readonly Captive[];
  /** Whatever special rules need to count. */
  counters: Readonly<Record<string, number>>;
}

/** A battle's context. Only at a real table has it a `space` of its own. */
export type Referee = Context<Battle> & { readonly space?: Space };

/** Measures on a screen, and asks or tells the players at a real table. */
export function spaceOf(ctx: Referee): Space {
  return ctx.space ?? MEASURED;
}

export const NO_MAGIC: Magic = { power: 0, dispel: 0, tried: [], cast: [] };
export const NONE: readonly never[] = [];

export function freshTurn(): Turn {
  return {
    spent: 0,
    moved: false,
    held: false,
    noMove: null,
    noMarch: null,
    noShooting: null,
    noMagic: null,
    fled: false,
    rallied: false,
    joined: false,
    fired: NONE,
    panicked: null,
    standing: 0,
    outcome: null,
  };
}

export function addTo(battle: Battle, counter: string, amount: number): void {
  battle.counters = { ...battle.counters, [counter]: (battle.counters[counter] ?? 0) + amount };
}
