import { hasEffect, isEngaged, type Battle, type Warrior } from '../../kit/index.ts';
import { inchesOutside } from '../../kit/table.ts';
import { isStanding, membersOf, whyNotRun } from '../../kit/warriors.ts';
import { tallyOf, wayOutOf } from './escape.ts';
import { lost } from './lost.ts';

/** The turns that the race is followed for. */
const TURNS = 14;
/** What a race that cannot be lost is worth. */
const CERTAIN = 7;
/** The chance in each turn that the fog or the enemy stops a runner for good. */
const ATTRITION = 0.1;
/** The share of a loss that it is for neither to get away, or both would fight until neither could. */
const STRANDED = 0.8;

/** A win is worth a little less for each turn that it is put off, or a bot that is ahead would dawdle. */
const SOONER = 0.96;

interface Runner {
  readonly turns: number;
  readonly chance: number;
}

function runnerOf(battle: Battle, warrior: Warrior): Runner {
  let turns =
    inchesOutside(wayOutOf(battle, warrior.side), warrior) / Math.max(1, 1.9 * warrior.profile.M);
  let chance = 1 - ATTRITION * turns;
  if (hasEffect(warrior, lost)) [turns, chance] = [turns + 4, chance * 0.55];
  if (isEngaged(battle, warrior))
    [turns, chance] = [turns + 2, chance * (isStanding(warrior) ? 0.55 : 0.25)];
  else if (!isStanding(warrior)) turns += 1.5;
  else if (whyNotRun(battle, warrior)) turns += 0.6;
  return { turns: turns + (warrior.side === battle.side ? 0 : 0.5), chance: Math.max(0, chance) };
}

/** The chance that a side has got enough away, by each of the turns to come. */
function chancesByTurn(battle: Battle, side: number): number[] {
  const { escaped, needed, possible } = tallyOf(battle, side);
  const runners = membersOf(battle, side)
    .filter(({ place }) => possible && place === 'table')
    .map((warrior) => runnerOf(battle, warrior));
  return Array.from({ length: TURNS }, (_, turn) => {
    let [away, variance] = [escaped, 0.05];
    for (const { turns, chance } of runners) {
      const share = chance * Math.max(0, Math.min(1, (turn + 1.5 - turns) / 2));
      away += share;
      variance += share * (1 - share);
    }
    const spare = away - needed + 0.5;
    return possible ? 0.5 + spare / Math.sqrt(spare * spare + 1.3 * variance) / 2 : 0;
  });
}

/** The chance of getting there first, less the enemy's and most of the chance of a draw. */
export function prospects(side: number, battle: Battle): number {
  const [ours, theirs] = [chancesByTurn(battle, side), chancesByTurn(battle, 1 - side)];
  let lead = 0;
  for (let turn = 0, worth = 1; turn < TURNS; turn++, worth *= SOONER) {
    const [we, they] = [ours[turn]!, theirs[turn]!];
    lead +=
      worth *
      ((we - (ours[turn - 1] ?? 0)) * (1 - they) - (they - (theirs[turn - 1] ?? 0)) * (1 - we));
  }
  const neither = (1 - ours.at(-1)!) * (1 - theirs.at(-1)!);
  return CERTAIN * (lead - STRANDED * neither);
}
