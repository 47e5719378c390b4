import { useState } from 'react';
import type { Decision } from '../../engine/decision.ts';
import type { Point } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import { spotsOf } from '../board/Stage.tsx';
import type { Tool } from './tools/tool.ts';

/**
 * What the map should frame: the ground that a decision is about, and otherwise the warriors. It
 * changes only when that does, so that a view of the player's own lasts.
 */
export function useView(
  scene: TableScene,
  asking: Decision | undefined,
  tool: Tool | undefined,
): readonly Point[] | undefined {
  const [view, setView] = useState<{ of: string; points: readonly Point[] }>();
  const inPlay = scene.game.clock.round > 0;
  const of = tool?.view ? `${asking?.rule} ${asking?.side}` : inPlay ? 'warriors' : view?.of;
  if (of && of !== view?.of) setView({ of, points: tool?.view ?? spotsOf(scene) });
  return view?.points;
}
