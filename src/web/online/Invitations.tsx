import { useId, useRef, useState, type ReactNode } from 'react';
import { PATHS } from '../../online/api.ts';
import type { Relink } from '../../online/protocol.ts';
import { Alert } from '../common/Alert.tsx';
import { Confirm } from '../common/Dialog.tsx';
import { useLoaded } from '../common/loading.ts';
import { goTo } from '../common/route.ts';
import { seatOf, type Seated } from './connection.ts';
import { call, forget, hold, keyringWith, linkToGame, summariesOf } from './links.ts';
import { playerAt } from './names.ts';
import { useSharing } from './sharing.ts';

interface Invitation {
  readonly label: string;
  /** Undefined if this browser was never told it. */
  readonly secret: string | undefined;
  /** Set if it can be replaced. */
  readonly relink?: Pick<Relink, 'seat' | 'issue'>;
}

interface RowProps {
  readonly label: string;
  readonly address: string | undefined;
  readonly onReplace: (() => void) | undefined;
}

function Row({ label, address, onReplace }: RowProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    field.current!.select();
    // The clipboard API would need TLS, which a club's network lacks.
    if (document.execCommand('copy')) setCopied(address);
  }
  return (
    <div className="invitation" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <input
        ref={field}
        type="text"
        readOnly
        aria-labelledby={id}
        value={address ?? ''}
        placeholder="Not known in this browser"
        onFocus={({ target }) => target.select()}
      />
      {address && (
        <button className="btn" aria-live="polite" onClick={copy}>
          {copied === address ? 'Copied' : 'Copy'}
        </button>
      )}
      {onReplace && (
        <button className="btn" onClick={onReplace}>
          Replace
        </button>
      )}
    </div>
  );
}

/** The links that this page may hand out. The host has them all, and can replace them. */
export function Invitations({ connection: { link }, mirror }: Seated): ReactNode {
  const { game, seats, spectator } = mirror.room;
  const mine = seatOf(mirror);
  const keyring = keyringWith(link.secret);
  // A rematch moves each secret to another seat, so the server is asked whose it is.
  const {
    value: secrets,
    error,
    reload,
  } = useLoaded(async () => {
    const held = keyringWith(link.secret)?.seats ?? [];
    const found =
      held.length > 0 ? await summariesOf(held.map((secret) => ({ game, secret }))) : [];
    return new Map(found.map((summary, i) => [summary?.role, held[i]!]));
  });
  const sharing = useSharing();
  const [doomed, setDoomed] = useState<Invitation>();
  const [failure, setFailure] = useState<unknown>();

  async function replace({ seat, issue }: NonNullable<Invitation['relink']>): Promise<void> {
    const { host, seats: held } = keyring!;
    const request: Relink = { game, secret: host, seat, issue };
    const { secret } = await call<{ secret: string }>(PATHS.links, request);
    if (seat !== 'spectator') hold({ host, seats: [...held, secret] });
    if (seat !== mine) return reload();
    goTo('online', game, secret);
    forget(link);
  }

  const ofSeats = seats.flatMap(({ player, issue }, seat): Invitation[] => {
    if (player !== 'person' || !(keyring || seat === mine)) return [];
    const label = seat === mine ? 'Yours, for another device' : `For ${playerAt(seats, seat)}`;
    const secret = seat === mine ? link.secret : secrets?.get(seat);
    return [{ label, secret, relink: { seat, issue } }];
  });
  const invitations: Invitation[] = [
    ...ofSeats.filter(({ relink }) => relink!.seat !== mine),
    {
      label: 'For spectators',
      secret: spectator.secret,
      relink: { seat: 'spectator', issue: spectator.issue },
    },
    ...ofSeats.filter(({ relink }) => relink!.seat === mine),
    ...(keyring
      ? [{ label: 'The host’s, which can replace the others', secret: keyring.host }]
      : []),
  ];
  const problem = failure ?? error;
  if (!sharing || (!secrets && error === undefined)) return null;
  return (
    <div className="invitations stack">
      <p className="muted">Whoever has a seat’s link plays that seat, so send it to nobody else.</p>
      {invitations.map((each, i) => (
        <Row
          key={i}
          label={each.label}
          address={each.secret && sharing.addressOf(linkToGame({ game, secret: each.secret }))}
          onReplace={keyring && each.relink && (() => setDoomed(each))}
        />
      ))}
      {keyring && sharing.isPrivate && (
        <p className="notice">
          These links work only on this computer. For others to join, start the server with{' '}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
      <Alert problem={problem} />
      {doomed && (
        <Confirm
          title="Replace this link?"
          action="Replace it"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => void replace(doomed.relink!).then(setFailure, setFailure)}
        >
          The old one stops working at once, also for anyone who is using it.
          {doomed.relink!.seat !== 'spectator' &&
            ' The spectators’ link is replaced with it, since its holder has seen that one.'}
        </Confirm>
      )}
    </div>
  );
}
