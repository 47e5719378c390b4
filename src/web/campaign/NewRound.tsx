import { useState, type ReactNode } from 'react';
import { activeBands, suggestPairings } from '../../mordheim/campaign/core/index.ts';
import { SelectField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import { newId } from '../storage/database.ts';
import { useCampaign } from './context.ts';
import { BusyButton, SubPage } from './parts.tsx';
import { ScenarioField, type ChosenScenario } from './ScenarioField.tsx';

/** The organiser's pairings. Each warband is at one table, or sits the round out. */
export function NewRound(): ReactNode {
  const { campaign, send, leave } = useCampaign();
  const [round] = useState(campaign.round + 1);
  const [tables, setTables] = useState(() => suggestPairings(campaign));
  const [scenario, setScenario] = useState<ChosenScenario>(null);
  const bands = activeBands(campaign);
  const idle = bands.map(({ id }) => id).filter((id) => !tables.flat().includes(id));
  const choices = [
    ...tables.map((_, table) => [String(table), `Table ${table + 1}`] as const),
    [String(tables.length), 'A new table'] as const,
    ['', 'Sits out'] as const,
  ];

  function move(band: string, to: string): void {
    const moved = [...tables, []].map((table, i) => [
      ...table.filter((other) => other !== band),
      ...(String(i) === to ? [band] : []),
    ]);
    setTables(moved.filter((table) => table.length > 0));
  }

  async function start(): Promise<void> {
    const lone = tables.findIndex((table) => table.length < 2);
    if (lone >= 0) return refuse(`The warband at table ${lone + 1} has nobody to fight.`);
    const pairings = tables.map((table) => ({
      battle: newId(),
      bands: table,
      scenario: scenario ?? undefined,
    }));
    if (await send({ type: 'startRound', round, pairings })) leave();
  }

  const group = (title: string, ids: readonly string[], value: string): ReactNode => (
    <section key={title} className="pairing panel stack" aria-label={title}>
      <h2>{title}</h2>
      {ids.map((id) => (
        <SelectField
          key={id}
          label={bands.find((band) => band.id === id)?.roster.name ?? 'A retired warband'}
          value={value}
          choices={choices}
          onChange={(to) => move(id, to)}
        />
      ))}
    </section>
  );
  return (
    <SubPage title={`Round ${round}`} className="narrow">
      <div className="stack">
        <p className="muted">
          These pairings follow the standings, and avoid recent opponents. Move any warband to
          another table.
        </p>
        <div className="fields">
          <ScenarioField value={scenario} none="Each table chooses" onChange={setScenario} />
        </div>
        {tables.map((table, i) => group(`Table ${i + 1}`, table, String(i)))}
        {idle.length > 0 && group('Sitting out', idle, '')}
      </div>
      <BusyButton className="primary submit" onPress={start}>
        Start the round
      </BusyButton>
    </SubPage>
  );
}
