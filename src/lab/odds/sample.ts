import { Dice, facesInBulk, type FaceSource } from '../../engine/dice.ts';
import { InputError } from '../../engine/errors.ts';
import { canEnd } from '../../engine/odds/chain.ts';
import { TooManyOutcomes } from '../../engine/odds/ledger.ts';
import { follow } from '../../engine/odds/track.ts';
import { Random } from '../../engine/random.ts';
import type { Options } from '../../engine/scenario.ts';
import { cloneBattle, type Battle } from '../../mordheim/battle/battle.ts';
import { refereeOf } from '../../mordheim/planning/exact.ts';
import { charge, fightRound, passTurn, recover, ringFor, verdictOf } from './duel.ts';
import type { Verdict } from './duel.ts';
import { ROUNDS_TOLD, type Chances, type DuelOdds } from './exact.ts';
import type { Fighter } from './fighter.ts';
import { turnsOf, type Turn } from './turns.ts';

const MOST_DUELS = 1e9;
const MOST_ROUNDS = 100_000;

export interface Sampling {
  readonly duels: number;
  readonly seed?: number | undefined;
  /** Runs the rules afresh for every die, remembering nothing. The results are the same, only slower. */
  readonly afresh?: boolean | undefined;
}

/** Plays one duel. It has no verdict if it can never end. */
type Duellist = () => { verdict: Verdict | undefined; rounds: number };

function playingAfresh(source: Battle, faces: FaceSource): Duellist {
  const ctx = refereeOf(source, new Dice(faces));
  return () => {
    const ring = cloneBattle(source);
    charge(ring, ctx);
    for (let rounds = 1; rounds <= MOST_ROUNDS; rounds++) {
      fightRound(ring, ctx);
      const verdict = verdictOf(ring);
      if (verdict) return { verdict, rounds };
      passTurn(ring, ctx);
      recover(ring, ctx);
    }
    throw new InputError(
      `This duel may never end: one was still going after ${MOST_ROUNDS} rounds.`,
    );
  };
}

/** Throws the same dice, and looks up what the rules made of them. */
function playingFromMemory(source: Battle, faces: FaceSource): Duellist {
  const { start } = turnsOf(source, faces);
  const hopeful = new Map<Turn, boolean>();
  const mayEnd = (turn: Turn): boolean =>
    hopeful.get(turn) ?? hopeful.set(turn, canEnd(turn)).get(turn)!;
  return () => {
    let turn = start;
    let rounds = 0;
    for (; !turn.verdict && (rounds < ROUNDS_TOLD || mayEnd(turn)); rounds++)
      turn = turn.after[follow(turn.track)]!;
    return { verdict: turn.verdict, rounds };
  };
}

function duellistOf(source: Battle, faces: FaceSource): Duellist {
  try {
    return playingFromMemory(source, faces);
  } catch (error) {
    if (error instanceof TooManyOutcomes) return playingAfresh(source, faces);
    throw error;
  }
}

/** As `duelOdds`, from duels played with seeded dice. */
export function sampleDuels(
  charger: Fighter,
  defender: Fighter,
  { duels, seed = 1, afresh }: Sampling,
  options: Options = {},
): DuelOdds {
  if (!Number.isInteger(duels) || duels < 1 || duels > MOST_DUELS)
    throw new InputError(`Sample a whole number of duels from 1 to ${MOST_DUELS}, not ${duels}.`);
  const faces = facesInBulk(Random.seeded(seed, 1, 'dice'));
  const play = (afresh ? playingAfresh : duellistOf)(ringFor(charger, defender, options), faces);
  // A count for each round told, and one for all the rest.
  const counts = (): number[] => new Array<number>(ROUNDS_TOLD + 1).fill(0);
  const [wins, losses, draws] = [counts(), counts(), counts()];
  let [endless, allRounds] = [0, 0];
  for (let i = 0; i < duels; i++) {
    const { verdict, rounds } = play();
    const ended = verdict === 'charger' ? wins : verdict === 'defender' ? losses : draws;
    if (verdict) ended[Math.min(rounds - 1, ROUNDS_TOLD)]!++;
    else endless++;
    allRounds += rounds;
  }
  const byRound = wins.map((_, round): Chances => {
    const share = (ended: readonly number[]): number =>
      ended.slice(0, round + 1).reduce((sum, count) => sum + count) / duels;
    return { charger: share(wins), defender: share(losses), neither: share(draws) };
  });
  return {
    ...byRound.pop()!,
    endless: endless / duels,
    meanRounds: endless > 0 ? null : allRounds / duels,
    byRound,
    exact: false,
  };
}
