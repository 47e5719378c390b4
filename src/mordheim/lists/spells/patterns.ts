import { sum } from '../../../engine/collections.ts';
import { plainAttack, startTrace, withSpecialRules, type Attack } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { strikeFree } from '../../battle/breaking.ts';
import { strikeHome } from '../../battle/charging.ts';
import { addEffect } from '../../battle/effects.ts';
import type { Moment } from '../../battle/hooks.ts';
import { affects, type Casting, type Spell } from '../../battle/spell.ts';
import { transport } from '../../battle/travel.ts';
import { isEnemy, isEngaged, opponentsOf } from '../../battle/warriors.ts';
import { sourceOf } from '../belongings.ts';
import {
  around,
  countingHits,
  endSpell,
  firstInPath,
  tell,
  whyNotEnemy,
  whyNotLand,
  worthOfArriving,
} from './workings.ts';

// The kinds of spell that more than one list has.

export const FLIGHT =
  'The caster moves anywhere within 12". Contact counts as a charge, and a fleeing enemy takes an automatic hit before he runs on.';

export function fly(ctx: Referee, spell: Spell, { battle, caster, at }: Casting): void {
  if (!transport(battle, ctx, caster, at, spell)) return;
  for (const enemy of opponentsOf(battle, caster))
    if (enemy.fleeing) strikeFree(battle, ctx, caster, enemy);
  if (isEngaged(battle, caster)) strikeHome(battle, ctx, caster);
}

export type Workings = Pick<
  Spell,
  'aim' | 'range' | 'whyNot' | 'catches' | 'cast' | 'worth' | 'says'
>;

/** The parts of a spell that is never cast in a turn. `when` says when it is. */
export function outsideBattle(when: string): Workings {
  return { aim: 'self', range: 0, whyNot: () => when, worth: () => 0, cast: () => undefined };
}

/** The parts of a spell that carries its caster to a spot. */
export function flying(spell: () => Spell, range: number): Workings {
  return {
    says: '{who} flies {inches}"',
    aim: 'spot',
    range,
    whyNot: ({ battle, caster, at }) => whyNotLand(battle, caster, at),
    worth: ({ battle, caster, at }) =>
      worthOfArriving(battle, caster, at) - (isEngaged(battle, caster) ? 0.9 : 0.3),
    cast: (casting, ctx) => fly(ctx, spell(), casting),
  };
}

/** The parts of a spell that strikes the first model in its path. */
export function bolt(
  range: number,
  worth: (victim: Warrior, casting: Casting) => number,
): Omit<Workings, 'cast'> {
  return {
    aim: 'model',
    range,
    whyNot: whyNotEnemy,
    catches: (casting) => [firstInPath(casting)],
    worth: (casting) => worth(firstInPath(casting), casting),
  };
}

/** The parts of a spell that works on each enemy nearby who `isOpen` to it. */
export function onEnemiesWithin(
  range: number,
  isOpen: (enemy: Warrior) => boolean,
  worth: (enemy: Warrior, casting: Casting) => number,
  work: (enemy: Warrior, casting: Casting, ctx: Referee) => void,
): Workings {
  const caught = ({ battle, caster }: Casting): Warrior[] =>
    around(battle, caster, range).filter((other) => isEnemy(caster, other) && isOpen(other));
  return {
    aim: 'self',
    range,
    whyNot: (casting) =>
      caught(casting).length === 0 ? 'no enemy that it can harm is near enough' : undefined,
    catches: caught,
    worth: (casting) => sum(caught(casting), (enemy) => worth(enemy, casting)),
    cast(casting, ctx) {
      for (const enemy of caught(casting)) work(enemy, casting, ctx);
    },
  };
}

/** Puts a spell on someone, unless he resists it. */
export function enchant(
  ctx: Referee,
  spell: Spell,
  { battle, caster }: Casting,
  whom: Warrior,
): void {
  if (!affects(spell, whom, ctx)) return;
  addEffect(battle, whom, spell, caster);
  tell(ctx, spell, whom, 'holds', caster);
}

/** A hook that ends a spell, when its moment comes in the caster's own turn. */
export function inCastersTurn(spell: () => Spell): Moment {
  return (warrior, battle, ctx) => {
    if (sourceOf(battle, warrior, spell())?.side === battle.side)
      endSpell(battle, ctx, spell(), warrior);
  };
}

export function d3Hits(ctx: Referee): (whom: Warrior) => number {
  return (whom) => ctx.dice.d3({ rule: countingHits, whom });
}

/** For a spell that wounds or injures with no roll to wound. */
export function spellAttack(
  battle: Battle,
  ctx: Referee,
  spell: Spell,
  caster: Warrior | undefined,
  victim: Warrior,
): Attack {
  const attack = plainAttack('spell', spell, caster, victim, 0);
  if (ctx.dice.isWitnessed) startTrace(attack);
  return withSpecialRules(battle, attack);
}

export function woundsLost({ profile, wounds }: Warrior): number {
  return profile.W - wounds;
}
