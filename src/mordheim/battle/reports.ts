import type { Battle, Referee, Warrior } from './battle.ts';

/** A button in the referee, for something that a screen sees for itself. */
export interface Report {
  /** Tells it from the other buttons of its warrior. Stored games name it. */
  readonly id: string;
  readonly label: string;
  /** What it takes, in a word or two. */
  readonly hint?: string;
  /** Its heading and its name in the log, if the scenario's title and its label will not do. */
  readonly group?: string;
  readonly title?: string;
  perform(ctx: Referee): void;
}

/** Something that the players may put right. `change` gives the words for what is now so. */
export interface Correction {
  readonly id: string;
  readonly label: string;
  change(ctx: Referee): string;
}

/** What a rule may add to the referee. A screen never calls these. */
export interface RealTableHooks {
  /** What the players may say that he does. It is not asked of the stunned, or of creatures. */
  reports(warrior: Warrior, battle: Battle): Report[];
  corrections(battle: Battle): Correction[];
  /** The players have put this effect on him, or taken it off, as a correction. */
  corrected(warrior: Warrior, battle: Battle, ctx: Referee): void;
  /** Something to keep an eye on, such as what is left in a pile. */
  notice(battle: Battle): { readonly label: string; readonly value: string } | undefined;
}
