import { sum } from '../../engine/collections.ts';
import type { Refusal } from '../../engine/decision.ts';
import { chanceOfAtLeast } from '../../engine/dice.ts';
import type { Modifier } from '../../engine/event.ts';
import { toWound } from '../../warhammer/charts.ts';
import { linesOf, whyNotShoot, type Volley } from '../battle/aiming.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { nextOfAll } from '../battle/casualties.ts';
import { resistanceTo } from '../battle/dispelling.ts';
import { gap } from '../battle/footprint.ts';
import { outcomeOf, type Attempt } from '../battle/magic.ts';
import { neededToHit, shotsEach } from '../battle/shooting.ts';
import { hooks } from '../battle/special.ts';
import { profileOf } from '../battle/units.ts';
import { saveAgainst, wardAgainst, type Hit } from '../battle/wounds.ts';

/** The chance that a hit on a unit's rank and file wounds and is not saved. */
function chanceToHarm(battle: Battle, target: Unit, hit: Hit): number {
  const model = nextOfAll(target);
  const wounds = chanceOfAtLeast(toWound(hit.strength, profileOf(target, model).T) ?? 7);
  const ward = wardAgainst(battle, target, model, hit);
  return wounds * (1 - chanceOfAtLeast(saveAgainst(model, hit))) * (1 - chanceOfAtLeast(ward));
}

function chanceToHit(needed: number): number {
  return needed <= 6 ? chanceOfAtLeast(needed) : chanceOfAtLeast(needed - 3) / 6;
}

export interface ShotPreview {
  readonly inches: number;
  /** Empty for a weapon that guesses its range. Shots that are rolled for are given as an average. */
  readonly lines: readonly {
    readonly shots: number;
    readonly needed: number;
    readonly modifiers: readonly Modifier[];
  }[];
  readonly hits: number;
  readonly chanceToHarm: number;
}

export function previewShot(battle: Battle, volley: Volley): ShotPreview | Refusal {
  const { unit, target, weapon } = volley;
  const refusal = whyNotShoot(battle, volley);
  if (refusal) return refusal;
  const lines = (weapon.missile.guessed ? [] : linesOf(battle, volley)).map((line) => ({
    shots: line.count * shotsEach(volley),
    needed: neededToHit(line),
    modifiers: line.modifiers,
  }));
  return {
    inches: gap(unit.at, target.at),
    lines,
    hits: sum(lines, ({ shots, needed }) => shots * chanceToHit(needed)),
    chanceToHarm: chanceToHarm(battle, target, weapon.missile.hit),
  };
}

export interface SpellPreview {
  readonly value: number;
  readonly mostDice: number;
  /** With one die, two dice and so on. */
  readonly chances: readonly { readonly cast: number; readonly miscast: number }[];
  /** The dice that the enemy could roll against it. */
  readonly dispelDice: number;
  /** Ids of what the wizard could use up to help. */
  readonly aids: readonly string[];
}

function chancesWith(dice: number, value: number): SpellPreview['chances'][number] {
  let rolls: number[][] = [[]];
  for (let i = 0; i < dice; i++)
    rolls = rolls.flatMap((roll) => [1, 2, 3, 4, 5, 6].map((face) => [...roll, face]));
  const outcomes = rolls.map((roll) => outcomeOf(roll, sum(roll, Number) >= value));
  const share = (...wanted: string[]): number =>
    outcomes.filter((outcome) => wanted.includes(outcome)).length / rolls.length;
  return { cast: share('cast', 'irresistible'), miscast: share('miscast') };
}

/** For any of `attemptsOf`. */
export function previewSpell(battle: Battle, { wizard, spell, target }: Attempt): SpellPreview {
  const value = wizard.wizardry.castingValue(spell, battle);
  const mostDice = Math.min(wizard.wizardry.dice, battle.magic.power);
  return {
    value,
    mostDice,
    chances: Array.from({ length: mostDice }, (_, i) => chancesWith(i + 1, value)),
    dispelDice: battle.magic.dispel + resistanceTo(battle, wizard.unit, target),
    aids: hooks(wizard.model.card.rules, 'aid').map(({ id }) => id),
  };
}
