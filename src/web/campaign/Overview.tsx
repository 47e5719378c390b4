import { useState, type ReactNode } from 'react';
import {
  abandonPostBattle,
  CAMPAIGN_HOUSE_RULES,
  findBand,
  isApplied,
  standingsOf,
  whyNotFight,
} from '../../mordheim/campaign/index.ts';
import { listOf, ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { Confirm } from '../common/Dialog.tsx';
import { CheckField, NameField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { linkTo } from '../common/route.ts';
import { capitalised } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';
import { ExportButton } from '../storage/ExportButton.tsx';
import { listGames } from '../storage/saves.ts';
import { Games } from './Games.tsx';
import { Joining } from './Joining.tsx';
import type { Keeper } from './keeper.ts';
import { RivalsFight } from './RivalsFight.tsx';
import { campaigns } from './shelf.ts';

interface Props {
  readonly keeper: Keeper;
}

function Standings({ keeper: { campaign, link } }: Props): ReactNode {
  return (
    <table className="standings" aria-label="Standings">
      <thead>
        <tr>
          {['Warband', 'Won', 'Drawn', 'Lost', 'Rating', 'Gold'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standingsOf(campaign).map(({ band: { id, roster, rival }, won, drawn, lost, rating }) => (
          <tr key={id}>
            <th scope="row">
              <Emblem kind={listOf(roster).entries[0]?.kind ?? ''} />
              <div>
                <a href={link('warband', id)}>{roster.name || 'Unnamed'}</a>
                <small>
                  {roster.members.length === 0 ? 'Disbanded' : rival ? 'Computer’s' : 'Yours'} ·{' '}
                  {listOf(roster).name}
                </small>
              </div>
            </th>
            {[won, drawn, lost, rating, roster.gold].map((figure, i) => (
              <td key={i}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The sequence under way, and saved games whose results have yet to reach the campaign. */
function Unfinished({ keeper: { campaign, change, link } }: Props): ReactNode {
  const [abandoning, setAbandoning] = useState(false);
  const { value: saved = [] } = useLoaded(listGames);
  const { underWay } = campaign;
  const waiting = saved.filter(
    ({ id, summary }) =>
      summary?.forces?.some((force) => findBand(campaign, force)) &&
      !isApplied(campaign, id) &&
      id !== underWay?.outcome.game,
  );
  return (
    <>
      {underWay && (
        <p className="notice waiting">
          <span>The post-battle sequence of {underWay.outcome.scenario} is under way.</span>
          <a className="btn primary" href={link('after')}>
            Go on with it
          </a>
          <button className="btn" onClick={() => setAbandoning(true)}>
            Abandon it
          </button>
        </p>
      )}
      {waiting.map(({ id, summary }) => (
        <p key={id} className="notice waiting">
          <span>
            {summary!.title}: {summary!.sides.join(' v ')}
          </span>
          <a className="btn" href={linkTo('game', id)}>
            {summary!.ending ? 'Take its results' : 'Continue the battle'}
          </a>
        </p>
      ))}
      {abandoning && (
        <Confirm
          title="Abandon this sequence?"
          action="Abandon it"
          onClose={() => setAbandoning(false)}
          onConfirm={() => change(abandonPostBattle(campaign))}
        >
          None of its changes are made. It can be begun again from the saved game.
        </Confirm>
      )}
    </>
  );
}

function Restarts({ keeper: { campaign } }: Props): ReactNode {
  return campaign.games
    .at(-1)
    ?.sides.filter(({ restarted }) => restarted)
    .map(({ band, name }) => (
      <p key={band} className="notice" role="status">
        {name} could fight no more after the latest game, and has started again as a ready-made
        warband.
      </p>
    ));
}

export function Overview({ keeper }: Props): ReactNode {
  const { id, campaign, refusal, change, link } = keeper;
  const { bands, houseRules, underWay } = campaign;
  const [joining, setJoining] = useState(false);
  return (
    <main className="page broad">
      <a href={linkTo('campaigns')}>← Campaigns</a> <span className="muted">· saved as you go</span>
      <header className="masthead">
        <h1>
          <NameField
            label="Campaign name"
            value={campaign.name}
            max={ROSTER_LIMITS.name}
            onChange={(name) => change({ ...campaign, name })}
          />
        </h1>
        <div className="buttons">
          {!underWay && bands.some((band) => !whyNotFight(band)) && (
            <a className="btn primary" href={link('battle')}>
              Fight a battle
            </a>
          )}
          <ExportButton id={id} from={campaigns}>
            Back up to a file
          </ExportButton>
        </div>
      </header>
      <div className="two-columns">
        <div className="stack">
          {refusal && (
            <p className="notice" role="alert">
              {refusal}
            </p>
          )}
          <Unfinished keeper={keeper} />
          <Restarts keeper={keeper} />
          <section className="panel stack">
            <h2>Standings</h2>
            {bands.length > 0 ? (
              <Standings keeper={keeper} />
            ) : (
              <p className="muted">Add your own warbands, and rivals for the computer to run.</p>
            )}
            <div className="buttons">
              <button
                className={bands.length > 0 ? 'btn' : 'btn primary'}
                onClick={() => setJoining(true)}
              >
                Add warbands
              </button>
              <RivalsFight keeper={keeper} />
            </div>
          </section>
          <Games keeper={keeper} />
        </div>
        <fieldset className="panel stack" disabled={underWay !== null}>
          <h2>House rules</h2>
          {CAMPAIGN_HOUSE_RULES.map(({ key, name, explanation }) => (
            <CheckField
              key={key}
              checked={houseRules[key] === 'on'}
              onChange={(on) =>
                change({ ...campaign, houseRules: { ...houseRules, [key]: on ? 'on' : 'off' } })
              }
            >
              {capitalised(name.replace(/^House rule: /, ''))} <small>{explanation}</small>
            </CheckField>
          ))}
        </fieldset>
      </div>
      {joining && <Joining keeper={keeper} onClose={() => setJoining(false)} />}
    </main>
  );
}
