import { remembering } from '../../engine/memory.ts';
import { freshTurn, NONE, type Card, type Model, type Unit } from './battle.ts';
import { merge } from './characters.ts';
import { cloneUnit } from './copies.ts';
import { rect } from './footprint.ts';
import { blockOf, rankUp, usualFiles } from './formation.ts';
import { hooks, is } from './special.ts';
import { gatherRules } from './units.ts';

export interface Recruit {
  readonly card: Card;
  readonly standard: boolean;
  readonly musician: boolean;
}

/** A unit as an army list describes it. */
export interface Regiment {
  readonly name: string;
  readonly card: Card;
  readonly cost: number;
  readonly general: boolean;
  readonly models: readonly Recruit[];
  /** It starts as part of the regiment before it. */
  readonly follows: boolean;
}

const NOWHERE = rect(0, 0, 1, 0, 0, 0);

export function modelId(home: string, index: number): string {
  return `${home}.${index + 1}`;
}

function modelOf({ card, standard, musician }: Recruit, home: string, index: number): Model {
  return {
    id: modelId(home, index),
    home,
    card,
    standard,
    musician,
    wounds: card.profile.W,
    grip: null,
    rival: null,
    retired: false,
    dazed: false,
    spot: undefined,
    post: undefined,
  };
}

function unitFrom({ name, card, cost, general, models }: Regiment, side: number, id: string): Unit {
  const unit: Unit = {
    id,
    side,
    name,
    card,
    size: models.length,
    cost,
    general,
    place: 'waiting',
    host: null,
    entrance: null,
    at: NOWHERE,
    files: 1,
    loose: false,
    models: models.map((recruit, i) => modelOf(recruit, id, i)),
    effects: NONE,
    rules: NONE,
    fleeing: false,
    terrorTested: false,
    trophies: 0,
    foes: NONE,
    impetus: null,
    rounds: 0,
    won: false,
    lapping: 0,
    blocked: undefined,
    hindered: null,
    entered: NONE,
    turn: freshTurn(),
  };
  rankUp(unit);
  gatherRules(unit);
  unit.loose = is(unit, 'skirmisher');
  unit.files = usualFiles(unit);
  unit.at = blockOf(unit, unit.files, NOWHERE);
  unit.entrance = hooks(unit.rules, 'waitsOff')[0]?.id ?? null;
  if (unit.entrance) unit.place = 'reserve';
  return unit;
}

/** Property names are interned, so two of them compare by address and not letter by letter. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0]!;
}

function unitsFrom(armies: readonly (readonly Regiment[])[]): Unit[] {
  const units: Unit[] = [];
  armies.forEach((regiments, side) => {
    for (const regiment of regiments) {
      const unit = unitFrom(regiment, side, interned(`u${units.length + 1}`));
      if (regiment.follows) merge(unit, units.at(-1)!);
      units.push(unit);
    }
  });
  return units;
}

const paradeOf = remembering((first: readonly Regiment[]) =>
  remembering((second: readonly Regiment[]) => unitsFrom([first, second])),
);

/** Both armies as units, numbered u1, u2 and so on. */
export function muster([first, second]: readonly (readonly Regiment[])[]): Unit[] {
  return paradeOf(first!)(second!).map(cloneUnit);
}
