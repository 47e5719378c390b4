import { inchesOutside } from '../../table/areas.ts';
import type { Area, Spot } from '../../table/geometry.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { markedWaysOut } from '../battle/fleeing.ts';
import { forecastOf, type Forecast } from '../battle/travel.ts';

/** A press this near to a way out is a press on it, in inches. */
const NEAR = 1;

/** What the rules foresee for a move of no length at a spot. */
export function forecastAt(battle: Battle, warrior: Warrior, at: Spot): Forecast[] {
  return forecastOf(battle, warrior, [{ from: at, to: at, means: 'walk', cost: 0, extent: 0 }]);
}

/** Present if a move that ended there would take him out of the battle. */
export function leavingAt(battle: Battle, warrior: Warrior, at: Spot): Forecast | undefined {
  return forecastAt(battle, warrior, at).find(({ leaves }) => leaves);
}

/** His ways out, nearest to `spot` first. */
export function waysOutOf(battle: Battle, warrior: Warrior, spot: Spot): Area[] {
  return markedWaysOut(battle, warrior).sort(
    (a, b) => inchesOutside(a, spot) - inchesOutside(b, spot),
  );
}

export function wayOutNear(battle: Battle, warrior: Warrior, pointed: Spot): Area | undefined {
  const [nearest] = waysOutOf(battle, warrior, pointed);
  return nearest && inchesOutside(nearest, pointed) <= NEAR ? nearest : undefined;
}
