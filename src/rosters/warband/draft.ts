import { ROSTER_LIMITS, type Rank } from '../../mordheim/roster/index.ts';
import type { Profile } from '../../warhammer/profile.ts';
import type { Fault } from '../fault.ts';
import type { Counted } from '../phrases.ts';
import type { Stats } from '../profiles.ts';

// A warband in the file's own words: what every format is read into before any name is looked up.

export const TOO_MANY_MEMBERS = `A warband has at most ${ROSTER_LIMITS.members} Heroes and groups.`;

export interface DraftWarrior {
  readonly name: string;
  readonly type: string;
  /** Where the file puts him. Absent if it leaves that to his type. */
  readonly rank: Rank | undefined;
  readonly count: number;
  readonly experience: number | undefined;
  readonly stats: Stats | undefined;
  /** For a file that gives no profile, only how his differs from the list's. */
  readonly changes?: Partial<Profile>;
  /** What he adds to the rating beyond the usual, if he is of no kind that we know. */
  readonly extraRating?: number;
  readonly famous?: boolean;
  /** What one model has: equipment, skills, spells, injuries and rules, in the file's order. */
  readonly things: readonly Counted[];
  readonly skillLists: readonly string[];
  readonly notes: readonly string[];
  readonly fault: Fault;
}

export interface DraftWarband {
  readonly name: string;
  readonly list: string;
  readonly gold: number;
  readonly wyrdstone: number;
  readonly stash: readonly Counted[];
  readonly warriors: readonly DraftWarrior[];
  readonly unknown: readonly string[];
  readonly notes: readonly string[];
  readonly fault: Fault;
}
