/**
 * A press belongs to what the player saw. One that follows another at once, on the same spot, is
 * dropped unless it lands on the same control and that control may be repeated: a field, a switch,
 * or anything inside `data-repeat`, for as long as the attribute keeps its value.
 */

/** The usual double-click time, in milliseconds. */
const DOUBLE_PRESS = 500;
/** Nobody can answer what has been on the screen for less than this. */
const REACTION = 250;
/** How far a second press may stray and still be on the same spot, in pixels. */
const STRAY = { mouse: 8, touch: 24 };

const CONTROLS = 'button, a, summary, label, input, select, textarea, dialog';
const SWITCHES = 'summary, label, input, select, textarea, [aria-pressed], [aria-expanded]';

interface Press {
  readonly x: number;
  readonly y: number;
  /** Null on the map, or on plain text. */
  readonly control: Element | null;
  /** The `data-repeat` in force. A dialog does not inherit one. */
  readonly repeat: string | null;
  /** Until when another press counts as its double. */
  until: number;
}

let last: Press | undefined;
let unseenUntil = 0;
let lastUsed: Element | undefined;

function pressOf({ target, clientX, clientY, timeStamp }: PointerEvent): Press {
  const element = target as Element;
  return {
    x: clientX,
    y: clientY,
    control: element.closest(CONTROLS),
    repeat: element.closest('[data-repeat], dialog')?.getAttribute('data-repeat') ?? null,
    until: timeStamp + DOUBLE_PRESS,
  };
}

function repeats(first: Press, { control, repeat }: Press): boolean {
  if (control !== first.control || repeat !== first.repeat) return false;
  return repeat !== null || control === null || control.matches(SWITCHES);
}

/** The time before which this press cannot have been meant for what it landed on. */
function earliest(press: Press, pointerType: string): number {
  const stray = pointerType === 'touch' ? STRAY.touch : STRAY.mouse;
  const isDouble = last && Math.hypot(press.x - last.x, press.y - last.y) <= stray;
  return Math.max(
    isDouble && !repeats(last!, press) ? last!.until : 0,
    press.repeat ? unseenUntil : 0,
  );
}

/** Says that a `data-repeat` has changed of its own accord, perhaps under a finger on its way down. */
export function markUnseen(): void {
  unseenUntil = performance.now() + REACTION;
}

/** The control that was last pressed or changed. Undefined after a key, or a press on no control. */
export function lastControl(): Element | undefined {
  return lastUsed;
}

export function guardPresses(): void {
  let down: Press | undefined;
  let isDropped = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });

  on('pointerdown', (event) => {
    down = pressOf(event);
    const wait = earliest(down, event.pointerType) - event.timeStamp;
    isDropped = wait > 0;
    // The button shows that it is not ready yet.
    if (isDropped && down.control?.matches('button, a'))
      down.control.animate({ opacity: [0.5, 1], pointerEvents: ['none', 'none'] }, wait);
  });
  on('click', (event) => {
    // A click that a key or a script made counts no presses.
    const press = event.detail > 0 ? down : undefined;
    const isStale = press && isDropped;
    isDropped = false;
    if (isStale) return drop(event);
    lastUsed = (event.target as Element).closest(CONTROLS) ?? undefined;
    if (!press) return;
    last = press;
    // On a slow device, the time runs from when the outcome is drawn.
    requestAnimationFrame(
      () => (press.until = Math.max(press.until, performance.now() + DOUBLE_PRESS)),
    );
  });
  // A press beside a dialog closes it without a click.
  on('cancel', (event) => isDropped && drop(event));
  on('input', ({ target }) => (lastUsed = target as Element));
  on('change', ({ target }) => (lastUsed = target as Element));
  on('keydown', (event) => {
    isDropped = false;
    last = lastUsed = undefined;
    if (event.repeat && event.key === 'Enter' && (event.target as Element).closest('button, a'))
      drop(event);
  });
}
