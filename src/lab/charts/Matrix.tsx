import type { ReactNode } from 'react';
import { meetingsOf, type Meeting } from '../findings/grid.ts';
import { percent, span } from '../findings/table.ts';
import type { Results } from '../results.ts';

interface Props {
  readonly results: Results;
  /** Makes each pairing a button. */
  readonly onPick?: ((setting: number) => void) | undefined;
}

function shadeOf({ value }: Meeting): string {
  const strength = Math.round(Math.abs(value - 0.5) * 90);
  return `color-mix(in srgb, var(--side-${value > 0.5 ? 1 : 0}) ${strength}%, transparent)`;
}

export function Matrix({ results, onPick }: Props): ReactNode {
  const { ranking = [] } = results;
  function cell(meeting: Meeting | undefined, row: number, column: number): ReactNode {
    if (!meeting) return <td key={column} />;
    const { value, interval, wins, losses, setting } = meeting;
    const told = `${ranking[row]!.name} against ${ranking[column]!.name}: won ${wins}, lost ${losses} (${span(interval, percent)})`;
    const clear = interval![0] > 0.5 || interval![1] < 0.5;
    const whole = Math.round(value * 100);
    const figure = clear ? <b>{whole}</b> : whole;
    return (
      <td key={column} title={told} style={{ background: shadeOf(meeting) }}>
        {onPick ? (
          // Hundreds of tab stops would be a trap; the page lists the pairings for the keyboard.
          <button
            tabIndex={-1}
            aria-label={`${whole} per cent. ${told}`}
            onClick={() => onPick(setting)}
          >
            {figure}
          </button>
        ) : (
          figure
        )}
      </td>
    );
  }
  return (
    <section className="lab-card lab-wide">
      <h3>Each against each</h3>
      <p>
        The per cent of decided games that the row wins against the column. A figure is <b>bold</b>{' '}
        if its 95% interval leaves out 50.
      </p>
      <div className="lab-scroll" role="group" aria-label="Each against each" tabIndex={0}>
        <table className="lab-matrix">
          <thead>
            <tr>
              <td />
              {ranking.map(({ force, name }, i) => (
                <th key={force} scope="col" title={name}>
                  {i + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {meetingsOf(results).map((meetings, row) => (
              <tr key={ranking[row]!.force}>
                <th scope="row">
                  {row + 1}. {ranking[row]!.name}
                </th>
                {meetings.map((meeting, column) => cell(meeting, row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
