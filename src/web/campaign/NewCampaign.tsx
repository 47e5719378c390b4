import { useState, type ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import type { Backup, Campaign } from '../../mordheim/campaign/core/index.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { LIMITS } from '../../online/api.ts';
import { Dialog } from '../common/Dialog.tsx';
import { TextField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import { goTo } from '../common/route.ts';
import { publishCampaign } from '../online/campaigns/index.ts';
import { myName, setMyName } from '../online/links.ts';
import { Toggle } from './parts.tsx';
import { emptyCampaign } from './private.ts';
import { addCampaign, backupOf } from './storage.ts';

function publish(backup: Backup, organiser: string): Promise<string> {
  if (!organiser.trim()) throw new InputError('Give the name that your players know you by.');
  setMyName(organiser.trim());
  return publishCampaign(backup, organiser.trim());
}

interface FormProps {
  readonly title: string;
  readonly action: string;
  /** Gives the new campaign's id. */
  readonly make: () => Promise<string>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function MakingDialog({ title, action, make, onClose, children }: FormProps): ReactNode {
  // A second press must not make a second campaign.
  const [busy, setBusy] = useState(false);
  async function submit(): Promise<void> {
    setBusy(true);
    await make().then((id) => goTo('campaigns', id), refuse);
    setBusy(false);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        aria-busy={busy}
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void submit();
        }}
      >
        {children}
        <button className="btn primary">{action}</button>
      </form>
    </Dialog>
  );
}

export function NewCampaign({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [shared, setShared] = useState(false);
  const [organiser, setOrganiser] = useState(myName);
  async function make(): Promise<string> {
    const backup = emptyCampaign(name.trim() || 'A new campaign');
    return shared ? publish(backup, organiser) : addCampaign(backup);
  }
  return (
    <MakingDialog title="A new campaign" action="Begin the campaign" make={make} onClose={onClose}>
      <TextField label="Campaign name" value={name} max={ROSTER_LIMITS.name} onChange={setName} />
      <div className="option-cards">
        <Toggle pressed={!shared} onPress={() => setShared(false)}>
          Private <small>In this browser, against the computer or friends at one screen</small>
        </Toggle>
        <Toggle pressed={shared} onPress={() => setShared(true)}>
          Shared <small>On this server, with one link for the club and everyone’s own phone</small>
        </Toggle>
      </div>
      {shared && (
        <TextField
          label="Your name"
          value={organiser}
          max={LIMITS.nameLength}
          onChange={setOrganiser}
        />
      )}
    </MakingDialog>
  );
}

export function ShareCampaign({
  campaign,
  onClose,
}: {
  campaign: Campaign;
  onClose: () => void;
}): ReactNode {
  const [organiser, setOrganiser] = useState(myName);
  const make = async (): Promise<string> => publish(await backupOf(campaign.id), organiser);
  return (
    <MakingDialog title="Share with a club" action="Share it" make={make} onClose={onClose}>
      <p>
        The server takes a copy with all its history, and you are its organiser. Invite your
        players, then hand each his warband on its page. This private one stays as it is.
      </p>
      <TextField
        label="Your name"
        value={organiser}
        max={LIMITS.nameLength}
        onChange={setOrganiser}
      />
    </MakingDialog>
  );
}
