import { sum } from '../../engine/collections.ts';
import type { Formation, RegimentFigure } from '../../table/field.ts';
import { EMPTY_LAYERS, layerOf, type Region, type Standing } from '../../table/scene.ts';
import type { TableScene } from '../../table/scene.ts';
import type { Setting } from '../../table/terrain.ts';
import { changesFrom } from '../../warhammer/profile.ts';
import { lapping } from './aftermath.ts';
import type { Battle, Unit } from './battle.ts';
import { rect } from './footprint.ts';
import { placesOf } from './formation.ts';
import { exitOf } from './ground.ts';
import { PHASES } from './phases.ts';
import { ownModels, profileOf } from './units.ts';
import { awardsOf, winningLead } from './victory.ts';

function regimentOf(battle: Battle, unit: Unit): RegimentFigure {
  const { id, name, side, card, place, size, general, fleeing } = unit;
  const marks = unit.effects.map(({ rule }) => rule);
  if (unit.hindered) marks.push(unit.hindered);
  if (unit.lapping > 0) marks.push(lapping.id);
  const own = ownModels(battle, unit);
  const typical = own.find((model) => model.card.name === card.name);
  const changed = typical && changesFrom(card.profile, profileOf(unit, typical));
  return {
    id,
    name,
    side,
    kind: card.kind,
    place,
    at: place === 'table' ? unit.at : null,
    host: place === 'joined' ? unit.host : null,
    models: own.length,
    size,
    general,
    fleeing,
    foes: unit.foes.map((foe) => foe.id),
    marks,
    ...(changed && { changed }),
  };
}

const rounded = (inches: number): number => Math.round(inches * 1000) / 1000 + 0;

export function formationOf(unit: Unit): Formation {
  const models = placesOf(unit).map(({ model, along, across }) => {
    const { name, kind, role, width, depth, profile } = model.card;
    const { id, standard, musician, wounds } = model;
    return {
      id,
      name,
      kind,
      role,
      standard,
      musician,
      along: rounded(along),
      across: rounded(across),
      width: rounded(width),
      depth: rounded(depth),
      wounds,
      maxWounds: profile.W,
    };
  });
  return { files: unit.files, models };
}

function standingOf(battle: Battle, side: number): Standing {
  const { name, force } = battle.sides[side]!;
  const awards = awardsOf(battle, side);
  const items = awards.map(({ label, points }) => `${label}: ${points}. `).join('');
  const meter = {
    label: 'Victory points',
    value: sum(awards, ({ points }) => points),
    of: battle.points,
    note: `${items}A lead of ${winningLead(battle)} wins.`,
  };
  return { name, force, role: null, meters: [meter] };
}

function exitsOf(battle: Battle): Region[] {
  return [0, 1].flatMap((side) => {
    const exit = exitOf(battle, side);
    return exit
      ? { id: `exit-${side}`, name: exit.rule.name, purpose: 'exit', side, area: exit.area }
      : [];
  });
}

export function sceneOf(battle: Battle, setting: Setting): TableScene {
  const { width, depth, round, side, stage, units } = battle;
  const view = rect(width / 2, depth / 2, 1, 0, width / 2, depth / 2);
  const formed = units.filter(({ models }) => models.length > 0);
  return {
    ...EMPTY_LAYERS,
    game: {
      size: { width, depth },
      clock: { round, side, phase: PHASES[stage] },
      backdrop: { setting, view, visibility: null },
    },
    features: layerOf(battle.features),
    zones: layerOf(stage === 'setUp' ? battle.zones : []),
    regions: layerOf(exitsOf(battle)),
    regiments: layerOf(units.map((unit) => regimentOf(battle, unit))),
    formations: Object.fromEntries(formed.map((unit) => [unit.id, formationOf(unit)])),
    standings: { 0: standingOf(battle, 0), 1: standingOf(battle, 1) },
  };
}
