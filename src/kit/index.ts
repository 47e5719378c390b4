// `wyrdtable/kit`: what most Mordheim scenarios need.
export { choose } from '../engine/context.ts';
export type { Dice, DiceTable } from '../engine/dice.ts';
export type { Modifier } from '../engine/event.ts';
export type { Badge, Icon, Look } from '../engine/look.ts';
export { remembering } from '../engine/memory.ts';
export type { Random } from '../engine/random.ts';
export { definePart, defineRule, type Rule } from '../engine/rule.ts';
export type { Options, ScenarioOption } from '../engine/scenario.ts';
export { deployOrOverflow } from '../mordheim/battle/arranging.ts';
export {
  setCounter,
  type Battle,
  type Referee,
  type Spoil,
  type Warrior,
} from '../mordheim/battle/battle.ts';
export {
  beingInside,
  buildingsOf,
  holderOf,
  holding,
  indoors,
  isInside,
  middleOfTable,
  objectiveAt,
  placeBuilding,
  whoHolds,
} from '../mordheim/battle/buildings.ts';
export { CHEST_HOLDS, defineChest } from '../mordheim/battle/chest.ts';
export { select, type Zone } from '../mordheim/battle/deployment.ts';
export {
  askForEdge,
  comeOn,
  deployAlongEdge,
  deployIn,
  edgeAfter,
} from '../mordheim/battle/edges.ts';
export { addEffect, hasEffect, removeEffect } from '../mordheim/battle/effects.ts';
export { beat, endBattle, winBy } from '../mordheim/battle/ending.ts';
export { award, groupsOf, isHero, win } from '../mordheim/battle/experience.ts';
export type { Feat } from '../mordheim/battle/feats.ts';
export { defineLeaving, exitBy, exitFor } from '../mordheim/battle/leaving.ts';
export {
  addMarker,
  bearerOf,
  canCarry,
  carrying,
  changeMarker,
  defineMarker,
  drop,
  markersOf,
  pickUp,
  removeMarker,
  touchesMarker,
  whereIs,
  type MarkerKind,
} from '../mordheim/battle/markers.ts';
export type { Objective } from '../mordheim/battle/objective.ts';
export {
  deployWarbands,
  edgeZone,
  facingEdges,
  firstTurn,
  pickEdges,
  rollForFirstTurn,
  rollForSetUp,
  rollOffToSetUp,
  takeEdges,
  whoSetsUp,
} from '../mordheim/battle/opening.ts';
export { noRoutTests } from '../mordheim/battle/rout.ts';
export { placeTerrain, TERRAIN_OPTION } from '../mordheim/battle/scenery.ts';
export { defineStep, type SetUpStep } from '../mordheim/battle/set-up.ts';
export { passesLeadership } from '../mordheim/battle/leadership.ts';
export { askForSite, siteNear, type Siting } from '../mordheim/battle/siting.ts';
export { askForMarker, type Correction, type Report } from '../mordheim/battle/reports.ts';
export { isInCombat, spaceOf, type Space } from '../mordheim/battle/space.ts';
export {
  defineSpecialRule,
  has,
  type Hooks,
  type SpecialRule,
} from '../mordheim/battle/special.ts';
export type { Card, Warband } from '../mordheim/battle/warband.ts';
export {
  enemiesOf,
  friendsOf,
  isEngaged,
  isSteady,
  leaderOf,
  namesOf,
  nearest,
  onTable,
  reservesOf,
  warriorsOf,
  within,
} from '../mordheim/battle/warriors.ts';
export { defineScenario, type MordheimScenario } from '../mordheim/scenario.ts';
export { rollTable } from '../warhammer/rule-tables.ts';
