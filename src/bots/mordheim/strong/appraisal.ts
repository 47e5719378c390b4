import type { About } from '../../../engine/event.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import {
  hasRouts,
  isCasualty,
  lossesOf,
  membersOf,
  percentToPass,
  ROUT_SHARE,
  routing,
} from '../../../mordheim/battle/rout.ts';
import { has, rulesOf } from '../../../mordheim/battle/special.ts';
import { isEngaged } from '../../../mordheim/battle/warriors.ts';
import { squashed } from '../../strong/commander.ts';
import { prowess } from '../quick/judgement.ts';

/** The lead, in warriors, that makes a win very likely. */
const DECISIVE = 4;
/** What a warrior counts for, besides what he means to the Rout tests and to the scenario. */
const FIGHTING_ON = 0.25;
/** It plays to win, so a draw is little better than a loss. */
const DRAWN = -0.8;
/** The turns that it takes, on average, to lose a warrior. */
const TURNS_A_CASUALTY = 0.9;

/** How much of him is lost, or is about to be. */
function lossOf(battle: Battle, warrior: Warrior): number {
  if (warrior.place !== 'table') return Number(isCasualty(warrior));
  if (warrior.posture === 'standing') return warrior.fleeing ? 0.2 : 0;
  return (warrior.posture === 'stunned' ? 0.7 : 0.35) * (isEngaged(battle, warrior) ? 1 : 0.25);
}

function damageTo(battle: Battle, side: number): number {
  let damage = 0;
  for (const member of membersOf(battle, side)) {
    const { wounds, profile } = member;
    const hurt = 1 - Math.max(1, wounds) / Math.max(1, profile.W);
    const loss = lossOf(battle, member) + hurt / 2 + (has(member, 'held') ? 0.4 : 0);
    if (loss > 0) damage += Math.min(1, loss) * (0.6 + 0.4 * prowess(member));
  }
  return damage;
}

/** The turns until a side's first Rout test, and its chance of failing each. */
function nerveOf(battle: Battle, side: number): { turns: number; fails: number } {
  const members = membersOf(battle, side);
  const falling = members.reduce(
    (sum, each) => sum + (each.place === 'table' ? lossOf(battle, each) : 0),
    0,
  );
  const toSpare = Math.max(0, Math.ceil(ROUT_SHARE * members.length - lossesOf(members)) - falling);
  return {
    turns: TURNS_A_CASUALTY * toSpare + (side === battle.side ? 0 : 0.5),
    fails: Math.max(0.05, Math.min(0.7, 1 - percentToPass(battle, side) / 100)),
  };
}

/** A side's lead in the matter of who fails a Rout test first, on the scale that `squashed` takes. */
function leadInNerve(battle: Battle, side: number, other: number): number {
  const [ours, theirs] = [nerveOf(battle, side), nerveOf(battle, other)];
  const [early, late] = ours.turns < theirs.turns ? [ours, theirs] : [theirs, ours];
  const tests = 1.2 * early.fails * (late.turns - early.turns);
  const outlasts = late.fails / (early.fails + late.fails) / (1 + tests + (tests * tests) / 2);
  const edge = (early === ours ? 1 : -1) * (2 * outlasts - 1);
  return edge / Math.sqrt(1 - edge * edge);
}

/** What the scenario says of a side's chances, in warriors. */
function prospectsOf(battle: Battle, side: number): number {
  return rulesOf(battle).prospects.reduce((sum, rule) => sum + rule.prospects(side, battle), 0);
}

export function appraise(battle: Battle, side: number): number {
  const { result, sides } = battle;
  if (result?.winners.includes(side)) return 1;
  if (result) return result.winners.length > 0 || sides.length === 1 ? -1 : DRAWN;
  if (sides[side]!.beaten) return -1;
  const rivals = [...sides.keys()].filter((other) => other !== side && !sides[other]!.beaten);
  let lead = (prospectsOf(battle, side) - FIGHTING_ON * damageTo(battle, side)) / DECISIVE;
  for (const other of rivals) {
    const nerve = hasRouts(battle) ? leadInNerve(battle, side, other) : 0;
    lead += (nerve + (FIGHTING_ON * damageTo(battle, other)) / DECISIVE) / rivals.length;
  }
  return squashed(lead);
}

/** Between two warbands, a Rout test decides the game. */
export function suddenDeath(
  battle: Battle,
  { rule, who }: About,
  side: number,
): { chance: number; value: number } | undefined {
  if (rule !== routing || !who || battle.sides.length !== 2) return undefined;
  return { chance: 1 - percentToPass(battle, who.side) / 100, value: who.side === side ? -1 : 1 };
}
