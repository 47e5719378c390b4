import { raise } from '../../mordheim/lists/ready-made.ts';
import { marienburg, reikland } from '../../mordheim/lists/warbands/mercenaries.ts';
import type { Setup } from '../../session/index.ts';
import { startGame } from '../storage/games.ts';
import { startLessons } from './progress.ts';

const ABOUT = 'A handful of fighters, for learning the game.';

// Nobody here causes fear or casts spells, so that the basic rules are the only ones to learn.
const patrol = {
  ...raise(reikland.list, {
    name: 'The Night Watch',
    about: ABOUT,
    units: [
      ['captain', 'Captain Adler', 'sword dagger helmet'],
      ['champion', 'Berta', 'sword club dagger'],
      ['warrior', 'Watchmen', 'club dagger', 'Bruno'],
      ['marksman', 'Archers', 'dagger bow', 'Elke, Fritz'],
    ],
  }),
  id: 'first-game',
  list: reikland.id,
};

const looters = raise(marienburg.list, {
  name: 'The Black Gang',
  about: ABOUT,
  units: [
    ['captain', 'Joris', 'sword dagger'],
    ['youngblood', 'Mouse', 'club dagger'],
    ['warrior', 'Thugs', 'club dagger', 'Maas, Trijn'],
    ['marksman', 'Poacher', 'dagger bow', 'Wout'],
  ],
});

export function startFirstGame(): void {
  startLessons();
  const seats = [
    { force: patrol, player: 'person' },
    { force: looters, player: 'quick' },
  ];
  startGame({ scenario: 'skirmish', seats });
}

/** Known by its warband, so that the guide goes wherever the saved game does. */
export function isFirstGame({ seats }: Setup): boolean {
  return seats[0]?.force.id === patrol.id;
}
