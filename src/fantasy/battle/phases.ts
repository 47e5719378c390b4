import type { Stage } from './battle.ts';

export const PHASES: Readonly<Record<Stage, string>> = {
  setUp: 'Set-up',
  start: 'Start of turn',
  charges: 'Movement',
  reactions: 'Movement',
  rally: 'Movement',
  chargers: 'Movement',
  moves: 'Movement',
  magic: 'Magic',
  shooting: 'Shooting',
  combat: 'Combat',
  pursuit: 'Combat',
};
