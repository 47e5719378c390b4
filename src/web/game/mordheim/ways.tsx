import { Fragment } from 'react';
import { inchesText } from '../../../mordheim/battle/actions.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { Orders } from '../../../mordheim/battle/orders.ts';
import { forecastOf, type Forecast } from '../../../mordheim/battle/travel.ts';
import type { Journey } from '../../../mordheim/planning/moves.ts';
import { milestonesOf, reachesOf } from '../../../mordheim/planning/reach.ts';
import { Label, RangeMark } from '../../board/marks.tsx';
import { Forecasts, Risks } from './details.tsx';
import { Ghost, ReachMark, RouteMark, Waypoints } from './marks.tsx';
import { switchFor, type Bench, type Preview, type Tool } from './tool.ts';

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

function verbOf({ order, runs, hides }: Journey): string {
  if (order.type === 'escape') return 'Escape';
  return runs ? 'Run' : hides ? 'Hide after' : 'Walk';
}

function notesOn({ order, runs, whyNotHide, hides, shortOf }: Journey): (string | false)[] {
  return [
    shortOf !== undefined && 'That is as far as he gets this turn.',
    order.type === 'move' &&
      (runs
        ? 'A runner cannot shoot or hide.'
        : (whyNotHide ?? (hides ? 'He will hide there.' : 'He could hide there.'))),
  ];
}

/** One line for each thing that may befall a group, at its likeliest. */
function worstOf(forecasts: readonly Forecast[]): Forecast[] {
  const worst = new Map(
    forecasts.toSorted((a, b) => a.danger - b.danger).map((each) => [each.text, each]),
  );
  return [...worst.values()].map((each) => ({
    ...each,
    text: `${each.text} (${forecasts.filter(({ text }) => text === each.text).length} of them)`,
  }));
}

export function journeysPreview(
  { battle, scene }: Bench<Orders>,
  journeys: readonly Journey[],
): Preview {
  const marks = journeys.map(({ warrior, legs, end, runs, risks, shortOf }) => (
    <Fragment key={warrior.id}>
      <RouteMark
        legs={legs}
        pace={runs ? 'run' : 'walk'}
        risks={risks}
        onTo={journeys.length === 1 ? shortOf : undefined}
      />
      <Ghost figure={scene.figures[warrior.id]!} at={end} />
    </Fragment>
  ));
  const [only, another] = journeys;
  const risks = <Risks risks={journeys.flatMap((journey) => journey.risks)} />;
  if (!only || another) {
    const runners = journeys.filter(({ runs }) => runs).length;
    const details = (
      <>
        <p>{runners === 0 ? 'All at a walk.' : `${runners} of them at a run.`}</p>
        {risks}
        <Forecasts
          forecasts={worstOf(
            journeys.flatMap(({ warrior, legs }) => forecastOf(battle, warrior, legs)),
          )}
        />{' '}
      </>
    );
    return { title: `Move ${journeys.length} warriors`, marks, details };
  }
  const title = `${verbOf(only)} ${inchesText(only.cost)}`;
  return {
    title: only.end.z > 0 ? `${title}, to ${inchesText(only.end.z)} up` : title,
    marks: (
      <>
        {marks}
        <Label at={only.end} clear={only.warrior.radius} text={title} />
      </>
    ),
    details: (
      <>
        {risks}
        <Forecasts forecasts={forecastOf(battle, only.warrior, only.legs)} />
        <p>{notesOn(only).filter(Boolean).join(' ')}</p>
      </>
    ),
  };
}
