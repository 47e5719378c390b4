// `wyrdtable/kit/warriors`: for rules that move, test or harm warriors, or bring creatures.
export { chanceOfAtLeast } from '../engine/dice.ts';
export { sumOf } from '../engine/event.ts';
export { allRules } from '../engine/rule.ts';
export { ALREADY_MOVED, bar, inchesText, whyNot } from '../mordheim/battle/actions.ts';
export {
  COVER,
  missileWeaponsOf,
  shotAt,
  traced,
  whyNotFire,
  type Shot,
} from '../mordheim/battle/aiming.ts';
export { openWayTo, wayTo } from '../mordheim/battle/approach.ts';
export { plainAttack } from '../mordheim/battle/attack.ts';
export { freshTurn } from '../mordheim/battle/battle.ts';
export { strikeFree } from '../mordheim/battle/breaking.ts';
export { strikeHome } from '../mordheim/battle/charging.ts';
export { combatAround } from '../mordheim/battle/combat.ts';
export { appear, creaturesTurn, spawn } from '../mordheim/battle/creatures.ts';
export { refresh } from '../mordheim/battle/effects.ts';
export {
  defineItem,
  type Item,
  type MissileWeapon,
  type Weapon,
} from '../mordheim/battle/equipment.ts';
export { fleeTowardsEdge, isAtAWayOut, waysOutByNearness } from '../mordheim/battle/fleeing.ts';
export { waysToWield } from '../mordheim/battle/hands.ts';
export { inflict, takeHits, takeOffTable } from '../mordheim/battle/harm.ts';
export { reveal } from '../mordheim/battle/hiding.ts';
export { chanceOfLeadership, passes, passesTest } from '../mordheim/battle/leadership.ts';
export { HEAVY } from '../mordheim/battle/load.ts';
export { allowanceOf, resumeWalk, runOf, whyNotRun } from '../mordheim/battle/movement.ts';
export { leaveBehind } from '../mordheim/battle/muster.ts';
export { leaveMounts } from '../mordheim/lists/mounts/saddle.ts';
export { objectiveOf } from '../mordheim/battle/objective.ts';
export { fear, ignoresPsychology, isUndaunted } from '../mordheim/battle/psychology.ts';
export { isCasualty, membersOf } from '../mordheim/battle/rout.ts';
export { randomHeading, scattering } from '../mordheim/battle/scatter.ts';
export { loose, shooting } from '../mordheim/battle/shooting.ts';
export { smash, standInFor } from '../mordheim/battle/smashing.ts';
export { rulesOf } from '../mordheim/battle/special.ts';
export { chanceToHit, rollToHit } from '../mordheim/battle/stages.ts';
export { swingsOf } from '../mordheim/battle/swings.ts';
export { hasMovedByOrder, moveAlong } from '../mordheim/battle/travel.ts';
export {
  clearOfEnemies,
  imaginedAt,
  isStanding,
  moverOf,
  opponentsOf,
  sightBetween,
  spotOf,
  touching,
} from '../mordheim/battle/warriors.ts';
export { weaponOf } from '../mordheim/lists/attacks.ts';
export { GIANT_RAT, ZOMBIE } from '../mordheim/lists/creatures.ts';
export { burning, fireArrows, torch } from '../mordheim/lists/items/fire.ts';
export { cardOf, entry } from '../mordheim/lists/list.ts';
export { animal, large, naturalWeapons } from '../mordheim/lists/natures.ts';
export { changeSave, CONCUSSION } from '../mordheim/lists/weapons.ts';
export { roomTakenBy, whyNotCarry, whyNotPass } from '../mordheim/room.ts';
export { saveModifierOf, toWound } from '../warhammer/charts.ts';
export { adjusted, profile } from '../warhammer/profile.ts';
export { profileTable } from '../warhammer/rule-tables.ts';
export { chanceOf2D6AtMost, leadershipTest } from '../warhammer/tests.ts';
