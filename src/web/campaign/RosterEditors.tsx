import { useState, type ReactNode } from 'react';
import { faultsOnJoining, type Band, type Edit } from '../../mordheim/campaign/core/index.ts';
import { ROSTER_LIMITS, type Roster } from '../../mordheim/roster/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { NameField, TextField } from '../common/fields.tsx';
import { useStore } from '../common/store.ts';
import { newId } from '../storage/database.ts';
import { Opened } from '../storage/Opened.tsx';
import type { OpenDocument } from '../storage/documents.ts';
import { forceIdOf } from '../warbands/kind.tsx';
import { rosterIn, warbands, type OwnWarband } from '../warbands/stored.ts';
import { Workbench } from '../warbands/Workbench.tsx';
import { useCampaign } from './context.ts';
import { BusyButton, Changes, SubPage } from './parts.tsx';

function WarbandName({
  roster,
  onChange,
}: {
  roster: Roster;
  onChange: (roster: Roster) => void;
}): ReactNode {
  return (
    <NameField
      label="Warband name"
      value={roster.name}
      max={ROSTER_LIMITS.name}
      onChange={(name) => onChange({ ...roster, name })}
    />
  );
}

function Building({ draft }: { readonly draft: OpenDocument<OwnWarband> }): ReactNode {
  const { campaign, organises, send, leave } = useCampaign();
  const { value: warband } = useStore(draft);
  const [band] = useState(newId);
  const roster = rosterIn(warband);
  const change = (changed: Roster): void => draft.change({ ...changed, terms: warband.terms });
  const faults = faultsOnJoining(campaign, roster);
  const isLegal = organises || faults.length === 0;
  async function bring(): Promise<void> {
    if (await send({ type: 'bringBand', band, roster, origin: forceIdOf(draft.id) })) leave();
  }
  return (
    <SubPage
      title={<WarbandName roster={roster} onChange={change} />}
      aside="saved under Warbands as you go"
    >
      <Workbench roster={roster} terms={warband.terms} onChange={change} />
      {roster.members.length > 0 && !isLegal && (
        <details className="notice faults">
          <summary>It is not a legal new warband, so the organiser must admit it</summary>
          <Changes lines={faults} />
        </details>
      )}
      {roster.members.length > 0 && (
        <BusyButton className={`submit ${isLegal ? 'primary' : ''}`} onPress={bring}>
          {isLegal ? 'Bring it to the campaign' : 'Ask the organiser to admit it as it is'}
        </BusyButton>
      )}
    </SubPage>
  );
}

/** The builder, on one of the player's saved warbands, under the campaign's rules. */
export function BuildWarband({ id }: { readonly id: string }): ReactNode {
  return (
    <Opened documents={warbands} id={id}>
      {(draft) => <Building draft={draft} />}
    </Opened>
  );
}

/** The organiser's correction, or its owner's rebuilding of a warband that has yet to fight. */
export function EditRoster({ band }: { readonly band: Band }): ReactNode {
  const { campaign, organises, connection, send, leave } = useCampaign();
  // The revision that was edited, so that a change made meanwhile is not written over.
  const [{ id, revision }] = useState(band);
  const [roster, setRoster] = useState(band.roster);
  const [reason, setReason] = useState('');
  async function save(): Promise<void> {
    if (await send({ type: 'setRoster', band: id, revision, roster, reason: reason || undefined }))
      leave('warband', id);
  }
  return (
    <SubPage
      title={<WarbandName roster={roster} onChange={setRoster} />}
      aside="nothing changes until you save"
    >
      <Workbench
        roster={roster}
        terms={{ houseRules: campaign.settings.houseRules, starting: !organises }}
        onChange={setRoster}
      >
        <p className="muted">
          Here everything costs, and refunds, its list price. The chronicle shows each change.
        </p>
        {connection && (
          <TextField
            label="Why, for the chronicle"
            value={reason}
            max={ROSTER_LIMITS.notes}
            onChange={setReason}
          />
        )}
      </Workbench>
      <BusyButton className="primary submit" onPress={save}>
        Save the roster
      </BusyButton>
    </SubPage>
  );
}

export function Names({ band, onClose }: { band: Band; onClose: () => void }): ReactNode {
  const { send } = useCampaign();
  const { id, revision, roster } = band;
  /** By member, and under '' for the warband. */
  const [changes, setChanges] = useState<
    Readonly<Record<string, { name?: string; notes?: string }>>
  >({});
  const field = (
    member: string,
    key: 'name' | 'notes',
    label: string,
    value: string,
  ): ReactNode => (
    <TextField
      key={member + key}
      label={label}
      value={changes[member]?.[key] ?? value}
      max={ROSTER_LIMITS[key]}
      lines={key === 'notes' ? 3 : 0}
      onChange={(text) => setChanges({ ...changes, [member]: { ...changes[member], [key]: text } })}
    />
  );
  async function save(): Promise<void> {
    const edits = Object.entries(changes).map(([member, change]): Edit => ({
      deal: 'describe',
      member: member || undefined,
      ...change,
    }));
    if (edits.length === 0 || (await send({ type: 'editBand', band: id, revision, edits })))
      onClose();
  }
  return (
    <Dialog title="Names and notes" onClose={onClose}>
      <div className="stack">
        {field('', 'name', 'Warband name', roster.name)}
        {field('', 'notes', 'Notes', roster.notes)}
        <div className="fields">
          {roster.members.map((member) => field(member.id, 'name', member.name, member.name))}
        </div>
        <BusyButton className="primary" onPress={save}>
          Save
        </BusyButton>
      </div>
    </Dialog>
  );
}
