import type { ReactNode } from 'react';
import { useStore } from '../common/store.ts';
import { ExportButton } from '../storage/ExportButton.tsx';
import { playAsNew } from '../storage/games.ts';
import type { LocalMatch } from './local.ts';

const WORDS = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved', overtaken: 'Not saved' };

export function SaveStatus({ match }: { readonly match: LocalMatch }): ReactNode {
  const { status } = useStore(match.saver);
  return <span data-save={status}>{WORDS[status]}</span>;
}

export function SaveTrouble({ match }: { readonly match: LocalMatch }): ReactNode {
  const { status, cause } = useStore(match.saver);
  if (status === 'failed') {
    return (
      <div className="trouble panel" role="alert">
        <p>This game could not be saved, and will be lost with this tab: {cause}</p>
        <div className="buttons">
          <button className="btn" onClick={() => match.saver.save()}>
            Try again
          </button>
          <ExportButton id={match.id} />
        </div>
      </div>
    );
  }
  if (status !== 'overtaken') return null;
  return (
    <div className="trouble panel" role="alert">
      <p>Another tab has played on or deleted this game, so what you do here is not being saved.</p>
      <div className="buttons">
        <button className="btn primary" onClick={() => location.reload()}>
          Load the saved game
        </button>
        <button className="btn" onClick={() => playAsNew(match.session)}>
          Keep this as a copy
        </button>
      </div>
    </div>
  );
}
