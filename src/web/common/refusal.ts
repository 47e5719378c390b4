import { place } from './popover.ts';
import { lastControl } from './presses.ts';
import { messageOf } from './text.ts';

let showing: AbortController | undefined;

/**
 * Says why a press did nothing, beside the control that was pressed, until the next press or key.
 * `problem` is a reason in words, or whatever was thrown.
 */
export function refuse(problem: unknown): void {
  showing?.abort();
  const { signal } = (showing = new AbortController());
  const control = lastControl();
  const bubble = Object.assign(document.createElement('p'), {
    className: 'tip refused',
    popover: 'manual',
    textContent: messageOf(problem),
  });
  bubble.setAttribute('role', 'alert');
  // Outside an open dialog, a screen reader would not be told.
  (control?.closest('dialog[open]') ?? document.body).append(bubble);
  bubble.showPopover();

  const follow = (): void => {
    const box = control?.getBoundingClientRect();
    const middle = new DOMRect((innerWidth - bubble.offsetWidth) / 2, innerHeight / 3);
    place(bubble, box?.width ? box : middle);
  };
  follow();
  requestAnimationFrame(follow);
  const options = { signal, capture: true };
  for (const type of ['scroll', 'resize']) addEventListener(type, follow, options);
  for (const type of ['click', 'input', 'keydown', 'hashchange'])
    addEventListener(type, () => showing?.abort(), options);
  signal.addEventListener('abort', () => bubble.remove());
}
