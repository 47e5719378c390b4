import type { ReactNode } from 'react';
import { scenarioOf } from '../../companion/index.ts';
import type { Battle as ArmyBattle } from '../../fantasy/battle/battle.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { AfterBattle } from '../campaign/AfterBattle.tsx';
import { Experience } from '../ending/Experience.tsx';
import { Outcome } from '../game/fantasy/Outcome.tsx';
import type { Refereed } from './Table.tsx';
import '../game/fantasy/regiments.css';

export function Ending({ id, ledger: { setup, state }, scene }: Refereed): ReactNode {
  const scenario = scenarioOf(setup);
  return (
    <section className="result" aria-label="Result">
      <h2>{state.result!.summary}</h2>
      {'warriors' in state ? (
        <>
          <AfterBattle game={{ id, session: { setup, state, scenario }, atTable: true }} />
          <Experience state={state as Battle} scene={scene} />
        </>
      ) : (
        <Outcome battle={state as ArmyBattle} setup={setup} />
      )}
    </section>
  );
}
