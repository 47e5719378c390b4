import type { ReactNode } from 'react';
import { Actions } from '../common/Actions.tsx';
import type { Preview } from './tool.ts';

interface Props {
  readonly preview: Preview;
  readonly corner: 'left' | 'right';
  /** The player has not pointed at anything yet. */
  readonly unasked: boolean;
  /** Absent for a preview that follows the mouse, which has no buttons. */
  readonly onCancel: (() => void) | undefined;
}

export function PreviewCard({ preview, corner, unasked, onCancel }: Props): ReactNode {
  const { title, details, refusal, commit, variants = [] } = preview;
  const confirm = commit && !refusal ? [{ ...commit, primary: true }] : [];
  return (
    <section
      className={`preview panel ${preview.below ? 'below' : corner}${onCancel ? ' held' : ''}`}
      data-unasked={unasked || undefined}
      aria-label="Preview"
      aria-live={onCancel ? 'polite' : 'off'}
    >
      <h3>{title}</h3>
      {refusal && <p className="refusal">{refusal}</p>}
      {details}
      {onCancel && (
        <Actions actions={[...confirm, ...variants, { label: 'Cancel', run: onCancel }]} />
      )}
    </section>
  );
}
