import { useState, type ReactNode } from 'react';
import type { Replaceable } from '../../online/campaigns/protocol.ts';
import { Confirm } from '../common/Dialog.tsx';
import { refuse } from '../common/refusal.ts';
import { linkTo } from '../common/route.ts';
import { allNotes, keepNote } from '../storage/notes.ts';
import { useCampaign } from './context.ts';
import { ShareLink } from './ShareLink.tsx';

const KEY = 'key.';

/** The secret follows the `#`, which a browser sends to no server and puts in no referrer. */
export function linkWith(campaign: string, secret: string): string {
  return linkTo('campaigns', campaign, KEY + secret);
}

/** Empty unless that part of an address has one. */
export function secretIn(part: string): string {
  return part.startsWith(KEY) ? part.slice(KEY.length) : '';
}

interface Props {
  readonly label: string;
  readonly secret: string;
  /** Set if this player may replace it. */
  readonly replaces: Replaceable | undefined;
  readonly open?: boolean;
  readonly children: ReactNode;
}

export function CampaignLink({ secret, replaces, ...shown }: Props): ReactNode {
  const { campaign, connection } = useCampaign();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <ShareLink
        {...shown}
        link={linkWith(campaign.id, secret)}
        onReplace={replaces ? () => setAsking(true) : undefined}
      />
      {asking && (
        <Confirm
          title="Replace this link?"
          action="Replace it"
          onClose={() => setAsking(false)}
          onConfirm={() => void connection!.replaceLink(replaces!).catch(refuse)}
        >
          The old one stops working at once, on every other device.
        </Confirm>
      )}
    </>
  );
}

export function OwnLink(): ReactNode {
  const { me, connection } = useCampaign();
  const { secret } = connection!.get().access!;
  return (
    <CampaignLink label="Your own link" secret={secret} replaces={{ player: me! }}>
      Open it on your other devices, and keep a copy: it is your only key. Whoever has it acts as
      you.
    </CampaignLink>
  );
}

/** A browser may clear its storage, and nobody can give a lone organiser a new link. */
export function KeepOwnLink(): ReactNode {
  const { campaign, organises, connection } = useCampaign();
  const note = `wyrdtable.linkKept.${campaign.id}`;
  const [isKept, setKept] = useState(() => note in allNotes());
  const organisers = campaign.players.filter(({ role }) => role === 'organiser');
  if (!connection || !organises || organisers.length > 1 || isKept) return null;
  function done(): void {
    keepNote(note, 'yes');
    setKept(true);
  }
  return (
    <details className="panel">
      <summary>Keep a copy of your own link: nobody can give you another</summary>
      <div className="stack">
        <OwnLink />
        <button className="btn primary" onClick={done}>
          I have kept it
        </button>
      </div>
    </details>
  );
}

export function Invitation({ className = '' }: { readonly className?: string }): ReactNode {
  const { campaign, connection } = useCampaign();
  const secret = connection?.get().access?.invitation;
  if (!secret) return null;
  return (
    <div className={`stack ${className}`}>
      <CampaignLink label="The invitation" secret={secret} replaces="invitation" open>
        Send it to your players, or let them scan it. Whoever has it{' '}
        {campaign.settings.open ? 'can join' : 'can ask to join'}.
      </CampaignLink>
    </div>
  );
}
