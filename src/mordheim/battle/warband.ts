import type { Force } from '../../engine/scenario.ts';
import type { Profile } from '../../warhammer/profile.ts';

/** Whom a warrior hates for an old injury. An enemy must fit every field that is given. */
export interface Enmity {
  /** The id of a warband, or of a list. */
  readonly warband?: string | undefined;
  readonly list?: string | undefined;
  /** One warrior, by his `ref` or his name. */
  readonly warrior?: string | undefined;
  readonly leader?: boolean | undefined;
}

/** A warrior's line on the roster. Nothing in a battle changes it. */
export interface Card {
  readonly name: string;
  /** Whatever his roster knows him by. */
  readonly ref?: string | undefined;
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
  /** The names of his other belongings, which do nothing in a battle. */
  readonly baggage?: readonly string[] | undefined;
  readonly rules: readonly string[];
  /** A caster who knows none rolls for one before the battle. */
  readonly spells?: readonly string[] | undefined;
  /** By how much each spell's Difficulty is lowered, for having been rolled again (MAGIC-9). */
  readonly easier?: Readonly<Record<string, number>> | undefined;
  /** If it is not what his kind starts with. */
  readonly experience?: number | undefined;
  /** The gold that he may spend in the battle. The counter `GOLD_SPENT` says what he has. */
  readonly purse?: number | undefined;
  /** For the rule of Bitter Enmity. */
  readonly enmities?: readonly Enmity[] | undefined;
}

export const GOLD_SPENT = 'gold-spent';

export interface Warband extends Force {
  /** The list that it was raised from, if that is not its own id. Hatreds ask about it. */
  readonly list?: string | undefined;
  /** With its experience, which the cards do not show. An opponent from another campaign needs it. */
  readonly rating?: number | undefined;
  /** The rules that its roster breaks, which the cards do not show either. */
  readonly problems?: readonly string[] | undefined;
  readonly cards: readonly Card[];
}
