import type { Modifier } from '../../engine/event.ts';
import { TooManyOutcomes } from '../../engine/odds/ledger.ts';
import type { Rule } from '../../engine/rule.ts';
import { whyNot } from '../battle/actions.ts';
import type { Shot } from '../battle/aiming.ts';
import type { Attack } from '../battle/attack.ts';
import { copyOf, type Battle, type Referee, type Warrior } from '../battle/battle.ts';
import { rollVolleys, volleysOf, type Volley } from '../battle/blows.ts';
import { boutsOf, weaponsAt } from '../battle/combat.ts';
import { houseRulesOf } from '../battle/house-rules.ts';
import { armedAsAdvised } from '../battle/pistols.ts';
import { shoot } from '../battle/shooting.ts';
import { chanceToHit, neededToHit, neededToSave, neededToWound } from '../battle/stages.ts';
import { opponentsOf } from '../battle/warriors.ts';
import { exactRingOf, type ExactRing } from './exact.ts';
import { harmIn, type Harm } from './harm.ts';
import { ringOf } from './ring.ts';

/** What some like attacks need. A score of 1 or less is automatic, and one over 6 impossible. */
export interface Odds {
  readonly weapon: Rule;
  readonly count: number;
  readonly toHit: number;
  readonly modifiers: readonly Modifier[];
  readonly toWound: number;
  readonly toSave: number;
  /** For each attack, before any parry. */
  readonly chanceToHit: number;
}

export interface AttackOdds {
  /** One for each weapon, in the order that they strike. */
  readonly lines: readonly Odds[];
  /** Exact, but for any fall that follows. Absent if there are too many attacks to count at once. */
  readonly harm: Harm | undefined;
}

export type ShotOdds = Odds & Pick<AttackOdds, 'harm'>;

/** Several times what any warrior of the lists needs. */
const MOST_PATHS = 20_000;

export function oddsOf({ attack, count }: Volley): Odds {
  return {
    weapon: attack.source,
    count,
    toHit: neededToHit(attack),
    modifiers: attack.hitModifiers,
    toWound: neededToWound(attack),
    toSave: neededToSave(attack),
    chanceToHit: chanceToHit(attack),
  };
}

/** One warrior's attacks on another in a round: the volleys of each bout, in order. */
export function blowsAt(battle: Battle, attacker: Warrior, victim: Warrior): Volley[][] {
  if (whyNot(battle, attacker, 'attack')) return [];
  return boutsOf(battle, attacker, [victim])
    .sort((a, b) => a.order - b.order)
    .map(({ swings }) => volleysOf(battle, attacker, victim, weaponsAt(victim, swings)))
    .filter((volleys) => volleys.length > 0);
}

/** The same attack, by the first warrior in a ring on the second. */
function restaged({ warriors }: Battle, attack: Attack): Attack {
  return { ...attack, attacker: warriors[0], victim: warriors[1]! };
}

export function rollBlows(ring: Battle, ctx: Referee, bouts: readonly (readonly Volley[])[]): void {
  const [who, whom] = [ring.warriors[0]!, ring.warriors[1]!];
  for (const volleys of bouts) {
    if (whom.place !== 'table' || whyNot(ring, who, 'attack')) return;
    const here = volleys.map(({ attack, count }) => ({ attack: restaged(ring, attack), count }));
    ctx.dice.stage(rollVolleys, ring, ctx, who, whom, here);
  }
}

/**
 * An attack's facts come from the battle, and then it is rolled between stand-ins in a ring. They
 * leave the scenario's rules behind, since those expect its table.
 */
function harmBetween(
  battle: Battle,
  pair: readonly [Warrior, Warrior],
  inches: number,
  attack: (exact: ExactRing) => void,
): Harm | undefined {
  const rules = houseRulesOf(battle.options);
  const standIn = (warrior: Warrior): Warrior => {
    const copy = copyOf(warrior);
    copy.rules = warrior.rules.filter((id) => rules.includes(id) || !battle.rules.includes(id));
    return copy;
  };
  const ring = ringOf({ ...battle, rules }, standIn(pair[0]), standIn(pair[1]), inches);
  try {
    const exact = exactRingOf(ring, MOST_PATHS);
    return harmIn(exact, () => attack(exact));
  } catch (error) {
    if (error instanceof TooManyOutcomes) return undefined;
    throw error;
  }
}

/** A round of one warrior's blows at another. Each has drawn any pistols that he would be advised to. */
export function oddsOfBlows(battle: Battle, who: Warrior, whom: Warrior): AttackOdds {
  const attacker = armedAsAdvised(battle, who, whom);
  const victim = armedAsAdvised(battle, whom, attacker);
  const bouts = blowsAt(battle, attacker, victim);
  return {
    lines: bouts.flat().map(oddsOf),
    harm: harmBetween(battle, [attacker, victim], 0, ({ ring, ctx }) =>
      rollBlows(ring, ctx, bouts),
    ),
  };
}

/** A shot, by the first warrior in a ring at the second. */
export function rollShot(ring: Battle, ctx: Referee, shot: Shot): void {
  const [shooter, target] = [ring.warriors[0]!, ring.warriors[1]!];
  const sight = { ...shot.sight, bystander: undefined };
  shoot(ring, ctx, { ...shot, shooter, target, sight, attack: restaged(ring, shot.attack) });
}

/** What a shot does to its target. If he is in a combat, it is as likely to find any of his opponents. */
export function oddsOfShot(battle: Battle, shot: Shot): ShotOdds {
  const { shooter, target, weapon, inches, attack } = shot;
  const press = weapon.missile.sweeps ? [target] : [target, ...opponentsOf(battle, target)];
  const harm = harmBetween(battle, [shooter, target], Math.max(1, inches), ({ ring, ctx }) => {
    if (ctx.dice.draw(press, 1, { rule: weapon })[0] === target) rollShot(ring, ctx, shot);
  });
  return { ...oddsOf({ attack, count: 1 }), harm };
}
