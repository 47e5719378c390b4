import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { Orders } from '../../../mordheim/battle/orders.ts';
import { previewGroupLeaving } from '../../../mordheim/planning/groups.ts';
import { previewLeaving, type Journey } from '../../../mordheim/planning/moves.ts';
import { wayOutNear, waysOutOf } from '../../../mordheim/planning/ways-out.ts';
import type { Spot } from '../../../table/geometry.ts';
import { journeysPreview } from './journeys.tsx';
import type { Bench, Preview, Tool } from './tool.ts';

/** The moves of those who can leave by the way out that is pointed at, if one is. */
export function leavingBy(
  { battle, draft }: Bench<Orders>,
  group: readonly Warrior[],
  at: Spot,
): Journey[] {
  const wayOut = wayOutNear(battle, group[0]!, at);
  if (!wayOut) return [];
  if (group.length > 1) return previewGroupLeaving(battle, group, wayOut, draft);
  const journey = previewLeaving(battle, group[0]!, wayOut, at, draft);
  return journey ? [journey] : [];
}

export function leavingPreview(
  bench: Bench<Orders>,
  journeys: readonly Journey[],
  group: readonly Warrior[],
): Preview {
  return {
    ...journeysPreview(bench, journeys, group),
    commit: {
      label: journeys[0]!.leaves!.leaves!,
      careful: true,
      run: () => bench.give(...journeys.map(({ order }) => order)),
    },
  };
}

/** A button on his card while a way out is in reach, and the order that it makes ready. */
export function leavingControls(
  bench: Bench<Orders>,
  warrior: Warrior,
): Pick<Tool, 'cardActions' | 'proposal'> {
  const { battle, draft, edit } = bench;
  for (const wayOut of waysOutOf(battle, warrior, warrior)) {
    const journey = previewLeaving(battle, warrior, wayOut, warrior);
    if (!journey) continue;
    const { leaves, danger } = journey.leaves!;
    const run = (): void => edit({ leaving: true });
    return {
      cardActions: [{ label: leaves!, key: 'l', primary: danger === 0, run }],
      proposal: draft.leaving ? leavingPreview(bench, [journey], [warrior]) : undefined,
    };
  }
  return {};
}
