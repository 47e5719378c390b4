import { Fragment } from 'react';
import { planGeneralAdvance } from '../../../fantasy/planning/advance.ts';
import { unitOf, type Orders } from '../../../fantasy/planning/index.ts';
import type { Action } from '../../common/Actions.tsx';
import type { Preview } from '../tool.ts';
import { Ghost, Trail } from './marks.tsx';
import { NO_PLAN, type Bench } from './tool.ts';

export function generalAdvanceActions({ draft, edit }: Bench<Orders>): Action[] {
  const actionFor = (together: 'advance' | 'march', key: string): Action => ({
    label: `All ${together}`,
    key,
    pressed: draft.together === together,
    run: () => edit({ ...NO_PLAN, together }),
  });
  return [actionFor('advance', 'v'), actionFor('march', 'b')];
}

export function generalAdvance({ battle, decision, draft, edit, give }: Bench<Orders>): Preview {
  const { advances, heldBack } = planGeneralAdvance(
    battle,
    decision.side,
    draft.together === 'march',
  );
  const title = `All ${draft.together}`;
  const exceptions = heldBack.map(({ who, why }) => (
    <p key={who} className="muted">
      {unitOf(battle, who).name}: {why}.
    </p>
  ));
  if (advances.length === 0)
    return {
      title,
      details: exceptions,
      refusal: 'No unit without an order can safely go straight ahead.',
    };
  const marching = advances.filter(({ move }) => move.marches).length;
  return {
    title,
    details: (
      <>
        <p>
          {advances.length === 1 ? '1 unit goes' : `${advances.length} units go`} straight ahead
          {marching > 0 && `, ${marching} at a march`}.
        </p>
        {exceptions}
      </>
    ),
    marks: advances.map(({ who, move }) => (
      <Fragment key={who}>
        <Trail path={move.path} pace={move.marches ? 'run' : 'walk'} />
        <Ghost unit={unitOf(battle, who)} at={move.at} />
      </Fragment>
    )),
    commit: {
      label: 'Move',
      run() {
        edit({ last: undefined });
        give(...advances.map(({ who, steps }) => ({ type: 'move', who, steps })));
      },
    },
  };
}
