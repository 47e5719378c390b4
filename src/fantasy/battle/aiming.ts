import type { Refusal } from '../../engine/decision.ts';
import type { Modifier } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { marksOf } from './bases.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { fleeing } from './fleeing.ts';
import { facesTowards, gap, inchesTo, pointAt, separation, within } from './footprint.ts';
import { placesOf, ranksOf } from './formation.ts';
import { coverOf, seeing, sees, View } from './sight.ts';
import { hooks, is, refuse, ruleOf, type With } from './special.ts';
import { onHill } from './terrain.ts';
import { enemiesOf, gaitOf, isCharacter, isEngaged, unitsOf } from './units.ts';
import { rankAndFile, SCREEN, type Hit } from './wounds.ts';

export const shooting = defineRule({
  id: 'FB-SHOOT-1',
  name: 'Shooting',
  explanation:
    'The front rank shoots at one enemy that it can see and reach: two ranks from a hill, and all at a large target. Nobody shoots into or out of a fight.',
  says: '{who|shoots|shoot} at {whom} with {weapon}',
  outcomes: { short: 'out of range' },
});

const pickingOut = defineRule({
  id: 'FB-CHAR-4',
  name: 'Lone characters',
  explanation:
    'A lone character within 5" of five or more friendly troopers of his size can be shot at only if he is the nearest target.',
});

export interface Missile {
  readonly range: number;
  readonly hit: Hit;
  readonly shots: number;
  /** Penalties that it does not take. */
  readonly ignores: readonly ('moving' | 'range' | 'multiple')[];
  /** Whether it may stand and shoot: `usually` means at a charger who is far enough away. */
  readonly reacts: 'never' | 'usually' | 'always';
  readonly moveOrFire?: true;
  /** Added to hit at short range. */
  readonly pointBlank?: number;
  /** Its range is guessed, so it shoots first and rolls nothing to hit. */
  readonly guessed?: true;
  whyNot?(unit: Unit): string | undefined;
  /** The Ballistic Skill that it is fired with, if not its bearer's. */
  skill?(unit: Unit): number;
  /** Whether D6" is added to its range for this volley. */
  carries?(unit: Unit): boolean;
  /** Each stands in for a part of the usual volley. */
  countShots?(volley: Volley, shooters: number, battle: Battle, ctx: Referee): number;
  lands?(volley: Volley, hits: number, battle: Battle, ctx: Referee): void;
  fires?(volley: Volley, battle: Battle, ctx: Referee): void;
  fired?(unit: Unit): void;
}

export type Weapon = With<'missile'>;

export interface Volley {
  readonly unit: Unit;
  readonly target: Unit;
  readonly weapon: Weapon;
  /** One shot each from a weapon that could fire more. */
  readonly single: boolean;
  /** Inches, for a weapon whose range is guessed. */
  readonly guess: number | undefined;
  /** It is shot at a charger, with or without the penalty for that. */
  readonly reaction: 'hurried' | 'steady' | undefined;
}

/** Shooters who need the same roll. */
export interface Line {
  readonly skill: number;
  /** Over half the weapon's range. */
  readonly far: boolean;
  readonly modifiers: readonly Modifier[];
  count: number;
}

export function weaponsOf(unit: Unit): readonly Weapon[] {
  return hooks(unit.rules, 'missile');
}

export function volleyOf(unit: Unit, target: Unit, weapon: Weapon, rest?: Partial<Volley>): Volley {
  const { single = false, guess, reaction } = rest ?? {};
  return { unit, target, weapon, single, guess, reaction };
}

/** The rows of its target that a bolt could pass through. Only a formed unit has more than one. */
export function rowsAcross({ unit, target }: Volley): number {
  if (target.fleeing || gaitOf(target) !== 'formed') return 1;
  const [face] = facesTowards(target.at, unit.at);
  return face === 'front' || face === 'rear' ? ranksOf(target) : target.files;
}

export const SCATTERED: Modifier = { name: 'scattered target', value: -1 };

function modifiersFor(battle: Battle, volley: Volley, far: boolean): Modifier[] {
  const { unit, target, weapon, single, reaction } = volley;
  const { ignores, shots, pointBlank = 0 } = weapon.missile;
  const cover = coverOf(battle, target, unit.at);
  const modifiers: Modifier[] = [];
  const add = (name: string, value: number | false): void => {
    if (value) modifiers.push({ name, value });
  };
  add('large target', is(target, 'large') && 1);
  add('short range', !far && pointBlank);
  add('moved', unit.turn.moved && !ignores.includes('moving') && -1);
  add('long range', far && !ignores.includes('range') && -1);
  add('standing and shooting', reaction === 'hurried' && -1);
  if (gaitOf(target) === 'skirmisher') modifiers.push(SCATTERED);
  add('multiple shots', shots > 1 && !single && !ignores.includes('multiple') && -1);
  add(cover === 2 ? 'hard cover' : 'soft cover', -cover);
  return modifiers;
}

interface Shooter {
  readonly skill: number;
  readonly far: boolean;
}

/** Those who can shoot, up to `most`. A charger that starts out of range is shot as it comes into it. */
function shootersOf(battle: Battle, volley: Volley, extraRange: number, most: number): Shooter[] {
  const { unit, target, weapon, reaction } = volley;
  const { range, skill } = weapon.missile;
  const everyone = unit.loose || is(target, 'large');
  const view = new View(battle, unit, target);
  const marks = marksOf(target);
  const shooters: Shooter[] = [];
  const places = placesOf(unit, everyone ? Infinity : onHill(battle, unit) ? 2 : 1);
  for (const { model, along, across } of places) {
    const { rules, depth, profile } = model.card;
    if (!rules.includes(weapon.id)) continue;
    const eye = pointAt(unit.at, along + depth / 2, across);
    let inches = Infinity;
    for (const mark of marks) inches = Math.min(inches, inchesTo(mark, eye.x, eye.y));
    if ((inches > range + extraRange && !reaction) || !view.from(eye)) continue;
    shooters.push({ skill: skill?.(unit) ?? profile.BS, far: inches > range / 2 });
    if (shooters.length === most) break;
  }
  return shooters;
}

export function anyoneCanShoot(battle: Battle, volley: Volley, extraRange = 0): boolean {
  return shootersOf(battle, volley, extraRange, 1).length > 0;
}

export function linesOf(battle: Battle, volley: Volley, extraRange = 0): Line[] {
  const lines: Line[] = [];
  for (const { skill, far } of shootersOf(battle, volley, extraRange, Infinity)) {
    const line = lines.find((each) => each.skill === skill && each.far === far);
    if (line) line.count++;
    else lines.push({ skill, far, modifiers: modifiersFor(battle, volley, far), count: 1 });
  }
  return lines;
}

export function whyNotFire(unit: Unit, weapon: Weapon): Refusal | undefined {
  const { turn, name } = unit;
  if (isEngaged(unit)) return refuse(shooting, `${name} cannot shoot while in a fight.`);
  if (unit.fleeing) return refuse(fleeing, `${name} cannot shoot while fleeing.`);
  if (turn.noShooting) return refuse(ruleOf(turn.noShooting), `${name} cannot shoot this turn.`);
  if (turn.fired.includes(weapon.id)) return refuse(shooting, `${name} has already shot.`);
  if (weapon.missile.moveOrFire && turn.moved) return refuse(weapon, 'It cannot move and fire.');
  const reason = weapon.missile.whyNot?.(unit);
  return reason ? refuse(weapon, reason) : undefined;
}

function isSheltered(battle: Battle, unit: Unit, target: Unit): boolean {
  if (target.models.length > 1 || !(isCharacter(target) || is(target, 'loneHero'))) return false;
  const screens = (friend: Unit): boolean =>
    rankAndFile(friend) >= SCREEN &&
    friend.card.unitStrength >= target.card.unitStrength &&
    within(friend.at, target.at, 5);
  if (!unitsOf(battle, target.side).some(screens)) return false;
  const inches = gap(unit.at, target.at);
  return enemiesOf(battle, unit).some(
    (other) => !isEngaged(other) && gap(unit.at, other.at) < inches && sees(battle, unit, other),
  );
}

/** Why a shot or a magic missile may not be aimed at this enemy. */
export function whyNotTarget(battle: Battle, unit: Unit, target: Unit): Refusal | undefined {
  if (target.side === unit.side || target.place !== 'table')
    return refuse(shooting, 'Only an enemy on the table can be a target.');
  if (isEngaged(target)) return refuse(shooting, `${target.name} is in a fight.`);
  if (!sees(battle, unit, target)) return refuse(seeing, `${unit.name} cannot see ${target.name}.`);
  if (isSheltered(battle, unit, target))
    return refuse(pickingOut, `${target.name} cannot be picked out from his friends.`);
  return undefined;
}

export function whyNotShoot(battle: Battle, volley: Volley): Refusal | undefined {
  const { unit, target, weapon } = volley;
  const refusal = whyNotFire(unit, weapon) ?? whyNotTarget(battle, unit, target);
  if (refusal) return refusal;
  const { guessed, range, carries } = weapon.missile;
  const usedSights = (id: string): boolean => !ruleOf(id).missile!.guessed;
  if (guessed && unitsOf(battle, unit.side).some(({ turn }) => turn.fired.some(usedSights)))
    return refuse(weapon, 'Weapons that guess their range must shoot before all others.');
  if ((volley.guess ?? 0) > range) return refuse(weapon, `It reaches no farther than ${range}".`);
  if (mayMeasure(battle) && !anyoneCanShoot(battle, volley, carries?.(unit) ? 6 : 0))
    return refuse(shooting, `${target.name} is out of range of every model that can see it.`);
  return undefined;
}

/** Whether it has a weapon that it could fire now, given a target. */
export function isReadyToShoot(unit: Unit): boolean {
  if (isEngaged(unit) || unit.turn.noShooting) return false;
  return weaponsOf(unit).some((weapon) => !whyNotFire(unit, weapon));
}

/** Every volley that a unit may be ordered to shoot, at the enemies in the order given. */
export function* volleysOf(
  battle: Battle,
  unit: Unit,
  enemies?: readonly Unit[],
): Generator<Volley> {
  if (!isReadyToShoot(unit)) return;
  for (const weapon of weaponsOf(unit)) {
    if (whyNotFire(unit, weapon)) continue;
    const { range, carries } = weapon.missile;
    const reach = mayMeasure(battle) ? range + (carries?.(unit) ? 6 : 0) : Infinity;
    for (const target of enemies ?? enemiesOf(battle, unit)) {
      if (isEngaged(target) || separation(unit.at, target.at) > reach) continue;
      const volley = volleyOf(unit, target, weapon);
      if (!whyNotShoot(battle, volley)) yield volley;
    }
  }
}
