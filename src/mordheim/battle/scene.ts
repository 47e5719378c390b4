import { remembering } from '../../engine/memory.ts';
import { isSame } from '../../engine/scene.ts';
import { viewOf } from '../../table/areas.ts';
import {
  EMPTY_LAYERS,
  layerOf,
  type Figure,
  type Standing,
  type TableScene,
} from '../../table/scene.ts';
import { changesFrom } from '../../warhammer/profile.ts';
import type { Battle, Stage, Warrior } from './battle.ts';
import { breaking } from './fleeing.ts';
import { hiding } from './hiding.ts';
import { whereIs } from './markers.ts';
import { withOrdinal } from './muster.ts';
import { frenzy, isFrenzied } from './psychology.ts';
import { hasRouts, routMeter } from './rout.ts';
import { has, rulesOf } from './special.ts';
import { spotOf } from './warriors.ts';

export const PHASES: Readonly<Record<Stage, string>> = {
  setUp: 'Set-up',
  recovery: 'Recovery',
  arrivals: 'Movement',
  charges: 'Movement',
  compulsoryMoves: 'Movement',
  moves: 'Movement',
  shooting: 'Shooting',
  combat: 'Combat',
};

/** The log must tell apart the same roster on two sides. */
function namesIn({ warriors }: Battle): string[] {
  const owners = new Map<string, number[]>();
  return warriors.map(({ card: { name }, owner }) => {
    const known = owners.get(name);
    if (!known?.includes(owner)) owners.set(name, known?.concat(owner) ?? [owner]);
    return known ? withOrdinal(name, known.filter((other) => other < owner).length) : name;
  });
}

/** So that a replay shows his card as it was, at no cost to the events of most warriors. */
function changesToCard({ card, profile, equipment }: Warrior): Pick<Figure, 'changed' | 'kit'> {
  const changed = changesFrom(card.profile, profile);
  return {
    ...(changed && { changed }),
    ...(!isSame(equipment, card.equipment) && { kit: equipment }),
  };
}

function figureOf(battle: Battle, warrior: Warrior, name: string): Figure {
  const { id, card, side, radius, place, posture, wounds } = warrior;
  const marks = warrior.effects.map(({ rule }) => rule);
  if (warrior.hidden) marks.push(hiding.id);
  if (warrior.fleeing) marks.push(breaking.id);
  if (isFrenzied(warrior)) marks.push(frenzy.id);
  const warnings =
    place === 'table'
      ? rulesOf(warrior).warning.flatMap((rule) => rule.warning(warrior, battle) ?? [])
      : [];
  return {
    id,
    name,
    side,
    kind: card.kind,
    rank: card.rank === 'hiredSword' ? 'hero' : card.rank,
    radius,
    at: place === 'table' ? spotOf(warrior) : null,
    place,
    posture,
    wounds,
    maxWounds: warrior.profile.W,
    marks,
    ...changesToCard(warrior),
    ...((has(warrior, 'stupid') || has(warrior, 'mounted')) && { facing: warrior.facing }),
    ...(warnings.length > 0 && { warning: warnings.join(' ') }),
  };
}

function standingOf(battle: Battle, side: number): Standing {
  const { name, force, role } = battle.sides[side]!;
  const meters = rulesOf(battle).meter.flatMap((rule) => rule.meter(side, battle) ?? []);
  return {
    name,
    force,
    role,
    meters: hasRouts(battle) ? [routMeter(battle, side), ...meters] : meters,
  };
}

const piecesOf = remembering(({ pieces }: Battle['table']) => layerOf(pieces));

export function sceneOf(battle: Battle): TableScene {
  const { table, round, side, stage, visibility } = battle;
  const names = namesIn(battle);
  return {
    ...EMPTY_LAYERS,
    game: {
      size: { width: table.width, depth: table.depth },
      clock: { round, side, phase: PHASES[stage] },
      backdrop: { setting: table.setting, view: viewOf(table), visibility },
    },
    pieces: piecesOf(table),
    regions: layerOf(battle.regions),
    markers: layerOf(battle.markers.map((marker) => ({ ...marker, at: whereIs(battle, marker) }))),
    figures: layerOf(battle.warriors.map((warrior, i) => figureOf(battle, warrior, names[i]!))),
    standings: Object.fromEntries(battle.sides.map((_, seat) => [seat, standingOf(battle, seat)])),
  };
}
