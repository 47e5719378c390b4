import type { Battle } from '../../../mordheim/battle/battle.ts';
import { allowanceOf } from '../../../mordheim/battle/movement.ts';
import { enemiesOf, nearest } from '../../../mordheim/battle/warriors.ts';
import { compass, distance, offset, type Point } from '../../../table/geometry.ts';
import { isEnclosed } from '../../../table/terrain.ts';
import type { Tool } from './tool.ts';

/** How much ground to keep in view round a selected warrior, in inches. */
const SURROUNDINGS = 5;
/** An enemy this near is kept in view too. */
const THREAT = 14;

export function focusOf(battle: Battle, { view, selected = [], targets = [] }: Tool): Point[] {
  const around = selected
    .filter(({ place }) => place === 'table')
    .flatMap((warrior) => {
      const threat = nearest(warrior, enemiesOf(battle, warrior));
      // In the open, a finger must be able to reach all of his move without panning.
      const reach =
        battle.stage === 'moves' && !isEnclosed(battle.table) ? allowanceOf(battle, warrior) : 0;
      const inches = Math.max(SURROUNDINGS, reach);
      const ground = compass(0).map((heading) => offset(warrior, heading, inches));
      return threat && distance(warrior, threat) < THREAT ? [...ground, threat] : ground;
    });
  return [...(view ?? around), ...targets];
}
