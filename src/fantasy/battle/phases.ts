import type { Battle, Stage } from './battle.ts';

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

/** Each step of the set-up is a stage, so that leaving deployment to the computer does not leave it the surge. */
export function stageOf({ round, side, stage, setUpSteps }: Battle): string {
  return round === 0 ? `${stage} ${setUpSteps}` : `${round} ${side} ${stage}`;
}
