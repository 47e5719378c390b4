import type { FaceSource } from '../../engine/dice.ts';
import type { Link } from '../../engine/odds/chain.ts';
import { TooManyOutcomes, type Snapshot } from '../../engine/odds/ledger.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { exactRingOf } from '../../mordheim/planning/exact.ts';
import { charge, fightRound, OPENING_TURN, passTurn, recover, verdictOf } from './duel.ts';
import type { Verdict } from './duel.ts';

/** A state of a duel: the start of a turn, or its end. */
export interface Turn extends Link {
  readonly verdict: Verdict | undefined;
  /** Throws the turn's dice, and gives the state that they lead to. */
  play: () => Turn;
}

export interface Turns {
  readonly start: Turn;
  readonly endings: Readonly<Record<Verdict, Turn>>;
}

/** A few seconds' work. Fewer are allowed where each is kept in memory. */
export const MOST_PATHS = 500_000;
const MOST_STATES = 5000;

function turnOf(verdict?: Verdict): Turn {
  const turn: Turn = { next: new Map(), verdict, play: () => turn };
  return turn;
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
  const waiting: [Turn, Snapshot][] = [[start, ledger.fields.slice()]];

  function turnAfter(state: Snapshot): Turn {
    ledger.fields.set(state);
    const verdict = verdictOf(ring);
    if (verdict) return endings[verdict];
    passTurn(ring, ctx);
    stopTheClock(ring);
    const { key } = ledger;
    let turn = known.get(key);
    if (turn) return turn;
    if (known.size === MOST_STATES) throw new TooManyOutcomes();
    known.set(key, (turn = turnOf()));
    waiting.push([turn, ledger.fields.slice()]);
    return turn;
  }

  for (const [turn, before] of waiting) {
    ledger.fields.set(before);
    const { ways, roll } = walk.survey(() => {
      ctx.dice.stage(turn === start ? charge : recover, ring, ctx);
      fightRound(ring, ctx);
    });
    const after = ways.map(({ chance, state }) => {
      const next = turnAfter(state);
      turn.next.set(next, (turn.next.get(next) ?? 0) + chance);
      return next;
    });
    turn.play = () => after[roll()]!;
  }
  return { start, endings };
}
