import { useState, type ReactNode } from 'react';
import type { Scenario, ScenarioOption } from '../../engine/scenario.ts';
import { PATHS } from '../../online/api.ts';
import type { RoomView } from '../../online/messages.ts';
import type { Rearrange } from '../../online/protocol.ts';
import { Alert } from '../common/Alert.tsx';
import { messageOf } from '../common/text.ts';
import { OptionField, OptionFields } from '../home/OptionFields.tsx';
import type { Seated } from './connection.ts';
import { call, keyringWith } from './links.ts';

const HINTS: ScenarioOption = {
  key: 'hints',
  name: 'Hints',
  explanation: 'Whether players may ask the computer what it would do.',
  values: ['false', 'true'],
};

/** The options that the game will be played with. Only the host can change them. */
export function Terms(props: Seated & { readonly scenario: Scenario }): ReactNode {
  const { connection, mirror, scenario } = props;
  const { game, options, hints, seats } = mirror.room;
  const [changed, setChanged] = useState<Pick<RoomView, 'options' | 'hints'>>();
  const terms = changed ?? { options, hints };
  const [problem, setProblem] = useState<string>();
  const host = keyringWith(connection.link.secret)?.host;

  async function apply(request: Rearrange): Promise<void> {
    try {
      await call(PATHS.options, request);
      setChanged(undefined);
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <details className="panel terms">
      <summary>Options{!host && ', as the host has set them'}</summary>
      <fieldset className="options" aria-label="Options" disabled={!host}>
        <OptionFields
          scenario={scenario}
          sides={seats.length}
          options={terms.options}
          onChange={(chosen) => setChanged({ ...terms, options: chosen })}
        />
        {seats.filter(({ player }) => player === 'person').length > 1 && (
          <OptionField
            option={HINTS}
            value={String(terms.hints)}
            onChange={(allowed) => setChanged({ ...terms, hints: allowed === 'true' })}
          />
        )}
      </fieldset>
      <Alert problem={problem} />
      {host && changed && (
        <button className="btn" onClick={() => void apply({ game, secret: host, ...changed })}>
          Use these, and ask everyone again
        </button>
      )}
    </details>
  );
}
