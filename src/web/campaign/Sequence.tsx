import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Choice } from '../../engine/decision.ts';
import { findRule } from '../../engine/rule.ts';
import {
  findBattle,
  mayRun,
  owns,
  progressOf,
  resultsOf,
  whyNotStepBack,
  type Band,
  type CommandOf,
  type Progress,
} from '../../mordheim/campaign/core/index.ts';
import type { Deal } from '../../mordheim/campaign/market.ts';
import { STAGES } from '../../mordheim/campaign/steps.ts';
import { CheckField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import { RuleText } from '../rules/RuleText.tsx';
import { Figures } from '../warbands/Ledger.tsx';
import { useCampaign } from './context.ts';
import { Market } from './Market.tsx';
import { AskFirst, Changes, ResultChip, SubPage } from './parts.tsx';
import { ChoicePrompt, RollPrompt } from './prompts.tsx';
import { useQueue } from './queue.ts';
import { isStage, narrationOf, Rolls } from './Rolls.tsx';
import './sequence.css';

type Step =
  | { readonly type: 'stepBack' | 'doTheRest' | 'finishSequence' }
  | Pick<CommandOf<'answer'>, 'type' | 'values'>
  | Pick<CommandOf<'roll'>, 'type' | 'all'>;

function headingOf({ need, state }: Progress): string {
  if (!need) return 'The sequence is finished';
  return need.kind === 'roll' ? narrationOf(need, state.outcome).sentence : need.decision.prompt;
}

function Steps({ band, progress }: { band: Band; progress: Progress }): ReactNode {
  const { campaign, me, connection, send, leave } = useCampaign();
  const { battle, seat, sequence, need, state, camp, log, inputs, changes } = progress;
  const ids = { battle: battle.id, band: band.id };
  const asked = battle.sides[need?.side ?? seat]!;
  const runs = mayRun(campaign, me, band.id);
  const answers = mayRun(campaign, me, asked.band ?? band.id);
  const stage = log.findLast(isStage)?.about.rule;
  const rule = need && findRule(need.rule);
  const trading = answers && need?.kind === 'decision' && need.decision.kind === 'market';
  const explanation = rule && (
    <p className="muted">
      <RuleText rule={rule} />
    </p>
  );
  const isStandingIn = connection && answers && !owns(campaign, me, asked.band ?? band.id);

  const top = useRef<HTMLElement>(null);
  // The market is one prompt, however many deals are made in it.
  const place = trading ? 'market' : inputs.length;
  useEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), [place]);

  // A press while the last is on its way was meant for a prompt that is about to go.
  const [busy, setBusy] = useState(false);
  async function take(step: Step): Promise<boolean> {
    if (busy) return false;
    setBusy(true);
    return send({ ...step, ...ids, revision: sequence.revision }).finally(() => setBusy(false));
  }
  const answer = (...values: (string | number[])[]): void => void take({ type: 'answer', values });

  const queue = useQueue();
  const deal = (...values: Deal[]): void =>
    queue((now) => {
      const { revision } = findBattle(now, battle.id)?.sides[seat]?.sequence ?? sequence;
      return { type: 'answer', ...ids, revision, values: values as never };
    });

  const [rollAll, setRollAll] = useState(false);
  const rollsNow = useRef(false);
  // Only after the player's own step forward, so that going back does not at once roll again.
  useEffect(() => {
    if (!rollsNow.current || busy) return;
    rollsNow.current = false;
    if (rollAll && answers && need?.kind === 'roll')
      queueMicrotask(() => void take({ type: 'roll', all: true }));
  });

  function stepBack(): void {
    const reason = whyNotStepBack(campaign, me, progress);
    if (reason) refuse(reason);
    else void take({ type: 'stepBack' });
  }

  return (
    <SubPage
      title={`After ${state.outcome.scenario}`}
      aside="saved as you go"
      className="sequence"
      buttons={
        <ol className="stages" aria-label="Stages">
          {STAGES.map((each) => (
            <li key={each.id} aria-current={each === stage && 'step'}>
              {each.name}
            </li>
          ))}
        </ol>
      }
    >
      <div className="watch panel" aria-busy={busy}>
        <Figures roster={camp.roster} />
        {runs && (
          <button
            className="btn minor"
            data-repeat=""
            disabled={inputs.length === 0}
            onClick={stepBack}
          >
            Back a step
          </button>
        )}
        {band.owner === me && need?.side === seat && (
          <button className="btn minor" onClick={() => void take({ type: 'doTheRest' })}>
            Do the rest for me
          </button>
        )}
      </div>
      <div className="two-columns">
        <div className="stack">
          <section ref={top} className="so-far panel" aria-label="So far" tabIndex={0}>
            <Rolls log={log} outcome={state.outcome} />
          </section>
          <section className="asking panel stack" aria-label="What to do">
            <small>{[asked.name, stage?.name].filter(Boolean).join(' · ')}</small>
            <h2 aria-live="polite">{headingOf(progress)}</h2>
            {!answers && <p role="status">This waits for the player of {asked.name}.</p>}
            {isStandingIn && (
              <p className="notice" role="status">
                This is for the player of {asked.name}. As the organiser, you may do it instead.
              </p>
            )}
            {answers && need?.kind === 'roll' && (
              <RollPrompt
                need={need}
                onRoll={() => void take({ type: 'roll', all: rollAll })}
                onFaces={campaign.settings.typedDice ? answer : undefined}
              />
            )}
            {answers && need?.kind === 'decision' && !trading && (
              <ChoicePrompt
                choice={need.decision as Choice}
                roster={camp.roster}
                onChoose={(id) => {
                  rollsNow.current = true;
                  answer(id);
                }}
              />
            )}
            {!trading && explanation}
            {answers && need && !trading && (
              <CheckField
                checked={rollAll}
                onChange={(all) => {
                  rollsNow.current = true;
                  setRollAll(all);
                }}
              >
                <span className="muted">Roll all my dice for me</span>
              </CheckField>
            )}
            {trading && (
              <div className="buttons">
                <button className="btn primary" onClick={() => deal({ deal: 'done' })}>
                  Finish trading
                </button>
                <AskFirst
                  className="minor"
                  label="Disband the warband"
                  question={`Disband ${band.roster.name}?`}
                  action="Disband it"
                  command={() => ({
                    type: 'answer',
                    ...ids,
                    revision: sequence.revision,
                    values: [{ deal: 'disband' }],
                  })}
                >
                  It loses all its warriors and everything that it owns.
                </AskFirst>
              </div>
            )}
            {runs && !need && (
              <>
                <p className="muted">
                  The roster has not changed yet. Applying makes every change at once.
                </p>
                <div className="buttons">
                  <button
                    className="btn primary"
                    onClick={() =>
                      void take({ type: 'finishSequence' }).then((done) => done && leave())
                    }
                  >
                    Apply the changes
                  </button>
                </div>
              </>
            )}
          </section>
          {trading && <Market camp={camp} onDeals={deal} />}
          {trading && explanation}
        </div>
        <aside className="foresight panel stack" aria-label="Changes">
          <h2>What will change</h2>
          <h3>
            {band.roster.name} <ResultChip result={resultsOf(state.outcome)[seat]!} />
          </h3>
          <Changes lines={changes} />
        </aside>
      </div>
    </SubPage>
  );
}

/** A warband's next post-battle sequence. Its player runs it, a captor answers in it, and anyone may watch. */
export function Sequence({ band }: { readonly band: Band }): ReactNode {
  const { campaign, link } = useCampaign();
  const progress = useMemo(() => progressOf(campaign, band.id), [campaign, band.id]);
  if (progress) return <Steps key={progress.battle.id} band={band} progress={progress} />;
  return (
    <SubPage title={band.roster.name}>
      <p role="status">
        No post-battle sequence waits. <a href={link('warband', band.id)}>See the warband.</a>
      </p>
    </SubPage>
  );
}
