import type { Battle } from '../../../mordheim/battle/battle.ts';
import { enemiesOf, nearest } from '../../../mordheim/battle/warriors.ts';
import { compass, distance, offset, type Point } from '../../../table/geometry.ts';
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
      const ground = compass(0).map((heading) => offset(warrior, heading, SURROUNDINGS));
      return threat && distance(warrior, threat) < THREAT ? [...ground, threat] : ground;
    });
  return [...(view ?? around), ...targets];
}
