import { findRule } from '../../../engine/rule.ts';
import type { Figure, TableScene } from '../../../table/scene.ts';
import { Portrait } from '../../map/index.ts';
import type { Called } from '../../panels/Sides.tsx';

const WORDS: Partial<Record<Figure['place' | 'posture'], string>> = {
  table: '',
  standing: '',
  outOfAction: 'out',
  knockedDown: 'down',
};

function stateOf({ place, posture, marks }: Figure): string {
  const state = place === 'table' ? posture : place;
  return (WORDS[state] ?? state) || (findRule(marks[0] ?? '')?.name.toLowerCase() ?? '');
}

export function rollCall({ figures, game }: TableScene): Called[] {
  return Object.values(figures).map((figure) => ({
    ...figure,
    state: game.clock.round === 0 ? '' : stateOf(figure),
    portrait: <Portrait figure={figure} size={36} />,
  }));
}
