import { useState, type ReactNode } from 'react';
import type { Player } from '../../mordheim/campaign/core/index.ts';
import { LIMITS } from '../../online/api.ts';
import { Confirm, Dialog } from '../common/Dialog.tsx';
import { TextField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import { TellMe } from '../online/TellMe.tsx';
import { useCampaign } from './context.ts';
import { Frame } from './Frame.tsx';
import { linkWith, CampaignLink, Invitation, OwnLink } from './Links.tsx';
import { AskFirst, SendButton } from './parts.tsx';
import { ShareLink } from './ShareLink.tsx';

/** For a member who has lost his link, or had it taken. */
function NewLink({ player }: { readonly player: Player }): ReactNode {
  const { campaign, connection } = useCampaign();
  const [asking, setAsking] = useState(false);
  const [secret, setSecret] = useState<string>();
  if (secret) {
    return (
      <ShareLink label={`${player.name}’s new link`} link={linkWith(campaign.id, secret)} open>
        Pass it on now: it is not shown again.
      </ShareLink>
    );
  }
  return (
    <>
      <button className="btn" onClick={() => setAsking(true)}>
        Give a new link
      </button>
      {asking && (
        <Confirm
          title={`Replace ${player.name}’s link?`}
          action="Replace it"
          onClose={() => setAsking(false)}
          onConfirm={() =>
            void connection!.replaceLink({ player: player.id }).then(setSecret, refuse)
          }
        >
          The old one stops working at once, on every device.
        </Confirm>
      )}
    </>
  );
}

function Manage({ player, onClose }: { player: Player; onClose: () => void }): ReactNode {
  const { me, organises } = useCampaign();
  const { id, role } = player;
  const [name, setName] = useState(player.name);
  const roleChange = {
    applicant: 'Admit',
    player: 'Make an organiser',
    organiser: 'Make a player',
  };
  return (
    <Dialog title={player.name} onClose={onClose}>
      <div className="stack">
        <div className="fields">
          <TextField label="Name" value={name} max={LIMITS.nameLength} onChange={setName} />
          <SendButton command={{ type: 'renamePlayer', player: id, name }}>Rename</SendButton>
        </div>
        {organises && (
          <SendButton
            command={{
              type: 'setRole',
              player: id,
              role: role === 'player' ? 'organiser' : 'player',
            }}
          >
            {roleChange[role]}
          </SendButton>
        )}
        {organises && id !== me && <NewLink player={player} />}
        <AskFirst
          label={id === me ? 'Leave the campaign' : 'Remove from the campaign'}
          question={id === me ? 'Leave the campaign?' : `Remove ${player.name}?`}
          action={id === me ? 'Leave' : 'Remove'}
          command={() => ({ type: 'removePlayer', player: id })}
        >
          The member’s link stops working, and the member’s warbands retire. Their games stay.
        </AskFirst>
      </div>
    </Dialog>
  );
}

function MyLinks(): ReactNode {
  const { campaign, me, organises, connection } = useCampaign();
  const { secret, readers } = connection!.get().access!;
  if (me === null) return null;
  return (
    <section className="links panel stack" aria-label="Links">
      <h2>Links</h2>
      <TellMe key={secret} link={{ campaign: campaign.id, secret }} />
      <Invitation />
      <OwnLink />
      {readers && (
        <CampaignLink
          label="The public page"
          secret={readers}
          replaces={organises ? 'readers' : undefined}
        >
          It shows the standings, rosters and chronicle, and can change nothing.
        </CampaignLink>
      )}
    </section>
  );
}

export function Members(): ReactNode {
  const { campaign, me, organises } = useCampaign();
  const [managed, setManaged] = useState<string>();
  const player = campaign.players.find(({ id }) => id === managed);
  return (
    <Frame view="members">
      <section className="panel stack" aria-label="Members">
        <h2>Members</h2>
        <ul className="rows">
          {campaign.players.map(({ id, name, role }) => (
            <li key={id} aria-label={name}>
              <span>
                {name}{' '}
                {role !== 'player' && (
                  <span className="chip">{role === 'applicant' ? 'asks to join' : role}</span>
                )}
                <small>
                  {campaign.bands
                    .filter(({ owner, status }) => owner === id && status !== 'retired')
                    .map(({ roster }) => roster.name)
                    .join(', ') || 'No warband'}
                </small>
              </span>
              {(organises || id === me) && (
                <button className="btn minor" onClick={() => setManaged(id)}>
                  Manage
                </button>
              )}
            </li>
          ))}
        </ul>
      </section>
      <MyLinks />
      {player && <Manage player={player} onClose={() => setManaged(undefined)} />}
    </Frame>
  );
}
