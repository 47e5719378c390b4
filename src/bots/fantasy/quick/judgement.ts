import { chanceOfAtLeast } from '../../../engine/dice.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { hooks, is } from '../../../fantasy/battle/special.ts';
import { sum } from '../../../fantasy/battle/units.ts';
import { armourOf } from '../../../fantasy/battle/wounds.ts';
import { risksOn } from '../../../fantasy/planning/moves.ts';
import type { Disc, Rect } from '../../../table/geometry.ts';
import { saveModifierOf, toHitInCombat, toWound } from '../../../warhammer/charts.ts';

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

/** Roughly the points that a unit would kill in a round. */
function damage(unit: Unit, target: Unit): number {
  const { WS, T, W } = target.card.profile;
  const touching = Math.ceil((2 * target.at.halfWidth) / unit.card.width) + 1;
  const save = armourOf(target.card);
  const wounds = sum(unit.models.slice(0, Math.min(unit.files, touching)), ({ card }) => {
    const { A, S } = card.profile;
    const heavy = hooks(card.rules, 'grips').length > 0 ? 1.35 : 1;
    const hits = (A || ODD_ATTACKS) * heavy * chanceOfAtLeast(toHitInCombat(card.profile.WS, WS));
    const strength = is(unit, 'unbreakable') ? Math.max(S, T) : S;
    const through = 1 - chanceOfAtLeast(save - saveModifierOf(strength));
    return hits * chanceOfAtLeast(toWound(strength, T) ?? 7) * through;
  });
  return (Math.min(wounds / W, target.models.length) * target.cost) / target.size;
}

/** Points gained by a round of combat that this unit starts. */
export function edgeOver(unit: Unit, target: Unit): number {
  const busy = target.foes.length > 0 ? 0.3 : 0.7;
  return damage(unit, target) - busy * damage(target, unit);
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
