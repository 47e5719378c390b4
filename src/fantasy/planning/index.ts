// Everything that a screen needs in order to drive a battle. No query changes the state.

export { volleyOf, volleysOf, weaponsOf } from '../battle/aiming.ts';
export { mayMeasure } from '../../warhammer/measuring.ts';
export type { Battle, Unit } from '../battle/battle.ts';
export { embodied } from '../battle/characters.ts';
export { poseOf, type Deployment } from '../battle/deployment.ts';
export { enchantedEnemies } from '../battle/dispelling.ts';
export { spellOn } from '../battle/effects.ts';
export { facingAfter, frontOf, type Face } from '../battle/footprint.ts';
export { isLooseGroup } from '../battle/formation.ts';
export { attemptsOf, type Attempt } from '../battle/magic.ts';
export type { Manoeuvre } from '../battle/manoeuvres.ts';
export { movementLeft } from '../battle/movement.ts';
export type { Orders, OrderStage } from '../battle/orders.ts';
export { gatesOf, planEntry } from '../battle/reserves.ts';
export type { Score } from '../battle/result.ts';
export { formationOf } from '../battle/scene.ts';
export type { Risk, Sequel } from '../battle/special.ts';
export { GOING } from '../battle/terrain.ts';
export { awaitsOrders } from '../battle/turn.ts';
export { findUnit, gaitOf, holderOf, profileOf, strengthOf, unitOf } from '../battle/units.ts';
export * from './charges.ts';
export * from './moves.ts';
export * from './routes.ts';
export * from './shots.ts';
export * from './standing.ts';
