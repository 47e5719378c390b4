// A running page never has its code changed under it: a new version waits for a fresh start.
const LOCK = 'wyrdtable-tab';

// Without a stored copy, an open page loses the screens that it has not yet shown to an upgrade.
addEventListener('vite:preloadError', ({ payload }) => {
  payload.message =
    'Wyrdtable has been updated since this page was opened, or its server is out of reach. Reload to go on.';
});

/** Browsers give these only to pages on TLS or on localhost. */
const { serviceWorker, locks } = navigator as Partial<Navigator>;

async function takeOver(waiting: ServiceWorker): Promise<never> {
  serviceWorker!.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
  return new Promise(() => undefined);
}

/** To be awaited before anything is shown. It starts a waiting version, if no other tab is open. */
export async function keepOffline(): Promise<void> {
  if (!serviceWorker || !locks) return;
  const waiting = serviceWorker.controller && (await serviceWorker.getRegistration())?.waiting;
  if (waiting)
    await locks.request(LOCK, { ifAvailable: true }, (alone) => alone && takeOver(waiting));
  void locks.request(LOCK, { mode: 'shared' }, () => new Promise(() => undefined));
  // Storing the whole app can wait until the first screen is up. It is tried again at each start.
  setTimeout(() => void serviceWorker.register('./sw.js').catch(console.warn), 500);
}
