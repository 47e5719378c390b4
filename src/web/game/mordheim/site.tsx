import { Refusal } from '../../../engine/decision.ts';
import type { Site } from '../../../mordheim/battle/siting.ts';
import { previewSite } from '../../../mordheim/planning/placing.ts';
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
      const spot = previewSite(battle, decision, at);
      if (spot instanceof Refusal) return { title: 'Place it', refusal: spot.reason };
      return {
        title: 'Place it',
        marks: <Ring at={spot} radius={radius} className="selected" />,
        commit: { label: 'Place', run: () => give(spot) },
      };
    },
  };
}
