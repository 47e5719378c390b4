import { defineRule } from '../../engine/rule.ts';
import { nearestIn, touchesArea } from '../../table/areas.ts';
import { baseAt, type Base } from '../../table/contact.ts';
import { NOBODY, type Region } from '../../table/scene.ts';
import { stripAlong, type Edge } from '../../table/terrain.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { markedWaysOut } from './fleeing.ts';
import { takeOffTable } from './harm.ts';
import type { SpecialRule } from './special.ts';
import { hasMovedByOrder, type Forecast } from './travel.ts';
import { imaginedAt, isEngaged } from './warriors.ts';

/** A table edge as one side's way out, for `battle.regions`. */
export function exitBy({ table, sides }: Battle, side: number, edge: Edge): Region {
  const name = `The way out for ${sides[side]!.name}`;
  return { id: `exit${side}`, name, purpose: 'exit', side, area: stripAlong(table, edge, 0) };
}

/** The nearest ground of his side's first way out, as the goal of an objective. It must have one. */
export function exitFor(battle: Battle, warrior: Warrior): Base {
  const [exit] = markedWaysOut(battle, warrior);
  if (!exit)
    throw new Error(
      `exitFor was asked about ${warrior.card.name}, whose side (${warrior.side}) has no exit. Add one with exitBy, or give that side another objective.`,
    );
  return baseAt(nearestIn(exit, { x: warrior.x, y: warrior.y, z: 0 }), 0);
}

export interface Leaving extends Omit<SpecialRule, 'forecast' | 'moved'> {
  /** The name of the order: "Leave the mine". */
  readonly order: string;
  /** If not everyone may. */
  mayLeave?(warrior: Warrior, battle: Battle): boolean;
  /** What his leaving would do. A `danger` of 1 keeps bots from it. */
  outlook(warrior: Warrior, battle: Battle): Pick<Forecast, 'text' | 'danger'>;
  /** Whether the rule's `ruling` lets him leave here. */
  isRuled?(warrior: Warrior, battle: Battle): boolean;
  left?(warrior: Warrior, battle: Battle, ctx: Referee): void;
}

/** A rule by which a warrior escapes when he is ordered to an exit of his side, and is in no fight. */
export function defineLeaving(leaving: Leaving): SpecialRule {
  const leaves = (battle: Battle, warrior: Warrior): boolean =>
    warrior.side === warrior.owner &&
    warrior.side !== NOBODY &&
    !warrior.fleeing &&
    markedWaysOut(battle, warrior).some((area) => touchesArea(area, warrior)) &&
    (leaving.mayLeave?.(warrior, battle) ?? true) &&
    !isEngaged(battle, warrior);
  const rule: SpecialRule = defineRule<SpecialRule>({
    ...leaving,
    forecast(legs, warrior, battle) {
      const at = legs.at(-1)!.to;
      return leaves(battle, imaginedAt(warrior, at))
        ? [{ rule, at, leaves: leaving.order, ...leaving.outlook(warrior, battle) }]
        : [];
    },
    moved(_, who, battle, ctx) {
      if (!hasMovedByOrder(battle, who) || !leaves(battle, who)) return;
      takeOffTable(battle, ctx, who, 'escaped');
      ctx.note({ rule, who, ruled: leaving.isRuled?.(who, battle) });
      leaving.left?.(who, battle, ctx);
    },
  });
  return rule;
}
