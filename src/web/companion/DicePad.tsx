import type { ReactNode } from 'react';
import { enterDie, previewOf, rollForMe } from '../../companion/index.ts';
import type { Need } from '../../mordheim/campaign/index.ts';
import { narrate, reasonsText } from '../../session/index.ts';
import { eventOf } from '../../session/journal.ts';
import { useKeys } from '../common/keys.ts';
import { times } from '../map/pen.ts';
import { Die } from '../playback/Die.tsx';
import type { AskingProps } from './Asking.tsx';

interface Props extends AskingProps {
  readonly need: Extract<Need, { kind: 'roll' }>;
}

/** The roll that is waiting: a tap or a digit for each real die, or the app's own. */
export function DicePad({ ledger, scene, act, progress, need }: Props): ReactNode {
  const { count, sides, about } = need;
  const { faces } = ledger.underWay!;
  const enter = (face: number): void => act((now) => enterDie(now, face));
  useKeys(Object.fromEntries(times(10, (digit) => [digit, () => enter(digit)] as const)));
  const preview = previewOf(ledger, progress);
  const isD3 = about.die === 'D3';
  const { needed, reasons = [] } = preview ? narrate(preview, scene) : {};
  const { sentence } = narrate(eventOf(0, progress.state.round, about), scene);
  return (
    <>
      {/* Some rules word their event by how the dice fell. */}
      <h2 id="question">{sentence.includes('?') ? about.rule.name : sentence}</h2>
      <p className="wanted">
        <b>
          {count > 1 && count}D{isD3 ? 3 : sides}
          {needed && `: ${needed}`}
        </b>
        <span className="muted">
          {isD3 ? 'Throw a D6 and enter its face: it is halved.' : reasonsText({ reasons })}
        </span>
        {count > 1 && (
          <span
            className="entered"
            role="status"
            aria-label={`${faces.length} of ${count} entered`}
          >
            {times(count, (i) => (faces[i] ? <Die key={i} face={faces[i]} /> : <i key={i} />))}
          </span>
        )}
      </p>
      <div className="pad" data-repeat="" role="group" aria-label="Your own dice">
        {times(sides, (i) => (
          <button key={i} onClick={() => enter(i + 1)}>
            <Die face={i + 1} />
            {isD3 && <small aria-hidden>counts as {Math.ceil((i + 1) / 2)}</small>}
          </button>
        ))}
      </div>
      <button className="btn primary" onClick={() => act(rollForMe)}>
        Roll for me
      </button>
    </>
  );
}
