import { useState, type ReactNode } from 'react';
import {
  faultsOnJoining,
  gamesPlayedBy,
  mayRun,
  sequencesOf,
  type Band,
} from '../../mordheim/campaign/core/index.ts';
import { trackOf } from '../../mordheim/campaign/experience.ts';
import { listOf, problemsOf, type Member, type Roster } from '../../mordheim/roster/index.ts';
import { writeRoster } from '../../rosters/own.ts';
import { SelectField } from '../common/fields.tsx';
import { download } from '../storage/download.ts';
import { Holdings } from '../warbands/Holdings.tsx';
import { Figures } from '../warbands/Ledger.tsx';
import { MemberCard, Problems } from '../warbands/MemberCard.tsx';
import { Chronicle } from './Chronicle.tsx';
import { useCampaign } from './context.ts';
import { Games } from './Games.tsx';
import { AskFirst, Changes, ownerName, SendButton, SubPage } from './parts.tsx';
import { Names } from './RosterEditors.tsx';

interface Props {
  readonly band: Band;
}

function nextAdvance(roster: Roster, member: Member): ReactNode {
  const next = trackOf(roster, member).find((mark) => mark > member.experience);
  return next && <small className="muted">Next advance at {next} experience</small>;
}

function Buttons({ band }: Props): ReactNode {
  const { campaign, me, organises, link } = useCampaign();
  const [naming, setNaming] = useState(false);
  const { id, roster, status } = band;
  const runs = mayRun(campaign, me, id) && status !== 'retired';
  const hasSequence = sequencesOf(campaign, id).length > 0;
  const exportRoster = (): void =>
    download(`${roster.name} warband`, writeRoster({ kind: 'warband', roster }));
  return (
    <div className="buttons">
      {runs && status === 'active' && (
        <a
          className={hasSequence ? 'btn primary' : 'btn'}
          href={link(hasSequence ? 'after' : 'trade', id)}
        >
          {hasSequence ? 'Post-battle sequence' : 'Recruit and trade'}
        </a>
      )}
      {runs && !hasSequence && (
        <button className="btn" onClick={() => setNaming(true)}>
          Names and notes
        </button>
      )}
      {runs && (organises || (gamesPlayedBy(band) === 0 && !hasSequence)) && (
        <a className="btn" href={link('edit', id)}>
          {organises ? 'Correct the roster' : 'Rebuild it'}
        </a>
      )}
      <a className="btn" href={link('sheet', id)}>
        Roster sheet
      </a>
      <button className="btn" onClick={exportRoster}>
        Export
      </button>
      {naming && <Names band={band} onClose={() => setNaming(false)} />}
    </div>
  );
}

/** A veteran has dozens, which would push the rest off a phone's screen. */
const FEW_FAULTS = 5;

/** Why it is not in the standings. */
function Admission({ band: { id, revision, status, roster } }: Props): ReactNode {
  const { campaign, organises } = useCampaign();
  if (status === 'active') return null;
  const isProposed = status === 'proposed';
  const faults = faultsOnJoining(campaign, roster);
  return (
    <div className="notice waiting">
      {isProposed ? (
        <details open={faults.length <= FEW_FAULTS}>
          <summary>It waits for the organiser, since it is not a legal new warband</summary>
          <Changes lines={faults} />
        </details>
      ) : (
        <span>It has retired.</span>
      )}
      {organises && (
        <SendButton className="primary" command={{ type: 'admitBand', band: id, revision }}>
          {isProposed ? 'Admit it as it is' : 'Bring it back'}
        </SendButton>
      )}
    </div>
  );
}

function Ownership({ band: { id, revision, owner, status, roster } }: Props): ReactNode {
  const { campaign, me, organises, send } = useCampaign();
  if (!mayRun(campaign, me, id)) return null;
  const players = campaign.players.filter(({ role }) => role !== 'applicant');
  return (
    <div className="fields">
      {organises && (
        <SelectField
          label="Run by"
          value={owner ?? ''}
          choices={[
            ...players.map((player) => [player.id, player.name] as const),
            ['', 'The computer'],
          ]}
          onChange={(chosen) =>
            void send({ type: 'assignBand', band: id, revision, owner: chosen || null })
          }
        />
      )}
      {status !== 'retired' && (
        <AskFirst
          label="Retire it"
          question={`Retire ${roster.name}?`}
          action="Retire it"
          command={() => ({ type: 'retireBand', band: id, revision })}
        >
          It leaves the standings. Its games stay, and the organiser can bring it back.
        </AskFirst>
      )}
    </div>
  );
}

export function BandPage({ band }: Props): ReactNode {
  const { campaign, me } = useCampaign();
  const { id, roster, fortunes } = band;
  const problems = problemsOf(roster, campaign.settings);
  return (
    <SubPage
      title={roster.name}
      aside={`${ownerName(campaign, me, band)} · ${listOf(roster).name}`}
      buttons={<Buttons band={band} />}
    >
      <div className="watch panel">
        <Figures roster={roster} />
      </div>
      <div className="two-columns">
        <div className="stack">
          <Admission band={band} />
          <Problems problems={problems.filter(({ member }) => !member)} />
          <ul className="stack" aria-label="Warriors">
            {roster.members.map((member) => (
              <MemberCard key={member.id} roster={roster} member={member} problems={problems}>
                {nextAdvance(roster, member)}
              </MemberCard>
            ))}
          </ul>
        </div>
        <div className="stack">
          <section className="panel stack">
            <h2>Stash</h2>
            <p className="chips">
              {roster.stash.length === 0 && <span className="muted">Empty</span>}
              <Holdings roster={roster} ids={[...roster.stash, ...roster.unknown]} />
              <span className="special">
                <Holdings roster={roster} ids={fortunes} />
              </span>
            </p>
            {roster.notes && <p className="notes">{roster.notes}</p>}
          </section>
          <section className="panel stack" aria-label="Games">
            <h2>Games</h2>
            <Games band={id} />
          </section>
          <details className="panel">
            <summary>Its chronicle</summary>
            <Chronicle band={id} />
          </details>
          <Ownership band={band} />
        </div>
      </div>
    </SubPage>
  );
}
