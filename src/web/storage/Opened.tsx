import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useLoaded } from '../common/loading.ts';
import { ErrorPage } from '../common/ErrorPage.tsx';
import { goTo, useRoute, type Page } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { messageOf } from '../common/text.ts';
import { ExportButton } from './ExportButton.tsx';
import type { OpenDocument, DocumentStore } from './documents.ts';

interface Named {
  readonly name: string;
}

/** Says so if the last change is not stored, and offers the ways out. */
function Trouble<T extends Named>({ draft }: { readonly draft: OpenDocument<T> }): ReactNode {
  const { documents, saver, id } = draft;
  const { status, cause } = useStore(saver);
  const { page } = useRoute();
  const { noun } = documents.format;
  useEffect(() => {
    const warn = (event: Event): void => void (saver.isAhead && event.preventDefault());
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [saver]);
  const keepCopy = (): void =>
    void documents.add(draft.get().value).then(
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
        <ExportButton id={id} from={documents} />
      </div>
    </div>
  );
}

interface Props<T extends Named> {
  readonly documents: DocumentStore<T>;
  readonly id: string;
  readonly children: (draft: OpenDocument<T>) => ReactNode;
}

/** Opens a stored document for a screen, and reports whatever keeps it from being read or saved. */
export function Opened<T extends Named>({ documents, id, children }: Props<T>): ReactNode {
  const { value: draft, error } = useLoaded(() => documents.open(id));
  const { part } = useRoute();
  // Before any effect of the new part's own.
  useLayoutEffect(() => void scrollTo(0, 0), [part]);
  if (error !== undefined) {
    return (
      <ErrorPage title={`This ${documents.format.noun} cannot be opened`} error={error}>
        <ExportButton id={id} from={documents} />
      </ErrorPage>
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
