import { siteNear, type Site } from '../../../mordheim/battle/siting.ts';
import { boxAround } from '../../../table/areas.ts';
import { cornersOf } from '../../../table/geometry.ts';
import { Ring, ZoneMark } from '../../board/marks.tsx';
import type { Bench, Tool } from './tool.ts';

export function siteTool({ decision, battle, give }: Bench<Site>): Tool {
  const { area, radius, suggested } = decision;
  return {
    hint: 'Pick a spot in the marked ground.',
    actions: [],
    marks: <ZoneMark areas={[area]} margin={0} forbidden={[]} />,
    cursor: suggested,
    view: cornersOf(boxAround(area)),
    preview({ at }) {
      const spot = siteNear(battle, decision, at);
      if (!spot) return { title: 'Place it', refusal: 'There is no room near there.' };
      return {
        title: 'Place it',
        marks: <Ring at={spot} radius={radius} className="selected" />,
        commit: { label: 'Place', run: () => give(spot) },
      };
    },
  };
}
