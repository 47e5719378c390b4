import { useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { findWarrior } from '../../mordheim/battle/warriors.ts';
import { ontoTable } from '../../table/footing.ts';
import { distance, offset, type Point } from '../../table/geometry.ts';
import { Label, Ring } from '../board/marks.tsx';
import { Stage } from '../board/Stage.tsx';
import { useKeys } from '../common/keys.ts';
import type { Frame } from '../playback/playback.ts';
import { CLEARED, type Draft } from './draft.ts';
import { focusOf } from './focus.ts';
import { PreviewCard } from './PreviewCard.tsx';
import { idsOf, type Aim, type Tool } from './tools/tool.ts';

interface Props {
  readonly frame: Frame;
  readonly battle: Battle;
  /** Absent while nobody is being asked. */
  readonly tool: Tool | undefined;
  /** Pointing starts afresh when this changes. */
  readonly subject: unknown;
  readonly level: number;

  readonly edit: (changes: Partial<Draft>) => void;
  readonly onSkip: () => void;
}

interface Pointing {
  readonly subject: unknown;
  readonly at: Point;
  readonly id: string | null;
  /** A `held` preview stays when the pointer moves on, and waits to be confirmed. */
  readonly by: 'hover' | 'keys' | 'held';
}

/** A second press this near the first confirms it, in inches. */
const SAME_SPOT = 0.9;
const KEY_STEP = 1;
const FINE_KEY_STEP = 0.25;

/** Turns pointing, pressing and the arrow keys into a tool's previews and answers. */
export function Board({ frame, battle, tool, subject, level, edit, onSkip }: Props): ReactNode {
  const [latest, setPointing] = useState<Pointing>();
  const [touching, setTouching] = useState(false);
  const [corner, setCorner] = useState<'left' | 'right'>('left');
  const pointing = latest?.subject === subject ? latest : undefined;
  const point = (at: Point, id: string | null, by: Pointing['by']): void =>
    setPointing({ subject, at, id, by });

  const aimOf = ({ x, y }: Point, id: string | null): Aim => ({
    at: { x, y, z: level },
    model: id ? findWarrior(battle, id) : undefined,
  });
  const preview = pointing && tool?.preview?.(aimOf(pointing.at, pointing.id));
  const commit = preview?.refusal ? undefined : preview?.commit;

  function press(at: Point, id: string | null, { shiftKey }: MouseEvent): void {
    if (!tool) return frame.busy ? onSkip() : edit({ inspected: id ?? undefined });
    const aim = aimOf(at, id);
    if (tool.press?.(aim, shiftKey)) return setPointing(undefined);
    const again =
      pointing?.by === 'held' &&
      pointing.id === id &&
      (id || distance(pointing.at, at) < SAME_SPOT);
    if (again && commit) return commit.run();
    const pressed = tool.preview?.(aim);
    const allowed = pressed?.refusal ? undefined : pressed?.commit;
    if (allowed && !allowed.careful && !touching) return allowed.run();
    if (!allowed) edit({ inspected: id ?? undefined });
    point(at, id, allowed || touching ? 'held' : 'hover');
  }

  function arrow(x: number, y: number): (event: KeyboardEvent) => void {
    return ({ shiftKey }) => {
      const { cursor, targets = [] } = tool ?? {};
      if (cursor) {
        const from = { ...(pointing?.at ?? cursor), z: level };
        const to = offset(from, { x, y }, shiftKey ? FINE_KEY_STEP : KEY_STEP);
        return point(ontoTable(battle.table, to, 0), null, 'keys');
      }
      const index = targets.findIndex(({ id }) => id === pointing?.id);
      const next = targets.at(index < 0 ? 0 : (index + x + y) % targets.length);
      if (next) point(next, next.id, 'keys');
    };
  }

  useKeys({
    ArrowLeft: arrow(-1, 0),
    ArrowRight: arrow(1, 0),
    ArrowUp: arrow(0, -1),
    ArrowDown: arrow(0, 1),
    Enter({ shiftKey }) {
      if (pointing && !tool?.press?.(aimOf(pointing.at, pointing.id), shiftKey)) commit?.run();
    },
    Escape: () => (pointing && pointing.by !== 'hover' ? setPointing(undefined) : edit(CLEARED)),
  });

  const placed = tool?.selected?.filter(({ place }) => place === 'table') ?? [];
  const targets = useMemo(() => new Set(idsOf(tool?.targets ?? [])), [tool]);
  const named = !preview && pointing?.id ? frame.scene.figures[pointing.id] : undefined;
  const waiting = tool?.waiting?.filter(({ place }) => place === 'table');

  /** The preview keeps to the corner farthest from the pointer. */
  function track({ clientX, type }: MouseEvent): void {
    if (pointing?.by === 'held' && type === 'pointermove') return;
    setCorner(clientX < innerWidth / 2 ? 'right' : 'left');
  }
  const onMap = ({ target }: MouseEvent): boolean => !!(target as Element).closest('.battle-map');

  return (
    <div
      className="board"
      onPointerMove={(event) => onMap(event) && track(event)}
      onPointerDownCapture={(event) => {
        setTouching(event.pointerType === 'touch');
        if (onMap(event)) track(event);
      }}
    >
      <Stage
        frame={frame}
        level={level}
        onLevel={(chosen) => edit({ level: chosen })}

        selected={placed[0]?.id}
        highlighted={targets}
        focus={
          tool && [...focusOf(battle, tool), ...(pointing?.by === 'keys' ? [pointing.at] : [])]
        }
        underlay={
          <>
            {tool?.marks}
            {waiting?.map((at) => (
              <Ring key={at.id} at={at} radius={at.radius} className="waiting" />
            ))}
            {placed.slice(1).map((at) => (
              <Ring key={at.id} at={at} radius={at.radius} className="selected" />
            ))}
          </>
        }
        overlay={
          <g className="pointed">
            {preview?.marks}
            {named?.at && <Label at={named.at} clear={named.radius} text={named.name} />}
            {pointing?.by === 'keys' && !pointing.id && (
              <Ring at={pointing.at} radius={0} className="cursor" />
            )}
          </g>
        }
        onPoint={(at, id) => {
          if (pointing?.by === 'held') return;
          if (at) point(at, id, 'hover');
          else if (pointing?.by === 'hover') setPointing(undefined);
        }}
        onPress={press}
      >
        {tool?.palette && <div className="palette panel">{tool.palette}</div>}
        {preview && (
          <PreviewCard
            preview={preview}
            corner={corner}
            onCancel={pointing.by === 'hover' ? undefined : () => setPointing(undefined)}
          />
        )}
      </Stage>
    </div>
  );
}
