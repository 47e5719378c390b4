import type { FaceSource } from '../../engine/dice.ts';
import type { Link } from '../../engine/odds/chain.ts';
import { keyOf, TooManyOutcomes, type Changes } from '../../engine/odds/ledger.ts';
import type { Track } from '../../engine/odds/track.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { exactRingOf } from '../../mordheim/planning/exact.ts';
import { charge, fightRound, OPENING_TURN, passTurn, recover, verdictOf } from './duel.ts';
import type { Verdict } from './duel.ts';

/** A state of a duel: the start of a turn, or its end. */
export interface Turn extends Link {
  readonly verdict: Verdict | undefined;
  /** The turn's dice, and the state after each of the track's ends. */
  track: Track;
  after: readonly Turn[];
}

export interface Turns {
  readonly start: Turn;
  readonly endings: Readonly<Record<Verdict, Turn>>;
}

/** A few seconds' work. Fewer are allowed where each is kept in memory. */
export const MOST_PATHS = 500_000;
const MOST_STATES = 5000;

function turnOf(verdict?: Verdict): Turn {
  return { next: new Map(), verdict, track: 0, after: [] };
}

/** Makes every turn the same turn, so that states can repeat. Counters stamped with the last one lapse. */
function stopTheClock(ring: Battle): void {
  ring.turn = OPENING_TURN;
  for (const warrior of ring.warriors) {
    if (!Object.values(warrior.counters).includes(OPENING_TURN)) continue;
    const kept = Object.entries(warrior.counters).filter(([, value]) => value !== OPENING_TURN);
    warrior.counters = Object.fromEntries(kept);
  }
}

/** Runs the rules every way from every state that a duel can reach. With `faces`, its turns can be played. */
export function turnsOf(source: Battle, faces?: FaceSource): Turns {
  const { ring, ctx, walk, ledger } = exactRingOf(
    source,
    faces ? MOST_PATHS / 5 : MOST_PATHS,
    faces,
  );
  const endings = {
    charger: turnOf('charger'),
    defender: turnOf('defender'),
    neither: turnOf('neither'),
  };
  const start = turnOf();
  const known = new Map<string, Turn>();
  const opening = ledger.fields.slice();
  const waiting: [Turn, Changes][] = [[start, []]];

  /** Where the ring leads as it stands. It is left as at the opening. */
  function nextTurn(): Turn {
    const verdict = verdictOf(ring);
    if (!verdict) {
      passTurn(ring, ctx);
      stopTheClock(ring);
    }
    const changes = ledger.undo(opening);
    if (verdict) return endings[verdict];
    const key = keyOf(changes);
    let turn = known.get(key);
    if (turn) return turn;
    if (known.size === MOST_STATES) throw new TooManyOutcomes();
    known.set(key, (turn = turnOf()));
    waiting.push([turn, changes]);
    return turn;
  }

  for (const [turn, before] of waiting) {
    ledger.apply(before);
    const { ways, track } = walk.survey(() => {
      ctx.dice.stage(turn === start ? charge : recover, ring, ctx);
      fightRound(ring, ctx);
    });
    turn.track = track;
    turn.after = ways.map(({ chance, changes }) => {
      ledger.apply(before);
      ledger.apply(changes);
      const next = nextTurn();
      turn.next.set(next, (turn.next.get(next) ?? 0) + chance);
      return next;
    });
  }
  return { start, endings };
}
