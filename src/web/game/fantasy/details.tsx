import type { ReactNode } from 'react';
import { findRule } from '../../../engine/rule.ts';
import {
  GOING,
  holderOf,
  mayMeasure,
  previewResult,
  reachOf,
} from '../../../fantasy/planning/index.ts';
import type { Battle, Risk, Unit } from '../../../fantasy/planning/index.ts';
import { risksOf } from '../../../fantasy/planning/survey.ts';
import { marginTo, type Point } from '../../../table/geometry.ts';
import { percent } from '../../common/text.ts';
import type { Preview } from '../tool.ts';
import { Scores } from './CombatResult.tsx';
import { Quarters, ReachMark } from './marks.tsx';
import { inchesText, tenths } from './tool.ts';

function riskText({ rule, target, chance, likelyLoss, fatal }: Risk): ReactNode {
  if (chance === 0) return findRule(rule)?.explanation;
  const models = tenths(likelyLoss);
  return (
    <>
      <b>{percent(chance)}</b> to cross{target !== null && `, on ${target} or less`}. A failure{' '}
      <b>{fatal ? 'is fatal' : `costs about ${models} ${models === 1 ? 'model' : 'models'}`}</b>.
    </>
  );
}

export function Risks({ risks }: { readonly risks: readonly Risk[] }): ReactNode {
  return risks.map((risk, i) => (
    <p key={i} className="warning">
      {findRule(risk.rule)?.name}: {riskText(risk)}
    </p>
  ));
}

/** Warns that an order for a character in a unit takes him out of it. */
export function Parting({
  battle,
  unit,
}: {
  readonly battle: Battle;
  readonly unit: Unit;
}): ReactNode {
  if (unit.place !== 'joined') return null;
  return (
    <p className="warning">
      This takes {unit.name} away from {holderOf(battle, unit).name}.
    </p>
  );
}

interface TerrainProps {
  readonly battle: Battle;
  readonly unit: Unit;
  readonly at: Point;
  /** Those that are on show already. */
  readonly known: readonly Risk[];
}

/** What the terrain under the pointer would do to a unit. */
export function Terrain({ battle, unit, at, known }: TerrainProps): ReactNode {
  const feature = battle.features.find((each) => marginTo(each.at, at) <= 0);
  if (!feature || known.some((risk) => risk.feature === feature.id)) return null;
  const { name, cost, obstacle, impassable, cover, seeThrough } = GOING[feature.kind];
  const effects = [
    impassable && 'impassable',
    obstacle && 'an obstacle',
    cost > 1 && `each inch costs ${cost}`,
    cover > 0 && (cover > 1 ? 'hard cover' : 'soft cover'),
    seeThrough < Infinity && 'blocks sight',
  ].filter(Boolean);
  if (effects.length === 0) return <Risks risks={risksOf(battle, unit, feature)} />;
  return (
    <p className="muted">
      {name}: {effects.join(', ')}.
    </p>
  );
}

/** A unit that is not a target: how its fight stands, or the ground that it threatens. */
export function glanceAt(battle: Battle, unit: Unit, more?: ReactNode): Preview {
  const title = unit.name;
  if (unit.foes.length > 0) {
    const names = battle.sides.map(({ name }) => name);
    return {
      title,
      details: (
        <Scores caption="Before any wounds" names={names} scores={previewResult(battle, unit)} />
      ),
    };
  }
  const threatens = mayMeasure(battle) && !unit.fleeing;
  return {
    title,
    details: (
      <>
        {threatens && <p>It can charge up to {inchesText(reachOf(unit).inches)}.</p>}
        {more}
      </>
    ),
    marks: (
      <>
        {threatens && <ReachMark unit={unit} />}
        <Quarters at={unit.at} />
      </>
    ),
  };
}
