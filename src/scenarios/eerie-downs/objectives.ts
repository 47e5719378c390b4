import {
  enemiesOf,
  friendsOf,
  hasEffect,
  within,
  type Battle,
  type Objective,
  type Warrior,
} from '../../kit/index.ts';
import { baseAt, inchesOutside, nearestIn } from '../../kit/table.ts';
import { allowanceOf, spotOf, touching } from '../../kit/warriors.ts';
import { tallyOf, wayOutOf } from './escape.ts';
import { lost } from './lost.ts';

/** Runners beyond the number needed, since some will be lost or caught. */
const SPARE = 2;
/** By this round, twice what a crossing takes, a runner fights an enemy who is this near and ahead of him. */
const OVERDUE = 20;
const IN_THE_WAY = 1;

export function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const { escaped, needed, possible } = tallyOf(battle, warrior.side);
  // With no hope of winning, all that is left is to stop the enemy.
  if (!possible || warrior.summoned || warrior.side !== warrior.owner) return undefined;
  const exit = wayOutOf(battle, warrior.side);
  const turnsLeft = (runner: Warrior): number =>
    inchesOutside(exit, spotOf(runner)) / Math.max(1, runner.profile.M);
  const mine = turnsLeft(warrior);
  const friends = friendsOf(battle, warrior);
  const strays = friends.filter((friend) => hasEffect(friend, lost));
  const ahead = friends.filter((friend) => turnsLeft(friend) < mine && !strays.includes(friend));
  const isRunner = ahead.length < needed - escaped + SPARE;
  const stray = strays.find(
    (friend) =>
      within(allowanceOf(battle, warrior) - 0.5, warrior, friend) &&
      (!isRunner || inchesOutside(exit, friend) < inchesOutside(exit, warrior) - 2) &&
      !touching(battle, warrior).includes(friend),
  );
  // Two crowds of runners would otherwise stand face to face for ever.
  const isBlocked =
    battle.round > OVERDUE &&
    enemiesOf(battle, warrior).some(
      (enemy) =>
        within(IN_THE_WAY, warrior, enemy) &&
        inchesOutside(exit, enemy) < inchesOutside(exit, warrior),
    );
  return { goal: stray ?? baseAt(nearestIn(exit, warrior), 0), urgent: isRunner && !isBlocked };
}
