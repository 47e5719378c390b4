import { sum } from '../engine/collections.ts';
import type { About, Actor } from '../engine/event.ts';
import type { Progress } from '../engine/scenario.ts';
import type { Battle as Field, Unit } from '../fantasy/battle/battle.ts';
import { awardsOf } from '../fantasy/battle/victory.ts';
import type { Battle, Warrior } from '../mordheim/battle/battle.ts';
import { experienceOf } from '../mordheim/battle/experience.ts';
import { EPSILON, type Point } from '../table/geometry.ts';

/** Some models in one place. */
export interface Sighting extends Point {
  readonly count: number;
}

export interface Casualties extends Sighting {
  readonly seat: number;
  /** A kind of attack, or the id of a rule. */
  readonly cause: string;
}

export type Reward = 'experience' | 'victoryPoints';

/** What is known of a game besides its result. */
export interface Observations {
  readonly casualties: readonly Casualties[];
  /** Where the players' models stood at the end of each round. */
  readonly stands: readonly Sighting[];
  readonly firstSeat: number;
  readonly reward: Reward;
  /** By seat. */
  readonly earned: readonly number[];
}

/** Reads one game's state, and changes nothing. */
interface Census {
  readonly reward: Reward;
  /** Undefined for a creature that is in no player's force. */
  locate(who: Actor): (Point & { readonly seat: number }) | undefined;
  standing(): Sighting[];
  earnedBy(seat: number): number;
}

function ofWarbands(battle: Battle): Census {
  return {
    reward: 'experience',
    locate(who) {
      const { x, y, owner, summoned } = who as Warrior;
      return summoned ? undefined : { x, y, seat: owner };
    },
    standing: () =>
      battle.warriors
        .filter(({ place, summoned }) => place === 'table' && !summoned)
        .map(({ x, y }) => ({ x, y, count: 1 })),
    earnedBy: (seat) =>
      sum(experienceOf(battle), ({ side, awards }) =>
        side === seat ? sum(awards, ({ points, pending }) => (pending ? 0 : points)) : 0,
      ),
  };
}

function ofRegiments(battle: Field): Census {
  return {
    reward: 'victoryPoints',
    locate(who) {
      const { at, side } = who as Unit;
      // One that has fled is counted at the edge that it crossed.
      const clamped = (inches: number, size: number): number =>
        Math.max(0, Math.min(size - EPSILON, inches));
      return { x: clamped(at.x, battle.width), y: clamped(at.y, battle.depth), seat: side };
    },
    standing: () =>
      battle.units
        .filter(({ place }) => place === 'table')
        .map(({ at, models }) => ({ x: at.x, y: at.y, count: models.length })),
    earnedBy: (seat) => sum(awardsOf(battle, seat), ({ points }) => points),
  };
}

/** Watches a game through its notes, which the rules make whether or not anyone listens. */
export interface Observer {
  note(about: About): void;
  roundEnds(): void;
  gameEnds(): Observations;
}

/** Undefined for a user's scenario that plays neither game. */
export function observerOf(state: Progress): Observer | undefined {
  if (!('firstSide' in state && 'sides' in state)) return undefined;
  const battle = state as Battle | Field;
  const census = 'units' in battle ? ofRegiments(battle) : ofWarbands(battle);
  const casualties: Casualties[] = [];
  const stands: Sighting[] = [];
  return {
    note({ loss, who }) {
      const victim = loss && who && loss.count > 0 && census.locate(who);
      if (!victim) return;
      const { cause, count } = loss;
      casualties.push({ ...victim, count, cause: typeof cause === 'string' ? cause : cause.id });
    },
    roundEnds: () => void stands.push(...census.standing()),
    gameEnds: () => ({
      casualties,
      stands: [...stands, ...census.standing()],
      firstSeat: battle.firstSide,
      reward: census.reward,
      earned: battle.sides.map((_, seat) => census.earnedBy(seat)),
    }),
  };
}
