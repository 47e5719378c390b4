import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { hasRouts, lossOf, ROUT_SHARE } from '../../../mordheim/battle/rout.ts';
import { has } from '../../../mordheim/battle/special.ts';
import { levelGapBetween, warriorsOf } from '../../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../../table/scene.ts';

/**
 * A `bold` warband closes in. A `wary` one keeps together, out of reach, and picks off stragglers.
 * An `aloof` one only has to wait for the enemy to fail a Rout test.
 */
export type Mood = 'bold' | 'wary' | 'aloof';

/** Rounds since anyone fell. Two careful warbands must not watch each other for ever. */
export function lullOf({ warriors, turn, sides }: Battle): number {
  const last = warriors.reduce((latest, { fellOnTurn }) => Math.max(latest, fellOnTurn ?? 0), 0);
  return (turn - last) / sides.length;
}

/** A warrior with no friend so near is a straggler, and a warband with such a share of them is strung out. */
const ARMS_LENGTH = 2;
const STRUNG_OUT = 0.25;
/** Odds at which numbers alone settle it, and the rounds of a lull after which it stops waiting. */
const OVERWHELMING = 1.4;
const PATIENCE = 5;

function isStrungOut(band: readonly Warrior[]): boolean {
  let stragglers = 0;
  for (const warrior of band) {
    if (!band.some((other) => other !== warrior && levelGapBetween(warrior, other) < ARMS_LENGTH))
      stragglers++;
  }
  return stragglers > 1 && stragglers >= STRUNG_OUT * band.length;
}

/** A rider in a warband that is mostly on foot, who should wait for it while there is reason to. */
export function outpaces(battle: Battle, warrior: Warrior): boolean {
  if (!has(warrior, 'mounted') || lullOf(battle) >= PATIENCE) return false;
  const band = warriorsOf(battle, warrior.side);
  return 2 * band.filter((each) => has(each, 'mounted')).length < band.length;
}

export function moodOf(battle: Battle, side: number): Mood {
  if (!hasRouts(battle)) return 'bold';
  const us = { members: 0, losses: 0 };
  const them = { members: 0, losses: 0 };
  let present = 0;
  const enemies: Warrior[] = [];
  for (const warrior of battle.warriors) {
    if (warrior.owner === NOBODY || warrior.summoned) continue;
    const band = warrior.owner === side ? us : them;
    band.members++;
    band.losses += lossOf(warrior);
    if (warrior.place !== 'table') continue;
    if (warrior.owner === side) present++;
    else enemies.push(warrior);
  }
  // Each is the warriors that can be lost before the Rout tests begin.
  const ours = Math.ceil(ROUT_SHARE * us.members) - us.losses;
  const theirs = Math.ceil(ROUT_SHARE * them.members) - them.losses;
  if (ours <= 0 && theirs > 0) return 'bold';
  if (theirs <= 0 && ours > 0) return 'aloof';
  if (present > OVERWHELMING * enemies.length || lullOf(battle) >= PATIENCE) return 'bold';
  return present < enemies.length / OVERWHELMING || isStrungOut(enemies) ? 'wary' : 'bold';
}
