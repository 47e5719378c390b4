import { useRef, useState } from 'react';
import { lastControl } from './presses.ts';

/** A document that is being edited, and the way back. */
export interface History<T> {
  readonly value: T;
  readonly change: (value: T) => void;
  /** Absent while there is nothing to take back. */
  readonly undo: (() => void) | undefined;
}

const MOST_STEPS = 200;
const TYPED = 'textarea, input:not([type=checkbox], [type=radio])';

/** All that is typed in one visit to a field is one step. */
export function useHistory<T>(value: T, onChange: (value: T) => void): History<T> {
  const [past, setPast] = useState<readonly T[]>([]);
  const typingIn = useRef<Element>(undefined);

  function change(changed: T): void {
    const control = lastControl();
    if (!control || control !== typingIn.current) {
      setPast([...past, value].slice(-MOST_STEPS));
      typingIn.current = control?.matches(TYPED) ? control : undefined;
      typingIn.current?.addEventListener('blur', () => (typingIn.current = undefined), {
        once: true,
      });
    }
    onChange(changed);
  }

  function undo(): void {
    typingIn.current = undefined;
    setPast(past.slice(0, -1));
    onChange(past.at(-1)!);
  }

  return { value, change, undo: past.length > 0 ? undo : undefined };
}
