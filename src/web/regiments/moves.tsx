import type { ReactNode } from 'react';
import { Refusal } from '../../engine/decision.ts';
import {
  frontOf,
  gatesOf,
  hostsFor,
  isLooseGroup,
  mayMeasure,
  planEntry,
  poseOf,
} from '../../fantasy/planning/index.ts';
import {
  previewCharge,
  previewMove,
  risksOfJoining,
  stepsToAdvance,
  stepsNearestTo,
} from '../../fantasy/planning/index.ts';
import type { Battle, MovePreview, Orders, Unit } from '../../fantasy/planning/index.ts';
import { standsOf } from '../../fantasy/battle/characters.ts';
import { risksOf } from '../../fantasy/planning/survey.ts';
import { direction, marginTo, type Point } from '../../table/geometry.ts';
import { Label, SightMark } from '../board/marks.tsx';
import type { Action } from '../common/Actions.tsx';
import { percent } from '../common/text.ts';
import type { Preview } from '../game/tool.ts';
import { glanceAt, Risks, Terrain } from './details.tsx';
import { dragOf } from './dragging.ts';
import { generalAdvance, generalAdvanceActions } from './general-advance.tsx';
import { modelByModel } from './loose.tsx';
import { manoeuvreActions } from './manoeuvres.ts';
import { Ghost, Handles, Lane, Roaming } from './marks.tsx';
import { leftText, previewOf } from './move-preview.tsx';
import { shiftActions } from './posts.ts';
import { CLEARED, type Bench, type StageTool } from './tool.ts';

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
            text={`${percent(chance)} to cross`}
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

/** A button for each frontage that the host could take him in at, the usual one first. */
function joinActions({ battle, edit, give }: Bench<Orders>, unit: Unit, host: Unit): Action[] {
  return standsOf(battle, unit, host).map(({ files }, i) => ({
    label: `Join ${host.name}${i > 0 ? `, ${files} wide` : ''}`,
    minor: true,
    run() {
      edit({ last: undefined });
      give({ type: 'join', who: unit.id, target: host.id, files });
    },
  }));
}

function joining(bench: Bench<Orders>, unit: Unit, host: Unit): Preview {
  const [usual, ...others] = joinActions(bench, unit, host);
  const select = (): void => bench.edit({ ...CLEARED, picked: [host.id] });
  return {
    title: `${unit.name} joins ${host.name}`,
    details: <Risks risks={risksOfJoining(bench.battle, unit, host)} />,
    marks: <SightMark from={unit.at} to={host.at} view="clear" />,
    commit: usual && { label: 'Join', careful: true, run: usual.run },
    variants: [...others, { label: 'Select it instead', run: select }],
  };
}

export const movesTool: StageTool = (bench, unit) => {
  const { battle, draft } = bench;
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

  function towards(spot: Point): Preview {
    const steps = stepsNearestTo(battle, unit, spot);
    const facing = direction(unit.at, spot);
    const asked = loose
      ? [{ type: 'slide', by: facing }]
      : [
          { type: 'wheel', facing },
          { type: 'advance', inches: 0.5 },
        ];
    const stuck = (): string =>
      bench.whyNot({ type: 'move', who: unit.id, steps: asked }) ??
      'It can get no nearer to that spot.';
    return previewOf(bench, unit, steps, {
      final: true,
      short: steps.length > 0 ? undefined : stuck(),
      more: ({ risks }) => <Terrain battle={battle} unit={unit} at={spot} known={risks} />,
    });
  }

  return {
    hint: draft.reforming
      ? 'Press where it should face. Wider and Narrower set its ranks.'
      : `${leftText(start)}. Drag it, or press the ground.`,
    cardActions: [
      ...generalAdvanceActions(bench),
      ...manoeuvreActions(bench, unit, start),
      ...shifts,
      ...hosts.flatMap((host) => joinActions(bench, unit, host)),
    ],
    marks: !draft.reforming && <Outlook battle={battle} unit={unit} start={start} />,
    handles: !draft.reforming && !loose && <Handles at={start.at} />,
    proposal: draft.together
      ? generalAdvance(bench)
      : draft.steps &&
        previewOf(bench, unit, draft.steps, { final: draft.steps.at(-1)?.type === 'advance' }),
    targets: hosts,
    cursor: { ...(loose ? start.at : frontOf(start.at)), z: 0 },
    grab,
    preview({ at, model }) {
      if (draft.reforming) return reformTowards(bench, unit, at);
      if (!model) return towards(at);
      if (hosts.includes(model)) return joining(bench, unit, model);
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
