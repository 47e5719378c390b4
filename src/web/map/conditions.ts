import enrage from '@iconify-icons/game-icons/enrage';
import oilySpiral from '@iconify-icons/game-icons/oily-spiral';
import run from '@iconify-icons/game-icons/run';
import sightDisabled from '@iconify-icons/game-icons/sight-disabled';
import sparkles from '@iconify-icons/game-icons/sparkles';
import type { Badge } from '../../engine/look.ts';
import { findRule } from '../../engine/rule.ts';

/** A `state` becomes a class of the token. */
type Condition = Badge & { readonly state?: string };

const CONDITIONS = new Map<string, Condition>([
  ['HIDE-1', { state: 'hiding', icon: sightDisabled }],
  ['FLEE-1', { state: 'fleeing', icon: run }],
  ['PSY-11', { state: 'stupid', icon: oilySpiral }],
  ['PSY-5', { state: 'frenzied', icon: enrage }],
]);

const ENCHANTED: Condition = { icon: sparkles };

/** A mark with no badge of its own gets a glint, unless it is among those `shownElsewhere`. */
export function conditionsOf(
  marks: readonly string[],
  shownElsewhere?: ReadonlySet<string>,
): Condition[] {
  const all = marks.flatMap(
    (mark) =>
      findRule(mark)?.badge ?? CONDITIONS.get(mark) ?? (shownElsewhere?.has(mark) ? [] : ENCHANTED),
  );
  return [...new Set(all)];
}
