import { NO_FIELD } from '../../table/field.ts';
import type { Figure, Standing, TableScene } from '../../table/scene.ts';
import type { Battle, Stage, Warrior } from './battle.ts';
import { breaking } from './fleeing.ts';
import { hiding } from './hiding.ts';
import { frenzy, isFrenzied } from './psychology.ts';
import { routMeter } from './rout.ts';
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

function figureOf(warrior: Warrior): Figure {
  const { id, card, side, radius, place, posture, wounds } = warrior;
  const marks = warrior.effects.map(({ rule }) => rule);
  if (warrior.hidden) marks.push(hiding.id);
  if (warrior.fleeing) marks.push(breaking.id);
  if (isFrenzied(warrior)) marks.push(frenzy.id);
  return {
    id,
    name: card.name,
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
    ...(has(warrior, 'stupid') && { facing: warrior.facing }),
  };
}

function standingOf(battle: Battle, side: number): Standing {
  const { name, force, role } = battle.sides[side]!;
  const meters = rulesOf(battle).meter.flatMap((rule) => rule.meter(side, battle) ?? []);
  return { name, force, role, meters: [routMeter(battle, side), ...meters] };
}

export function sceneOf(battle: Battle): TableScene {
  const { table, round, side, stage } = battle;
  return {
    ...NO_FIELD,
    game: {
      size: { width: table.width, depth: table.depth },
      clock: { round, side, phase: PHASES[stage] },
    },
    pieces: Object.fromEntries(table.pieces.map((piece) => [piece.id, piece])),
    figures: Object.fromEntries(battle.warriors.map((warrior) => [warrior.id, figureOf(warrior)])),
    standings: Object.fromEntries(battle.sides.map((_, seat) => [seat, standingOf(battle, seat)])),
  };
}
