import type { Member } from '../roster/roster.ts';

/** What reaches a warband from outside its own sequence: a ransom, a captive's kit, a correction. */
export interface Transfer {
  /** For the chronicle, such as "The ransom for Hans". */
  readonly reason: string;
  /** The battle whose corrected result it stands for. Redoing that sequence drops it. */
  readonly corrects?: string | undefined;
  /** Amounts are below zero when they are taken back. */
  readonly gold?: number | undefined;
  readonly wyrdstone?: number | undefined;
  readonly zombies?: number | undefined;
  readonly gained?: readonly string[] | undefined;
  readonly lost?: readonly string[] | undefined;
  /** A null member is whoever leads. */
  readonly experience?:
    readonly { readonly member: string | null; readonly points: number }[] | undefined;
  /** An enemy Hero who rises as a Zombie. */
  readonly raised?: Member | undefined;
  /** The name of one who should not have risen. */
  readonly laidToRest?: string | undefined;
  /** An enemy who is pressed into service, as he was. He comes over `willingly`, or not. */
  readonly pressed?: Member | undefined;
  readonly willingly?: boolean | undefined;
  /** The name of one who should not have been. */
  readonly unpressed?: string | undefined;
}

/** A transfer that one warband's sequence makes to another seat. */
export interface Sent {
  /** The same each time that the sequence is replayed, so that it is sent once. */
  readonly key: string;
  readonly to: number;
  readonly transfer: Transfer;
}

/** A transfer that came during a sequence, when it had had `after` inputs. */
export interface Arrival {
  readonly after: number;
  readonly transfer: Transfer;
}
