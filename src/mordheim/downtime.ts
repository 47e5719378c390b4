import type { Option } from '../engine/decision.ts';
import type { Dice } from '../engine/dice.ts';
import type { About } from '../engine/event.ts';
import type { Rule } from '../engine/rule.ts';
import type { Profile } from '../warhammer/profile.ts';
import type { Member, Roster } from './roster/roster.ts';

/** What a list's rule may know and do between battles, for the member who has it. */
export interface Downtime {
  readonly member: Member;
  readonly roster: Roster;
  /** The ids of the rules that he has, and that his warband has. */
  readonly rules: readonly string[];
  /** The same of every other member. */
  readonly comradesRules: readonly string[];
  /** How the last battle went, if he fought in it. */
  readonly battle?: {
    readonly won: boolean;
    readonly lost: boolean;
    readonly led: boolean;
    readonly isOutOfAction: boolean;
    readonly kills: number;
    /** The warband's Heroes who were put out of action. */
    readonly heroesDown: number;
    /** The ids of the rules that the battle noted against him. */
    readonly aftermath: readonly string[];
    /** The lists of the other warbands. */
    readonly enemies: readonly string[];
  };

  readonly dice: Dice;
  /** For a roll or a note of his. */
  about(rule: Rule, facts?: About['facts']): About;
  note(about: About): void;
  choose<O extends Option>(rule: Rule, prompt: string, options: readonly O[]): O;

  findGold(count: number): void;
  /** No more than the warband has is taken. */
  lose(what: 'gold' | 'wyrdstone', count: number): void;
  /** One die of the coming exploration may be re-rolled, or moved by 1. */
  guide(knack: 'reroll' | 'nudge'): void;
  /** He asks no upkeep this time. */
  waiveUpkeep(): void;
  /** It goes to the stash. */
  findItem(id: string, count?: number): void;
  /** How many the warband has, carried or in the stash. */
  owned(id: string): number;
  takeFromStash(id: string): void;
  /** All of it that the warband has is gone. */
  discard(id: string): void;
  earn(points: number, reason: string): void;
  /** Among the Heroes, as the player likes. */
  shareExperience(points: number, reason: string): void;
  ofLeader(): Downtime | undefined;
  gain(rule: Rule): void;
  forget(skill: Rule): void;
  /** Undoes `gain`. */
  shed(rule: Rule): void;
  changeProfile(by: Partial<Profile>): void;
  /** One more of his list, if he is a caster. */
  rollSpell(): void;
  missGames(count: number): void;
  rollSeriousInjury(): void;
  /** He is struck off with all that he has. */
  leave(): void;
  /** He is struck off with all that he has. A recruit of this kind takes his name, if the list allows one more. */
  turnInto(kind: string): void;
}

export type DowntimeEffect = (downtime: Downtime) => void;

/** The same, in place of exploring. The member is whoever has the thing, or the leader if it is in the stash. */
export interface Expedition extends Downtime {
  findWyrdstone(count: number): void;
  /** The warband may buy one rare item with no roll, of those that are sold to anyone. */
  buyRareItem(rule: Rule): void;
}
