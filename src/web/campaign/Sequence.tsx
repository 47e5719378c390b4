import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Choice, Refusal } from '../../engine/decision.ts';
import { findRule } from '../../engine/rule.ts';
import {
  canStepBack,
  progressOf,
  rollDice,
  STAGES,
  stepBack,
  type Campaign,
  type Happening,
  type PostBattle,
} from '../../mordheim/campaign/index.ts';
import { Alert } from '../common/Alert.tsx';
import { CheckField } from '../common/fields.tsx';
import { RuleText } from '../rules/RuleText.tsx';
import { Figures } from '../warbands/Ledger.tsx';
import { Chronicle, isStage, narrationOf, sideOf } from './Chronicle.tsx';
import { Changes, Result } from './Games.tsx';
import { follow, type Keeper } from './keeper.ts';
import { Market } from './Market.tsx';
import { ChoicePrompt, RollPrompt } from './prompts.tsx';
import { applied, finished, given, playedOn } from './steward.ts';
import './sequence.css';

function Preview({ progress: { preview, state, log } }: { progress: PostBattle }): ReactNode {
  return (
    <aside className="foresight panel stack" aria-label="Changes">
      <h2>What will change</h2>
      {state.camps.map(({ side, band }) => (
        <div key={side}>
          <h3>
            {band.roster.name} <Result side={preview[side]!} />
          </h3>
          <Changes side={preview[side]!} />
          {band.rival && (
            <details>
              <summary>Its rolls</summary>
              <Chronicle
                log={log.filter((each) => sideOf(each) === side)}
                outcome={state.outcome}
              />
            </details>
          )}
        </div>
      ))}
    </aside>
  );
}

/** The post-battle sequence that is under way. Every input is saved, and nothing else changes until it is applied. */
export function Sequence({ keeper }: { readonly keeper: Keeper }): ReactNode {
  const { campaign, refusal, change, link } = keeper;
  const progress = useMemo(() => progressOf(campaign)!, [campaign]);
  const [rollAll, setRollAll] = useState(false);
  const top = useRef<HTMLElement>(null);
  const { need, state, log, inputs } = progress;
  const { outcome, camps } = state;
  const camp = camps.find(({ side }) => side === need?.side);
  const isOurs = (happening: Happening): boolean =>
    !camps.find(({ side }) => side === sideOf(happening))?.band.rival;
  const stage = log.findLast((each) => isStage(each) && sideOf(each) === need?.side)?.about.rule;
  const rule = need && findRule(need.rule);
  const trading = need?.kind === 'decision' && need.decision.kind === 'market';
  // The market is one prompt, however many deals are made in it.
  const place = trading ? `market ${need.side}` : `${inputs.length}`;
  useEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), [place]);

  const advance = (result: Campaign | Refusal, all = rollAll): void =>
    void change(playedOn(result, all));
  const give = (...values: unknown[]): void => advance(given(campaign, values));

  return (
    <main className="page broad sequence">
      <a href={link()}>← {campaign.name}</a> <span className="muted">· saved as you go</span>
      <header className="masthead">
        <h1>After {outcome.scenario}</h1>
        <ol className="stages" aria-label="Stages">
          {STAGES.map((each) => (
            <li key={each.id} aria-current={each === stage && 'step'}>
              {each.name}
            </li>
          ))}
        </ol>
      </header>
      <div className="watch panel">
        {camp ? (
          <Figures roster={camp.roster} />
        ) : (
          <div className="figures">Nothing is left to do.</div>
        )}
        <button
          className="btn minor"
          disabled={!canStepBack(campaign)}
          onClick={() => change(stepBack(campaign))}
        >
          Back a step
        </button>
        {need && (
          <button className="btn minor" onClick={() => change(finished(campaign))}>
            Do the rest for me
          </button>
        )}
        <Alert problem={refusal} />
      </div>
      <div className="two-columns">
        <div className="stack">
          <section ref={top} className="so-far panel" aria-label="So far">
            <Chronicle log={log.filter(isOurs)} outcome={outcome} />
          </section>
          <section className="asking panel stack" aria-label="What to do">
            <small>{[camp?.roster.name, stage?.name].filter(Boolean).join(' · ')}</small>
            <h2 aria-live="polite">
              {!need
                ? 'The sequence is finished'
                : need.kind === 'roll'
                  ? narrationOf(need, outcome).sentence
                  : need.decision.prompt}
            </h2>
            {need?.kind === 'roll' && (
              <RollPrompt need={need} onRoll={() => advance(rollDice(campaign))} onFaces={give} />
            )}
            {need?.kind === 'decision' && !trading && (
              <ChoicePrompt
                choice={need.decision as Choice}
                roster={camp!.roster}
                onChoose={give}
              />
            )}
            {rule && (
              <p className="muted">
                <RuleText rule={rule} />
              </p>
            )}
            {need && !trading && (
              <CheckField
                checked={rollAll}
                onChange={(all) => {
                  setRollAll(all);
                  advance(campaign, all);
                }}
              >
                <span className="muted">Roll all my dice for me</span>
              </CheckField>
            )}
            {trading && (
              <div className="buttons">
                <button className="btn primary" onClick={() => give({ deal: 'done' })}>
                  Finish trading
                </button>
                <button className="btn minor" onClick={() => give({ deal: 'disband' })}>
                  Disband the warband
                </button>
              </div>
            )}
            {!need && (
              <>
                <p className="muted">
                  Nothing has changed yet. Applying makes every change at once, and can be reverted.
                </p>
                <div className="buttons">
                  <button
                    className="btn primary"
                    onClick={() => change(applied(campaign)) && follow(link())}
                  >
                    Apply the changes
                  </button>
                </div>
              </>
            )}
          </section>
          {trading && <Market key={need.side} camp={camp!} onDeals={give} />}
        </div>
        <Preview progress={progress} />
      </div>
    </main>
  );
}
