import type { ReactNode } from 'react';
import { Refusal } from '../../../engine/decision.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { Deployment, Selection } from '../../../mordheim/battle/deployment.ts';
import { forbiddenGround, previewPlacing } from '../../../mordheim/planning/placing.ts';
import { boxAround } from '../../../table/areas.ts';
import { cornersOf } from '../../../table/geometry.ts';
import type { TableScene } from '../../../table/scene.ts';
import { Region, ZoneMark } from '../../board/marks.tsx';
import { Portrait } from '../../map/index.ts';
import { around, outline } from '../../map/pen.ts';
import { Ghost } from './marks.tsx';
import { idsOf, toggled, warriorsNamed, type Bench, type Tool } from './tool.ts';

interface LineUpProps {
  readonly scene: TableScene;
  readonly warriors: readonly Warrior[];
  readonly selected: readonly Warrior[];
  readonly pick: (warrior: Warrior, add: boolean) => void;
}

function LineUp({ scene, warriors, selected, pick }: LineUpProps): ReactNode {
  return warriors.map((warrior) => (
    <button
      key={warrior.id}
      className="btn tile"
      aria-pressed={selected.includes(warrior)}
      onClick={({ shiftKey }) => pick(warrior, shiftKey)}
    >
      <Portrait figure={scene.figures[warrior.id]!} size={34} />
      {warrior.card.name}
    </button>
  ));
}

export function selectionTool(bench: Bench<Selection>): Tool {
  const { decision, battle, scene, draft, edit, give, whyNot } = bench;
  const warriors = warriorsNamed(battle, decision.warriors);
  const selected = warriorsNamed(battle, draft.picked);
  function pick(warrior: Warrior): boolean {
    if (!warriors.includes(warrior)) return false;
    edit({ picked: toggled(draft.picked, warrior.id), inspected: warrior.id });
    return true;
  }
  const refusal = whyNot(draft.picked);
  return {
    hint: `${selected.length} of ${decision.count} chosen.`,
    actions: [
      {
        label: 'Confirm',
        key: 'e',
        primary: !refusal,
        whyNot: refusal,
        run: () => give(draft.picked),
      },
    ],
    palette: <LineUp scene={scene} warriors={warriors} selected={selected} pick={pick} />,
    selected,
    pick,
    press: ({ model }) => model !== undefined && pick(model),
  };
}

export function deploymentTool(bench: Bench<Deployment>): Tool {
  const { decision, battle, scene, draft, edit, give, whyNot } = bench;
  const { count, zone } = decision;
  const waiting = warriorsNamed(battle, decision.warriors);
  const picked = warriorsNamed(battle, draft.picked);
  const selected = count === 'all' ? waiting : picked.length > 0 ? picked : waiting.slice(0, 1);
  const first = selected[0]!;
  const following = waiting[(waiting.indexOf(first) + 1) % waiting.length]!;
  const { x, y } = zone.areas[0]!;

  function pick(warrior: Warrior, add: boolean): boolean {
    if (count === 'all' || !waiting.includes(warrior)) return false;
    const several = add && count === 'any';
    edit({ picked: several ? toggled(idsOf(selected), warrior.id) : [warrior.id] });
    return true;
  }

  const name = selected.length === 1 ? first.card.name : `${selected.length} warriors`;
  const all = { label: 'Select all', key: 'a', run: () => edit({ picked: decision.warriors }) };
  const next = { label: 'Next warrior', key: 'n', run: () => pick(following, false) };
  return {
    hint: `Pick a spot in the marked ground for ${name}.`,
    actions: { one: [next], any: [next, all], all: [] }[waiting.length > 1 ? count : 'all'],
    marks: (
      <>
        <Region
          className="forbidden"
          d={(zone.closed ?? []).map(({ area }) => outline(area, first.radius)).join('')}
        />
        <ZoneMark
          areas={zone.areas}
          margin={zone.wholly ? -first.radius : first.radius}
          exactly={zone.near && around(zone.near.area, zone.near.inches + first.radius)}
          forbidden={forbiddenGround(battle, first, zone)}
        />
      </>
    ),
    selected,
    waiting,
    cursor: { x, y, z: 0 },
    view: zone.areas.flatMap((area) => cornersOf(boxAround(area))),
    pick,
    preview({ at, model }) {
      // A finger that aims beside a friend often lands on him.
      if (model && model.side !== decision.side) return undefined;
      const title = `Place ${name}`;
      const placements = previewPlacing(battle, selected, zone, at);
      if (placements instanceof Refusal) return { title, refusal: placements.reason };
      return {
        title,
        marks: placements.map(({ who, at }) => (
          <Ghost key={who} figure={scene.figures[who]!} at={at} />
        )),
        refusal: whyNot(placements),
        commit: {
          label: 'Place',
          light: battle.round === 0 && selected.length === 1 && !model,
          careful: model !== undefined,
          run: () => give(placements),
        },
      };
    },
  };
}
