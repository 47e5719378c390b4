// `wyrdtable/kit/regiments`: scenarios for Fantasy Battle.
export { sum } from '../engine/collections.ts';
export {
  spaceOf,
  type Battle,
  type Model,
  type Referee,
  type Unit,
} from '../fantasy/battle/battle.ts';
export { nextOfAll, slay } from '../fantasy/battle/casualties.ts';
export { deployOne, waitingOf } from '../fantasy/battle/deployment.ts';
export { facingAfter, pointAt, rect } from '../fantasy/battle/footprint.ts';
export { edgeGates, type Gate } from '../fantasy/battle/reserves.ts';
export { addFeature, scatterFeatures } from '../fantasy/battle/scenery.ts';
export { defineStep } from '../fantasy/battle/set-up.ts';
export { hooks, special, type SpecialRule } from '../fantasy/battle/special.ts';
export { holderOf, isCharacter } from '../fantasy/battle/units.ts';
export {
  awardOf,
  isUnderStrength,
  shareOf,
  STANDARD_SCORING,
  type Award,
} from '../fantasy/battle/victory.ts';
export { armourOf } from '../fantasy/battle/saves.ts';
export { undergroundAdvance } from '../fantasy/lists/arrivals.ts';
export { lookSnorri, surge } from '../fantasy/lists/slayers/surge.ts';
export { defineScenario, type FantasyScenario } from '../fantasy/scenario.ts';
export type { FeatureKind, Zone } from '../table/field.ts';
