import '../jitless.ts';
import { expose } from 'comlink';
import { TooManyOutcomes } from '../../engine/odds/ledger.ts';
import type { Options } from '../../engine/scenario.ts';
import {
  roundOdds,
  shotOdds,
  type Attacks,
  type Range,
  type Shooting,
} from '../../lab/odds/attacks.ts';
import { duelOdds, type DuelOdds } from '../../lab/odds/exact.ts';
import type { Fighter } from '../../lab/odds/fighter.ts';
import { byWorth, kitWorths, type KitWorth, type Role } from '../../lab/odds/kit.ts';
import { sampleDuels } from '../../lab/odds/sample.ts';
import { hosted } from '../common/hosted.ts';
import { messageOf } from '../common/text.ts';

export interface Question {
  readonly charger: Fighter;
  readonly defender: Fighter;
  readonly options: Options;
  readonly range: Range;
  /** Whose kit is weighed. */
  readonly buyer: Role;
}

/** It arrives a part at a time. */
export interface Reckoning {
  readonly duel?: DuelOdds;
  /** The same duel if the other charged. */
  readonly reversed?: DuelOdds;
  readonly blows?: Attacks;
  readonly laterBlows?: Attacks;
  readonly blowsBack?: Attacks;
  readonly shot?: Shooting;
  readonly kit?: readonly KitWorth[];
  /** Why the rest will not come. */
  readonly failure?: string;
}

const SAMPLED = 20_000;

function duelOf(charger: Fighter, defender: Fighter, options: Options): DuelOdds {
  try {
    return duelOdds(charger, defender, options);
  } catch (error) {
    if (!(error instanceof TooManyOutcomes)) throw error;
    return sampleDuels(charger, defender, { duels: SAMPLED, afresh: true }, options);
  }
}

function* partsOf({ charger, defender, options, range, buyer }: Question): Generator<Reckoning> {
  yield { duel: duelOf(charger, defender, options), reversed: duelOf(defender, charger, options) };
  yield {
    blows: roundOdds(charger, defender, { charging: true }, options),
    laterBlows: roundOdds(charger, defender, { charging: false }, options),
    blowsBack: roundOdds(defender, charger, { charging: false }, options),
    shot: shotOdds(charger, defender, range, options),
  };
  const kit: KitWorth[] = [];
  for (const worth of kitWorths(charger, defender, buyer, options)) {
    kit.push(worth);
    yield {};
  }
  yield { kit: kit.sort(byWorth) };
}

let latest: Question | undefined;

/** Gives up as soon as another question is asked. */
async function reckon(question: Question, tell: (part: Reckoning) => void): Promise<void> {
  latest = question;
  const isStale = async (): Promise<boolean> => {
    await new Promise((resume) => setTimeout(resume));
    return latest !== question;
  };
  try {
    await hosted;
    if (await isStale()) return;
    for (const part of partsOf(question)) {
      tell(part);
      if (await isStale()) return;
    }
  } catch (error) {
    const tooMany = error instanceof TooManyOutcomes;
    tell({
      failure: tooMany ? 'This has too many outcomes to work out exactly.' : messageOf(error),
    });
  }
}

export type Reckon = typeof reckon;

expose(reckon);
