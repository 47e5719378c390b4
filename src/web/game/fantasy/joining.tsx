import { Refusal } from '../../../engine/decision.ts';
import { standsOf } from '../../../fantasy/battle/characters.ts';
import { previewJoining, type Orders, type Unit } from '../../../fantasy/planning/index.ts';
import type { Action } from '../../common/Actions.tsx';
import type { Preview } from '../tool.ts';
import { Risks } from './details.tsx';
import { Trail } from './marks.tsx';
import { CLEARED, NO_PLAN, type Bench } from './tool.ts';

/** A button for each frontage that the host could take him in at, the usual one first. Each shows the order before it is given. */
export function joinActions({ battle, edit }: Bench<Orders>, unit: Unit, host: Unit): Action[] {
  return standsOf(battle, unit, host).map(({ files }, i) => ({
    label: `Join ${host.name}${i > 0 ? `, ${files} wide` : ''}`,
    minor: true,
    run: () => edit({ ...NO_PLAN, picked: [unit.id], joining: { host: host.id, files } }),
  }));
}

export function joiningPreview(
  bench: Bench<Orders>,
  unit: Unit,
  host: Unit,
  files?: number,
): Preview {
  const { battle, edit, give } = bench;
  const title = `${unit.name} joins ${host.name}`;
  const plan = previewJoining(battle, unit, host, files);
  if (plan instanceof Refusal) return { title, refusal: plan.reason };
  const { path, stand, risks } = plan;
  const others = files === undefined ? joinActions(bench, unit, host).slice(1) : [];
  return {
    title: `${title}, ${stand.files} wide`,
    details: <Risks risks={risks} />,
    marks: <Trail path={path} pace="walk" />,
    commit: {
      label: risks.length > 0 ? 'Risk it' : 'Join',
      careful: true,
      run() {
        edit({ last: undefined });
        give({ type: 'join', who: unit.id, target: host.id, files: stand.files });
      },
    },
    variants: [
      ...others,
      { label: 'Select it instead', run: () => edit({ ...CLEARED, picked: [host.id] }) },
    ],
  };
}
