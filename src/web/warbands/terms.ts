import { budgetOf, totalOf, type Terms } from '../../mordheim/roster/index.ts';
import type { OwnWarband } from './stored.ts';

function hasBudget({ starting, oneOff }: Terms): boolean {
  return starting === true || oneOff !== undefined;
}

/**
 * A warband with a budget has whatever the terms leave of it. A veteran's own treasury is not lost
 * by that: the difference is set aside, and comes back when he is judged as a veteran again.
 */
export function judgedBy(warband: OwnWarband, changes: Terms): OwnWarband {
  const { setAside = hasBudget(warband.terms) ? undefined : 0, ...before } = warband.terms;
  const terms = { ...before, ...changes };
  if (!hasBudget(terms)) return { ...warband, terms, gold: warband.gold + (setAside ?? 0) };
  const gold = budgetOf(warband, terms) - totalOf(warband, terms).cost;
  if (setAside === undefined) return { ...warband, terms, gold };
  return { ...warband, terms: { ...terms, setAside: setAside + warband.gold - gold }, gold };
}
