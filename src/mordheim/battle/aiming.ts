import { Refusal } from '../../engine/decision.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Reason } from '../../engine/event.ts';
import { signed } from '../../engine/words.ts';
import { gapBetween } from '../../table/contact.ts';
import { buildingAt } from '../../table/footing.ts';
import { EPSILON } from '../../table/geometry.ts';
import { NOBODY } from '../../table/scene.ts';
import type { Sight } from '../../table/sight.ts';
import { toHitWithMissile } from '../../warhammer/charts.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { inchesText, refusalOf, whyNot } from './actions.ts';
import { plainAttack, startTrace, withSpecialRules, type Attack } from './attack.ts';
import type { Battle, Warrior } from './battle.ts';
import { sightOfBlast } from './blast.ts';
import { isMissileWeapon, itemOf, type MissileWeapon } from './equipment.ts';
import { basisOf, profileReasons } from './reasons.ts';
import { barrelsOf, loadsOf } from './reloading.ts';
import { has, rulesOf, traitOf } from './special.ts';
import { neededToHit } from './stages.ts';
import {
  enemiesNear,
  isEnemy,
  isEngaged,
  isSteady,
  pressAround,
  sightBetween,
} from './warriors.ts';

export const COVER = { name: 'cover', value: -1 };
export const LONG_RANGE = { name: 'long range', value: -1 };
export const MOVED = { name: 'moved', value: -1 };
export const LARGE_TARGET = { name: 'large target', value: 1 };
const TWO_SHOTS = { name: 'two shots', value: -1 };

/** Above this height a shooter picks his target freely. */
const ELEVATED = 2;

export interface Shot {
  readonly shooter: Warrior;
  readonly target: Warrior;
  readonly weapon: MissileWeapon;
  /** It is one of a pair of shots. */
  readonly twice: boolean;
  readonly inches: number;
  readonly inRange: boolean;
  readonly sight: Sight<Warrior>;
  readonly attack: Attack;
}

/** His missile weapons, as his skills make them. */
export function missileWeaponsOf(warrior: Warrior): readonly MissileWeapon[] {
  return rulesOf(warrior).missileWeapons;
}

/** Why he cannot use this weapon now, whatever the target. */
export function whyNotFire(
  battle: Battle,
  shooter: Warrior,
  weapon: MissileWeapon,
): string | undefined {
  const { moveOrFire, reload } = weapon.missile;
  const { shotWith, moved } = shooter.turn;
  if (shooter.profile.BS === 0) return 'no Ballistic Skill';
  if (shotWith && shotWith !== weapon.id) return 'already shooting with another weapon';
  if (moveOrFire && moved) return 'moved this turn';
  if (!reload || loadsOf(battle, shooter, weapon).length > 0) return undefined;
  return reload === Infinity ? 'already fired in this battle' : 'reloading';
}

function sightWith(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  { missile }: MissileWeapon,
): Sight<Warrior> {
  return (missile.sweeps ? sightOfBlast : sightBetween)(battle, shooter, target);
}

/** Whoever is hit if it misses by 1: the warrior whose cover made it harder. */
export function bystanderOf({ sight, attack }: Shot): Warrior | undefined {
  if (!sight.bystander || sight.scenery) return undefined;
  return attack.hitModifiers.some(({ name }) => name === COVER.name) ? sight.bystander : undefined;
}

/** The rules that have changed a weapon's range, at a distance where that may matter. */
function rangeReasons(shooter: Warrior, weapon: MissileWeapon, inches: number): Reason[] {
  const plain = itemOf(weapon.id);
  if (!isMissileWeapon(plain) || inches <= plain.missile.range / 2) return [];
  return rulesOf(shooter).handles.flatMap((rule) => {
    const added = rule.handles(plain.missile, plain, 1).range - plain.missile.range;
    return added === 0 ? [] : { rule: rule.id, text: `range ${signed(added)}"` };
  });
}

/** The same shot, able to explain its rolls if events are kept. He must not have loosed it yet. */
export function traced(battle: Battle, dice: Dice, shot: Shot): Shot {
  if (!dice.isWitnessed) return shot;
  const { shooter, target, weapon, twice, sight, attack } = shot;
  const { trace } = shotAt(battle, shooter, target, weapon, twice, sight, true).attack;
  return { ...shot, attack: { ...attack, trace } };
}

/** The facts of a shot, whether or not the rules allow it. */
export function shotAt(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  weapon: MissileWeapon,
  twice = false,
  sight = sightWith(battle, shooter, target, weapon),
  isTraced = false,
): Shot {
  const { range, strength, thrown, barrels, adjust } = weapon.missile;
  const inches = gapBetween(shooter, target);
  const attack = plainAttack('shot', weapon, shooter, target, strength ?? shooter.profile.S);
  attack.toHit = toHitWithMissile(shooter.profile.BS);
  if (sight.scenery ?? sight.bystander) attack.hitModifiers.push(COVER);
  if (!thrown && inches > range / 2 + EPSILON) attack.hitModifiers.push(LONG_RANGE);
  if (!thrown && shooter.turn.moved) attack.hitModifiers.push(MOVED);
  const mount = traitOf(target, 'mounted');
  if (has(target, 'large'))
    attack.hitModifiers.push(
      mount ? { name: `${LARGE_TARGET.name} (${mount.name})`, value: 1 } : LARGE_TARGET,
    );
  if (twice) attack.hitModifiers.push(TWO_SHOTS);
  if (barrels) attack.hitsEach = barrelsOf(battle, shooter, weapon);
  if (isTraced) startTrace(attack);
  const { trace } = attack;
  trace?.explain('attacker', [...basisOf(shooter, 'BS'), ...rangeReasons(shooter, weapon, inches)]);
  if (strength === undefined) trace?.explain('strength', profileReasons(shooter, 'S'));
  adjust?.(attack, shooter, battle);
  trace?.credit(weapon);
  withSpecialRules(battle, attack);
  return {
    shooter,
    target,
    weapon,
    twice,
    inches,
    inRange: inches <= range + EPSILON,
    sight,
    attack,
  };
}

/** Why he may not shoot at this enemy, however clear the view. */
function whyShielded(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  { missile }: MissileWeapon,
): string | undefined {
  if (!isEnemy(shooter, target)) return 'not an enemy on the table';
  if (target.hidden) return 'hidden';
  const reason = missile.whyNotAt?.(shooter, target, battle);
  if (reason !== undefined) return reason;
  return missile.sweeps ||
    missile.precise ||
    !isEngaged(battle, target) ||
    isOthersCombat(battle, shooter, target)
    ? undefined
    : 'in combat';
}

/** A combat between two other players' warbands, with none of his own in it. */
function isOthersCombat(battle: Battle, shooter: Warrior, target: Warrior): boolean {
  if (battle.sides.length < 3) return false;
  const sides = new Set(pressAround(battle, target).map(({ side }) => side));
  sides.delete(NOBODY);
  return sides.size > 1 && !sides.has(shooter.side);
}

/** The shot at an enemy, if he is one that could be picked. */
function shotInView(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  weapon: MissileWeapon,
): Shot | undefined {
  // Sight first: most are out of it, and finding who fights him means looking at everyone.
  const sight = sightWith(battle, shooter, target, weapon);
  if (!sight.seen || whyShielded(battle, shooter, target, weapon)) return undefined;
  return shotAt(battle, shooter, target, weapon, false, sight);
}

/** The shots that might come before this one, nearest first, found as they are needed. */
function* rivalsOf(battle: Battle, { shooter, target, weapon, inches }: Shot): Generator<Shot> {
  for (const other of enemiesNear(battle, shooter, shooter.z > ELEVATED ? Infinity : inches)) {
    const rival = other !== target && isSteady(other) && shotInView(battle, shooter, other, weapon);
    if (rival) yield rival;
  }
}

/** The enemy that the rules make him shoot instead, among those of `rivals`. */
function preferredTo(battle: Battle, shot: Shot, rivals: Iterable<Shot>): Warrior | undefined {
  const { shooter, target, weapon } = shot;
  if (weapon.missile.picksTarget || has(target, 'large')) return undefined;
  const isElevated = shooter.z > ELEVATED;
  const building = isElevated ? buildingAt(battle.table, shooter) : undefined;
  if (isElevated && (!building || buildingAt(battle.table, target) === building)) return undefined;
  const needed = neededToHit(shot.attack) + (shot.twice ? TWO_SHOTS.value : 0);
  for (const rival of rivals) {
    if (rival.target === target || !isSteady(rival.target)) continue;
    if (has(rival.target, 'beneathNotice')) continue;
    const comesFirst = isElevated
      ? buildingAt(battle.table, rival.target) === building
      : rival.inches < shot.inches - EPSILON && neededToHit(rival.attack) <= needed;
    if (comesFirst) return rival.target;
  }
  return undefined;
}

/** Players who may measure are not offered a shot that cannot hit. */
function whyPointless(
  battle: Battle,
  { weapon, inRange, inches, attack }: Shot,
): string | undefined {
  if (!mayMeasure(battle)) return undefined;
  if (!inRange) return `${inchesText(inches)} away, and the range is ${weapon.missile.range}"`;
  const needed = neededToHit(attack);
  return needed > 6 && !weapon.missile.sweeps ? `it would take a ${needed} to hit` : undefined;
}

export function planShot(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  weapon: MissileWeapon,
  wantsTwo = false,
): Shot | Refusal {
  const refusal = refusalOf(battle, shooter, 'shoot');
  if (refusal) return refusal;
  const twice = wantsTwo || shooter.turn.secondShot !== null;
  const { whyNotTwice = () => 'it has only one shot' } = weapon.missile;
  const unready =
    whyNotFire(battle, shooter, weapon) ??
    (twice && whyNotTwice(shooter, gapBetween(shooter, target), weapon.missile.range));
  if (unready) return new Refusal(`${weapon.name}${twice ? ', two shots' : ''}: ${unready}.`);

  const shot = shotAt(battle, shooter, target, weapon, twice);
  const reason =
    whyShielded(battle, shooter, target, weapon) ??
    (shot.sight.seen ? whyPointless(battle, shot) : 'out of sight');
  if (reason) return new Refusal(`${target.card.name} cannot be shot: ${reason}.`);
  const rival = preferredTo(battle, shot, rivalsOf(battle, shot));
  if (!rival) return shot;
  const why = shooter.z > ELEVATED ? 'is in the same building' : 'is closer and no harder to hit';
  return new Refusal(`${rival.card.name} ${why}, and must be shot first.`);
}

/** Every single shot that he may take, or the second of his pair, found as they are needed. */
export function* shotsOf(battle: Battle, shooter: Warrior): Generator<Shot> {
  const weapons = missileWeaponsOf(shooter);
  if (weapons.length === 0 || whyNot(battle, shooter, 'shoot')) return;
  for (const weapon of weapons) {
    if (whyNotFire(battle, shooter, weapon)) continue;
    const inches = mayMeasure(battle) ? weapon.missile.range + EPSILON : Infinity;
    const closer: Shot[] = [];
    for (const target of enemiesNear(battle, shooter, inches)) {
      const single = shotInView(battle, shooter, target, weapon);
      if (!single) continue;
      if (shooter.turn.secondShot || shooter.z > ELEVATED) {
        const shot = planShot(battle, shooter, target, weapon);
        if (!(shot instanceof Refusal)) yield shot;
      } else if (!whyPointless(battle, single) && !preferredTo(battle, single, closer))
        yield single;
      closer.push(single);
    }
  }
}
