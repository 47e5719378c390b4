import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '../../table/geometry.ts';
import type { Figure, TableScene } from '../../table/scene.ts';
import { useKeys } from '../common/keys.ts';
import { BattleMap, type BattleMapProps, type Inset, type MapHandle } from '../map/index.ts';
import { Effects, glidesOf, justPlayed, Stains } from '../playback/Effects.tsx';
import type { Frame } from '../playback/playback.ts';
import { Tray } from '../playback/Tray.tsx';

type MapProps = Omit<BattleMapProps, 'scene' | 'travelling' | 'inset' | 'ref' | 'level'>;

interface Props extends MapProps {
  readonly frame: Frame;
  readonly level: number;
  readonly onLevel: (level: number) => void;

  readonly children?: ReactNode;
}

const ZOOM_STEP = 1.35;

function levelsOf({ pieces }: TableScene): number[] {
  const heights = Object.values(pieces).flatMap(({ floors }) => floors.map(({ z }) => z));
  return [...new Set([0, ...heights])].sort((a, b) => b - a);
}

function spotsOf(figures: readonly (Figure | undefined)[]): Point[] {
  return figures.flatMap((figure) => figure?.at ?? []);
}

/** What to watch while events play: those in a roll or a blow, or the whole of a side on the move. */
function actionIn(frame: Frame): Point[] {
  const { figures } = frame.scene;
  const [event] = justPlayed(frame, 1);
  if (!event) return spotsOf(Object.values(figures));
  if (event.dice ?? event.whom)
    return spotsOf([figures[event.who ?? ''], figures[event.whom ?? '']]);
  if (event.round === 0 || !(event['path'] ?? event['at'])) return [];
  return spotsOf(Object.values(figures).filter(({ side }) => side === event.side));
}

/** The part of the window that no panel covers. The map lies behind everything, fitted to this. */
export function Stage({ frame, level, onLevel, children, ...map }: Props): ReactNode {
  const { scene } = frame;
  const clear = useRef<HTMLDivElement>(null);
  const camera = useRef<MapHandle>(null);
  const [inset, setInset] = useState<Inset>();

  useLayoutEffect(() => {
    const element = clear.current!;
    const measure = (): void => {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      setInset({ top, left, right: innerWidth - right, bottom: innerHeight - bottom });
    };
    // Before each paint, so that the map is never seen, or pressed, in the wrong place.
    measure();
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const levels = levelsOf(scene);
  const stepLevel = (by: number): void => onLevel(levels[levels.indexOf(level) + by] ?? level);
  const zoomIn = (): void => camera.current?.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => camera.current?.zoomBy(1 / ZOOM_STEP);
  const whole = (): void => camera.current?.fit();
  const follow = (): void => camera.current?.closeUp();
  useKeys({
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    '0': whole,
    f: follow,
    PageUp: () => stepLevel(-1),
    PageDown: () => stepLevel(1),
  });

  return (
    <div className="stage">
      <div ref={clear} className="clear" />
      <div className="map-holder">
        <BattleMap
          {...map}
          ref={camera}
          scene={scene}
          level={level}
          inset={inset}
          travelling={glidesOf(frame)}
          focus={map.focus ?? actionIn(frame)}
          underlay={
            <>
              <Stains frame={frame} />
              {map.underlay}
            </>
          }
          overlay={
            <>
              {map.overlay}
              <Effects frame={frame} />
            </>
          }
        />
      </div>
      <div className="map-controls" onMouseDown={(press) => press.preventDefault()}>
        <div role="group" aria-label="View">
          <button className="btn" aria-label="Zoom in" title="Zoom in" onClick={zoomIn}>
            +
          </button>
          <button className="btn" aria-label="Zoom out" title="Zoom out" onClick={zoomOut}>
            −
          </button>
          <button className="btn small" title="Follow the action from close by" onClick={follow}>
            Follow
          </button>
          <button className="btn small" title="Show the whole table" onClick={whole}>
            Table
          </button>
        </div>
        <div role="group" aria-label="Floor" hidden={levels.length < 2}>
          {levels.map((z) => (
            <button
              key={z}
              className="btn small"
              title={z === 0 ? 'View the street' : `View the floors ${z}" up`}
              aria-pressed={z === level}
              onClick={() => onLevel(z)}
            >
              {z === 0 ? 'Street' : `${z}″ up`}
            </button>
          ))}
        </div>
      </div>
      <Tray frame={frame} />
      {children}
    </div>
  );
}
