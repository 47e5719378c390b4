import type { ReactNode } from 'react';
import { useLoaded } from '../common/loading.ts';
import { ExportButton } from './ExportButton.tsx';
import { askToPersist, isPersistent } from './persistence.ts';

interface Props {
  readonly id: string;
  readonly from: { export(id: string): Promise<void> };
  /** What would be lost, such as "campaign". */
  readonly noun: string;
}

/** Offers a document's file, unless the browser has promised to keep what it stores. */
export function BackupOffer({ id, from, noun }: Props): ReactNode {
  const { value: persistent } = useLoaded(isPersistent);
  const { value: granted } = useLoaded(askToPersist);
  if (persistent !== false || granted) return null;
  return (
    <aside className="notice backup-offer" aria-label="Backup">
      <p>
        This browser may delete your {noun} if it runs short of space, or after a week without a
        visit. A backup can be imported again.
      </p>
      <ExportButton id={id} from={from}>
        Save a backup
      </ExportButton>
    </aside>
  );
}
