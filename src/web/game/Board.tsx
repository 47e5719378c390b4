import { useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import type { Progress } from '../../engine/scenario.ts';
import { distance, offset, type Point } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import { Halo, Label, Ring } from '../board/marks.tsx';
import { Stage } from '../board/Stage.tsx';
import { useKeys } from '../common/keys.ts';
import { discOf, gripUnder, type Grab } from '../map/index.ts';
import type { Frame } from '../playback/playback.ts';
import type { Draft } from './draft.ts';
import type { Game } from './game.ts';
import { PreviewCard } from './PreviewCard.tsx';
import { idsOf, type Actor, type Aim, type Drag, type Tool } from './tool.ts';

/** The way to show other people a spot, and the marks of those that have been shown. */
export interface Ping {
  readonly marks: ReactNode;
  /** Those that should be brought into view. */
  readonly view: readonly Point[];
  /** Absent for a spectator. */
  readonly show: ((at: Point) => void) | undefined;
}

interface Props {
  readonly frame: Frame;
  readonly game: Game;
  readonly battle: Progress;
  /** Absent while nobody is being asked. */
  readonly tool: Tool | undefined;
  /** Pointing starts afresh when this changes. */
  readonly subject: unknown;
  readonly level: number;
  readonly edit: (changes: Partial<Draft>) => void;
  readonly ping: Ping | undefined;
  /** The actor whose card is showing. */
  readonly carded: Actor | undefined;
  readonly onSkip: () => void;
  readonly children: ReactNode;
}

interface Pointing {
  readonly at: Point;
  readonly id: string | null;
  /** A `held` preview stays when the pointer moves on, and waits to be confirmed. */
  readonly by: 'hover' | 'keys' | 'drag' | 'held';
  /** What is being dragged, or was until it came to be held. */
  readonly drag?: Drag | undefined;
}

/** A second press this near the first confirms it, in inches. */
const SAME_SPOT = 0.9;
const KEY_STEP = 1;
const FINE_KEY_STEP = 0.25;

function offerOf(scene: TableScene, target: Actor | undefined): Pointing | undefined {
  const at = discOf(scene, target?.id);
  return at && { at, id: target!.id, by: 'held' };
}

/** Turns pointing, pressing, dragging and the arrow keys into a tool's previews and answers. */
export function Board(props: Props): ReactNode {
  const { frame, game, battle, tool, subject, level, edit, ping, carded, onSkip } = props;
  const { scene } = frame;
  const [latest, setLatest] = useState<{ subject: unknown; pointing: Pointing | undefined }>();
  const [touching, setTouching] = useState(() => matchMedia('(pointer: coarse)').matches);
  const [beckoning, setBeckoning] = useState(false);
  const [corner, setCorner] = useState<'left' | 'right'>('left');
  const offer = touching ? offerOf(scene, tool?.likeliest) : undefined;
  const pointing = latest && latest.subject === subject ? latest.pointing : offer;
  const setPointing = (next: Pointing | undefined): void => setLatest({ subject, pointing: next });
  const point = (at: Point, id: string | null, by: Pointing['by'], drag?: Drag): void =>
    setPointing({ at, id, by, drag });

  const aimOf = ({ x, y }: Point, id: string | null): Aim<Actor> => ({
    at: { x, y, z: level },
    model: id ? game.find(battle, id) : undefined,
  });
  const pointed =
    pointing && (pointing.drag?.(pointing.at) ?? tool?.preview?.(aimOf(pointing.at, pointing.id)));
  const preview = tool?.proposal ?? pointed;
  const waits = !!tool?.proposal || pointing?.by === 'held' || pointing?.by === 'keys';
  const commit = preview?.refusal ? undefined : preview?.commit;

  function press(at: Point, id: string | null, event: MouseEvent): void {
    const { shiftKey, altKey } = event;
    if (ping?.show && (beckoning || altKey)) {
      setBeckoning(false);
      return ping.show(at);
    }
    if (!tool) return frame.busy ? onSkip() : edit({ inspected: id ?? undefined });
    if (tool.proposal) return cancel();
    const aim = aimOf(at, id);
    if (tool.press?.(aim, shiftKey)) return setPointing(undefined);
    const again =
      pointing?.by === 'held' &&
      pointing.id === id &&
      (id || distance(pointing.at, at) < SAME_SPOT);
    if (again && commit) return commit.run();
    const pressed = tool.preview?.(aim);
    const allowed = pressed?.refusal ? undefined : pressed?.commit;
    // Neither a finger nor a click on a handle has seen the preview yet.
    const blind = touching || gripUnder(event) !== undefined;
    if (allowed && !allowed.careful && (!blind || (allowed.light && !waits))) return allowed.run();
    if (!allowed) edit({ inspected: id ?? undefined });
    point(at, id, allowed || blind ? 'held' : 'hover');
  }

  function grab(from: Point, id: string | null, grip: string | undefined): Grab | undefined {
    const drag = tool?.proposal ? undefined : tool?.grab?.(aimOf(from, id), grip);
    if (!drag) return undefined;
    return {
      move: (at) => point(at, null, 'drag', drag),
      drop(at) {
        const dropped = at && drag(at);
        const allowed = dropped?.refusal ? undefined : dropped?.commit;
        if (allowed && !allowed.careful) allowed.run();
        if (at && (allowed?.careful ?? dropped?.refusal)) point(at, null, 'held', drag);
        else setPointing(undefined);
      },
    };
  }

  function cancel(): void {
    if (tool?.proposal) edit({ ...game.cleared, picked: idsOf(tool.selected ?? []) });
    setPointing(undefined);
  }

  function arrow(x: number, y: number): (event: KeyboardEvent) => void {
    return ({ shiftKey }) => {
      const { cursor, targets = [] } = tool ?? {};
      if (cursor) {
        const from = { ...(pointing?.at ?? cursor), z: level };
        const to = offset(from, { x, y }, shiftKey ? FINE_KEY_STEP : KEY_STEP);
        const clamped = (value: number, most: number): number => Math.max(0, Math.min(most, value));
        const { width, depth } = scene.game.size;
        return point({ x: clamped(to.x, width), y: clamped(to.y, depth) }, null, 'keys');
      }
      const index = targets.findIndex(({ id }) => id === pointing?.id);
      const next = targets.at(index < 0 ? 0 : (index + x + y) % targets.length);
      const at = next && discOf(scene, next.id);
      if (at) point(at, next.id, 'keys');
    };
  }

  useKeys({
    ArrowLeft: arrow(-1, 0),
    ArrowRight: arrow(1, 0),
    ArrowUp: arrow(0, -1),
    ArrowDown: arrow(0, 1),
    Enter({ shiftKey }) {
      const aim = pointing && !pointing.drag && !tool?.proposal && aimOf(pointing.at, pointing.id);
      if (!aim || !tool?.press?.(aim, shiftKey)) commit?.run();
    },
    g() {
      const at = pointing?.at ?? discOf(scene, carded?.id);
      if (at) ping?.show?.(at);
    },
    Escape: () => (waits ? cancel() : edit(game.cleared)),
  });

  const placed = (tool?.selected ?? []).filter(({ id }) => discOf(scene, id));
  const rings = (actors: readonly Actor[], className: string): ReactNode =>
    actors.map(({ id }) => <Halo key={id} scene={scene} id={id} className={className} />);
  const targets = useMemo(() => new Set(idsOf(tool?.targets ?? [])), [tool]);
  const wanted = [...(ping?.view ?? []), ...(pointing?.by === 'keys' ? [pointing.at] : [])];
  const named = !preview && pointing?.id ? discOf(scene, pointing.id) : undefined;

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
        controls={
          ping?.show && (
            <button
              className="btn small"
              title="Then press a spot, to show it to everyone"
              aria-pressed={beckoning}
              onClick={() => setBeckoning(!beckoning)}
            >
              Point
            </button>
          )
        }
        selected={placed[0]?.id}
        highlighted={targets}
        annexes={tool?.annexes}
        focus={
          tool ? [...game.focusOf(battle, tool), ...wanted] : wanted.length > 0 ? wanted : undefined
        }
        underlay={
          <>
            {preview?.ground ?? tool?.marks}
            {rings(tool?.waiting ?? [], 'waiting')}
            {rings(placed.slice(1), 'selected')}
          </>
        }
        overlay={
          <>
            <g className="pointed">
              {!preview?.marks && !named && tool?.labels}
              {preview?.marks}
              {named && (
                <Label
                  at={named}
                  clear={named.radius}
                  text={(scene.figures[pointing!.id!] ?? scene.regiments[pointing!.id!])!.name}
                />
              )}
              {pointing?.by === 'keys' && !pointing.id && (
                <Ring at={pointing.at} radius={0} className="cursor" />
              )}
            </g>
            {!pointing?.drag && !tool?.proposal && tool?.handles}
            {ping?.marks}
          </>
        }
        onGrab={beckoning ? undefined : grab}
        onPoint={(at, id) => {
          if (pointing?.by === 'held') return;
          if (at) point(at, id, 'hover');
          else if (pointing?.by === 'hover') setPointing(undefined);
        }}
        onPress={press}
      >
        {game.notice?.(frame)}
        {tool?.palette && <div className="palette panel">{tool.palette}</div>}
        {props.children}
        {preview && (
          <PreviewCard
            preview={preview}
            corner={corner}
            unasked={!!offer && pointing === offer}
            onCancel={waits ? cancel : undefined}
          />
        )}
      </Stage>
    </div>
  );
}
