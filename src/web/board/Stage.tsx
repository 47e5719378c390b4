import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import { useKeys } from '../common/keys.ts';
import {
  BattleMap,
  discOf,
  type BattleMapProps,
  type Inset,
  type MapHandle,
} from '../map/index.ts';
import { Effects, glidesOf, justPlayed, Stains } from '../playback/Effects.tsx';
import type { Frame } from '../playback/playback.ts';
import { Tray } from '../playback/Tray.tsx';

type MapProps = Omit<BattleMapProps, 'scene' | 'travelling' | 'inset' | 'ref' | 'level'>;

interface Props extends MapProps {
  readonly frame: Frame;
  readonly level: number;
  readonly onLevel: (level: number) => void;
  /** More buttons for the map. */
  readonly controls?: ReactNode;
  readonly children?: ReactNode;
}

const ZOOM_STEP = 1.35;

function levelsOf({ pieces }: TableScene): number[] {
  const heights = Object.values(pieces).flatMap(({ floors }) => floors.map(({ z }) => z));
  return [...new Set([0, ...heights])].sort((a, b) => b - a);
}

/** What to watch while events play: those in a roll or a blow, or the whole of a side on the move. */
function actionIn(frame: Frame): Point[] {
  const { scene } = frame;
  const everyone = [...Object.values(scene.figures), ...Object.values(scene.regiments)];
  const spotsOf = (ids: readonly (string | undefined)[]): Point[] =>
    ids.flatMap((id) => discOf(scene, id) ?? []);
  const [event] = justPlayed(frame, 1);
  if (!event) return spotsOf(everyone.map(({ id }) => id));
  if (event.dice ?? event.whom) return spotsOf([event.who, event.whom]);
  if (event.round === 0 || !(event['path'] ?? event['at'])) return [];
  return spotsOf(everyone.filter(({ side }) => side === event.side).map(({ id }) => id));
}

/** The part of the window that no panel covers. The map lies behind everything, fitted to this. */
export function Stage({ frame, level, onLevel, controls, children, ...map }: Props): ReactNode {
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
      <div className="map-controls" data-repeat="" onMouseDown={(press) => press.preventDefault()}>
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
          {controls}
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
