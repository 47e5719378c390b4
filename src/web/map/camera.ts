import { pointer, select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { D3ZoomEvent, ZoomTransform } from 'd3-zoom';
import type { Point } from '../../table/geometry.ts';
import { inchesInside, nearestIn } from './extent.ts';
import type { Extent } from './extent.ts';
import { BORDER } from './Frame.tsx';
import { prefersStillness } from './motion.ts';

/** Pixels along each side of the map that panels cover. */
export interface Inset {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Pixels to the inch at the closest zoom, and where the camera settles if left to itself. */
const MAX_SCALE = 130;
const CLOSE_UP = 30;
/** Pixels kept clear round a fitted table. */
const FIT_MARGIN = 10;
/** Shares of the view: what it leaves round a subject that it frames, and the least it puts up with. */
const ROOMY = 0.15;
const TIGHT = 0.1;
/** It does not zoom in for less than this gain, so that the view is mostly still. */
const WORTH_ZOOMING = 1.35;
const GLIDE = { duration: 380, easing: 'ease-in-out' };
/** How long it lingers on a table that has grown before it follows the action again. */
const LINGER_MS = 1500;

/**
 * Pans and zooms the sheet in its viewport. A gesture only moves and stretches the picture already
 * painted, which is cheap without a graphics card; the sheet is laid out afresh when it ends.
 */
export class Camera {
  readonly #viewport: HTMLElement;
  readonly #sheet: HTMLElement;
  readonly #zoom = zoom<HTMLElement, unknown>()
    .clickDistance(5)
    .filter(
      ({ button, ctrlKey, type }: MouseEvent) =>
        !this.isLocked && !button && (!ctrlKey || type === 'wheel'),
    );
  readonly #observer = new ResizeObserver(() => this.#reframe());
  #extent: Extent;
  #inset: Inset = { top: 0, right: 0, bottom: 0, left: 0 };
  /** The window's shape when the inset was last set. */
  #frame = '';
  #paintedScale = 1;
  /** The scale that the player last chose. The camera leaves it only to fit a subject in. */
  #preferred = CLOSE_UP;
  #subject: readonly Point[] = [];
  #glide: Animation | undefined;
  /** Whether the player has panned or zoomed since last handing the camera back. */
  #isHandled = false;
  #lingersUntil = 0;
  /** Set while something on the map is being dragged, so that the map itself stays put. */
  isLocked = false;

  constructor(viewport: HTMLElement, sheet: HTMLElement, extent: Extent) {
    this.#extent = extent;
    this.#viewport = viewport;
    this.#sheet = sheet;
    this.#zoom
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent && transform.k !== this.#paintedScale) this.#preferred = transform.k;
        if (sourceEvent) this.#isHandled = true;
        this.#glide?.cancel();
        sheet.style.transform = this.#cssOf(transform);
      })
      .on('end', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#paintedScale = transform.k;
        sheet.style.setProperty('--scale', String(transform.k));
        sheet.style.transform = this.#cssOf(transform);
      });
    select(viewport).call(this.#zoom).on('dblclick.zoom', null);
    this.#observer.observe(viewport);
  }

  /** Pixels to the inch. */
  get scale(): number {
    return zoomTransform(this.#viewport).k;
  }

  dispose(): void {
    this.#observer.disconnect();
    select(this.#viewport).on('.zoom', null);
  }

  /** A panel that grows or shrinks leaves the picture still, unless it comes to hide the subject. */
  keepClearOf(inset: Inset): void {
    const wasInView = this.#shows(this.#subject, 0);
    const frame = [this.#viewport.clientWidth, this.#viewport.clientHeight, inset.left].join();
    const isResized = frame !== this.#frame;
    this.#frame = frame;
    this.#inset = inset;
    if (isResized || (this.#subject.length === 0 && !this.#isHandled)) return this.#reframe();
    this.#limit();
    if (wasInView && !this.isLocked && !this.#shows(this.#subject, 0)) this.reveal(this.#subject);
  }

  /** Eases out to show a table that has changed size, unless the player has chosen the view. */
  cover(extent: Extent): void {
    if (extent === this.#extent) return;
    this.#extent = extent;
    this.#limit();
    // The sheet's corner has moved, so it is put back where the picture stays still.
    this.#zoom.transform(select(this.#viewport), zoomTransform(this.#viewport));
    if (this.#isHandled) return;
    this.#lingersUntil = performance.now() + LINGER_MS;
    this.#glideTo(this.#framing([], this.#fittedScale()));
  }

  fit(): void {
    this.#isHandled = false;
    this.#preferred = this.#fittedScale();
    this.#glideTo(this.#framing([], this.#preferred));
  }

  closeUp(): void {
    this.#isHandled = false;
    this.#preferred = CLOSE_UP;
    this.#glideTo(this.#framing(this.#subject, this.#scaleFor(this.#subject, ROOMY)));
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(select(this.#viewport), factor);
    this.#preferred = this.scale;
    this.#isHandled = true;
  }

  /** Moves only if some of the points are out of view, or could be seen much closer. */
  reveal(wanted: readonly Point[]): void {
    if (wanted.length === 0) return;
    // What lies beyond the table is never framed, so it would always count as out of view.
    const points = wanted.map((point) => nearestIn(this.#extent, point));
    this.#subject = points;
    if (performance.now() < this.#lingersUntil) return;
    const now = zoomTransform(this.#viewport);
    const best = this.#scaleFor(points, ROOMY);
    const rescale = best > now.k * WORTH_ZOOMING || this.#scaleFor(points, TIGHT) < now.k;
    if (rescale || !this.#shows(points, TIGHT))
      this.#glideTo(this.#framing(points, rescale ? best : now.k));
  }

  /** The point under the pointer, or null if that is off the sheet. */
  pointAt(event: MouseEvent): Point | null {
    const point = this.inchesAt(event);
    return inchesInside(this.#extent, point) >= -BORDER ? point : null;
  }

  inchesAt(event: MouseEvent): Point {
    const [x, y] = zoomTransform(this.#viewport).invert(pointer(event, this.#viewport));
    return { x, y };
  }

  #shows(points: readonly Point[], margin: number): boolean {
    const [[left, top], [right, bottom]] = this.#clearArea(margin);
    return points.every(({ x, y }) => {
      const [px, py] = zoomTransform(this.#viewport).apply([x, y]);
      return px >= left && px <= right && py >= top && py <= bottom;
    });
  }

  /** What no panel covers, less a share of it on every side. */
  #clearArea(margin = 0): [[number, number], [number, number]] {
    const { top, right, bottom, left } = this.#inset;
    const { clientWidth, clientHeight } = this.#viewport;
    const across = (clientWidth - right - left) * margin;
    const down = (clientHeight - bottom - top) * margin;
    return [
      [left + across, top + down],
      [clientWidth - right - across, clientHeight - bottom - down],
    ];
  }

  #fittedScale(): number {
    const { width, depth } = this.#extent;
    const [[left, top], [right, bottom]] = this.#clearArea();
    const across = (right - left - 2 * FIT_MARGIN) / (width + 2 * BORDER);
    const down = (bottom - top - 2 * FIT_MARGIN) / (depth + 2 * BORDER);
    return Math.max(1, Math.min(across, down));
  }

  #scaleFor(points: readonly Point[], margin: number): number {
    if (points.length === 0) return this.#fittedScale();
    const [[left, top], [right, bottom]] = this.#clearArea(margin);
    const across = (right - left) / spreadOf(points, 'x').span;
    const down = (bottom - top) / spreadOf(points, 'y').span;
    return Math.min(this.#preferred, Math.max(this.#fittedScale(), Math.min(across, down)));
  }

  /** Centred on the points, but showing no more of what lies beyond the table than it must. */
  #framing(points: readonly Point[], scale: number): ZoomTransform {
    const [[left, top], [right, bottom]] = this.#clearArea();
    const centre = (axis: 'x' | 'y', from: number, inches: number, pixels: number): number => {
      const middle = from + inches / 2;
      const play = Math.max(0, inches / 2 + BORDER - (pixels / 2 - FIT_MARGIN) / scale);
      const off = points.length === 0 ? 0 : spreadOf(points, axis).middle - middle;
      return middle + Math.min(play, Math.max(-play, off));
    };
    const { west, north, width, depth } = this.#extent;
    return zoomIdentity
      .translate((left + right) / 2, (top + bottom) / 2)
      .scale(scale)
      .translate(-centre('x', west, width, right - left), -centre('y', north, depth, bottom - top));
  }

  #limit(): void {
    const { west, north, width, depth } = this.#extent;
    const fitted = this.#fittedScale();
    this.#zoom
      .extent(this.#clearArea())
      .scaleExtent([fitted * 0.8, Math.max(fitted, MAX_SCALE)])
      .translateExtent([
        [west - width / 2, north - depth / 2],
        [west + width * 1.5, north + depth * 1.5],
      ]);
  }

  #reframe(): void {
    this.#limit();
    const view = this.#framing(this.#subject, this.#scaleFor(this.#subject, ROOMY));
    this.#zoom.transform(select(this.#viewport), view);
  }

  /** The sheet is painted once, for where it ends up, and slides in from where it was. */
  #glideTo(view: ZoomTransform): void {
    const from = zoomTransform(this.#viewport);
    this.#zoom.transform(select(this.#viewport), view);
    if (prefersStillness()) return;
    this.#glide = this.#sheet.animate({ transform: [this.#cssOf(from), this.#cssOf(view)] }, GLIDE);
  }

  #cssOf({ x, y, k }: ZoomTransform): string {
    // Whole pixels keep the painted picture sharp.
    const left = Math.round(x + (this.#extent.west - BORDER) * k);
    const top = Math.round(y + (this.#extent.north - BORDER) * k);
    return `translate(${left}px, ${top}px) scale(${k / this.#paintedScale})`;
  }
}

function spreadOf(points: readonly Point[], axis: 'x' | 'y'): { middle: number; span: number } {
  const values = points.map((point) => point[axis]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, span: most - least };
}
