import { useState, type ReactNode } from 'react';
import { anotherScenario, openLedger, scenarioOf, TITLE_OPTION } from '../../companion/index.ts';
import { InputError } from '../../engine/errors.ts';
import type { Options, Scenario } from '../../engine/scenario.ts';
import {
  findBand,
  statusOf,
  titleOf,
  type Band,
  type CampaignBattle,
  type Way,
} from '../../mordheim/campaign/core/index.ts';
import { forcesFor } from '../../mordheim/campaign/pre-battle.ts';
import { goTo } from '../common/route.ts';
import { SCREEN_OPTIONS, TitleField } from '../companion/NewTable.tsx';
import { tables } from '../companion/stored.ts';
import { OptionFields } from '../home/OptionFields.tsx';
import { newId, newSeed } from '../storage/database.ts';
import { newSession, playAsNew } from '../storage/games.ts';
import { campaignIdOf, houseRulesFor, scenariosOf, whyNotReady } from './battles.ts';
import { BattlePage } from './BattlePage.tsx';
import { WAY_NAMES } from './Battles.tsx';
import { useCampaign, type OpenCampaign } from './context.ts';
import { BusyButton, SubPage } from './parts.tsx';
import { ScenarioPanel, WhoChooses } from './ScenarioPanel.tsx';

export type AppWay = Exclude<Way, 'table'>;

interface Choices {
  readonly way: AppWay;
  readonly scenario: Scenario;
  readonly options: Options;
  /** By seat. */
  readonly bands: readonly Band[];
}

async function begin(
  open: OpenCampaign,
  { id: battle, revision }: CampaignBattle,
  choices: Choices,
): Promise<void> {
  const { campaign, source, connection, send } = open;
  const {
    way,
    scenario: { id, title },
    options,
  } = choices;
  const unready = choices.bands.map((band) => whyNotReady(campaign, band, battle)).find(Boolean);
  if (unready) throw new InputError(unready);
  const bands = choices.bands.map((band) => band.id);
  if (way === 'online') {
    const { game, secret } = await connection!.play({
      battle,
      revision,
      scenario: id,
      options,
      bands,
    });
    return goTo('online', game, secret);
  }
  const [game, forces] = [newId(), forcesFor(choices.bands)];
  const request = { scenario: id, options, campaign: { id: campaign.id, battle } };
  // With no signal the game goes ahead untold, and its result follows when there is one.
  const announce = async (scenario: NonNullable<CampaignBattle['scenario']>): Promise<boolean> =>
    source.get().status === 'lost' ||
    send({ type: 'startBattle', battle, revision, way, scenario, game, bands });
  if (way === 'referee') {
    const ledger = openLedger({ ...request, seed: newSeed(), forces });
    const played = { id: campaignIdOf(id), title: scenarioOf(ledger.setup).title };
    if ((await announce(played)) && (await tables.write(game, 0, ledger))) goTo('referee', game);
    return;
  }
  const seats = forces.map((force, seat) => ({
    force,
    player: choices.bands[seat]!.owner === null ? 'quick' : 'person',
  }));
  const session = newSession({ ...request, seats });
  if (await announce({ id, title })) playAsNew(session, game);
}

/** Sets up the game for a battle that has been agreed. */
export function PlayBattle({ battle, way }: { battle: CampaignBattle; way: AppWay }): ReactNode {
  const open = useCampaign();
  const { campaign } = open;
  // Only the organiser may set aside what was rolled.
  const isSettled = battle.roll !== undefined && !open.organises;
  const scenarios: Scenario[] = [
    ...scenariosOf(campaign, battle.sides.length),
    ...(way === 'referee' ? [anotherScenario] : []),
  ].filter(({ id }) => !isSettled || campaignIdOf(id) === battle.scenario?.id);
  const [scenario, setScenario] = useState(
    scenarios.find(({ id }) => campaignIdOf(id) === battle.scenario?.id) ?? scenarios[0],
  );
  const [order, setOrder] = useState(battle.sides.map(({ band }) => band));
  const agreed = (chosen?: Scenario): Options =>
    chosen === anotherScenario && battle.scenario?.id === null
      ? { [TITLE_OPTION.key]: battle.scenario.title }
      : {};
  const [options, setOptions] = useState(agreed(scenario));
  // Both players may be on this page, and the second must not start over the first one's game.
  const [formerGame] = useState(battle.game);
  if (battle.game !== formerGame || statusOf(battle) !== 'underWay')
    return <BattlePage battle={battle} />;
  const page = { title: titleOf(battle), aside: WAY_NAMES[way].toLowerCase() };
  if (!scenario)
    return (
      <SubPage {...page}>No scenario of this campaign can be played this way by so many.</SubPage>
    );

  const bands = order.flatMap((band) => findBand(campaign, band) ?? []);
  const fixed = houseRulesFor(campaign, scenario);
  const start = (): Promise<void> =>
    begin(open, battle, { way, scenario, bands, options: { ...options, ...fixed } });
  return (
    <SubPage {...page}>
      <div className="set-up">
        <ScenarioPanel
          scenarios={scenarios}
          scenario={scenario}
          onChoose={(chosen) => {
            setScenario(chosen);
            setOptions(agreed(chosen));
          }}
        />
        <section>
          <div className="panel stack">
            {scenario === anotherScenario && <TitleField options={options} onChange={setOptions} />}
            <ol className="rows" aria-label="Seats">
              {bands.map(({ id, roster }, seat) => (
                <li key={id}>
                  <span>
                    {roster.name} <small>{scenario.roles?.[seat] ?? `Side ${seat + 1}`}</small>
                  </span>
                  {seat > 0 && !isSettled && (
                    <button
                      className="btn minor"
                      onClick={() =>
                        setOrder(order.with(seat, order[seat - 1]!).with(seat - 1, id))
                      }
                    >
                      Move up
                    </button>
                  )}
                </li>
              ))}
            </ol>
            {!battle.roll && <WhoChooses bands={bands} />}
          </div>
          <details className="panel">
            <summary>Options</summary>
            <div className="options">
              <OptionFields
                scenario={scenario}
                sides={bands.length}
                options={options}
                hidden={[...Object.keys(fixed), ...(way === 'referee' ? SCREEN_OPTIONS : [])]}
                onChange={setOptions}
              />
            </div>
          </details>
        </section>
      </div>
      <BusyButton className="primary submit" onPress={start}>
        {way === 'referee' ? 'Set up the table' : 'Begin the battle'}
      </BusyButton>
    </SubPage>
  );
}
