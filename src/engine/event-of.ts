import type { About, GameEvent, Roll } from './event.ts';
import { asSaved } from './saved.ts';

/** An event without its scene changes. */
export function eventOf(seq: number, round: number, about: About, roll?: Roll): GameEvent {
  const outcome = roll?.outcome ?? about.outcome;
  const reasons = about.reasons
    ?.filter(({ only = outcome }) => only === outcome)
    .map(({ rule, text }) => ({ rule, text }));
  return asSaved({
    seq,
    rule: about.rule.id,
    round,
    side: about.who?.side ?? about.side,
    who: about.who?.id,
    whom: about.whom?.id,
    outcome: about.outcome,
    ruled: about.ruled || undefined,
    die: about.die,
    reasons: reasons?.length ? reasons : undefined,
    ...about.facts,
    ...roll,
  });
}
