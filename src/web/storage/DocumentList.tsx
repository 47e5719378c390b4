import { useState, type ReactNode } from 'react';
import { ROSTER_LIMITS } from '../../mordheim/roster/roster.ts';
import { Alert } from '../common/Alert.tsx';
import { Confirm } from '../common/Dialog.tsx';
import { useLoaded } from '../common/loading.ts';
import { linkTo, type Page } from '../common/route.ts';
import { ExportButton } from './ExportButton.tsx';
import type { Listed, DocumentStore } from './documents.ts';

interface Props<T extends { readonly name: string }> {
  readonly documents: DocumentStore<T>;
  /** The page that opens one. */
  readonly page: Page;
  /** Shown when there are none. */
  readonly empty: string;
  readonly children: (value: T) => ReactNode;
}

/** A card for each of the player's documents, to open, duplicate, export or delete. */
export function DocumentList<T extends { readonly name: string }>(props: Props<T>): ReactNode {
  const { documents, page, empty, children: describe } = props;
  const { value: entries, error, reload } = useLoaded(() => documents.list());
  const [failure, setFailure] = useState<unknown>();
  const [doomed, setDoomed] = useState<Listed<T>>();
  const problem = error ?? failure;
  const attempt = (change: Promise<unknown>): void =>
    void change.then(() => setFailure(undefined), setFailure).then(reload);
  const duplicate = (value: T): void =>
    attempt(
      documents.add({ ...value, name: `Copy of ${value.name}`.slice(0, ROSTER_LIMITS.name) }),
    );
  return (
    <section className="documents" aria-label={`Your ${documents.format.store}`}>
      <Alert lead="This browser’s storage has failed:" problem={problem} />
      {entries?.length === 0 && <p className="muted">{empty}</p>}
      <ul>
        {entries?.map((entry) => (
          <li key={entry.id} className="panel">
            <h3>{entry.name || 'Unnamed'}</h3>
            {'problem' in entry ? (
              <p className="refusal">It cannot be opened, and is left as it is. {entry.problem}</p>
            ) : (
              describe(entry.value)
            )}
            <div className="buttons">
              {!('problem' in entry) && (
                <>
                  <a className="btn primary" href={linkTo(page, entry.id)}>
                    Open
                  </a>
                  <button className="btn" onClick={() => duplicate(entry.value)}>
                    Duplicate
                  </button>
                </>
              )}
              <ExportButton id={entry.id} from={documents} />
              <button className="btn" onClick={() => setDoomed(entry)}>
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          action="Delete for good"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => attempt(documents.delete(doomed.id))}
        >
          It cannot be brought back, unless you have exported it.
        </Confirm>
      )}
    </section>
  );
}
