import { useState, type ReactNode } from 'react';
import { campaignPointsOf, sequelOf, type Battle } from '../../../fantasy/planning/index.ts';
import type { Setup } from '../../../session/setup.ts';
import { Awards } from './Awards.tsx';
import { LargerBattle } from './LargerBattle.tsx';
import { RunningTotal } from './RunningTotal.tsx';

interface Props {
  readonly battle: Battle;
  readonly setup: Setup;
}

export function Outcome({ battle, setup }: Props): ReactNode {
  const [mustering, setMustering] = useState(false);
  const sequel = sequelOf(battle);
  const campaign = campaignPointsOf(battle);
  return (
    <>
      <Awards battle={battle} />
      {campaign && (
        <>
          <p className="muted">The printed scoring table is lost, and ours stands in for it.</p>
          <RunningTotal setup={setup} {...campaign} />
        </>
      )}
      {sequel && (
        <div className="sequel">
          <p>{sequel.summary}</p>
          <button className="btn primary" onClick={() => setMustering(true)}>
            Fight the larger battle
          </button>
        </div>
      )}
      {sequel && mustering && (
        <LargerBattle setup={setup} sequel={sequel} onClose={() => setMustering(false)} />
      )}
    </>
  );
}
