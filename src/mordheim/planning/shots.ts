import { Refusal } from '../../engine/decision.ts';
import type { Spot } from '../../table/geometry.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { whyNot } from '../battle/actions.ts';
import { missileWeaponsOf, planShot, shotAt, whyNotFire } from '../battle/aiming.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { blastsAt, sidesOf } from '../battle/blast.ts';
import type { MissileWeapon } from '../battle/equipment.ts';
import { chanceToCast, orderOf, planCasting, reachOf, whyNotCast } from '../battle/magic.ts';
import type { Order } from '../battle/orders.ts';
import { spellOf, type Spell } from '../battle/spell.ts';
import { onTable } from '../battle/warriors.ts';
import { oddsOf, oddsOfShot, type ShotOdds } from './odds.ts';
import { landingNear } from './routes.ts';

export interface ShotPreview {
  readonly order: Order | Refusal;
  readonly view: 'clear' | 'cover' | 'blocked';
  /** Absent where shots are declared before they are measured, since the odds would give it away. */
  readonly measured?: {
    readonly inches: number;
    readonly inRange: boolean;
    readonly odds: ShotOdds;
  };
  /** Everyone on the best line across him, for a weapon that hits with no roll. */
  readonly swept: readonly Warrior[] | undefined;
  /** The two long sides of that line. */
  readonly sides: readonly (readonly Spot[])[] | undefined;
}

/** The facts of a shot, even one that the rules refuse. */
export function previewShot(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  weapon: MissileWeapon,
  twice = false,
): ShotPreview {
  const plan = planShot(battle, shooter, target, weapon, twice);
  const refused = plan instanceof Refusal;
  const shot = refused ? shotAt(battle, shooter, target, weapon, twice) : plan;
  const { sight, inches, inRange } = shot;
  const covered = sight.scenery ?? sight.bystander;
  const measures = mayMeasure(battle);
  const { sweeps } = weapon.missile;
  const [blast] = measures && sweeps ? blastsAt(battle, shooter, target, weapon.missile) : [];
  return {
    order: refused
      ? plan
      : { type: 'shoot', who: shooter.id, target: target.id, weapon: weapon.id, twice },
    view: sight.seen ? (covered ? 'cover' : 'clear') : 'blocked',
    measured: measures ? { inches, inRange, odds: oddsOfShot(battle, shot) } : undefined,
    swept: blast?.victims,
    sides: blast && sidesOf(shooter, blast, sweeps!),
  };
}

/** To hit, if players may measure and the weapon rolls for it. Far cheaper than a preview. */
export function chanceOfShot(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  weapon: MissileWeapon,
  twice: boolean,
): number | undefined {
  if (!mayMeasure(battle) || weapon.missile.sweeps) return undefined;
  return oddsOf({ attack: shotAt(battle, shooter, target, weapon, twice).attack, count: 1 })
    .chanceToHit;
}

export interface CastPreview {
  readonly order: Order;
  readonly at: Spot;
  readonly chance: number;
}

export function previewCast(
  battle: Battle,
  caster: Warrior,
  spell: Spell,
  target?: Warrior,
  pointed?: Spot,
): CastPreview | Refusal {
  const exact = planCasting(battle, caster, spell, target, pointed);
  const nearby = exact instanceof Refusal && pointed && landingNear(battle, caster, pointed);
  const attempt = nearby ? planCasting(battle, caster, spell, target, nearby) : exact;
  if (attempt instanceof Refusal) return attempt;
  return {
    order: orderOf(attempt),
    at: spell.aim === 'model' ? attempt.target : attempt.at,
    chance: chanceToCast(spell, caster),
  };
}

/** A missile weapon or a spell. */
export type Means =
  | { readonly weapon: MissileWeapon; readonly spell?: undefined }
  | { readonly spell: Spell; readonly weapon?: undefined };

/** All that he might use in the shooting phase, spells first. */
export function meansOf(warrior: Warrior): Means[] {
  return [
    ...warrior.spells.map((id) => ({ spell: spellOf(id) })),
    ...missileWeaponsOf(warrior).map((weapon) => ({ weapon })),
  ];
}

/** Why he cannot use it now, whatever the target. */
export function whyNotUse(battle: Battle, warrior: Warrior, means: Means): string | undefined {
  if (means.spell) return whyNotCast(battle, warrior, means.spell);
  return whyNot(battle, warrior, 'shoot') ?? whyNotFire(battle, warrior, means.weapon);
}

/** The models that he may aim it at. */
export function targetsOf(battle: Battle, warrior: Warrior, { weapon, spell }: Means): Warrior[] {
  if (spell && spell.aim !== 'model') return [];
  return onTable(battle).filter((target) => {
    if (spell) return !(planCasting(battle, warrior, spell, target) instanceof Refusal);
    return target !== warrior && !(planShot(battle, warrior, target, weapon) instanceof Refusal);
  });
}

/** How far it carries from the centre of his base, if players may measure. */
export function rangeShown(
  battle: Battle,
  warrior: Warrior,
  { weapon, spell }: Means,
): number | undefined {
  if (!mayMeasure(battle)) return undefined;
  if (spell?.aim === 'spot') return reachOf(battle, warrior, spell);
  return warrior.radius + (spell ? spell.range : weapon.missile.range);
}
