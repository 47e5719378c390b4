import type { ComponentType, ReactNode } from 'react';
import { useLoaded } from './loading.ts';

/** A screen whose code is fetched when it is first shown. React's `lazy` would hold it back for 300 ms. */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function Deferred(props: Props): ReactNode {
    const { value: Screen, error } = useLoaded(load);
    if (error !== undefined) throw error;
    return Screen && <Screen {...props} />;
  };
}
