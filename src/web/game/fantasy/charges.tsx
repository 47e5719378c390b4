import { best } from '../../../engine/collections.ts';
import { Refusal } from '../../../engine/decision.ts';
import { filesInContact } from '../../../fantasy/battle/aligning.ts';
import { arcTo, facingOf } from '../../../fantasy/battle/footprint.ts';
import { enemiesOf, guestsOf } from '../../../fantasy/battle/units.ts';
import {
  awaitsOrders,
  mayMeasure,
  previewCharge,
  wheelsOf,
} from '../../../fantasy/planning/index.ts';
import type { ChargePreview, Face, Unit, Wheel } from '../../../fantasy/planning/index.ts';
import type { Point } from '../../../table/geometry.ts';
import { SightMark } from '../../board/marks.tsx';
import type { Drag, Preview } from '../tool.ts';
import { offBy, wheelActions, wheelFor, wheelText } from './charges-wheel.ts';
import { Parting, Risks } from './details.tsx';
import { swungBy } from './dragging.ts';
import { DeclaredCharges, Ghost, Handles, Quarters, ReachMark, Trail } from './marks.tsx';
import { inchesText, type StageTool } from './tool.ts';

const FACES: Readonly<Record<Face, string>> = {
  front: 'front',
  left: 'left flank',
  right: 'right flank',
  rear: 'rear',
};

type Sketch = Pick<Preview, 'details' | 'marks'>;

function measured(unit: Unit, target: Unit, plan: ChargePreview): Sketch {
  const { inches, runUp, reach, face, path, risks, afraid } = plan;
  const turn = wheelText(unit, arcTo(unit.at, facingOf(path[1]!)));
  return {
    details: (
      <>
        <p>
          Into its <b>{FACES[face]}</b>: {inchesText(inches)} of {inchesText(reach)}.
        </p>
        <p className="muted">
          {turn}, runs {inchesText(Math.floor(runUp * 10 + 1e-6) / 10)} and brings{' '}
          {filesInContact(plan)} to bear.
        </p>
        {afraid && <p className="warning">It must first pass a Fear test.</p>}
        <Risks risks={risks} />
      </>
    ),
    marks: (
      <>
        <Quarters at={target.at} />
        <Trail path={path} pace="charge" />
        <Ghost unit={{ ...unit, loose: false }} at={plan.at} files={plan.files} />
      </>
    ),
  };
}

/** Where nothing may be measured, only the wheel is shown. */
function unmeasured(unit: Unit, target: Unit, wheel: Wheel | undefined, refused: boolean): Sketch {
  const at = wheel?.turned ?? unit.at;
  return {
    details: wheel && <p>{wheelText(unit, wheel.arc)}, if that serves when it moves.</p>,
    marks: (
      <>
        <SightMark from={at} to={target.at} view={refused ? 'blocked' : 'clear'} />
        {wheel && !unit.loose && <Ghost unit={unit} at={at} />}
      </>
    ),
  };
}

export const chargesTool: StageTool = (bench, unit) => {
  const { battle, draft, edit, give, whyNot } = bench;
  const order = (target: Unit, facing?: Point): object => ({
    type: 'charge',
    who: unit.id,
    target: target.id,
    ...(facing && { facing }),
  });
  const targets = enemiesOf(battle, unit).filter((target) => !whyNot(order(target)));
  const wheels = new Map(targets.map((target) => [target.id, wheelsOf(battle, unit, target)]));
  const wheelsAt = ({ id }: Unit): Wheel[] => wheels.get(id) ?? [];
  const adjustable = targets.filter((target) => wheelsAt(target).length > 1);

  const alone = unit.place === 'joined';

  function preview(target: Unit, facing?: Point, careful = false): Preview {
    const refusal = whyNot(order(target, facing));
    const plan = mayMeasure(battle) ? previewCharge(battle, unit, target, facing) : undefined;
    const known = plan instanceof Refusal ? undefined : plan;
    const { details, marks } = known
      ? measured(unit, target, known)
      : unmeasured(unit, target, facing && wheelFor(wheelsAt(target), facing), !!refusal);
    return {
      title: `Charge ${target.name}`,
      refusal,
      commit: {
        label: known?.risks.length ? 'Risk it' : alone ? 'Charge alone' : 'Declare the charge',
        careful: careful || alone || !!known?.risks.length,
        run: () => give(order(target, facing)),
      },
      variants: wheelActions(bench, [unit, target], wheelsAt(target), facing),
      details: (
        <>
          {!refusal && <Parting battle={battle} unit={unit} />}
          {details}
        </>
      ),
      marks,
    };
  }

  /** The drag snaps to the nearest wheel that makes a charge, on whichever target. */
  function dragOf(from: Point, grip: 'left' | 'right'): Drag {
    const all = adjustable.flatMap((target) =>
      wheelsAt(target).map((wheel) => ({ target, wheel })),
    );
    return (to) => {
      const wanted = swungBy(unit, unit.at, grip, from, to);
      const { target, wheel } = best(all, (each) => -offBy(each.wheel, wanted))!;
      return preview(target, wheel.usual ? undefined : wheel.facing, true);
    };
  }

  const guest = guestsOf(battle, unit).find((each) => awaitsOrders(battle, each, 'charges'));
  const adjusted = targets.find(({ id }) => id === draft.charge?.target);
  return {
    hint:
      targets.length > 0
        ? `Pick a marked enemy for ${unit.name} to charge${alone ? ' alone' : ''}.${adjustable.length > 0 ? ' A corner’s handle adjusts the wheel.' : ''}`
        : `${unit.name} cannot charge. ${guest ? `${guest.name} could, alone.` : 'Point at an enemy to see why.'}`,
    targets,
    likeliest: targets.length === 1 && !alone ? targets[0] : undefined,
    cardActions: adjustable.map(({ id, name }) => ({
      label: `Adjust the charge on ${name}`,
      minor: true,
      run: () => edit({ picked: [unit.id], charge: { target: id } }),
    })),
    marks: (
      <>
        {mayMeasure(battle) && <ReachMark unit={unit} />}
        <DeclaredCharges battle={battle} />
      </>
    ),
    handles: adjustable.length > 0 && <Handles at={unit.at} wheelOnly />,
    proposal: adjusted && preview(adjusted, draft.charge?.facing),
    grab: ({ at }, grip) => (grip === 'left' || grip === 'right' ? dragOf(at, grip) : undefined),
    preview: ({ model }) => (model && model.side !== unit.side ? preview(model) : undefined),
  };
};
