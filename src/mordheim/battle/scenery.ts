import { z } from 'zod';
import { Refusal, type Decision, type Question } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import type { ScenarioOption } from '../../engine/scenario.ts';
import { direction } from '../../table/geometry.ts';
import {
  buildPiece,
  fillStreets,
  PIECE_KINDS,
  VARIANTS,
  whyNotFit,
} from '../../table/scenery/index.ts';
import { pointShape } from '../../table/shape.ts';
import { withPieces, type Piece } from '../../table/terrain.ts';
import type { Battle } from './battle.ts';
import { defineStep } from './set-up.ts';

const settingTheScene = defineRule({
  id: 'SKIRM-1',
  name: 'Terrain',
  explanation: 'On a table 48" square, the players take turns to place ruins, towers and the like.',
  outcomes: {
    placed: '{side|places|place} a piece of terrain',
    filled: 'The ruined streets are laid out',
  },
});

export const TERRAIN_OPTION: ScenarioOption = {
  key: 'terrain',
  name: 'Terrain',
  explanation:
    'Have the streets laid out for you, or take turns to place each piece. Either player may then have the rest laid out, or call the table finished.',
  values: ['generated', 'by-hand'],
};

export interface Scenery extends Decision {
  readonly kind: 'scenery';
}

const sceneryShape = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('place'),
    kind: z.string(),
    variant: z.int().min(0).lt(VARIANTS),
    at: pointShape,
    heading: pointShape,
  }),
  // One piece, or all the rest, wherever the street plan would put them.
  z.object({ type: z.literal('any') }),
  z.object({ type: z.literal('fill') }),
  z.object({ type: z.literal('done') }),
]);

export type SceneryOrder = z.infer<typeof sceneryShape>;

/** The piece that an order would place, whether or not it fits. */
export function pieceFor(
  battle: Battle,
  { kind, variant, at, heading }: Extract<SceneryOrder, { type: 'place' }>,
): Piece {
  const id = `p${battle.table.pieces.length}`;
  return buildPiece({ id, kind, variant, at, heading: direction({ x: 0, y: 0 }, heading) });
}

const scenery: Question<Battle, Scenery, SceneryOrder, Piece | 'any' | 'fill' | 'done'> = {
  shape: sceneryShape,
  review(battle, _, order) {
    if (order.type !== 'place') return order.type;
    if (!PIECE_KINDS.some(({ id }) => id === order.kind))
      return new Refusal('There is no such piece of terrain.');
    const piece = pieceFor(battle, order);
    const reason = whyNotFit(battle.table, piece);
    return reason ? new Refusal(reason) : piece;
  },
};

/** A set-up step: one piece by hand, or the whole table at once. */
export const placeTerrain = defineStep({
  title: 'Set out the ruins',
  rules: [settingTheScene],
  play(battle, ctx) {
    const { table } = battle;
    const side = table.pieces.length % battle.sides.length;
    const order =
      battle.options['terrain'] === 'by-hand'
        ? ctx.ask(scenery, {
            kind: 'scenery',
            side,
            rule: settingTheScene.id,
            prompt: 'Place a piece of terrain.',
          })
        : 'fill';
    if (order === 'done') return true;
    const pieces = typeof order === 'string' ? fillStreets(table, ctx.scenery) : [order];
    const added = order === 'any' ? pieces.slice(0, 1) : pieces;
    if (added.length === 0) return true;
    battle.table = withPieces(table, [...table.pieces, ...added]);
    ctx.note({ rule: settingTheScene, side, outcome: order === 'fill' ? 'filled' : 'placed' });
    return order === 'fill';
  },
});
