import { Refusal } from '../../engine/decision.ts';
import { enemiesOf } from '../../fantasy/battle/units.ts';
import { holderOf, mayMeasure, previewCharge } from '../../fantasy/planning/index.ts';
import type { Face, Unit } from '../../fantasy/planning/index.ts';
import { SightMark } from '../board/marks.tsx';
import type { Preview } from '../game/tool.ts';
import { Risks } from './details.tsx';
import { DeclaredCharges, Ghost, Quarters, ReachMark, Trail } from './marks.tsx';
import { inchesText, type StageTool } from './tool.ts';

const FACES: Readonly<Record<Face, string>> = {
  front: 'front',
  left: 'left flank',
  right: 'right flank',
  rear: 'rear',
};

export const chargesTool: StageTool = ({ battle, give, whyNot }, unit) => {
  const order = (target: Unit): object => ({ type: 'charge', who: unit.id, target: target.id });
  const targets = enemiesOf(battle, unit).filter((target) => !whyNot(order(target)));
  const { at } = holderOf(battle, unit);

  function preview(target: Unit): Preview {
    const refusal = whyNot(order(target));
    const bare = {
      title: `Charge ${target.name}`,
      refusal,
      commit: { label: 'Declare the charge', run: () => give(order(target)) },
    };
    const plan = mayMeasure(battle) ? previewCharge(battle, unit, target) : undefined;
    if (!plan || plan instanceof Refusal)
      return {
        ...bare,
        marks: <SightMark from={at} to={target.at} view={refusal ? 'blocked' : 'clear'} />,
      };
    const { inches, reach, face, path, risks, afraid } = plan;
    return {
      ...bare,
      commit: { ...bare.commit, careful: risks.length > 0 },
      details: (
        <>
          <p>
            Into its <b>{FACES[face]}</b>: {inchesText(inches)} of {inchesText(reach)}.
          </p>
          {afraid && <p className="warning">It must first pass a Fear test.</p>}
          <Risks risks={risks} />
        </>
      ),
      marks: (
        <>
          <Quarters at={target.at} />
          <Trail path={path} pace="charge" />
          <Ghost unit={unit} at={path.at(-1)!} />
        </>
      ),
    };
  }

  return {
    hint:
      targets.length > 0
        ? `Pick a marked enemy for ${unit.name} to charge.`
        : `${unit.name} cannot charge. Point at an enemy to see why.`,
    targets,
    likeliest: targets.length === 1 ? targets[0] : undefined,
    marks: (
      <>
        {mayMeasure(battle) && <ReachMark unit={{ ...unit, at }} />}
        <DeclaredCharges battle={battle} />
      </>
    ),
    preview: ({ model }) => (model && model.side !== unit.side ? preview(model) : undefined),
  };
};
