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

function stateOf({ id, place, posture, marks }: Figure, markers: TableScene['markers']): string {
  const carried = Object.values(markers).find(({ bearer }) => bearer === id)?.look;
  const state = place === 'table' ? posture : place;
  return (WORDS[state] ?? state) || (carried ?? findRule(marks[0] ?? '')?.name.toLowerCase() ?? '');
}

export function rollCall({ figures, markers, game }: TableScene): Called[] {
  return Object.values(figures).map((figure) => ({
    ...figure,
    state: game.clock.round === 0 ? '' : stateOf(figure, markers),
    portrait: <Portrait figure={figure} size={36} />,
  }));
}
