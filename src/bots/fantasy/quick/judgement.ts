import { chanceOfAtLeast } from '../../../engine/dice.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { rankBonus } from '../../../fantasy/battle/result.ts';
import { hooks, is } from '../../../fantasy/battle/special.ts';
import { sum } from '../../../fantasy/battle/units.ts';
import { armourOf } from '../../../fantasy/battle/wounds.ts';
import { risksOn } from '../../../fantasy/planning/moves.ts';
import type { Disc, Rect } from '../../../table/geometry.ts';
import { saveModifierOf, toHitInCombat, toWound } from '../../../warhammer/charts.ts';
import { chanceOf2D6AtMost } from '../../../warhammer/tests.ts';

/** Points, with whoever has joined it. */
export function worthOf(battle: Battle, unit: Unit): number {
  let worth = 0;
  let own = unit.models.length;
  for (const other of battle.units) {
    if (other.place !== 'joined' || other.host !== unit.id) continue;
    worth += other.cost;
    own -= other.size;
  }
  return worth + (unit.cost * Math.max(0, own)) / unit.size;
}

/** Stands for blows that are not on a profile: whirlwinds, giants, chariots. */
const ODD_ATTACKS = 6;

/** Roughly the wounds that a unit would cause in a round. */
function woundsOn(unit: Unit, target: Unit, charging: boolean): number {
  const { WS, T } = target.card.profile;
  const touching = Math.ceil((2 * target.at.halfWidth) / unit.card.width) + 1;
  const save = armourOf(target.card);
  const impact = charging && is(unit, 'ogre') && unit.models.length >= 3 ? 1 : 0;
  const slayer = is(unit, 'relentless');
  return sum(unit.models.slice(0, Math.min(unit.files, touching)), ({ card }) => {
    const { A, S } = card.profile;
    const armed = hooks(card.rules, 'grips').length > 0 ? 1.4 : 1;
    const hits = (A || ODD_ATTACKS) * armed * chanceOfAtLeast(toHitInCombat(card.profile.WS, WS));
    const strength = slayer ? Math.max(S, T) : S;
    const through = 1 - chanceOfAtLeast(save - saveModifierOf(strength));
    return (hits + impact) * chanceOfAtLeast(toWound(strength, T) ?? 7) * through;
  });
}

function pointsFor(wounds: number, { card, models, cost, size }: Unit): number {
  return (Math.min(wounds / card.profile.W, models.length) * cost) / size;
}

/** Points at stake if a unit loses a round by so much. */
function stakeOf(battle: Battle, unit: Unit, margin: number): number {
  if (margin <= 0 || is(unit, 'unbreakable')) return 0;
  return (worthOf(battle, unit) * (1 - chanceOf2D6AtMost(Math.round(8 - margin)))) / 2;
}

/** Points gained by a round of combat that this unit starts with a charge. */
export function edgeOver(battle: Battle, unit: Unit, target: Unit): number {
  const dealt = woundsOn(unit, target, true);
  const standing = Math.max(0.2, 1 - dealt / target.card.profile.W / target.files);
  const taken = woundsOn(target, unit, false) * (target.foes.length > 0 ? 0.4 : standing);
  const bonus = (each: Unit): number => rankBonus(battle, each) * 1.5;
  const lead = dealt + bonus(unit) - taken - (target.foes.length > 0 ? 0 : bonus(target));
  const stakes = stakeOf(battle, target, lead) - stakeOf(battle, unit, -lead);
  return pointsFor(dealt, target) - pointsFor(taken, unit) + stakes;
}

/** Points that terrain along a path is likely to cost. */
export function dangerOn(battle: Battle, unit: Unit, path: readonly Rect[]): number {
  const models = sum(risksOn(battle, unit, path), (risk) => (1 - risk.chance) * risk.likelyLoss);
  return (models * unit.cost) / unit.size;
}

/** The way off the table that this unit is making for, if it has one. */
export function wayOut(battle: Battle, unit: Unit): Disc | undefined {
  return is(unit, 'neverExits') ? undefined : exitOf(battle, unit.side)?.area;
}
