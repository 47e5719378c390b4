import { useState, type ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import { PATHS } from '../../online/api.ts';
import type { RoomView } from '../../online/messages.ts';
import type { Rearrange } from '../../online/protocol.ts';
import { Alert } from '../common/Alert.tsx';
import { CheckField } from '../common/fields.tsx';
import { messageOf } from '../common/text.ts';
import { OptionFields } from '../home/OptionFields.tsx';
import type { Seated } from './connection.ts';
import { call, keyringWith } from './links.ts';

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
          <CheckField
            checked={terms.hints}
            onChange={(allowed) => setChanged({ ...terms, hints: allowed })}
          >
            Players may ask the computer for hints
          </CheckField>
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
