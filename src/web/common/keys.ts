import { useEffect, useEffectEvent } from 'react';

/** By `KeyboardEvent.key`, with letters in lower case and `Ctrl+` in front for Control or Command. */
export type Keymap = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

/** The keys that only move a cursor or the view. Any other, held down, would answer unseen questions. */
const MAY_BE_HELD = /^(Arrow|Page|[-+=]$)/;

/** Keys that the focused control uses itself are left to it. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, select, input:not([type=checkbox])')) return true;
  return (key === 'Enter' || key === ' ') && target.closest('button, a, summary, input') !== null;
}

export function useKeys(keymap: Keymap): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.defaultPrevented || belongsToControl(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = keymap[event.ctrlKey || event.metaKey ? `Ctrl+${key}` : key];
    if (!action) return;
    event.preventDefault();
    if (event.repeat && !MAY_BE_HELD.test(key)) return;
    // Or the Enter that confirms this would press whichever button Tab last came to.
    if (event.target instanceof HTMLElement) event.target.blur();
    action(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
