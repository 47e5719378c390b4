import { useState } from 'react';

interface Unfinished<T> {
  readonly value: T;
  /** It was begun before this form was opened. */
  readonly isResumed: boolean;
  readonly change: (changes: Partial<T>) => void;
  /** Forgets it, and goes back to a new one. */
  readonly discard: () => void;
}

/** A form's contents, which this tab keeps through a reload or a slip of the Back button. */
export function useUnfinished<T extends object>(name: string, fresh: () => T): Unfinished<T> {
  const [key] = useState(`wyrdtable.unfinished.${name}`);
  const [state, setState] = useState(() => {
    const kept = tabStorage((storage) => storage.getItem(key));
    return { value: kept ? (JSON.parse(kept) as T) : fresh(), isResumed: !!kept };
  });
  return {
    ...state,
    change(changes) {
      const value = { ...state.value, ...changes };
      tabStorage((storage) => storage.setItem(key, JSON.stringify(value)));
      setState({ ...state, value });
    },
    discard() {
      tabStorage((storage) => storage.removeItem(key));
      setState({ value: fresh(), isResumed: false });
    },
  };
}

/** In a browser that refuses storage, the form still works. */
function tabStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}
