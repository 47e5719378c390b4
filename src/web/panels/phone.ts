import { useSyncExternalStore } from 'react';

/** Upright, or on its side. */
const PHONE = '(width < 600px), (width < 1200px) and (height < 500px)';

function subscribe(listener: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Whether the window is too small for a panel to stay open beside the map. */
export function usePhone(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(PHONE).matches);
}
