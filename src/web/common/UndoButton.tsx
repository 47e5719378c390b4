import type { ReactNode } from 'react';
import { useKeys } from './keys.ts';

/** It is off while there is no `undo`. */
export function UndoButton({ undo }: { readonly undo: (() => void) | undefined }): ReactNode {
  useKeys({ 'Ctrl+z': undo });
  return (
    <button className="btn minor" data-repeat="" disabled={!undo} onClick={undo}>
      Undo
    </button>
  );
}
