import { chanceOfAtLeast } from '../../../engine/dice.ts';
import { definePart, defineRule } from '../../../engine/rule.ts';
import { gapBetween, TOUCHING } from '../../../table/contact.ts';
import { whyNotStand } from '../../../table/footing.ts';
import type { Spot } from '../../../table/geometry.ts';
import { Line } from '../../../table/line.ts';
import { toWound } from '../../../warhammer/charts.ts';
import { plainAttack, type Attack } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../battle/effects.ts';
import { takeHits } from '../../battle/harm.ts';
import { has } from '../../battle/special.ts';
import { affects, type Casting, type Spell } from '../../battle/spell.ts';
import {
  enemiesOf,
  isEnemy,
  isEngaged,
  moverOf,
  onTable,
  opponentsAt,
  within,
} from '../../battle/warriors.ts';

// What many spells have in common.

const takingEffect = defineRule({
  id: 'MAGIC-6',
  name: 'A spell takes effect',
  explanation:
    'A spell’s hits are resolved like any others, with armour saves unless it says otherwise, but are never critical. An area is a sphere, and catches the unseen too.',
  outcomes: {
    strikes: '{spell} strikes {whom}',
    holds: '{spell} is upon {whom}',
    ends: '{spell} leaves {whom}',
  },
});

export const countingHits = definePart(takingEffect, 'hits', 'Hits on {whom}');

export function tell(
  ctx: Referee,
  spell: Spell,
  whom: Warrior,
  outcome: 'strikes' | 'holds' | 'ends',
  who?: Warrior,
): void {
  ctx.note({ rule: takingEffect, who, whom, outcome, facts: { spell: spell.id } });
}

export interface Blast {
  readonly strength: number;
  /** Rolled only if the victim is affected. One hit if absent. */
  readonly hits?: (victim: Warrior) => number;
  readonly ignoresArmour?: boolean;
  readonly adjust?: (attack: Attack) => void;
}

/** True if it wounds. */
export function smite(
  ctx: Referee,
  spell: Spell,
  { battle, caster }: Casting,
  victim: Warrior,
  blast: Blast,
): boolean {
  if (victim.place !== 'table' || !affects(spell, victim, ctx)) return false;
  tell(ctx, spell, victim, 'strikes', caster);
  const attack = plainAttack(
    spell.prayer ? 'prayer' : 'spell',
    spell,
    caster,
    victim,
    blast.strength,
  );
  attack.ignoresArmour = blast.ignoresArmour ?? false;
  blast.adjust?.(attack);
  return takeHits(battle, ctx, attack, blast.hits?.(victim) ?? 1);
}

/** What some hits on a model are worth to the caster: less than nothing on a friend. */
export function worthOfHits(
  { caster }: Casting,
  victim: Warrior,
  strength: number,
  hits = 1,
): number {
  const wounds = Math.min(1.5, hits * chanceOfAtLeast(toWound(strength, victim.profile.T) ?? 7));
  return victim.side === caster.side ? -1.5 * wounds : wounds;
}

export function around(battle: Battle, centre: Warrior, inches: number): Warrior[] {
  return onTable(battle).filter((other) => other !== centre && within(inches, centre, other));
}

/** Whoever a bolt aimed at the target meets first. */
export function firstInPath({ battle, caster, target }: Casting): Warrior {
  const line = new Line(caster, target);
  let first = target;
  let least = 1;
  for (const other of onTable(battle)) {
    const span = other === caster ? undefined : line.inDisc(other.x, other.y, other.radius);
    if (!span || span.from >= least) continue;
    const z = caster.z + (target.z - caster.z) * span.from;
    if (
      Math.abs(z - other.z) < other.stature &&
      (other === target || other.posture === 'standing')
    ) {
      [first, least] = [other, span.from];
    }
  }
  return first;
}

export function whyNotEnemy({ caster, target }: Casting): string | undefined {
  return isEnemy(caster, target) ? undefined : 'it is cast at an enemy';
}

export function whyNotClosest(casting: Casting): string | undefined {
  const { battle, caster, target } = casting;
  const gap = gapBetween(caster, target) - TOUCHING;
  const closer = enemiesOf(battle, caster).find(
    (enemy) => !enemy.hidden && gapBetween(caster, enemy) < gap,
  );
  return whyNotEnemy(casting) ?? (closer && `${closer.card.name} is closer`);
}

/** The parts of a spell that its caster puts on himself. */
export function onSelf(
  spell: () => Spell,
  worth: (casting: Casting) => number,
): Pick<Spell, 'aim' | 'range' | 'whyNot' | 'cast' | 'worth'> {
  return {
    aim: 'self',
    range: 0,
    worth,
    whyNot: ({ caster }) => (hasEffect(caster, spell()) ? 'it is already in force' : undefined),
    cast({ battle, caster }, ctx) {
      addEffect(battle, caster, spell(), caster);
      tell(ctx, spell(), caster, 'holds');
    },
  };
}

export function endSpell(battle: Battle, ctx: Referee, spell: Spell, warrior: Warrior): void {
  removeEffect(battle, warrior, spell);
  if (warrior.place === 'table') tell(ctx, spell, warrior, 'ends');
}

/** Worth more the nearer the fighting is. */
export function worthInAFight({ battle, caster }: Casting): number {
  if (isEngaged(battle, caster)) return 0.8;
  return enemiesOf(battle, caster).some((enemy) => within(12, caster, enemy)) ? 0.4 : 0.05;
}

export function whyNotLand(battle: Battle, warrior: Warrior, at: Spot): string | undefined {
  if (has(warrior, 'held')) return `${warrior.card.name} is held fast`;
  return whyNotStand(moverOf(battle, warrior), at) && 'there is no room to stand there';
}

/** A charge is worth most against someone helpless. */
export function worthOfArriving(battle: Battle, warrior: Warrior, at: Spot): number {
  const opponents = opponentsAt(battle, warrior, at);
  const standing = opponents.filter(({ posture }) => posture === 'standing').length;
  return opponents.length === 0 ? 0 : standing === 0 ? 1 : 0.5 - 0.25 * standing;
}
