// `wyrdtable/kit`: what most Mordheim scenarios need. docs/scenario-kit.md describes all four entries.
export { choose } from '../engine/context.ts';
export type { DiceTable } from '../engine/dice.ts';
export { definePart, defineRule } from '../engine/rule.ts';
export { deployOrOverflow } from '../mordheim/battle/arranging.ts';
export { setCounter, type Battle, type Referee, type Warrior } from '../mordheim/battle/battle.ts';
export { askForEdge, comeOn, deployAlongEdge, edgeAfter } from '../mordheim/battle/edges.ts';
export { endBattle } from '../mordheim/battle/ending.ts';
export { award, groupsOf, win } from '../mordheim/battle/experience.ts';
export {
  addMarker,
  bearerOf,
  canCarry,
  defineMarker,
  markersOf,
  whereIs,
} from '../mordheim/battle/markers.ts';
export type { Objective } from '../mordheim/battle/objective.ts';
export {
  deployWarbands,
  facingEdges,
  firstTurn,
  pickEdges,
  rollForFirstTurn,
  takeEdges,
  whoSetsUp,
} from '../mordheim/battle/opening.ts';
export { placeTerrain, TERRAIN_OPTION } from '../mordheim/battle/scenery.ts';
export { askForSite } from '../mordheim/battle/siting.ts';
export { defineSpecialRule } from '../mordheim/battle/special.ts';
export { isSteady, nearest, reservesOf, warriorsOf } from '../mordheim/battle/warriors.ts';
export { defineScenario } from '../mordheim/scenario.ts';
