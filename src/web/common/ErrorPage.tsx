import type { ReactNode } from 'react';
import { linkTo } from './route.ts';
import { messageOf } from './text.ts';

interface Props {
  readonly title: string;
  readonly error: unknown;
  /** A way to rescue what is stored. */
  readonly children?: ReactNode;
}

export function ErrorPage({ title, error, children }: Props): ReactNode {
  return (
    <main className="page mishap">
      <h1>{title}</h1>
      <p role="alert">{messageOf(error)}</p>
      <p>Whatever was saved is still there, untouched.</p>
      <div className="buttons">
        <a className="btn primary" href={linkTo()}>
          Title screen
        </a>
        <button className="btn" onClick={() => location.reload()}>
          Reload
        </button>
        {children}
      </div>
    </main>
  );
}
