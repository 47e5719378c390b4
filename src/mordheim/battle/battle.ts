import type { Context } from '../../engine/context.ts';
import type { Options, Progress } from '../../engine/scenario.ts';
import type { Point, Spot } from '../../table/geometry.ts';
import type { Figure, Marker, Region } from '../../table/scene.ts';
import type { Edge, Table } from '../../table/terrain.ts';
import type { Profile } from '../../warhammer/profile.ts';
import type { Space } from './space.ts';
import type { Card } from './warband.ts';

export const ACTIONS = ['move', 'run', 'charge', 'hide', 'shoot', 'cast', 'attack'] as const;
export type Action = (typeof ACTIONS)[number];

export const STAGES = [
  'setUp',
  'recovery',
  'arrivals',
  'charges',
  'compulsoryMoves',
  'moves',
  'shooting',
  'combat',
] as const;
export type Stage = (typeof STAGES)[number];

export type Posture = Figure['posture'];

/** A special rule that holds for a while. */
export interface Effect {
  readonly rule: string;
  /** The caster, if it ends when he is put out of action. */
  readonly by: string | null;
}

export interface Award {
  readonly reason: string;
  readonly points: number;
}

/** Something that a warband takes home. */
export interface Spoil {
  readonly side: number;
  readonly name: string;
  readonly kind: 'gold' | 'wyrdstone' | 'item' | 'artefact';
  /** Gold crowns, shards or pieces. */
  readonly count: number;
}

/** What has happened to a warrior in this player's turn. */
export interface Turn {
  /** Why he may no longer do each thing. */
  barred: Readonly<Record<Action, string | null>>;
  moved: boolean;
  ran: boolean;
  /** Where he set out from, until the rules have seen where he ended up. */
  setOutFrom: Spot | null;
  /** Inches of his move that are already used. */
  spent: number;
  stoodUp: boolean;
  charged: boolean;
  /** He counts as charging, but does not strike first for it. */
  stumbled: boolean;
  dived: boolean;
  /** He failed a Fear test on being charged. */
  afraid: boolean;
  /** He has fired the first of a pair of shots with this weapon. */
  secondShot: string | null;
  /** The weapon that he has shot with, and how often. */
  shotWith: string | null;
  shots: number;
  fought: boolean;
  /** The hits that have come at him in combat, counted up to his number of parries: he may parry only the first. */
  hitsFaced: number;
  causedCritical: boolean;
  /** The opponent who floored him in this round of combat. */
  downedBy: string | null;
}

/** Its fields are replaced, never changed within, except for `turn`: that keeps a copy cheap. */
export interface Warrior {
  readonly id: string;
  readonly card: Card;
  /** The seat whose warband he is in, and the seat that commands him now. */
  readonly owner: number;
  side: number;
  /** Called up for this battle only, and no part of the warband's size. */
  readonly summoned: boolean;
  place: Figure['place'];
  x: number;
  y: number;
  z: number;
  facing: Point;
  radius: number;
  /** His height standing, and his height now. */
  stature: number;
  height: number;
  posture: Posture;
  /** With everything in force applied. */
  profile: Profile;
  wounds: number;
  /** The ids of every special rule in force on him. */
  rules: readonly string[];
  effects: readonly Effect[];
  /** His own, and whatever he has been lent. */
  equipment: readonly string[];
  spells: readonly string[];
  /** What he holds in combat, main weapon first. */
  hands: readonly string[];
  hidden: boolean;
  fleeing: boolean;
  /** He is past the first round of his combat. */
  locked: boolean;
  /** Counters that rules keep, each under its own id. */
  counters: Readonly<Record<string, number>>;
  /** Enemies that he has put out of action. */
  kills: number;
  /** Experience that the scenario has given him. */
  awards: readonly Award[];
  /** The turn in which he was put out of action. */
  fellOnTurn: number | null;
  /** The warrior who did it. */
  felledBy: string | null;
  /** Items of his own that the battle has consumed, one id for each. */
  usedUp: readonly string[];
  /** The rules that have something to say about him after the battle. */
  aftermath: readonly string[];
  turn: Turn;
}

export interface Side {
  readonly name: string;
  readonly force: string;
  readonly list: string;
  role: string | null;
  /** The table edge that it deployed along. */
  edge: Edge | null;
  beaten: boolean;
}

export interface Battle extends Progress {
  readonly options: Options;
  /** The ids of the special rules in force on the whole table. */
  rules: readonly string[];
  table: Table;
  regions: readonly Region[];
  markers: readonly Marker[];
  /** How far anyone can see, if there is a limit. */
  visibility: number | null;
  spoils: readonly Spoil[];
  sides: Side[];
  warriors: Warrior[];
  /** Whose turn it is, and who has the first turn of each round. */
  side: number;
  firstSide: number;
  /** Player turns so far. */
  turn: number;
  stage: Stage;
  /** The scenario's set-up steps that are finished. */
  setUpSteps: number;
  /** The player has given an order in this turn. */
  begun: boolean;
  counters: Readonly<Record<string, number>>;
}

/** A battle's context. Only at a real table has it a `space` of its own: see `spaceOf`. */
export type Referee = Context<Battle> & { readonly space?: Space };

const UNBARRED: Turn['barred'] = {
  move: null,
  run: null,
  charge: null,
  hide: null,
  shoot: null,
  cast: null,
  attack: null,
};

export function freshTurn(): Turn {
  return {
    barred: UNBARRED,
    moved: false,
    ran: false,
    setOutFrom: null,
    spent: 0,
    stoodUp: false,
    charged: false,
    stumbled: false,
    dived: false,
    afraid: false,
    secondShot: null,
    shotWith: null,
    shots: 0,
    fought: false,
    hitsFaced: 0,
    causedCritical: false,
    downedBy: null,
  };
}

/**
 * Spelled out in the order of `enlist`, so that every warrior has one shape. A spread gives each
 * copy a new one, which slows all the code that reads it. The copy shares his `turn`.
 */
export function copyOf(warrior: Warrior): Warrior {
  return {
    id: warrior.id,
    card: warrior.card,
    owner: warrior.owner,
    side: warrior.side,
    summoned: warrior.summoned,
    place: warrior.place,
    x: warrior.x,
    y: warrior.y,
    z: warrior.z,
    facing: warrior.facing,
    radius: warrior.radius,
    stature: warrior.stature,
    height: warrior.height,
    posture: warrior.posture,
    profile: warrior.profile,
    wounds: warrior.wounds,
    rules: warrior.rules,
    effects: warrior.effects,
    equipment: warrior.equipment,
    spells: warrior.spells,
    hands: warrior.hands,
    hidden: warrior.hidden,
    fleeing: warrior.fleeing,
    locked: warrior.locked,
    counters: warrior.counters,
    kills: warrior.kills,
    awards: warrior.awards,
    fellOnTurn: warrior.fellOnTurn,
    felledBy: warrior.felledBy,
    usedUp: warrior.usedUp,
    aftermath: warrior.aftermath,
    turn: warrior.turn,
  };
}

function copyOfTurn(turn: Turn): Turn {
  return {
    barred: turn.barred,
    moved: turn.moved,
    ran: turn.ran,
    setOutFrom: turn.setOutFrom,
    spent: turn.spent,
    stoodUp: turn.stoodUp,
    charged: turn.charged,
    stumbled: turn.stumbled,
    dived: turn.dived,
    afraid: turn.afraid,
    secondShot: turn.secondShot,
    shotWith: turn.shotWith,
    shots: turn.shots,
    fought: turn.fought,
    hitsFaced: turn.hitsFaced,
    causedCritical: turn.causedCritical,
    downedBy: turn.downedBy,
  };
}

export function cloneBattle(battle: Battle): Battle {
  return {
    round: battle.round,
    result: battle.result,
    options: battle.options,
    rules: battle.rules,
    table: battle.table,
    regions: battle.regions,
    markers: battle.markers,
    visibility: battle.visibility,
    spoils: battle.spoils,
    sides: battle.sides.map(({ name, force, list, role, edge, beaten }) => {
      return { name, force, list, role, edge, beaten };
    }),
    warriors: battle.warriors.map((warrior) => {
      const copy = copyOf(warrior);
      copy.turn = copyOfTurn(warrior.turn);
      return copy;
    }),
    side: battle.side,
    firstSide: battle.firstSide,
    turn: battle.turn,
    stage: battle.stage,
    setUpSteps: battle.setUpSteps,
    begun: battle.begun,
    counters: battle.counters,
  };
}

export function setCounter(holder: Battle | Warrior, key: string, value: number): void {
  holder.counters = { ...holder.counters, [key]: value };
}
