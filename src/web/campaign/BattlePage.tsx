import type { ReactNode } from 'react';
import {
  fightsIn,
  findPlayer,
  isUnfinished,
  mayConfirm,
  mayRun,
  owns,
  resultsOf,
  statusOf,
  titleOf,
  type BattleResult,
  type CampaignBattle,
} from '../../mordheim/campaign/core/index.ts';
import { Account } from './Account.tsx';
import { describeStatus } from './Battles.tsx';
import { Chronicle } from './Chronicle.tsx';
import { useCampaign } from './context.ts';
import { AskFirst, Changes, ResultChip, SendButton, SubPage } from './parts.tsx';
import { ScenarioRoll } from './ScenarioRoll.tsx';
import { Ways } from './Ways.tsx';

interface Props {
  readonly battle: CampaignBattle;
}

function Claim({ battle, claim }: Props & { readonly claim: BattleResult }): ReactNode {
  const { campaign, me, organises } = useCampaign();
  const { id, revision, dispute, result } = battle;
  const author = findPlayer(campaign, claim.by)?.name ?? 'a former member';
  const isMine = claim.by === me;
  return (
    <section className="tasks panel stack" aria-label="Entered result">
      <h2>
        {result ? 'The correction' : 'The result'}, as entered by {isMine ? 'you' : author}
      </h2>
      <Account battle={battle} result={claim} />
      {dispute !== null && <p className="notice">It is disputed{dispute ? `: ${dispute}` : '.'}</p>}
      {isMine && <p className="muted">It stands once an opponent or the organiser confirms it.</p>}
      <div className="buttons">
        {mayConfirm(campaign, me, battle) && (
          <>
            <SendButton className="primary" command={{ type: 'confirm', battle: id, revision }}>
              Confirm
            </SendButton>
            {dispute === null && !isMine && (
              <AskFirst
                label="Dispute"
                question="Dispute this result?"
                action="Dispute it"
                reason="What is wrong"
                command={(reason) => ({ type: 'dispute', battle: id, revision, reason })}
              >
                It waits until it is corrected, or the organiser settles it.
              </AskFirst>
            )}
          </>
        )}
        {(isMine || organises) && (
          <SendButton command={{ type: 'withdraw', battle: id, revision }}>Withdraw it</SendButton>
        )}
      </div>
    </section>
  );
}

function Sequences({ battle, result }: Props & { readonly result: BattleResult }): ReactNode {
  const { campaign, me, organises, link } = useCampaign();
  const results = resultsOf(result.outcome);
  return battle.sides.map((side, seat) => {
    const { band, name, sequence, summary } = side;
    if (band === null || !sequence) return null;
    const isLatest = campaign.bands.some(
      ({ id, lastBattle }) => id === band && lastBattle === battle.id,
    );
    return (
      <section key={band} className="panel stack" aria-label={name}>
        <h2>
          <a href={link('warband', band)}>{name}</a> <ResultChip result={results[seat]!} />
        </h2>
        {summary && <Changes lines={summary.changes} />}
        <div className="buttons">
          {isUnfinished(side) && (
            <a
              className={owns(campaign, me, band) ? 'btn primary' : 'btn'}
              href={link('after', band)}
            >
              {mayRun(campaign, me, band) ? 'Post-battle sequence' : 'Watch its sequence'}
            </a>
          )}
          {organises && summary?.before && isLatest && (
            <AskFirst
              className="minor"
              label="Redo its sequence"
              question={`Redo the sequence of ${name}?`}
              action="Redo it"
              details={<LostEdits bands={[band]} />}
              command={() => ({
                type: 'reopenSequence',
                battle: battle.id,
                band,
                revision: sequence.revision,
              })}
            >
              The warband goes back to how it was before. Its rolls and choices are kept, and can be
              taken back one by one.
            </AskFirst>
          )}
        </div>
      </section>
    );
  });
}

/** What taking these warbands back to before their latest game would lose besides. */
function LostEdits({ bands }: { readonly bands: readonly (string | null)[] }): ReactNode {
  return useCampaign()
    .campaign.bands.filter(({ id, edits }) => bands.includes(id) && edits.length > 0)
    .map(({ id, roster, edits }) => (
      <div key={id}>
        <h3>These edits to {roster.name}, made since, will be lost too</h3>
        <Changes lines={edits} />
      </div>
    ));
}

function Amendments({ battle }: Props): ReactNode {
  const { campaign, me, organises, link } = useCampaign();
  const { id, revision, claim, result, cancelled, sides } = battle;
  if (!organises && (cancelled || !fightsIn(campaign, me, battle))) return null;
  const cancel = (reason: string) =>
    ({ type: 'cancelBattle', battle: id, revision, reason }) as const;
  const isAsked = sides.some(({ band, accepted }) => !accepted && mayRun(campaign, me, band));
  const isOwn = claim ? claim.by === me : battle.way !== 'online';
  const mayCallOff = !isAsked && (organises || isOwn);
  const latest = campaign.bands
    .filter(({ lastBattle }) => lastBattle === id)
    .map((band) => band.id);
  return (
    <div className="buttons">
      {(claim ?? result) && (
        <a className="btn" href={link('result', id)}>
          {cancelled ? 'Enter it again' : 'Correct the result'}
        </a>
      )}
      {!cancelled && !result && mayCallOff && (
        <AskFirst
          label="Call it off"
          question="Call this battle off?"
          action="Call it off"
          command={cancel}
        >
          It counts for nothing. A game that was begun for it stays where it is saved.
        </AskFirst>
      )}
      {!cancelled && result && organises && (
        <AskFirst
          label="Strike it out"
          question="Strike this game out?"
          action="Strike it out"
          reason="Why, for the chronicle"
          details={<LostEdits bands={latest} />}
          command={cancel}
        >
          It leaves the standings, and a warband whose latest game it was goes back to how it was
          before. Its result is kept, and can be entered again.
        </AskFirst>
      )}
    </div>
  );
}

/** One battle, from its challenge to its last post-battle sequence. */
export function BattlePage({ battle }: Props): ReactNode {
  const { campaign, me, organises } = useCampaign();
  const { id, revision, number, round, scenario, sides, claim, result, cancelled } = battle;
  const status = statusOf(battle);
  const isAsked = sides.some(({ band, accepted }) => !accepted && mayRun(campaign, me, band));
  const aside = [number && `game ${number}`, round && `round ${round}`].filter(Boolean).join(' · ');
  return (
    <SubPage title={titleOf(battle)} aside={aside} className="narrow">
      <div className="stack">
        <p role="status">
          {scenario && <b>{scenario.title}. </b>}
          {describeStatus(battle)}.
        </p>
        {status === 'challenged' && isAsked && (
          <div className="buttons">
            <SendButton className="primary" command={{ type: 'accept', battle: id, revision }}>
              Accept
            </SendButton>
            <SendButton command={{ type: 'cancelBattle', battle: id, revision }}>
              Decline
            </SendButton>
          </div>
        )}
        {status === 'underWay' && <ScenarioRoll battle={battle} />}
        {status === 'underWay' && !battle.roll?.isOpen && (
          <Ways battle={battle} mayStart={organises || fightsIn(campaign, me, battle)} />
        )}
        {claim && !cancelled && <Claim battle={battle} claim={claim} />}
        {result && !cancelled && <Sequences battle={battle} result={result} />}
        {result && (
          <section className="panel stack" aria-label="Result">
            <h2>The result</h2>
            <Account battle={battle} result={result} />
          </section>
        )}
        <Amendments battle={battle} />
        <section className="panel stack" aria-label="Chronicle">
          <h2>Chronicle</h2>
          <Chronicle battle={id} />
        </section>
      </div>
    </SubPage>
  );
}
