import { useId, useRef, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useSharing } from '../online/sharing.ts';

/** Dark on light, with a quiet border, as cameras need. */
function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}

interface Props {
  readonly label: string;
  readonly link: string;
  /** What whoever has it can do. */
  readonly children: ReactNode;
  /** Whether its QR code shows without being asked for. */
  readonly open?: boolean;
  readonly onReplace?: (() => void) | undefined;
}

/** A link to copy or scan. */
export function ShareLink({ label, link, children, open, onReplace }: Props): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const [scanning, setScanning] = useState(open ?? false);
  const sharing = useSharing();
  if (!sharing) return null;
  const address = sharing.addressOf(link);
  function copy(): void {
    field.current!.select();
    // The clipboard API would need TLS, which a club's network lacks.
    if (document.execCommand('copy')) setCopied(address);
  }
  return (
    <div className="share-link stack" role="group" aria-labelledby={id}>
      <h3 id={id}>{label}</h3>
      <p className="muted">{children}</p>
      {scanning && <QrCode text={address} label={`QR code: ${label}`} />}
      <input
        ref={field}
        type="text"
        readOnly
        aria-labelledby={id}
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <div className="buttons">
        <button className="btn" aria-live="polite" onClick={copy}>
          {copied === address ? 'Copied' : 'Copy'}
        </button>
        <button className="btn" aria-pressed={scanning} onClick={() => setScanning(!scanning)}>
          QR code
        </button>
        {onReplace && (
          <button className="btn" onClick={onReplace}>
            Replace
          </button>
        )}
      </div>
      {open && sharing.isPrivate && (
        <p className="notice">
          This link works only on this computer. For others to join, start the server with{' '}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}
