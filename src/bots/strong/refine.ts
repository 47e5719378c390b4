import type { Random } from '../../engine/random.ts';
import type { Plan } from './plan.ts';
import type { Trials } from './race.ts';

// Trying one unit's tactics at a time would leave each a handful of playouts. So every playout
// varies many units at once, and a regression shares the credit among them.

/** Something that adds to the value of the playouts that it is in: a unit's tactic, or a seed's luck. */
interface Factor {
  effect: number;
  readonly samples: Sample[];
}

interface Arm extends Factor {
  readonly tactic: string;
}

interface Sample {
  /** The part of its value that the factors do not explain. */
  residual: number;
}

const PLAYOUTS_A_SEED = 8;
/** By how many standard errors a unit's own tactic must beat the force's. */
const MARGIN = 0.8;
const SWEEPS = 3;
/** A tactic counts as having made no difference in so many playouts before its first. */
const SCEPTICISM = 6;
/** The chance that a unit tries something other than its best so far, and the most who do at once. */
const CURIOSITY = 0.5;
const MOST_CURIOUS = 4;

function refit(factor: Factor, scepticism: number): void {
  const { samples, effect } = factor;
  const total = samples.reduce((sum, { residual }) => sum + residual + effect, 0);
  factor.effect = total / (samples.length + scepticism);
  for (const sample of samples) sample.residual += effect - factor.effect;
}

function variance({ samples }: Factor): number {
  return 1 / (samples.length + SCEPTICISM);
}

function highest(arms: readonly Arm[], merit: (arm: Arm) => number): Arm {
  const merits = arms.map(merit);
  return arms[merits.indexOf(Math.max(...merits))]!;
}

/** The first arm, unless another is ahead of it by the margin. */
function favourite(arms: readonly Arm[], margin: number): Arm {
  const usual = arms[0]!;
  return highest(arms, (arm) =>
    arm === usual ? arm.effect : arm.effect - margin * Math.sqrt(variance(arm) + variance(usual)),
  );
}

/** Gives each unit the tactic that does best in playouts, with what is left of the budget. */
export function refine(
  trials: Trials<Plan>,
  all: string,
  variations: ReadonlyMap<string, readonly string[]>,
  random: Random,
): Plan {
  const units = [...variations].map(([id, tactics]) => ({
    id,
    arms: [all, ...tactics].map((tactic): Arm => ({ tactic, effect: 0, samples: [] })),
  }));
  const planOf = (picks: readonly Arm[]): Plan => ({
    all,
    but: Object.fromEntries(
      picks.flatMap(({ tactic }, i) => (tactic === all ? [] : [[units[i]!.id, tactic]])),
    ),
  });
  const curiosity = Math.min(CURIOSITY, MOST_CURIOUS / units.length);
  const seeds: Factor[] = [];
  let spread = 1;
  const pick = (arms: readonly Arm[]): Arm => {
    const best = favourite(arms, (MARGIN * spread) / 2);
    if (!random.chance(curiosity)) return best;
    const hope = (arm: Arm): number =>
      arm.effect + random.between(0, 3) * spread * Math.sqrt(variance(arm));
    return highest(
      arms.filter((arm) => arm !== best),
      hope,
    );
  };
  while (units.length > 0 && trials.spent < 1) {
    const seed = trials.newSeed();
    const luck: Factor = { effect: 0, samples: [] };
    for (let i = 0; i < PLAYOUTS_A_SEED; i++) {
      const picks = units.map(({ arms }) => pick(arms));
      const expected = picks.reduce((sum, { effect }) => sum + effect, 0);
      const sample = { residual: trials.valueOf(planOf(picks), seed) - expected };
      for (const factor of [luck, ...picks]) factor.samples.push(sample);
    }
    seeds.push(luck);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const each of seeds) refit(each, 0);
      for (const { arms } of units) for (const arm of arms) refit(arm, SCEPTICISM);
    }
    // Each arm takes up some of the noise, which would make the playouts look surer than they are.
    const fitted = units
      .flatMap(({ arms }) => arms.slice(1))
      .reduce((sum, arm) => sum + 1 - SCEPTICISM * variance(arm), 0);
    const squares = seeds.flatMap(({ samples }) =>
      samples.map(({ residual }) => residual * residual),
    );
    spread = Math.sqrt(
      squares.reduce((a, b) => a + b) / Math.max(1, squares.length - seeds.length - fitted),
    );
  }
  return planOf(units.map(({ arms }) => favourite(arms, MARGIN * spread)));
}
