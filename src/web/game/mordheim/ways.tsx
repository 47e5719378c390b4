import { inchesText } from '../../../mordheim/battle/actions.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { Orders } from '../../../mordheim/battle/orders.ts';
import { milestonesOf, reachesOf } from '../../../mordheim/planning/reach.ts';
import { Label, RangeMark } from '../../board/marks.tsx';
import { ReachMark, Waypoints } from './marks.tsx';
import { switchFor, type Bench, type Tool } from './tool.ts';

/** The reach, waypoints and switches that moving and charging share. */
export function routeControls(
  bench: Bench<Orders>,
  warrior: Warrior,
  whyNot: string | undefined,
): Required<Pick<Tool, 'marks' | 'cardActions' | 'press'>> {
  const { battle, draft, edit } = bench;
  return {
    marks: (
      <>
        <ReachMark reaches={reachesOf(battle, warrior)} level={draft.level ?? warrior.z} />
        {!whyNot &&
          milestonesOf(battle, warrior).map((inches) => (
            <g key={inches}>
              <RangeMark at={warrior} radius={inches} />
              <Label at={warrior} clear={inches - 0.3} text={inchesText(inches)} />
            </g>
          ))}
        <Waypoints spots={draft.waypoints} />
      </>
    ),
    cardActions: [
      switchFor(bench, 'marking', { label: 'Add waypoint', key: 'p', whyNot }),
      switchFor(bench, 'daring', { label: 'Jump or climb', key: 'j', whyNot }),
    ],
    press({ at }, shift) {
      if (whyNot || !(shift || draft.marking)) return false;
      edit({ waypoints: [...draft.waypoints, at], marking: false });
      return true;
    },
  };
}
