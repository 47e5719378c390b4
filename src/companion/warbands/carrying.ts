import type { Option } from '../../engine/decision.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { hasEffect } from '../../mordheim/battle/effects.ts';
import {
  bearerOf,
  canCarry,
  drop,
  markersOf,
  pickUp,
  type MarkerKind,
} from '../../mordheim/battle/markers.ts';
import { isSteady } from '../../mordheim/battle/warriors.ts';
import { askOne } from '../../mordheim/real-table/asking.ts';
import type { Marker, Sketch } from '../../table/scene.ts';
import type { Deed } from '../guide.ts';

/** How the players tell one marker from the next. Only those that have never been moved are on the map. */
export function markerOption(battle: Battle, marker: Marker): Option {
  const { id, name, at } = marker;
  const bearer = bearerOf(battle, marker);
  if (bearer) return { id, label: `${name}, with ${bearer.card.name}` };
  if (at.x < 0) return { id, label: `${name}, set down` };
  return { id, label: name, shows: { at, areas: [] } satisfies Sketch };
}

export function askMarker(
  battle: Battle,
  ctx: Referee,
  prompt: string,
  markers: readonly Marker[],
): Marker {
  const options = markers.map((marker) => ({ ...markerOption(battle, marker), marker }));
  return askOne(ctx, prompt, options).marker;
}

/** Picking up and putting down one kind of thing. `lifted` is whatever else comes of picking it up. */
export function carryingDeeds(
  battle: Battle,
  who: Warrior,
  kind: MarkerKind,
  [group, thing]: readonly [group: string, thing: string],
  lifted?: (ctx: Referee) => void,
): Deed<Battle>[] {
  const lying = markersOf(battle, kind).filter(({ bearer }) => !bearer);
  const deeds: Deed<Battle>[] = [];
  if (lying.length > 0 && canCarry(who) && isSteady(who)) {
    deeds.push({
      id: `take-${kind.id}`,
      label: `Picks up ${thing}`,
      group,
      perform(ctx) {
        // One prize is as good as another, and nothing more is asked of where it lay.
        pickUp(
          battle,
          ctx,
          who,
          kind.prize ? lying[0]! : askMarker(battle, ctx, 'Which one?', lying),
        );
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
