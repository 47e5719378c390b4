import type { RegimentFigure, UnitPlace } from '../../../table/field.ts';
import type { TableScene } from '../../../table/scene.ts';
import { RegimentPortrait } from '../../map/index.ts';
import type { Called } from '../../panels/Sides.tsx';

const WORDS: Readonly<Record<UnitPlace, string>> = {
  waiting: '',
  reserve: 'reserve',
  arriving: 'arriving',
  table: '',
  joined: 'in a unit',
  exited: 'escaped',
  destroyed: 'destroyed',
  fled: 'fled',
};

/** How it stands, in a word. Empty if there is nothing to remark. */
export function conditionOf({ place, fleeing, foes }: RegimentFigure): string {
  return WORDS[place] || (fleeing ? 'fleeing' : foes.length > 0 ? 'fighting' : '');
}

export function rollCall({ regiments }: TableScene): Called[] {
  return Object.values(regiments).map((regiment) => {
    const { models, size } = regiment;
    return {
      ...regiment,
      state: conditionOf(regiment) || (size > 1 ? `${models} of ${size}` : ''),
      portrait: <RegimentPortrait regiment={regiment} />,
    };
  });
}
