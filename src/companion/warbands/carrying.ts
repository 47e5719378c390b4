import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { hasEffect } from '../../mordheim/battle/effects.ts';
import {
  canCarry,
  drop,
  markersOf,
  pickUp,
  type MarkerKind,
} from '../../mordheim/battle/markers.ts';
import { isSteady } from '../../mordheim/battle/warriors.ts';
import type { Deed } from '../guide.ts';

/** Picking up and putting down one kind of thing. `lifted` is whatever else comes of picking it up. */
export function carryingDeeds(
  battle: Battle,
  who: Warrior,
  kind: MarkerKind,
  [group, thing]: readonly [group: string, thing: string],
  lifted?: (ctx: Referee) => void,
): Deed<Battle>[] {
  const lying = markersOf(battle, kind).find(({ bearer }) => !bearer);
  const deeds: Deed<Battle>[] = [];
  if (lying && canCarry(who) && isSteady(who)) {
    deeds.push({
      id: `take-${kind.id}`,
      label: `Picks up ${thing}`,
      group,
      perform(ctx) {
        pickUp(battle, ctx, who, lying);
        lifted?.(ctx);
      },
    });
  }
  if (hasEffect(who, kind)) {
    const perform = (ctx: Referee): void => drop(battle, ctx, who, kind);
    deeds.push({ id: `drop-${kind.id}`, label: `Drops ${thing}`, group, perform });
  }
  return deeds;
}
