import { Fragment } from 'react';
import { planGeneralAdvance } from '../../fantasy/planning/advance.ts';
import { unitOf, type Orders } from '../../fantasy/planning/index.ts';
import type { Action } from '../common/Actions.tsx';
import type { Preview } from '../game/tool.ts';
import { Ghost, Trail } from './marks.tsx';
import type { Bench } from './tool.ts';

export function generalAdvanceActions({ draft, edit }: Bench<Orders>): Action[] {
  const actionFor = (together: 'advance' | 'march', key: string): Action => ({
    label: `All ${together}`,
    key,
    pressed: draft.together === together,
    run: () => edit({ together, steps: undefined, reforming: false }),
  });
  return [actionFor('advance', 'v'), actionFor('march', 'b')];
}

export function generalAdvance({ battle, decision, draft, edit, give }: Bench<Orders>): Preview {
  const advances = planGeneralAdvance(battle, decision.side, draft.together === 'march');
  const title = `All ${draft.together}`;
  if (advances.length === 0)
    return { title, refusal: 'No unit without an order can safely go straight ahead.' };
  const marching = advances.filter(({ move }) => move.marches).length;
  return {
    title,
    details: (
      <>
        <p>
          {advances.length} straight ahead
          {marching > 0 && `, ${marching} of them at a march`}.
        </p>
        <p className="muted">A unit stays if it has had an order, or would run a risk.</p>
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
