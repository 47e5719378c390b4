import { pointer, select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { D3ZoomEvent, ZoomTransform } from 'd3-zoom';
import type { Point } from '../../table/geometry.ts';
import { BORDER } from './Frame.tsx';

/** Pixels along each side of the map that panels cover. */
export interface Inset {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Pixels to the inch at the closest zoom. */
const MAX_SCALE = 130;
/** Pixels kept clear round a fitted table, and round a point brought into view. */
const FIT_MARGIN = 10;
const REVEAL_MARGIN = 30;

/**
 * Pans and zooms the sheet in its viewport. A gesture only moves and stretches the picture already
 * painted, which is cheap without a graphics card; the sheet is laid out afresh when it ends.
 */
export class Camera {
  readonly #viewport: HTMLElement;
  readonly #sheet: HTMLElement;
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(5);
  readonly #observer = new ResizeObserver(() => this.#reframe());
  #size = { width: 1, depth: 1 };
  #inset: Inset = { top: 0, right: 0, bottom: 0, left: 0 };
  #paintedScale = 1;
  /** Once the player has chosen a view, a resize leaves it alone. */
  #moved = false;

  constructor(viewport: HTMLElement, sheet: HTMLElement) {
    this.#viewport = viewport;
    this.#sheet = sheet;
    this.#zoom
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.#moved = true;
        this.#show(transform);
      })
      .on('end', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#paintedScale = transform.k;
        sheet.style.setProperty('--scale', String(transform.k));
        this.#show(transform);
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

  frame(width: number, depth: number, inset: Inset): void {
    this.#size = { width, depth };
    this.#inset = inset;
    this.#reframe();
  }

  fit(): void {
    this.#moved = false;
    this.#reframe();
  }

  zoomBy(factor: number): void {
    this.#moved = true;
    this.#zoom.scaleBy(select(this.#viewport), factor);
  }

  /** Centres the point if it is out of view. */
  reveal({ x, y }: Point): void {
    const [[left, top], [right, bottom]] = this.#clearArea();
    const [px, py] = zoomTransform(this.#viewport).apply([x, y]);
    if (Math.min(px - left, right - px, py - top, bottom - py) >= REVEAL_MARGIN || !this.#moved)
      return;
    this.#zoom.translateTo(select(this.#viewport), x, y);
  }

  /** The point under the pointer, or null if that is off the sheet. */
  pointAt(event: MouseEvent): Point | null {
    const [x, y] = zoomTransform(this.#viewport).invert(pointer(event, this.#viewport));
    const { width, depth } = this.#size;
    return Math.min(x, width - x, y, depth - y) >= -BORDER ? { x, y } : null;
  }

  #clearArea(): [[number, number], [number, number]] {
    const { top, right, bottom, left } = this.#inset;
    const { clientWidth, clientHeight } = this.#viewport;
    return [
      [left, top],
      [clientWidth - right, clientHeight - bottom],
    ];
  }

  #reframe(): void {
    const { width, depth } = this.#size;
    const area = this.#clearArea();
    const [[left, top], [right, bottom]] = area;
    const across = (right - left - 2 * FIT_MARGIN) / (width + 2 * BORDER);
    const down = (bottom - top - 2 * FIT_MARGIN) / (depth + 2 * BORDER);
    const scale = Math.max(1, Math.min(across, down));
    this.#zoom
      .extent(area)
      .scaleExtent([scale * 0.8, Math.max(scale, MAX_SCALE)])
      .translateExtent([
        [-width / 2, -depth / 2],
        [width * 1.5, depth * 1.5],
      ]);
    if (this.#moved) return;
    const fitted = zoomIdentity
      .translate((left + right) / 2, (top + bottom) / 2)
      .scale(scale)
      .translate(-width / 2, -depth / 2);
    this.#zoom.transform(select(this.#viewport), fitted);
  }

  #show({ x, y, k }: ZoomTransform): void {
    // Whole pixels keep the painted picture sharp.
    const [left, top] = [x, y].map((pixels) => Math.round(pixels - BORDER * k));
    this.#sheet.style.transform = `translate(${left}px, ${top}px) scale(${k / this.#paintedScale})`;
  }
}
