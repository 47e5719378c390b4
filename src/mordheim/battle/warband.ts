import type { Force } from '../../engine/scenario.ts';
import type { Profile } from '../../warhammer/profile.ts';

/** A warrior's line on the roster. Nothing in a battle changes it. */
export interface Card {
  readonly name: string;
  /** The id and the name of his entry in the warband's list. */
  readonly kind: string;
  readonly title: string;
  readonly rank: 'leader' | 'hero' | 'henchman' | 'hiredSword';
  /** Henchmen of one group share their experience. */
  readonly group?: string | undefined;
  readonly profile: Profile;
  /** Its width in millimetres, if that is not the usual one. */
  readonly base?: number | undefined;
  /** Rule ids. Unless told otherwise he fights with the first things listed that he can hold together. */
  readonly equipment: readonly string[];
  readonly rules: readonly string[];
  /** A caster who knows none rolls for one before the battle. */
  readonly spells?: readonly string[] | undefined;
}

export interface Warband extends Force {
  readonly cards: readonly Card[];
}
