import { inlineContext } from '../../engine/context.ts';
import type { Choice, Decision } from '../../engine/decision.ts';
import type { Dice, FaceSource } from '../../engine/dice.ts';
import { ExactDice } from '../../engine/odds/exact-dice.ts';
import { Ledger } from '../../engine/odds/ledger.ts';
import { Walk } from '../../engine/odds/walk.ts';
import { Random } from '../../engine/random.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';

/** Two warriors alone have only choices to make, and each takes the asking rule's own advice. */
function advised(decision: Decision): string {
  const { options } = decision as Choice;
  return options.reduce((best, each) => ((each.worth ?? 0) > (best.worth ?? 0) ? each : best)).id;
}

const UNUSED = { faces: () => [], scenery: Random.seeded(0, 0, 'terrain') };

/** A referee for a ring, who tells nobody anything. */
export function refereeOf(ring: Battle, dice: Dice): Referee {
  return { ...inlineContext(ring, { ...UNUSED, answer: advised }), dice };
}

/** A copy of a ring, in which the rules can be run every way that the dice can fall. */
export interface ExactRing {
  readonly ring: Battle;
  readonly ctx: Referee;
  readonly walk: Walk;
  readonly ledger: Ledger;
}

/** With `faces`, its surveys can be rolled. */
export function exactRingOf(source: Battle, mostPaths: number, faces?: FaceSource): ExactRing {
  const ledger = new Ledger();
  const warriors = source.warriors.map((warrior): Warrior => {
    const { id, card, owner, summoned } = warrior;
    return ledger.watch(warrior, { id, card, owner, summoned }, ['turn']);
  });
  const { options, table, sides } = source;
  const ring = ledger.watch(source, { options, table, sides, warriors });
  const walk = new Walk(ledger, { mostPaths, keepsTracks: faces !== undefined });
  const ctx = refereeOf(ring, new ExactDice(walk, faces ?? UNUSED.faces));
  ledger.admit(ctx);
  ledger.admit(ctx.dice);
  return { ring, ctx, walk, ledger };
}
