import type { ReactNode } from 'react';
import { Refusal } from '../../../engine/decision.ts';
import { findRule } from '../../../engine/rule.ts';
import { marching } from '../../../fantasy/battle/manoeuvres.ts';
import { gaitOf, isLooseGroup, mayMeasure, previewMove } from '../../../fantasy/planning/index.ts';
import type { Manoeuvre, MovePreview, Orders, Unit } from '../../../fantasy/planning/index.ts';
import type { Rect } from '../../../table/geometry.ts';
import { Label } from '../../board/marks.tsx';
import { capitalised } from '../../common/text.ts';
import type { Preview } from '../tool.ts';
import { Parting, Risks } from './details.tsx';
import { Ghost, ReachMark, Trail } from './marks.tsx';
import { inchesText, type Bench } from './tool.ts';

/** What is left at a walk and at a march. */
export function leftText({ walkLeft, left, noMarch }: MovePreview): string {
  if (noMarch !== null) return `${inchesText(left)} left`;
  if (walkLeft < 0.05) return `${inchesText(left)} of march left`;
  return `${inchesText(walkLeft)} left, or ${inchesText(left)} at a march`;
}

function Gauge({ move }: { readonly move: MovePreview }): ReactNode {
  const { spent, left, marches, noMarch } = move;
  return (
    <div
      className={`gauge ${marches ? 'run' : 'walk'}${noMarch === null ? ' halved' : ''}`}
      aria-hidden
    >
      <i style={{ width: `${(100 * spent) / (spent + left)}%` }} />
    </div>
  );
}

const COMPASS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
];

function compassText({ ux, uy }: Rect): string {
  return COMPASS.at(Math.round(Math.atan2(uy, ux) / (Math.PI / 4)))!;
}

function stepText(step: Manoeuvre, pivots: boolean, marches: boolean): string {
  switch (step.type) {
    case 'advance':
      return marches ? 'march' : 'advance';
    case 'slide':
      return 'move together';
    case 'scatter':
      return 'move model by model';
    case 'wheel':
      return pivots ? 'pivot' : 'wheel';
    case 'turn':
      return step.to === 'rear' ? 'turn about' : `turn ${step.to}`;
    case 'formation':
      return `form ${step.files} wide`;
    case 'reform':
      return `reform ${step.files} wide`;
  }
}

interface Extras {
  /** Why it does not go as far as was asked. */
  readonly short?: string | undefined;
  readonly more?: (move: MovePreview) => ReactNode;
  /** The selection moves on afterwards, though the unit could do more. */
  readonly final?: boolean;
}

export function previewOf(
  bench: Bench<Orders>,
  unit: Unit,
  steps: readonly Manoeuvre[],
  extras: Extras = {},
): Preview {
  const { battle, edit, give } = bench;
  const { short, more, final } = extras;
  const move = previewMove(battle, unit, steps);
  if (move instanceof Refusal) return { title: unit.name, refusal: move.reason };
  if (steps.length === 0) return { title: unit.name, refusal: short, details: more?.(move) };
  const { at, path, marches, exits, risks, noMarch, shotsLost, reloadLost } = move;
  const alone = unit.place === 'joined';
  const pivots = gaitOf(unit) !== 'formed';
  const names = steps
    .map((step) => stepText(step, pivots, marches))
    .filter((name, i, all) => name !== all[i - 1]);
  const blocked = noMarch !== null && noMarch !== marching.id && findRule(noMarch)?.name;
  const rested = { ...move.unit, turn: { ...unit.turn, spent: 0 } };
  return {
    title: exits ? 'Leave the table' : capitalised(names.join(', ')),
    details: (
      <>
        <p>
          {inchesText(move.spent)} used: <b>{leftText(move)}</b>.
          {!exits && !isLooseGroup(move.unit) && ` It ends facing ${compassText(at)}.`}
        </p>
        <Gauge move={move} />
        <Parting battle={battle} unit={unit} />
        {shotsLost.length > 0 && (
          <p className="warning">
            It gives up this turn’s shot: {shotsLost.map(({ name }) => name).join(', ')}.
          </p>
        )}
        {reloadLost && <p className="warning">It will not reload this turn.</p>}
        {short ? (
          <p className="muted">No farther. {short}</p>
        ) : (
          blocked && <p className="muted">It cannot march: {blocked}.</p>
        )}
        <Risks risks={risks} />
        {more?.(move)}
      </>
    ),
    marks: (
      <>
        {mayMeasure(battle) && !exits && <ReachMark unit={rested} faint />}
        <Trail path={path} pace={marches ? 'run' : 'walk'} />
        <Ghost unit={move.unit} at={at} />
        <Label
          at={at}
          clear={-0.5}
          text={`${inchesText(marches ? move.left : move.walkLeft)} left`}
          warning={marches}
        />
      </>
    ),
    commit: {
      label: exits ? 'Leave' : risks.length > 0 ? 'Risk it' : alone ? 'Move alone' : 'Move',
      careful: exits || alone || risks.length > 0 || shotsLost.length > 0 || reloadLost,
      run() {
        edit({ last: final ? undefined : unit.id });
        give({ type: 'move', who: unit.id, steps });
      },
    },
  };
}
