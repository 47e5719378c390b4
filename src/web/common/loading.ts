import { useEffect, useEffectEvent, useState } from 'react';

export interface Loaded<T> {
  /** Both are undefined until it has first settled. */
  readonly value?: T;
  readonly error?: unknown;
}

/** Loads on mounting, and again on each call of the function that it gives. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> & { readonly reload: () => void } {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const reload = (): void =>
    void load().then(
      (value) => setLoaded({ value }),
      (error: unknown) => setLoaded({ error }),
    );
  const start = useEffectEvent(reload);
  useEffect(() => start(), []);
  return { ...loaded, reload };
}
