import type { ReactNode } from 'react';
import { useLoaded } from '../common/loading.ts';
import { linkTo } from '../common/route.ts';

/** A reload shows the version that the browser has stored, so the server's must be stored first. */
async function fetchUpdate(): Promise<true> {
  const registration = await (navigator as Partial<Navigator>).serviceWorker?.getRegistration();
  const installing = (await registration?.update())?.installing;
  if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
  return true;
}

/** For a page that is not of the server's version. `unsent`: it had something left to send. */
export function Outdated({ unsent }: { readonly unsent: boolean }): ReactNode {
  const { value, error } = useLoaded(fetchUpdate);
  const fetching = !value && error === undefined;
  return (
    <main className="page mishap">
      <h1>This page needs updating</h1>
      <p role="alert">
        The server runs another version of Wyrdtable. Close every other Wyrdtable tab and window,
        since the update waits for them, and then press Update.
      </p>
      <p>
        The game is safe on the server.
        {unsent &&
          ' The last thing that you did may not have reached it, so look before you go on.'}
      </p>
      <div className="buttons">
        <button className="btn primary" disabled={fetching} onClick={() => location.reload()}>
          {fetching ? 'Fetching the update…' : 'Update'}
        </button>
        <a className="btn" href={linkTo()}>
          Title screen
        </a>
      </div>
    </main>
  );
}
