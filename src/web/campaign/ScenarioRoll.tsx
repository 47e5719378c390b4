import { useState, type ReactNode } from 'react';
import {
  fightsIn,
  findBand,
  mayRun,
  whyNotRollScenario,
  type CampaignBattle,
} from '../../mordheim/campaign/core/index.ts';
import { choosingScenario } from '../../mordheim/campaign/scenario-table.ts';
import { RuleTip } from '../rules/RuleTip.tsx';
import { warbandScenarios } from './battles.ts';
import { useCampaign } from './context.ts';
import { SendButton } from './parts.tsx';
import { ScenarioField } from './ScenarioField.tsx';

interface Props {
  readonly battle: CampaignBattle;
}

/** Whether its first seat attacks. */
export function hasAttacker(id: string | null | undefined): boolean {
  return warbandScenarios().find((each) => each.id === id)?.roles?.[0] === 'attacker';
}

function Choice({ battle: { id: battle, revision, scenario: rolled } }: Props): ReactNode {
  const [picked, setPicked] = useState(rolled);
  const scenario = rolled ?? picked;
  const command = scenario && ({ type: 'chooseScenario', battle, revision, scenario } as const);
  return (
    <>
      {!rolled && (
        <div className="fields">
          <ScenarioField value={picked} none="Choose one" sides={2} onChange={setPicked} />
        </div>
      )}
      {command && (
        <div className="buttons">
          {hasAttacker(scenario.id) ? (
            <>
              <SendButton command={{ ...command, attacks: true }}>Attack</SendButton>
              <SendButton command={{ ...command, attacks: false }}>Defend</SendButton>
            </>
          ) : (
            <SendButton className="primary" command={command}>
              Play this one
            </SendButton>
          )}
        </div>
      )}
    </>
  );
}

/** The roll on the rulebook's table for an agreed battle, and what it leaves to choose. */
export function ScenarioRoll({ battle }: Props): ReactNode {
  const { campaign, me, organises } = useCampaign();
  const { id, revision, roll, scenario } = battle;
  if (roll?.isOpen)
    return (
      <section className="tasks panel stack" aria-label="The scenario">
        <p>
          The choice {scenario ? 'to attack or defend' : 'of scenario'} falls to{' '}
          <b>{findBand(campaign, roll.band)?.roster.name}</b>. <RuleTip rule={choosingScenario} />
        </p>
        {mayRun(campaign, me, roll.band) && <Choice battle={battle} />}
      </section>
    );
  if (whyNotRollScenario(campaign, battle) || !(organises || fightsIn(campaign, me, battle)))
    return null;
  return (
    <p className="buttons">
      <SendButton command={{ type: 'rollScenario', battle: id, revision }}>
        Roll for the scenario
      </SendButton>
      <RuleTip rule={choosingScenario} />
    </p>
  );
}
