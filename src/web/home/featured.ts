import { catalogue } from '../../session/catalogue.ts';
import { startFirstGame } from '../guide/first-game.ts';
import { startGame } from '../storage/games.ts';
import { usualSeats } from './seats.ts';

const scenario = catalogue.scenarios[0]!;
const seats = usualSeats(scenario);
const [ours, ...theirs] = seats.map(
  ({ force }) => scenario.forces.find(({ id }) => id === force)?.name,
);

/** The games that the title screen offers. */
export const featured = {
  title: scenario.title,
  sides: `You lead ${ours} against ${theirs.join(' and ')}`,
  start: (): void => startGame({ scenario: scenario.id, seats }),
  learn: startFirstGame,
};
