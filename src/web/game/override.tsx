import { Refusal, type Decision } from '../../engine/decision.ts';
import type { Correction } from '../../engine/override.ts';
import type { Progress } from '../../engine/scenario.ts';
import { overrideOf } from '../../session/override.ts';
import { surfaceBelow } from '../../table/footing.ts';
import { Ring } from '../board/marks.tsx';
import { blockOf, discOf } from '../map/index.ts';
import { outline } from '../map/pen.ts';
import type { Draft } from './draft.ts';
import type { Match } from './match.ts';
import type { Actor, Bench, Tool } from './tool.ts';

export interface Referee {
  readonly overrule: (correction: Correction) => void;
  readonly leave: () => void;
}

/** Takes the place of the decision's own tool while the players put something right by hand. */
export function overrideTool(
  { game, session }: Match,
  { battle, scene, draft, edit }: Bench<Decision, Progress, Draft>,
  { overrule, leave }: Referee,
): Tool {
  const pick = ({ id }: Actor): boolean => {
    edit({ last: id, inspected: undefined });
    return true;
  };
  const idle: Tool = {
    prompt: 'Referee’s override: no rule is checked, and the log shows it.',
    hint: 'Pick anyone, on the map or in the list.',
    actions: [{ label: 'Back to the game', key: 'e', primary: true, run: leave }],
    pick,
    press: ({ model }) => !!model && pick(model),
  };
  const actor = draft.last === undefined ? undefined : game.find(battle, draft.last);
  if (!actor) return idle;
  const override = overrideOf(session, actor.id);
  if (override instanceof Refusal) return { ...idle, hint: override.reason };

  const who = override.who.id;
  const { size, backdrop } = scene.game;
  const table = { ...size, setting: backdrop.setting, pieces: Object.values(scene.pieces) };
  const { x, y } = discOf(scene, who) ?? backdrop.view;
  const block = blockOf(scene, who);
  return {
    ...idle,
    hint: 'Pick a spot to put it on, or a change.',
    selected: [actor],
    cursor: { x, y, z: 0 },
    palette:
      override.changes.length > 0 &&
      override.changes.map(({ id, label }) => (
        <button key={id} className="btn small" onClick={() => overrule({ who, change: id })}>
          {label}
        </button>
      )),
    preview({ at, model }) {
      if (model) return undefined;
      const to = surfaceBelow(table, at);
      const move = override.moveTo(to);
      return {
        title: `Put ${(scene.figures[who] ?? scene.regiments[who])!.name} here`,
        refusal: move instanceof Refusal ? move.reason : undefined,
        marks: block ? (
          <path className="ring selected" d={outline({ ...block, x: to.x, y: to.y }, 0)} />
        ) : (
          <Ring at={to} radius={scene.figures[who]!.radius} className="selected" />
        ),
        commit: { label: 'Move', run: () => overrule({ who, to }) },
      };
    },
  };
}
