import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useLoaded } from '../common/loading.ts';
import { Mishap } from '../common/Mishap.tsx';
import { goTo, useRoute, type Page } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { messageOf } from '../common/text.ts';
import { ExportButton } from './ExportButton.tsx';
import type { Draft, Shelf } from './shelf.ts';

interface Named {
  readonly name: string;
}

/** Says so if the last change is not stored, and offers the ways out. */
function Trouble<T extends Named>({ draft }: { readonly draft: Draft<T> }): ReactNode {
  const { shelf, saver, id } = draft;
  const { status, cause } = useStore(saver);
  const { page } = useRoute();
  const { noun } = shelf.format;
  useEffect(() => {
    const warn = (event: Event): void => void (saver.isAhead && event.preventDefault());
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [saver]);
  const keepCopy = (): void =>
    void shelf.add(draft.get().value).then(
      (copy) => goTo(page as Page, copy),
      (error: unknown) => saver.set({ cause: messageOf(error) }),
    );
  if (status === 'saved' || status === 'saving') return <span hidden data-save={status} />;
  return (
    <div className="unsaved panel" role="alert">
      <p>
        {status === 'failed'
          ? `This ${noun} could not be saved, and its changes will be lost with this tab.`
          : `Another tab has changed or deleted this ${noun}, so what you do here is not being saved.`}{' '}
        {cause}
      </p>
      <div className="buttons">
        {status === 'failed' ? (
          <button className="btn primary" onClick={() => saver.save()}>
            Try again
          </button>
        ) : (
          <>
            <button className="btn primary" onClick={() => location.reload()}>
              Load the saved {noun}
            </button>
            <button className="btn" onClick={keepCopy}>
              Keep this as a copy
            </button>
          </>
        )}
        <ExportButton id={id} from={shelf} />
      </div>
    </div>
  );
}

interface Props<T extends Named> {
  readonly shelf: Shelf<T>;
  readonly id: string;
  readonly children: (draft: Draft<T>) => ReactNode;
}

/** Opens a stored document for a screen, and reports whatever keeps it from being read or saved. */
export function Opened<T extends Named>({ shelf, id, children }: Props<T>): ReactNode {
  const { value: draft, error } = useLoaded(() => shelf.open(id));
  const { part } = useRoute();
  // Before any effect of the new part's own.
  useLayoutEffect(() => void scrollTo(0, 0), [part]);
  if (error !== undefined) {
    return (
      <Mishap title={`This ${shelf.format.noun} cannot be opened`} error={error}>
        <ExportButton id={id} from={shelf} />
      </Mishap>
    );
  }
  return (
    draft && (
      <>
        <Trouble draft={draft} />
        {children(draft)}
      </>
    )
  );
}
