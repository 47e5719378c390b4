import type { Battle, Card, Magic, Model, Turn, Unit } from './battle.ts';

// Copies are spelt out field by field, in the order in which the originals are made. A spread gives
// its copy a new hidden class, and every rule that reads such objects then runs at half speed.

export function cardWith(card: Card, changes: Partial<Card>): Card {
  const copy: Card = {
    name: card.name,
    kind: card.kind,
    role: card.role,
    profile: card.profile,
    width: card.width,
    depth: card.depth,
    unitStrength: card.unitStrength,
    rules: card.rules,
  };
  return Object.assign(copy, changes);
}

export function changeMagic(battle: Battle, changes: Partial<Magic>): void {
  const { power, dispel, tried, cast } = battle.magic;
  battle.magic = Object.assign({ power, dispel, tried, cast }, changes);
}

function copyOfModel(model: Model): Model {
  return {
    id: model.id,
    home: model.home,
    card: model.card,
    standard: model.standard,
    musician: model.musician,
    wounds: model.wounds,
    grip: model.grip,
    rival: model.rival,
    retired: model.retired,
    dazed: model.dazed,
    spot: model.spot,
    post: model.post,
  };
}

function copyOfTurn(turn: Turn): Turn {
  return {
    spent: turn.spent,
    moved: turn.moved,
    held: turn.held,
    noMove: turn.noMove,
    noMarch: turn.noMarch,
    noShooting: turn.noShooting,
    noMagic: turn.noMagic,
    fled: turn.fled,
    rallied: turn.rallied,
    joined: turn.joined,
    fired: turn.fired,
    panicked: turn.panicked,
    standing: turn.standing,
    outcome: turn.outcome,
  };
}

/** A unit to suppose things of. It shares the original's models, unless it is given others. */
export function copyOfUnit(unit: Unit, models = unit.models): Unit {
  return {
    id: unit.id,
    side: unit.side,
    name: unit.name,
    card: unit.card,
    size: unit.size,
    cost: unit.cost,
    general: unit.general,
    place: unit.place,
    host: unit.host,
    entrance: unit.entrance,
    at: unit.at,
    files: unit.files,
    loose: unit.loose,
    models,
    effects: unit.effects,
    rules: unit.rules,
    fleeing: unit.fleeing,
    terrorTested: unit.terrorTested,
    trophies: unit.trophies,
    foes: unit.foes,
    impetus: unit.impetus,
    rounds: unit.rounds,
    won: unit.won,
    lapping: unit.lapping,
    blocked: unit.blocked,
    hindered: unit.hindered,
    entered: unit.entered,
    turn: copyOfTurn(unit.turn),
  };
}

export function cloneUnit(unit: Unit): Unit {
  return copyOfUnit(unit, unit.models.map(copyOfModel));
}

/** Whatever is read-only is replaced and never changed, so the copy shares it. */
export function cloneBattle(battle: Battle): Battle {
  return {
    game: battle.game,
    round: battle.round,
    result: battle.result,
    width: battle.width,
    depth: battle.depth,
    points: battle.points,
    options: battle.options,
    scoring: battle.scoring,
    sides: battle.sides,
    units: battle.units.map(cloneUnit),
    features: battle.features,
    zones: battle.zones,
    stage: battle.stage,
    setUpSteps: battle.setUpSteps,
    side: battle.side,
    firstSide: battle.firstSide,
    charges: battle.charges,
    chargesMade: battle.chargesMade,
    magic: battle.magic,
    captives: battle.captives,
    counters: battle.counters,
  };
}
