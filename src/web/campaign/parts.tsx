import { useState, type ReactNode } from 'react';
import {
  findPlayer,
  type Band,
  type Campaign,
  type Command,
  type Result,
} from '../../mordheim/campaign/core/index.ts';
import { listOf, ROSTER_LIMITS, type Roster } from '../../mordheim/roster/index.ts';
import { Confirm } from '../common/Dialog.tsx';
import { TextField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import { Emblem } from '../home/Roster.tsx';
import { useCampaign } from './context.ts';

export function Changes({ lines }: { readonly lines: readonly string[] }): ReactNode {
  return (
    <ul className="changes">
      {lines.map((line, i) => (
        <li key={i}>{line}</li>
      ))}
      {lines.length === 0 && <li className="muted">No changes</li>}
    </ul>
  );
}

export function ResultChip({ result }: { readonly result: Result }): ReactNode {
  return (
    <span className={`chip ${{ won: 'good', drawn: '', lost: 'bad' }[result]}`}>{result}</span>
  );
}

export function ListEmblem({ roster }: { readonly roster: Roster }): ReactNode {
  return <Emblem kind={listOf(roster).entries[0]?.kind ?? ''} />;
}

export function ownerName(campaign: Campaign, me: string | null, { owner }: Band): string {
  if (owner === null) return 'Computer’s';
  return owner === me ? 'Yours' : (findPlayer(campaign, owner)?.name ?? 'A former member');
}

interface SubPageProps {
  readonly title: ReactNode;
  /** Beside the way back. */
  readonly aside?: string;
  readonly buttons?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A page that leads back to the campaign. */
export function SubPage({
  title,
  aside,
  buttons,
  className = '',
  children,
}: SubPageProps): ReactNode {
  const { campaign, link } = useCampaign();
  return (
    <main className={`page broad campaign ${className}`}>
      <a href={link()}>← {campaign.name}</a> {aside && <span className="muted">· {aside}</span>}
      <header className="masthead">
        <h1>{title}</h1>
        {buttons}
      </header>
      {children}
    </main>
  );
}

interface BusyProps {
  readonly onPress: () => Promise<unknown>;
  readonly className?: string;
  readonly children: ReactNode;
}

/** With a weak signal people press again, so it takes no press until the last has been answered. */
export function BusyButton({ onPress, className = '', children }: BusyProps): ReactNode {
  const [busy, setBusy] = useState(false);
  async function press(): Promise<void> {
    if (busy) return;
    setBusy(true);
    await onPress().catch(refuse);
    setBusy(false);
  }
  return (
    <button className={`btn ${className}`} aria-busy={busy} onClick={() => void press()}>
      {children}
    </button>
  );
}

export function SendButton({
  command,
  ...button
}: Omit<BusyProps, 'onPress'> & { readonly command: Command }): ReactNode {
  const { send } = useCampaign();
  return <BusyButton {...button} onPress={() => send(command)} />;
}

interface AskFirstProps {
  readonly label: string;
  readonly question: string;
  readonly action: string;
  readonly className?: string;
  /** The label of a field for the reason, if one may be given. */
  readonly reason?: string;
  readonly details?: ReactNode;
  readonly command: (reason: string) => Command;
  /** What will follow. */
  readonly children: ReactNode;
}

/** A button for a command that is hard to take back. */
export function AskFirst(props: AskFirstProps): ReactNode {
  const { label, question, action, className = '', details, command, children } = props;
  const { send } = useCampaign();
  const [asking, setAsking] = useState(false);
  const [reason, setReason] = useState('');
  return (
    <>
      <button className={`btn ${className}`} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Confirm
          title={question}
          action={action}
          details={
            <>
              {details}
              {props.reason && (
                <TextField
                  label={props.reason}
                  value={reason}
                  max={ROSTER_LIMITS.notes}
                  lines={2}
                  onChange={setReason}
                />
              )}
            </>
          }
          onClose={() => setAsking(false)}
          onConfirm={() => void send(command(reason))}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}

interface ToggleProps {
  readonly pressed: boolean;
  readonly onPress: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Toggle({ pressed, onPress, className = '', children }: ToggleProps): ReactNode {
  return (
    <button type="button" className={`btn ${className}`} aria-pressed={pressed} onClick={onPress}>
      {children}
    </button>
  );
}

/** The list with an item put in, or taken out if it is there. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
