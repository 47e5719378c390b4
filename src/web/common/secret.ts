import { useLayoutEffect } from 'react';

/**
 * Takes a link's secret out of the address bar, where sharing the page would give it away, and
 * shows `safeLink` instead. The tab's history keeps it, so two tabs can hold two seats.
 */
export function useSecret(given: string, safeLink: string): string | undefined {
  useLayoutEffect(() => {
    if (!given) return;
    history.replaceState({ secret: given }, '', safeLink);
    dispatchEvent(new HashChangeEvent('hashchange'));
  }, [given, safeLink]);
  return given || (history.state as { secret?: string } | null)?.secret;
}
