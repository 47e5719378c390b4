import { useState, type ReactNode } from 'react';
import {
  historyOf,
  removeBand,
  setRoster,
  trackOf,
  withBands,
  type Band,
} from '../../mordheim/campaign/index.ts';
import {
  listOf,
  problemsOf,
  ROSTER_LIMITS,
  type Member,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { writeRoster } from '../../rosters/own.ts';
import { Confirm } from '../common/Dialog.tsx';
import { CheckField, NameField } from '../common/fields.tsx';
import { download } from '../storage/download.ts';
import { Holdings } from '../warbands/Holdings.tsx';
import { Figures } from '../warbands/Ledger.tsx';
import { MemberCard, Problems } from '../warbands/MemberCard.tsx';
import { Workbench } from '../warbands/Workbench.tsx';
import { Annals, Changes, Result } from './Games.tsx';
import type { Keeper } from './keeper.ts';

interface Props {
  readonly keeper: Keeper;
  readonly band: Band;
}

function nextAdvance(roster: Roster, member: Member): ReactNode {
  const next = trackOf(roster, member).find((mark) => mark > member.experience);
  return next && <small className="muted">Next advance at {next} experience</small>;
}

export function BandPage({ keeper: { campaign, change, link }, band }: Props): ReactNode {
  const { id, roster, fortunes } = band;
  const [removing, setRemoving] = useState(false);
  const problems = problemsOf(roster, campaign);
  const idle = !campaign.underWay;
  const exportRoster = (): void =>
    download(`${roster.name} warband`, writeRoster({ kind: 'warband', roster }));
  return (
    <main className="page broad">
      <a href={link()}>← {campaign.name}</a> <span className="muted">· {listOf(roster).name}</span>
      <header className="masthead">
        <h1>{roster.name}</h1>
        <div className="buttons">
          {idle && (
            <a className="btn" href={link('edit', id)}>
              Edit the roster
            </a>
          )}
          <a className="btn" href={link('sheet', id)}>
            Roster sheet
          </a>
          <button className="btn" onClick={exportRoster}>
            Export
          </button>
        </div>
      </header>
      <div className="watch panel">
        <Figures roster={roster} />
      </div>
      <div className="two-columns">
        <div className="stack">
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
          </section>
          <section className="panel stack" aria-label="History">
            <h2>History</h2>
            <Annals
              entries={historyOf(campaign, id)}
              summary={(chapter) => (
                <>
                  <b>
                    {chapter.number}. {chapter.scenario}
                  </b>{' '}
                  <Result side={chapter} />
                  <small>
                    {chapter.opponents.length > 0 && `Against ${chapter.opponents.join(' and ')}. `}
                    Rating {chapter.rating}.
                  </small>
                </>
              )}
            >
              {(chapter) => <Changes side={chapter} />}
            </Annals>
          </section>
          <fieldset className="panel stack" disabled={!idle}>
            <CheckField
              checked={band.rival}
              onChange={(rival) => change(withBands(campaign, [{ ...band, rival }]))}
            >
              The computer runs this warband
            </CheckField>
            <div className="buttons">
              <button className="btn minor" onClick={() => setRemoving(true)}>
                Remove it from the campaign
              </button>
            </div>
          </fieldset>
        </div>
      </div>
      {removing && (
        <Confirm
          title={`Remove ${roster.name}?`}
          action="Remove for good"
          onClose={() => setRemoving(false)}
          onConfirm={() => change(removeBand(campaign, id))}
        >
          Its games stay in the history. Its roster is lost, unless you have exported it.
        </Confirm>
      )}
    </main>
  );
}

export function BandEditor({ keeper: { campaign, change, link }, band }: Props): ReactNode {
  const { id, roster } = band;
  const edit = (edited: Roster): void => void change(setRoster(campaign, id, edited));
  return (
    <main className="page broad">
      <a href={link('warband', id)}>← Its history</a>{' '}
      <span className="muted">· {campaign.name} · saved as you go</span>
      <header className="masthead">
        <h1>
          <NameField
            label="Warband name"
            value={roster.name}
            max={ROSTER_LIMITS.name}
            onChange={(name) => edit({ ...roster, name })}
          />
        </h1>
      </header>
      <Workbench roster={roster} terms={{ houseRules: campaign.houseRules }} onChange={edit}>
        <p className="muted">
          This is for names and corrections: everything costs, and refunds, its list price. Trading
          by the rules comes after each battle.
        </p>
      </Workbench>
    </main>
  );
}
