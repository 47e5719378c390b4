import type { ReactNode } from 'react';
import { READY_MADE } from '../../mordheim/lists/ready-made.ts';
import { addBand } from '../../mordheim/campaign/index.ts';
import { listOf, rosterOf, type Roster } from '../../mordheim/roster/index.ts';
import { Dialog, Done } from '../common/Dialog.tsx';
import { useLoaded } from '../common/loading.ts';
import { linkTo } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';
import { rosterIn, warbands } from '../warbands/shelf.ts';
import type { Keeper } from './keeper.ts';

interface Props {
  readonly keeper: Keeper;
  readonly onClose: () => void;
}

/** Copies warbands into the campaign, as a player's or as rivals. */
export function Joining({ keeper: { campaign, refusal, change }, onClose }: Props): ReactNode {
  const { value: stored, error } = useLoaded(() => warbands.list());
  const own = stored?.flatMap(({ value }) => (value?.members.length ? rosterIn(value) : []));
  const rows = (rosters: readonly Roster[]): ReactNode => (
    <ul className="candidates">
      {rosters.map((roster, i) => (
        <li key={i} aria-label={roster.name}>
          <Emblem kind={listOf(roster).entries[0]?.kind ?? ''} />
          <span>{roster.name}</span>
          {campaign.bands.some((band) => band.roster.name === roster.name) && (
            <span className="chip good" role="img" aria-label="Has joined">
              ✓
            </span>
          )}
          <button className="btn minor" onClick={() => change(addBand(campaign, roster))}>
            As yours
          </button>
          <button className="btn minor" onClick={() => change(addBand(campaign, roster, true))}>
            As a rival
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <Dialog title="Add warbands" className="wide" onClose={onClose}>
      <div className="stack">
        <p className="muted">
          The campaign takes a copy, which develops there. The computer runs a rival, in battle and
          between battles.
        </p>
        {refusal && <p className="refusal">{refusal}</p>}
        <h3>Your warbands</h3>
        {error !== undefined && <p className="refusal">{messageOf(error)}</p>}
        {own?.length === 0 && (
          <p>
            You have none yet. <a href={linkTo('warbands')}>Raise or import one.</a>
          </p>
        )}
        {own && rows(own)}
        <h3>Ready-made</h3>
        {rows(READY_MADE.map(rosterOf))}
        <Done onClose={onClose} />
      </div>
    </Dialog>
  );
}
