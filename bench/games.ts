import { catalogue, playGame, resolveSetup, type Setup } from 'wyrdtable';
import { ratesOf, row } from './measure.ts';
import { yardstick } from './yardstick.ts';

/** Reiklanders on both sides, or the scenario's own armies where warbands cannot play. */
export function benchmarkOf(scenario: string): Setup {
  const { forces, defaultForces } = catalogue.scenarios.find(({ id }) => id === scenario)!;
  const ids = forces.some(({ id }) => id === 'reikland') ? ['reikland', 'reikland'] : defaultForces;
  const seats = ids.map((force) => ({ force, player: 'quick' }));
  return resolveSetup({ scenario, seed: 1, seats }, catalogue);
}

export default function wholeGames(): void {
  console.log(
    '\nWhole games on one core: reikland mirror or default armies, quick bots, a new table each game',
  );
  const setups = catalogue.scenarios.map(({ id }) => benchmarkOf(id));
  const plays = setups.map(
    (setup) => (i: number) => playGame({ ...setup, game: i + 1 }, catalogue),
  );
  const [moves, ...games] = ratesOf([yardstick(), ...plays], 10);
  row('yardstick (boardgame.io)', `${moves!.toFixed(0)} moves a second`);
  games.forEach((rate, i) => {
    const cost = (moves! / rate).toFixed(0);
    row(setups[i]!.scenario, `${rate.toFixed(0)} games a second, ${cost} yardstick moves a game`);
  });
}
