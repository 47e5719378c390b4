import { useId, type PropsWithChildren, type ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly className?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function open(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, className = '', onClose, children }: Props): ReactNode {
  const heading = useId();
  return (
    <dialog
      ref={open}
      className={`dialog ${className}`}
      aria-labelledby={heading}
      closedby="any"
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <h2 id={heading}>{title}</h2>
      {children}
      <button className="dialog-close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, 'className'> {
  readonly action: string;
  readonly onConfirm: () => void;
  /** Shown under the question. */
  readonly details?: ReactNode;
  /** Little is lost by it, so Enter confirms. */
  readonly routine?: boolean;
}

export function Confirm({
  action,
  onConfirm,
  children,
  details,
  routine = false,
  ...dialog
}: ConfirmProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      {details}
      <div className="buttons">
        <button className="btn" onClick={dialog.onClose}>
          Cancel
        </button>
        <button
          className={routine ? 'btn primary' : 'btn danger'}
          // React's `autoFocus` comes before the dialog opens, and sets no attribute.
          ref={(button) => void button?.toggleAttribute('autofocus', routine)}
          onClick={() => {
            dialog.onClose();
            onConfirm();
          }}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}

/** The foot of a dialog whose changes take effect as they are made. `children` are more buttons. */
export function Done({ onClose, children }: Pick<Props, 'onClose'> & PropsWithChildren): ReactNode {
  return (
    <div className="buttons">
      <button className="btn primary" onClick={onClose}>
        Done
      </button>
      {children}
    </div>
  );
}
