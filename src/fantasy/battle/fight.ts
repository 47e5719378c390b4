import { joined } from '../../engine/collections.ts';
import type { Modifier } from '../../engine/event.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { acrossOf } from '../../table/geometry.ts';
import type { Profile } from '../../warhammer/profile.ts';
import { NONE, type Battle, type Model, type Referee, type Unit } from './battle.ts';
import { faceTouched } from './engagement.ts';
import { edgeOf, pointAt, type Face } from './footprint.ts';
import { placesOf, type Place } from './formation.ts';
import { lappedFaces } from './lapping.ts';
import type { With } from './special.ts';
import type { Hit } from './wounds.ts';

export const fighting = defineRule({
  id: 'FB-FIGHT-1',
  name: 'Who fights',
  explanation:
    'Every model that touches an enemy base fights, corners included. A model slain before its turn does not strike, and nor does the one that steps into its place.',
  says: 'A round of combat is fought by {units}',
});

/** When a blow falls. Within a tier, higher Initiative goes first. */
export const TIER = { whirlwind: 0, impact: 1, first: 2, charging: 3, usual: 4, last: 5 } as const;

export interface Attack extends Hit {
  skill: number;
  /** What its skill is set against, if not the target's. */
  against: number | undefined;
  initiative: number;
  attacks: number;
  tier: number;
  modifiers: readonly Modifier[];
  autoHit: boolean;
  /** What each wound is worth in the combat result. */
  worth: number;
  /** The unmodified profile of whatever deals it. */
  readonly dealer: Profile;
}

export function attackOf(profile: Profile, dealer = profile): Attack {
  return {
    strength: profile.S,
    piercing: 0,
    noSave: false,
    autoWound: false,
    killingBlow: false,
    damage: 1,
    source: 'combat',
    weapon: undefined,
    trace: undefined,
    flaming: false,
    rerolls: undefined,
    skill: profile.WS,
    against: undefined,
    initiative: profile.I,
    attacks: profile.A,
    tier: TIER.usual,
    modifiers: [],
    autoHit: false,
    worth: 1,
    dealer,
  };
}

export function copyOfAttack(attack: Attack): Attack {
  return Object.assign(attackOf(attack.dealer), attack);
}

/** A way to hold a model's weapons through a fight. */
export interface Grip extends Rule {
  /** Rough advice on which to choose. */
  readonly worth: number;
  /** What the log says that a blow is struck with, if not its name. */
  readonly called?: string;
  /** Points added to the armour save. */
  readonly guard?: number;
  /** It has a drawback, so a plain hand weapon is worth offering too. */
  readonly unwieldy?: true;
  holds?(attack: Attack, unit: Pick<Unit, 'rounds'>): void;
}

/** A model in a fight, where it stood when the round began. */
export interface Fighter extends Place {
  readonly unit: Unit;
  /** The enemies that it touches. */
  foes: Fighter[];
  /** It touches one of them with its front. */
  frontal: boolean;
  /** The face of the enemy that it has lapped round to. */
  laps: Face | undefined;
  /** It has lost its blows for this round. */
  out: boolean;
  /** Rules that shape its attacks in this round alone. */
  under: readonly With<'wields'>[];
}

/** What came of some hits by one fighter on another. */
export interface Blows {
  readonly by: Fighter;
  readonly target: Fighter;
  /** The model that they fell on. */
  readonly model: Model;
  readonly attack: Attack;
  readonly hits: number;
  readonly saved: number;
  /** Those that it lost. */
  readonly wounds: number;
}

/** Blows that fall at one moment. */
export interface Strike {
  readonly unit: Unit;
  readonly tier: number;
  readonly initiative: number;
  fall(): void;
}

/** One round of one fight. It lasts no longer than its step. */
export interface Fight {
  readonly battle: Battle;
  readonly ctx: Referee;
  readonly units: readonly Unit[];
  readonly fighters: readonly Fighter[];
  /** By side. */
  readonly wounds: [number, number];
  readonly overkill: [number, number];
  /** Wounds on each unit's front-line troopers that have yet to make up a whole model. */
  readonly carried: Map<Unit, number>;
  /** Whatever a rule may deal with only once in a round. */
  readonly done: Set<Fighter | Unit>;
  /** A rule has settled the round, whatever the count. */
  verdict: { readonly winner: number; readonly margin: number } | undefined;
}

const TOUCH = 0.02;

/** Those along one face. A short last rank is moved up to meet whoever attacks it. */
function lining(fighters: readonly Fighter[], face: Face): Fighter[] {
  if (face === 'front') return fighters.filter(({ rank }) => rank === 0);
  const last = fighters.at(-1)!;
  if (face === 'rear') {
    const covered = Math.abs(last.across) + last.model.card.width / 2;
    return fighters.filter(
      ({ rank, across }) =>
        rank === last.rank || (rank === last.rank - 1 && Math.abs(across) >= covered - TOUCH),
    );
  }
  const step = face === 'left' ? -1 : 1;
  return fighters.filter(({ rank }, i) => fighters[i + step]?.rank !== rank);
}

function meet(a: Fighter, b: Fighter, face: Face): void {
  if (!a.foes.includes(b)) a.foes.push(b);
  if (face === 'front') a.frontal = true;
}

function baseOn({ model: { card } }: Fighter, face: Face): number {
  return face === 'front' || face === 'rear' ? card.width : card.depth;
}

function pairOff(ours: readonly Fighter[], theirs: readonly Fighter[]): void {
  const { unit } = ours[0]!;
  const enemy = theirs[0]!.unit;
  const face = faceTouched(unit, enemy);
  const enemyFace = faceTouched(enemy, unit);
  const edge = edgeOf(unit.at, face);
  const middleOf = ({ unit: { at }, along, across }: Fighter): number =>
    acrossOf(edge, pointAt(at, along, across));
  const line = lining(theirs, enemyFace);
  const middles = line.map(middleOf);
  for (const fighter of lining(ours, face)) {
    const middle = middleOf(fighter);
    for (let i = 0; i < line.length; i++) {
      const foe = line[i]!;
      const span = (baseOn(fighter, face) + baseOn(foe, enemyFace)) / 2;
      if (Math.abs(middle - middles[i]!) > span + TOUCH) continue;
      meet(fighter, foe, face);
      meet(foe, fighter, enemyFace);
    }
  }
}

/** A trooper who touches no enemy and is not of the command group, so that he may lap round. */
export function isSpare({ foes, model }: Fighter): boolean {
  return foes.length === 0 && model.card.role === 'trooper' && !model.standard && !model.musician;
}

function lapRound(ours: readonly Fighter[], theirs: readonly Fighter[]): void {
  const spare = ours.filter(isSpare);
  lappedFaces(ours[0]!.unit, theirs[0]!.unit).forEach((face, i, faces) => {
    const line = lining(theirs, face);
    const before = faces.slice(0, i).filter((other) => other === face).length;
    const [lapper, foe] = [spare.at(-1 - i), line[before % line.length]!];
    if (!lapper) return;
    lapper.laps = face;
    meet(lapper, foe, 'front');
    meet(foe, lapper, face);
  });
}

/** Every model of these units, each knowing whom it touches. */
export function fightersOf(units: readonly Unit[]): Fighter[] {
  const byUnit = units.map((unit) =>
    placesOf(unit).map(({ model, rank, along, across }): Fighter => ({
      model,
      rank,
      along,
      across,
      unit,
      foes: [],
      frontal: false,
      laps: undefined,
      out: model.retired,
      under: NONE,
    })),
  );
  units.forEach((unit, i) => {
    for (const { id } of unit.foes) {
      const j = units.findIndex((other) => other.id === id);
      if (i < j) pairOff(byUnit[i]!, byUnit[j]!);
    }
  });
  units.forEach((unit, i) => {
    const enemy = unit.lapping > 0 && units.findIndex(({ id }) => id === unit.foes[0]!.id);
    if (enemy !== false) lapRound(byUnit[i]!, byUnit[enemy]!);
  });
  return joined(byUnit);
}

/** The models of its own unit that a fighter touches, corners included. */
export function neighboursOf({ fighters }: Pick<Fight, 'fighters'>, fighter: Fighter): Fighter[] {
  const { unit, rank, across, model } = fighter;
  return fighters.filter(
    (other) =>
      other.unit === unit &&
      other !== fighter &&
      Math.abs(other.rank - rank) <= 1 &&
      Math.abs(other.across - across) <= (model.card.width + other.model.card.width) / 2 + TOUCH,
  );
}

/** Those touching a fighter's foes who do not touch the fighter. */
export function behindFoes(fight: Fight, { foes }: Fighter): Fighter[] {
  const near = new Set(foes.flatMap((foe) => neighboursOf(fight, foe)));
  return [...near].filter((other) => !foes.includes(other));
}
