import type { Point } from '../../table/geometry.ts';
import type { Camera } from './camera.ts';

/** Something that is being dragged over the table. */
export interface Grab {
  move(to: Point): void;
  /** Null if the drag was called off. */
  drop(at: Point | null): void;
}

/** The name of the handle that an event is on. */
export function gripUnder({ target }: { target: EventTarget }): string | undefined {
  return (target as Element).closest<SVGElement>('[data-grip]')?.dataset['grip'];
}

/** Pixels that a pointer may slip and still have made a press. */
const SLIP = 6;

/** Follows one pointer until it lifts. Escape or a second finger calls the drag off. */
export function followDrag(
  camera: Camera,
  down: PointerEvent,
  grab: Grab,
  onBegin: () => void,
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let begun = false;
  function end(at: Point | null): void {
    listening.abort();
    camera.isLocked = false;
    if (begun) grab.drop(at);
  }
  function move(event: PointerEvent): void {
    begun ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIP;
    if (!begun) return;
    onBegin();
    grab.move(camera.inchesAt(event));
  }
  function escape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    end(null);
  }
  camera.isLocked = true;
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', (event) => end(camera.inchesAt(event)), options);
  addEventListener('pointercancel', () => end(null), options);
  addEventListener('pointerdown', () => end(null), options);
  addEventListener('keydown', escape, options);
}
