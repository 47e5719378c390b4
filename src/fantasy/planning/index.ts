// Everything that a screen needs in order to drive a battle. No query changes the state.

export { volleyOf, volleysOf, weaponsOf, type Volley } from '../battle/aiming.ts';
export { mayMeasure } from '../../warhammer/measuring.ts';
export type { Battle, Card, Model, Unit } from '../battle/battle.ts';
export { whyNotJoin } from '../battle/characters.ts';
export { anyPlacement, poseOf, type Deployment, type Placement } from '../battle/deployment.ts';
export { enchantedEnemies, spellOn } from '../battle/dispelling.ts';
export { facingAfter, frontOf, type Face } from '../battle/footprint.ts';
export { leadershipOf } from '../battle/leadership.ts';
export { attemptsOf, type Attempt } from '../battle/magic.ts';
export type { Manoeuvre } from '../battle/manoeuvres.ts';
export { movementLeft } from '../battle/movement.ts';
export type { Order, Orders, OrderStage } from '../battle/orders.ts';
export { entrySpots, gatesOf, planEntry, type Gate } from '../battle/reserves.ts';
export type { ResultItem, Score } from '../battle/result.ts';
export { formationOf } from '../battle/scene.ts';
export type { Risk, Sequel } from '../battle/special.ts';
export { GOING } from '../battle/terrain.ts';
export { awaitsOrders } from '../battle/turn.ts';
export { findUnit, gaitOf, holderOf, profileOf, strengthOf, unitOf } from '../battle/units.ts';
export type { Award } from '../battle/victory.ts';
export { armourOf } from '../battle/wounds.ts';
export * from './charges.ts';
export * from './moves.ts';
export * from './shots.ts';
export * from './standing.ts';
