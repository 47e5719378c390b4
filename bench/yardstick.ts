import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type * as Internal from 'boardgame.io/internal';

interface Army {
  units: { id: number; side: number; x: number; y: number; wounds: number; state: string }[];
}

const game: Game<Army> = {
  setup: () => ({
    units: Array.from({ length: 24 }, (_, id) => {
      return { id, side: id % 2, x: id, y: 0, wounds: 1, state: 'standing' };
    }),
  }),
  moves: {
    nudge({ G }, unit: number) {
      G.units[unit]!.x++;
    },
  },
  // Otherwise every move copies the list of all moves before it.
  disableUndo: true,
};

/** boardgame.io's reducer changing one number. Gives a function that makes move number `i`. */
export function yardstick(): (i: number) => void {
  process.env['NODE_ENV'] = 'production';
  const require = createRequire(import.meta.url);
  const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal') as typeof Internal;
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 2 });
  return (i) => {
    const payload = { type: 'nudge', args: [i % 24], playerID: '0', credentials: undefined };
    const next = reduce(state, { type: 'MAKE_MOVE', payload });
    if (next._stateID === state._stateID) throw new Error('The yardstick refused its move.');
    state = next;
  };
}
