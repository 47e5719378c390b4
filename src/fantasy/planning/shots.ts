import { sum } from '../../engine/collections.ts';
import { Refusal } from '../../engine/decision.ts';
import type { Modifier } from '../../engine/event.ts';
import { linesOf, volleyOf, whyNotShoot, type Volley } from '../battle/aiming.ts';
import type { Battle, Model } from '../battle/battle.ts';
import { resistanceTo } from '../battle/dispelling.ts';
import { gap } from '../battle/footprint.ts';
import { planCast, rollToCast, type Attempt } from '../battle/magic.ts';
import { neededToHit, shoot, shotsEach } from '../battle/shooting.ts';
import { hooks } from '../battle/special.ts';
import { unitOf, unitsOf } from '../battle/units.ts';
import { meanOf, oddsOf } from './shots-odds.ts';

export interface ShotPreview {
  readonly inches: number;
  /** Empty for a weapon that guesses its range. Shots that are rolled for are given as an average. */
  readonly lines: readonly {
    readonly shots: number;
    readonly needed: number;
    readonly modifiers: readonly Modifier[];
  }[];
  /** The Wounds that each army loses on average, by misfires and stray shots too. */
  readonly wounds: number;
  readonly ownWounds: number;
  /** That at least one enemy model falls. */
  readonly chanceToSlay: number;
  /** False if these three were sampled. */
  readonly exact: boolean;
}

function modelsOf(battle: Battle, side: number): Model[] {
  return unitsOf(battle, side).flatMap(({ models }) => models);
}

function strengthsOf(battle: Battle, side: number): { own: number; enemy: number; heads: number } {
  const life = (models: readonly Model[]): number => sum(models, ({ wounds }) => wounds);
  const enemies = modelsOf(battle, 1 - side);
  return { own: life(modelsOf(battle, side)), enemy: life(enemies), heads: enemies.length };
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
  const before = strengthsOf(battle, unit.side);
  const odds = oddsOf(battle, (copy, ctx) => {
    shoot(copy, ctx, volleyOf(unitOf(copy, unit.id), unitOf(copy, target.id), weapon, volley));
    return strengthsOf(copy, unit.side);
  });
  return {
    inches: gap(unit.at, target.at),
    lines,
    wounds: meanOf(odds, ({ enemy }) => before.enemy - enemy),
    ownWounds: meanOf(odds, ({ own }) => before.own - own),
    chanceToSlay: meanOf(odds, ({ heads }) => heads < before.heads),
    exact: odds.exact,
  };
}

export interface SpellPreview {
  readonly value: number;
  readonly mostDice: number;
  /** With one die, two dice and so on. */
  readonly chances: readonly {
    readonly cast: number;
    readonly miscast: number;
    readonly exact: boolean;
  }[];
  /** The dice that the enemy could roll against it. */
  readonly dispelDice: number;
  /** Ids of what the wizard could use up to help. */
  readonly aids: readonly string[];
}

/** For any of `attemptsOf`, with such help as he is to use up. */
export function previewSpell(
  battle: Battle,
  attempt: Attempt,
  aids: readonly string[] = [],
): SpellPreview | Refusal {
  const { wizard, spell, target } = attempt;
  const mostDice = spell.power ? 0 : Math.min(wizard.wizardry.dice, battle.magic.power);
  const plan = planCast(battle, attempt, mostDice, aids);
  if (plan instanceof Refusal) return plan;
  const chances = Array.from({ length: mostDice }, (_, i) => {
    const odds = oddsOf(battle, (copy, ctx) => {
      const { isCast, isMiscast } = rollToCast(copy, ctx, { ...plan, dice: i + 1 });
      return { isCast, isMiscast };
    });
    return {
      cast: meanOf(odds, ({ isCast }) => isCast),
      miscast: meanOf(odds, ({ isMiscast }) => isMiscast),
      exact: odds.exact,
    };
  });
  return {
    value: spell.power ?? wizard.wizardry.castingValue(spell, battle),
    mostDice,
    chances,
    dispelDice: battle.magic.dispel + resistanceTo(battle, wizard, target).dice,
    aids: hooks(wizard.model.card.rules, 'aid').map(({ id }) => id),
  };
}
