import { InputError, named } from '../../engine/errors.ts';
import type { Options } from '../../engine/scenario.ts';
import { whyNot } from '../../mordheim/battle/actions.ts';
import { missileWeaponsOf, whyNotFire } from '../../mordheim/battle/aiming.ts';
import { drawPistols } from '../../mordheim/battle/pistols.ts';
import { reach } from '../../mordheim/battle/special.ts';
import { exactRingOf } from '../../mordheim/planning/exact.ts';
import { harmIn, type Harm } from '../../mordheim/planning/harm.ts';
import { blowsAt, oddsOf, rollBlows, rollShot, type Odds } from '../../mordheim/planning/odds.ts';
import { shotInRing } from '../../mordheim/planning/ring.ts';
import { Glossary } from '../../rosters/names.ts';
import { AUTOMATIC } from '../../warhammer/charts.ts';
import { charge, prepare, ringFor } from './duel.ts';
import type { Fighter } from './fighter.ts';
import { MOST_PATHS } from './turns.ts';

/** A weapon's attacks. A score of 1 or less is automatic, and one over 6 impossible. */
export interface Scores extends Omit<Odds, 'weapon'> {
  readonly weapon: string;
}

export interface Attacks extends Harm {
  readonly lines: readonly Scores[];
}

const IMPOSSIBLE = 7;

/** As plain data, fit for JSON. */
function scoresOf({ weapon, toWound, toSave, ...rest }: Odds): Scores {
  return {
    weapon: weapon.name,
    ...rest,
    toWound: Math.min(IMPOSSIBLE, toWound),
    toSave: Math.min(IMPOSSIBLE, toSave),
  };
}

/** What one fighter's attacks do to another who is unhurt: on the charge, or in a later round. */
export function roundOdds(
  attacker: Fighter,
  victim: Fighter,
  { charging = true }: { readonly charging?: boolean } = {},
  options: Options = {},
): Attacks {
  const exact = exactRingOf(ringFor(attacker, victim, options), MOST_PATHS);
  const { ring, ctx } = exact;
  const [who, whom] = [ring.warriors[0]!, ring.warriors[1]!];
  let lines: Scores[] | undefined;
  const harm = harmIn(exact, () => {
    ctx.dice.stage(charging ? charge : prepare, ring, ctx);
    who.locked = whom.locked = !charging;
    drawPistols(ring, ctx, who, [whom]);
    drawPistols(ring, ctx, whom, [who]);
    reach('combatStarts', who, ring, ctx);
    const bouts = blowsAt(ring, who, whom);
    if (whom.posture === 'standing') lines ??= bouts.flat().map(oddsOf).map(scoresOf);
    rollBlows(ring, ctx, bouts);
  });
  return { ...harm, lines: lines ?? [] };
}

export interface Range {
  /** From base to base. */
  readonly inches: number;
  readonly cover?: boolean | undefined;
  readonly moved?: boolean | undefined;
  /** By name. The shooter's first missile weapon, unless this says otherwise. */
  readonly weapon?: string | undefined;
}

export const LONGEST_SHOT = 100;

/** A shot that the rules do not allow has only the reason. */
export type Shooting = Attacks | { readonly refused: string };

/** What one shot does to a target who is unhurt. */
export function shotOdds(
  shooter: Fighter,
  target: Fighter,
  { inches, cover = false, moved = false, weapon: name }: Range,
  options: Options = {},
): Shooting {
  if (!(inches >= 0 && inches <= LONGEST_SHOT))
    throw new InputError(`A shot is from 0 to ${LONGEST_SHOT} inches, not ${inches}.`);
  const source = ringFor(shooter, target, options);
  const weapons = missileWeaponsOf(source.warriors[0]!);
  const weapon =
    name === undefined
      ? weapons[0]
      : (new Glossary(weapons, (each) => [each.name]).find(name) ??
        named('missile weapon', name, weapons, (each) => each.name));
  if (!weapon) return { refused: `${shooter.name} has no missile weapon.` };

  const exact = exactRingOf(source, MOST_PATHS);
  const { ring, ctx } = exact;
  const [who, whom] = [ring.warriors[0]!, ring.warriors[1]!];
  let reason: string | undefined;
  let lines: Scores[] = [];
  const harm = harmIn(exact, () => {
    ctx.dice.stage(prepare, ring, ctx);
    who.turn.moved = moved;
    const { ring: range, shot } = shotInRing(ring, who, whom, weapon, { inches, cover });
    reason =
      whyNot(range, who, 'shoot') ??
      whyNotFire(range, who, weapon) ??
      weapon.missile.whyNotAt?.(who, whom, range) ??
      (shot.inRange ? undefined : `its range is ${weapon.missile.range}"`);
    const sure = weapon.missile.sweeps && { toHit: AUTOMATIC, modifiers: [], chanceToHit: 1 };
    lines = [scoresOf({ ...oddsOf({ attack: shot.attack, count: 1 }), ...sure })];
    if (!reason) rollShot(range, ctx, shot);
  });
  if (reason === undefined) return { ...harm, lines };
  return { refused: `${shooter.name} cannot shoot the ${weapon.name.toLowerCase()}: ${reason}.` };
}
