import { Fragment, type ReactNode } from 'react';
import { inchesText } from '../../../mordheim/battle/actions.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { Orders } from '../../../mordheim/battle/orders.ts';
import { namesOf } from '../../../mordheim/battle/warriors.ts';
import type { Journey } from '../../../mordheim/planning/moves.ts';
import type { Outcome } from '../../../mordheim/planning/outcomes.ts';
import { Label } from '../../board/marks.tsx';
import { Forecasts, Risks } from './details.tsx';
import { Ghost, RouteMark } from './marks.tsx';
import type { Bench, Preview } from './tool.ts';

/** More warriors than this are counted, not named. */
const MOST_NAMED = 3;

function some(warriors: readonly Warrior[]): string {
  return warriors.length > MOST_NAMED ? `${warriors.length} of them` : namesOf(warriors);
}

function titleOf({ order, runs, hides, inches, end, leaves, warrior }: Journey): string {
  if (leaves) return `${leaves.leaves}: ${warrior.card.name}`;
  const verb = order.type === 'escape' ? 'Escape' : runs ? 'Run' : hides ? 'Hide after' : 'Walk';
  const title = `${verb} ${inchesText(inches)}`;
  return end.z > 0 ? `${title}, to ${inchesText(end.z)} up` : title;
}

function notesOn(journey: Journey): (string | false)[] {
  const { order, legs, inches, cost, runs, whyNotHide, hides, shortOf, leaves } = journey;
  const isSlog = legs.every(({ means }) => means === 'walk');
  return [
    inchesText(cost) !== inchesText(inches) &&
      `It uses ${inchesText(cost)} of his move${isSlog ? ', over difficult ground' : ''}.`,
    shortOf !== undefined && 'That is as far as he gets this turn.',
    order.type === 'move' &&
      !leaves &&
      (runs
        ? 'A runner cannot shoot or hide.'
        : (whyNotHide ?? (hides ? 'He will hide there.' : 'He could hide there.'))),
  ];
}

function allOutcomesOf({ leaves, outcomes }: Journey): readonly Outcome[] {
  return leaves ? [leaves, ...outcomes] : outcomes;
}

/** One line for each thing that may befall a group, at its likeliest. */
function worstOf(outcomes: readonly Outcome[]): Outcome[] {
  const worst = new Map(
    outcomes.toSorted((a, b) => a.danger - b.danger).map((each) => [each.text, each]),
  );
  return [...worst.values()].map((each) => ({
    ...each,
    text: `${each.text} (${outcomes.filter(({ text }) => text === each.text).length} of them)`,
  }));
}

function groupDetails(journeys: readonly Journey[], group: readonly Warrior[]): ReactNode {
  const runners = journeys.flatMap(({ warrior, runs }) => (runs ? warrior : []));
  const left = group.filter((each) => !journeys.some(({ warrior }) => warrior === each));
  const risks = journeys.flatMap((journey) => journey.risks);
  const mayBeStopped = risks.length > 0 || journeys.some(({ outcomes }) => outcomes.length > 0);
  return (
    <>
      <p>
        {runners.length === 0 ? 'All at a walk.' : `Running, so not shooting: ${some(runners)}.`}
        {left.length > 0 && ` Still to move: ${some(left)}.`}
        {mayBeStopped && ' If one is held up, those behind him may be left to move.'}
      </p>
      <Risks risks={risks} />
      <Forecasts forecasts={worstOf(journeys.flatMap(allOutcomesOf))} />
    </>
  );
}

/** `group` is all who were to go, some of whom may have no journey. */
export function journeysPreview(
  { scene }: Bench<Orders>,
  journeys: readonly Journey[],
  group: readonly Warrior[] = [],
): Preview {
  const first = journeys[0]!;
  const marks = journeys.map(({ warrior, legs, end, runs, risks, shortOf }) => (
    <Fragment key={warrior.id}>
      <RouteMark
        legs={legs}
        pace={runs ? 'run' : 'walk'}
        risks={risks}
        onTo={group.length > 1 ? undefined : shortOf}
      />
      <Ghost figure={scene.figures[warrior.id]!} at={end} />
    </Fragment>
  ));
  if (group.length > 1) {
    const part = journeys.length < group.length ? `${journeys.length} of ` : '';
    const title = `${first.leaves ? `${first.leaves.leaves}:` : 'Move'} ${part}${group.length} warriors`;
    return { title, marks, details: groupDetails(journeys, group) };
  }
  const title = titleOf(first);
  return {
    title,
    marks: (
      <>
        {marks}
        <Label at={first.end} clear={first.warrior.radius} text={first.leaves?.leaves ?? title} />
      </>
    ),
    details: (
      <>
        <Risks risks={first.risks} />
        <Forecasts forecasts={allOutcomesOf(first)} />
        <p>{notesOn(first).filter(Boolean).join(' ')}</p>
      </>
    ),
  };
}
