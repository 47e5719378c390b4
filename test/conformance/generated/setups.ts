import { Random } from '../../../src/engine/random.ts';
import { LIST_IDS } from '../../../src/fantasy/lists/lists.ts';
import { defaultOf } from '../../../src/session/setup.ts';
import { generatedArmy } from './armies.ts';
import { generatedWarband } from './warbands.ts';

function forcesFor({ forces, seats }, random: Random) {
  if ('cards' in forces[0]) {
    const sides = random.chance(0.6) ? Math.max(2, seats.min) : random.int(seats.min, seats.max);
    return Array.from({ length: sides }, () => generatedWarband(random));
  }
  const points = random.pick([500, 1000, 1000, 1500, 2000, 2000, 3999]);
  const lists = random.shuffled(LIST_IDS);
  if (random.chance(0.1)) lists[1] = lists[0];
  return lists.map((list) => generatedArmy(random, list, points));
}

/** The nth game of a scenario between generated forces. `refusal` says why it may not be played. */
export function generatedSetup(scenario, game: number, player: string) {
  const random = Random.seeded(2, game, 'terrain');
  const forces = forcesFor(scenario, random);
  const options = Object.fromEntries(
    scenario.options.map((option) => [
      option.key,
      random.chance(0.3) ? random.pick(option.values) : defaultOf(option, forces.length),
    ]),
  );
  const seats = forces.map((force) => ({ force, player }));
  return {
    setup: { scenario: scenario.id, seed: 1, game, options, seats },
    refusal: scenario.whyNot?.(options, forces),
  };
}
