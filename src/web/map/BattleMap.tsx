import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { CSSProperties, MouseEvent, PointerEvent, ReactElement, ReactNode, Ref } from 'react';
import type { Point, Rect } from '../../table/geometry.ts';
import type { Marker, TableScene } from '../../table/scene.ts';
import { isCramped } from '../../table/terrain.ts';
import { Camera } from './camera.ts';
import type { Inset } from './camera.ts';
import { followDrag, gripUnder, type Grab } from './drag.ts';
import { extentOf, inchesInside } from './extent.ts';
import { figureAt, isOnTable, PlacedFigure } from './Figures.tsx';
import type { Journey } from './Figures.tsx';
import { Fog } from './Fog.tsx';
import { BORDER } from './Frame.tsx';
import { Grounds } from './Grounds.tsx';
import { lookOf } from './looks.ts';
import { PlacedMarker } from './Markers.tsx';
import { Veils } from './Tunnels.tsx';
import { regimentAt, Regiments } from './Regiments.tsx';
import { Exit } from './Regions.tsx';
import { Scenery } from './Scenery.tsx';
import { isDug } from './brinks.ts';

export interface MapHandle {
  zoomBy(factor: number): void;
  /** Shows the whole table, and stays that far out. */
  fit(): void;
  /** Goes back to following the focus from close by. */
  closeUp(): void;
}

export interface BattleMapProps {
  /** Pieces and figures are redrawn only when their objects change. */
  readonly scene: Omit<TableScene, 'standings'>;
  /** The height being viewed. Floors above it are see-through, and its models win a click. */
  readonly level?: number;
  readonly selected?: string | null;
  readonly highlighted?: ReadonlySet<string>;
  readonly dimmed?: ReadonlySet<string>;
  /** By figure id. A glide starts whenever its `path` is a new array, and stops if it is taken away. */
  readonly travelling?: Readonly<Record<string, Journey>>;
  /** SVG in inches, below and above the figures. CSS `--scale` is the pixels to an inch. */
  readonly underlay?: ReactNode;
  readonly overlay?: ReactNode;
  /** Brought into view whenever they change. */
  readonly focus?: readonly Point[] | undefined;
  /** Ground to show even if it is not yet part of the table. */
  readonly annexes?: readonly Rect[] | undefined;
  readonly inset?: Partial<Inset>;
  /** A mouse or pen moved; null when it leaves the map. */
  readonly onPoint?: (point: Point | null, figureId: string | null) => void;
  /** A click or tap that was not a drag. The point may be in the margin, just off the table. */
  readonly onPress?: (point: Point, figureId: string | null, event: MouseEvent) => void;
  /** A button or finger went down, perhaps on a handle. Returns what it drags, if not the map. */
  readonly onGrab?: (point: Point, figureId: string | null, grip?: string) => Grab | undefined;
  readonly ref?: Ref<MapHandle>;
}

/** Pixels by which a press may miss a base. */
const MOUSE_SLACK = 2;
/** A finger may miss by whatever makes a man's base this many pixels in radius, and no more. */
const FINGER = 19;
const MAN_RADIUS = 0.5;

interface SortedMarkers {
  readonly markerRules: ReadonlySet<string>;
  readonly loose: readonly Marker[];
  /** By the id of the bearer. */
  readonly cargo: Readonly<Record<string, Marker[]>>;
}

function useSortedMarkers(markers: TableScene['markers']): SortedMarkers {
  return useMemo(() => {
    const all = Object.values(markers);
    const cargo: Record<string, Marker[]> = {};
    for (const marker of all)
      if (marker.bearer) cargo[marker.bearer] = [...(cargo[marker.bearer] ?? []), marker];
    const loose = all.filter(({ bearer }) => !bearer);
    return { markerRules: new Set(all.map(({ rule }) => rule)), loose, cargo };
  }, [markers]);
}

/** The table and all that is on it, filling its parent. It draws what it is given and holds no rules. */
export function BattleMap({ ref, ...props }: BattleMapProps): ReactElement {
  const { scene, level = 0, focus = [], onPoint, onPress } = props;
  const { setting, view, visibility } = scene.game.backdrop;
  const { west, north, width, depth } = extentOf(view, ...(props.annexes ?? []));
  const extent = useMemo(() => ({ west, north, width, depth }), [west, north, width, depth]);
  const { top = 0, right = 0, bottom = 0, left = 0 } = props.inset ?? {};
  const focusKey = focus.map(({ x, y }) => `${x} ${y}`).join();
  const viewport = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  // A browser moves a finger's click onto whatever looks pressable nearby, so the touch is kept.
  const touch = useRef<PointerEvent>(null);
  const dragged = useRef(false);

  const makeCamera = useEffectEvent(() => new Camera(viewport.current!, sheet.current!, extent));
  useLayoutEffect(() => {
    const made = makeCamera();
    camera.current = made;
    return () => made.dispose();
  }, []);
  useLayoutEffect(() => {
    camera.current?.keepClearOf({ top, right, bottom, left });
  }, [top, right, bottom, left]);
  useLayoutEffect(() => camera.current?.cover(extent), [extent]);
  const reveal = useEffectEvent(() => camera.current?.reveal(focus));
  useEffect(() => reveal(), [focusKey]);
  useImperativeHandle(
    ref,
    () => ({
      zoomBy: (factor) => camera.current?.zoomBy(factor),
      fit: () => camera.current?.fit(),
      closeUp: () => camera.current?.closeUp(),
    }),
    [],
  );

  const figures = Object.values(scene.figures)
    .filter(isOnTable)
    .sort((a, b) => a.at.z - b.at.z);
  const { markerRules, loose, cargo } = useSortedMarkers(scene.markers);
  const pieces = Object.values(scene.pieces);
  const isUnderground = pieces.some(({ grounds }) => grounds);
  const isInPlay = (point: Point): boolean =>
    isUnderground ? pieces.some((piece) => isDug(piece, point)) : inchesInside(extent, point) > 0;
  const watchers = figures
    .filter(({ side }) => side === scene.game.clock.side)
    .map(({ at, radius }) => ({ ...at, radius }));
  const drawMarkers = (overhead: boolean): ReactElement[] =>
    loose
      .filter((marker) => (lookOf(marker).overhead ?? false) === overhead)
      .map((marker) => <PlacedMarker key={marker.id} marker={marker} />);

  function locate(event: MouseEvent): [Point | null, string | null] {
    const point = camera.current!.pointAt(event.nativeEvent);
    if (!point) return [null, null];
    const { scale } = camera.current!;
    const within = (inches: number): string | null =>
      figureAt(figures, point, level, inches) ?? regimentAt(scene, point, inches);
    const exact = within(MOUSE_SLACK / scale);
    if (exact || event !== touch.current) return [point, exact];
    const near = within(FINGER / scale - MAN_RADIUS);
    // A tap just beside the selected one is a short move.
    return [point, near === props.selected ? null : near];
  }

  function grab(event: PointerEvent): void {
    touch.current = event.pointerType === 'touch' ? event : null;
    dragged.current = false;
    if (event.button !== 0 || !event.isPrimary) return;
    const [, figureId] = locate(event);
    const grip = gripUnder(event);
    const held = props.onGrab?.(camera.current!.inchesAt(event.nativeEvent), figureId, grip);
    if (!held) return;
    followDrag(camera.current!, event.nativeEvent, held, () => (dragged.current = true));
  }

  function press(event: MouseEvent): void {
    const [point, figureId] = locate(touch.current ?? event);
    if (point && !dragged.current) onPress?.(point, figureId, event);
  }

  const inches = {
    '--width': width + 2 * BORDER,
    '--depth': depth + 2 * BORDER,
    '--border': BORDER,
  };
  const viewBox = `${west - BORDER} ${north - BORDER} ${width + 2 * BORDER} ${depth + 2 * BORDER}`;
  return (
    <div
      ref={viewport}
      className="battle-map"
      onPointerDown={grab}
      onPointerMove={(event) => {
        if (event.pointerType === 'touch' || event.buttons) return;
        if (gripUnder(event)) onPoint?.(null, null);
        else onPoint?.(...locate(event));
      }}
      onPointerLeave={(event) => {
        if (event.pointerType !== 'touch') onPoint?.(null, null);
      }}
      onClick={press}
    >
      {/* Three layers, so that neither fog nor figures make the scenery repaint. */}
      <div ref={sheet} className="map-sheet" style={inches as CSSProperties}>
        <svg className="map-scenery" viewBox={viewBox} aria-hidden>
          <Scenery
            {...extent}
            setting={setting}
            pieces={scene.pieces}
            features={scene.features}
            regions={scene.regions}
            level={level}
          />
        </svg>
        <div className={isUnderground ? 'map-fog' : 'map-fog map-mist'}>
          {visibility !== null && (
            <Fog extent={extent} visibility={visibility} watchers={watchers} />
          )}
        </div>
        <svg className="map-play" viewBox={viewBox} role="group" aria-label="The table">
          {isCramped({ pieces }) && <Veils pieces={pieces} />}
          {Object.values(scene.regions).map(
            (region) =>
              region.purpose === 'exit' &&
              !('radius' in region.area) && (
                <Exit key={region.id} region={region} isInPlay={isInPlay} />
              ),
          )}
          <Grounds extent={extent} zones={scene.zones} regions={scene.regions} />
          {props.underlay}
          {drawMarkers(false)}
          {figures.map((figure) => (
            <PlacedFigure
              key={figure.id}
              figure={figure}
              selected={figure.id === props.selected}
              highlighted={props.highlighted?.has(figure.id) ?? false}
              dimmed={props.dimmed?.has(figure.id) ?? false}
              journey={props.travelling?.[figure.id]}
              carried={cargo[figure.id]}
              markerRules={markerRules}
            />
          ))}
          <Regiments {...props} />
          {drawMarkers(true)}
          {props.overlay}
        </svg>
      </div>
    </div>
  );
}
