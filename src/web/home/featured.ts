import { catalogue } from '../../session/built-in.ts';
import { findScenario } from '../../session/index.ts';
import { startFirstGame } from '../guide/first-game.ts';
import { startGame } from '../storage/games.ts';
import { usualSeats } from './seats.ts';

/** The games that the title screen starts with one press. */
export const featured = {
  betrayal: (): void =>
    startGame({ scenario: 'betrayal', seats: usualSeats(findScenario('betrayal', catalogue)) }),
  guided: startFirstGame,
};
