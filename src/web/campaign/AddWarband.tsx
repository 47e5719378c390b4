import type { ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import { faultsOnJoining } from '../../mordheim/campaign/core/index.ts';
import { LISTS, READY_MADE } from '../../mordheim/lists/index.ts';
import { listOf, newRoster, rosterOf, type Roster } from '../../mordheim/roster/index.ts';
import { Alert } from '../common/Alert.tsx';
import { Dialog, Done } from '../common/Dialog.tsx';
import { SelectField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { refuse } from '../common/refusal.ts';
import { newId } from '../storage/database.ts';
import { ImportButton } from '../storage/Importing.tsx';
import { forceIdOf } from '../warbands/kind.tsx';
import { ListSearch } from '../warbands/ListSearch.tsx';
import { rosterIn, warbands } from '../warbands/stored.ts';
import { useCampaign } from './context.ts';
import { BusyButton, ListEmblem } from './parts.tsx';

interface CandidateProps {
  readonly roster: Roster;
  /** Set for a saved warband, which can join only once. */
  readonly origin?: string;
  readonly onBrought: () => void;
}

function Candidate({ roster, origin, onBrought }: CandidateProps): ReactNode {
  const { campaign, organises, connection, send } = useCampaign();
  const [fault] = faultsOnJoining(campaign, roster);
  const present = campaign.bands.filter(({ status }) => status !== 'retired');
  const hasJoined = present.some((band) =>
    origin ? band.origin === origin : band.roster.name === roster.name,
  );
  async function bring(asRival: boolean): Promise<void> {
    const owner = asRival ? null : undefined;
    const sent = await send({
      type: 'bringBand',
      band: newId(),
      roster,
      owner,
      origin: asRival ? undefined : origin,
    });
    if (sent && !asRival && connection) onBrought();
  }
  return (
    <li aria-label={roster.name}>
      <ListEmblem roster={roster} />
      <span>
        {roster.name}
        {fault && !organises && <small>{fault} The organiser must admit it.</small>}
      </span>
      {hasJoined && (
        <span className="chip good" role="img" aria-label="Has joined">
          ✓
        </span>
      )}
      <BusyButton className="minor" onPress={() => bring(false)}>
        {organises ? 'As yours' : 'Bring it'}
      </BusyButton>
      {organises && (
        <BusyButton className="minor" onPress={() => bring(true)}>
          As a rival
        </BusyButton>
      )}
    </li>
  );
}

/** Copies a saved or ready-made warband into the campaign, or begins a new one for it. */
export function AddWarband({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { campaign, organises, go } = useCampaign();
  const { lists, houseRules } = campaign.settings;
  const { value: stored = [], error } = useLoaded(() => warbands.list());
  const own = stored.flatMap(({ id, value }) =>
    value?.members.length ? { id, roster: rosterIn(value) } : [],
  );
  const isAllowed = (list: string): boolean => lists?.includes(list) ?? true;

  async function build(roster: Roster, starting: boolean): Promise<void> {
    go('build', await warbands.add({ ...roster, terms: { starting, houseRules } }));
  }

  async function importWarband(file: File): Promise<void> {
    // The reason for a refusal would lie behind this dialog.
    onClose();
    const read = await (await import('../storage/import.ts')).readRosterFile(file);
    if (read.kind !== 'warband') throw new InputError('It is an army, and not a warband.');
    await build(read.roster, false);
  }

  return (
    <Dialog title="Add a warband" className="wide" onClose={onClose}>
      <div className="stack">
        <p className="muted">
          The campaign takes a copy, which develops there.{' '}
          {organises && 'The computer runs a rival, in battle and between battles.'}
        </p>
        <div className="fields">
          <SelectField
            label="Build a new one"
            value=""
            choices={[
              ['', 'Choose its list…'],
              ...Object.values(LISTS).flatMap(({ id, name }) =>
                isAllowed(id) ? [[id, name] as const] : [],
              ),
            ]}
            onChange={(list) =>
              void build(newRoster(listOf({ list }).name, list), true).catch(refuse)
            }
          />
          <ImportButton importer={importWarband}>Import a roster</ImportButton>
        </div>
        <Alert problem={error} />
        {own.length > 0 && <h3>Your warbands</h3>}
        <ul className="candidates">
          {own.map(({ id, roster }) => (
            <Candidate key={id} roster={roster} origin={forceIdOf(id)} onBrought={onClose} />
          ))}
        </ul>
        <h3>Ready-made</h3>
        <ListSearch only={lists}>
          {(found) => (
            <ul className="candidates">
              {READY_MADE.filter(({ id }) => found.some((list) => list.id === id)).map(
                (warband) => (
                  <Candidate key={warband.id} roster={rosterOf(warband)} onBrought={onClose} />
                ),
              )}
            </ul>
          )}
        </ListSearch>
        <Done onClose={onClose} />
      </div>
    </Dialog>
  );
}
