import type { ReactNode } from 'react';
import { Refusal } from '../../../engine/decision.ts';
import { arcTo, clamp, facingAfter } from '../../../fantasy/battle/footprint.ts';
import {
  frontOf,
  gatesOf,
  hostsFor,
  isLooseGroup,
  mayMeasure,
  planEntry,
  poseOf,
} from '../../../fantasy/planning/index.ts';
import {
  previewCharge,
  previewMove,
  stepsToAdvance,
  stepsNearestTo,
  stepsToLeave,
  unitOf,
} from '../../../fantasy/planning/index.ts';
import type { Battle, MovePreview, Orders, Unit } from '../../../fantasy/planning/index.ts';
import { risksOf } from '../../../fantasy/planning/survey.ts';
import { direction, marginTo, type Point } from '../../../table/geometry.ts';
import { Label, SightMark } from '../../board/marks.tsx';
import type { Action } from '../../common/Actions.tsx';
import { percent } from '../../common/text.ts';
import type { Preview } from '../tool.ts';
import { glanceAt, Terrain } from './details.tsx';
import { dragOf } from './dragging.ts';
import { generalAdvance, generalAdvanceActions } from './general-advance.tsx';
import { joinActions, joiningPreview } from './joining.tsx';
import { modelByModel } from './loose.tsx';
import { manoeuvreActions } from './manoeuvres.ts';
import { Ghost, Handles, Lane, Roaming } from './marks.tsx';
import { leftText, previewOf } from './move-preview.tsx';
import { shiftActions } from './posts.ts';
import { A_TURN, NO_PLAN, type Bench, type StageTool } from './tool.ts';

const arrivalTool: StageTool = ({ battle, edit, give }, unit) => {
  const gates = gatesOf(battle, unit);
  return {
    hint: `Pick a spot on the marked edge for ${unit.name} to come on.`,
    marks: gates.map((gate, i) => <SightMark key={i} {...gate} view="clear" />),
    view: gates.flatMap(({ from, to }) => [from, to]),
    cursor: { ...gates[0]!.from, z: 0 },
    preview({ at: { x, y }, model }) {
      if (model) return undefined;
      const title = `Bring on ${unit.name}`;
      const pose = planEntry(battle, unit, { x, y });
      if (pose instanceof Refusal) return { title, refusal: pose.reason };
      function run(): void {
        edit({ last: unit.id });
        give({ type: 'enter', who: unit.id, at: { x, y } });
      }
      return { title, marks: <Ghost unit={unit} at={pose} />, commit: { label: 'Come on', run } };
    },
  };
};

/** The way ahead at a walk and at a march, and the odds on each chasm within reach. */
function Outlook({
  battle,
  unit,
  start,
}: {
  battle: Battle;
  unit: Unit;
  start: MovePreview;
}): ReactNode {
  const ahead = (inches: number): number => {
    const [step] = stepsToAdvance(battle, unit, inches);
    return step?.type === 'advance' ? step.inches : 0;
  };
  const [walk, march] = [ahead(start.walkLeft), ahead(Infinity)];
  const near = battle.features.filter(
    ({ at }) => marginTo(at, start.at) < start.left + start.at.halfWidth + 2,
  );
  return (
    <>
      {isLooseGroup(unit) ? (
        <Roaming at={start.at} walk={start.walkLeft} march={start.left} />
      ) : (
        <>
          <Lane at={start.at} from={walk} to={march} pace="run" />
          <Lane at={start.at} from={0} to={walk} pace="walk" />
        </>
      )}
      {near.flatMap((feature) =>
        risksOf(battle, unit, feature).map(({ chance }) => (
          <Label
            key={feature.id}
            at={feature.at}
            clear={-0.6}
            text={chance > 0 ? `${percent(chance)} to cross` : 'harmful'}
            warning
          />
        )),
      )}
    </>
  );
}

function reformTowards(bench: Bench<Orders>, unit: Unit, spot: Point): Preview {
  const { files = unit.files } = bench.draft;
  const facing = direction(unit.at, spot);
  const preview = previewOf(bench, unit, [{ type: 'reform', facing, files }]);
  const refused = (
    <Ghost unit={unit} at={poseOf(unit, unit.at, facing, files)} files={files} refused />
  );
  return { marks: refused, ...preview };
}

export const movesTool: StageTool = (bench, unit) => {
  const { battle, draft, edit } = bench;
  if (unit.place === 'arriving') return arrivalTool(bench, unit);
  const grab: ReturnType<StageTool>['grab'] = ({ at, model }, grip) => {
    const inHand = grip || (unit.place === 'joined' && model?.id === unit.host) ? unit : model;
    return inHand?.side === unit.side ? dragOf(bench, inHand, at, grip) : undefined;
  };
  const start = previewMove(battle, unit, []);
  const shifts = shiftActions(bench, unit);
  if (start instanceof Refusal) return { hint: start.reason, cardActions: shifts, grab };
  const loose = isLooseGroup(unit) && !unit.turn.rallied;
  if (loose && draft.inHand) return modelByModel(bench, unit, start);
  const hosts = hostsFor(battle, unit);
  // A unit that has just rallied may do nothing else.
  const reforming = draft.reforming || unit.turn.rallied;
  const wayOut = stepsToLeave(battle, unit);
  const leave: Action[] =
    wayOut.length > 0
      ? [
          {
            label: 'Leave the table',
            primary: true,
            run: () => edit({ ...NO_PLAN, picked: [unit.id], steps: wayOut }),
          },
        ]
      : [];

  function proposal(): Preview | undefined {
    const { together, joining, steps } = draft;
    if (together) return generalAdvance(bench);
    if (joining) return joiningPreview(bench, unit, unitOf(battle, joining.host), joining.files);
    return steps && previewOf(bench, unit, steps, { final: steps.at(-1)?.type === 'advance' });
  }

  function towards(spot: Point): Preview {
    const steps = stepsNearestTo(battle, unit, spot);
    const facing = direction(unit.at, spot);
    const arc = clamp(arcTo(unit.at, facing), -A_TURN, A_TURN);
    // The first step that way, for the rules to say what stops it.
    const asked = loose
      ? [{ type: 'slide', by: facing }]
      : [
          { type: 'wheel', facing: facingAfter(unit.at, arc) },
          { type: 'advance', inches: 0.5 },
        ];
    const stuck = (): string =>
      bench.whyNot({ type: 'move', who: unit.id, steps: asked }) ??
      'It can get no nearer to that spot and still face it.';
    const preview = previewOf(bench, unit, steps, {
      // One that could leave stays selected, so that the order to do so is still in sight.
      final: leave.length === 0,
      short: steps.length > 0 ? undefined : stuck(),
      more: ({ risks }) => <Terrain battle={battle} unit={unit} at={spot} known={risks} />,
    });
    return { ...preview, variants: leave.map((action) => ({ ...action, primary: false })) };
  }

  return {
    hint: reforming
      ? `${unit.turn.rallied ? 'It has rallied. ' : ''}Press where it should face. Wider and Narrower set its ranks.`
      : `${leftText(start)}. ${leave.length > 0 ? 'It can leave the table.' : 'Drag it, or press the ground.'}`,
    cardActions: [
      ...leave,
      ...generalAdvanceActions(bench),
      ...manoeuvreActions(bench, unit, start),
      ...shifts,
      ...hosts.flatMap((host) => joinActions(bench, unit, host)),
    ],
    marks: !reforming && <Outlook battle={battle} unit={unit} start={start} />,
    handles: !reforming && !loose && <Handles at={start.at} />,
    proposal: proposal(),
    targets: hosts,
    cursor: { ...(loose ? start.at : frontOf(start.at)), z: 0 },
    grab,
    preview({ at, model }) {
      if (draft.reforming || (reforming && !model)) return reformTowards(bench, unit, at);
      if (!model) return towards(at);
      if (hosts.includes(model)) return joiningPreview(bench, unit, model);
      if (model.side === unit.side) return undefined;
      const charge = previewCharge(battle, unit, model);
      const why =
        charge instanceof Refusal && mayMeasure(battle)
          ? charge.reason
          : 'Charges are declared before other moves.';
      return glanceAt(battle, model, <p className="muted">No charge on it. {why}</p>);
    },
  };
};
