import type { ReactNode } from 'react';
import { lengthText } from '../findings/index.ts';
import { gamesText, percent } from '../findings/table.ts';
import type { Summary } from '../summary.ts';

const HEIGHT = 110;
const LABEL = 18;
const MOST_LABELS = 15;

export function Lengths({ summary }: { readonly summary: Summary }): ReactNode {
  const { lengths, games, unfinished } = summary;
  const counts = Object.entries(lengths).map(([round, count]) => ({ round: Number(round), count }));
  if (counts.length === 0) return null;
  const last = Math.max(10, ...counts.map(({ round }) => round));
  const tallest = Math.max(...counts.map(({ count }) => count));
  const step = last <= MOST_LABELS ? 1 : last <= 2 * MOST_LABELS ? 2 : 5;
  const labelled = Array.from({ length: Math.floor(last / step) }, (_, i) => (i + 1) * step);
  const at = (round: number): string => percent(round / last);
  const told = counts.map(({ round, count }) => `Round ${round}: ${gamesText(count)}`);
  return (
    <section className="lab-card">
      <h3>Games by their last round</h3>
      <svg
        className="lab-lengths"
        height={HEIGHT + 2 * LABEL}
        role="img"
        aria-label={told.join('. ')}
      >
        {counts.map(({ round, count }, i) => {
          const height = Math.max(1, (HEIGHT * count) / tallest);
          return (
            <rect
              key={round}
              x={at(round - 0.9)}
              width={at(0.8)}
              y={LABEL + HEIGHT - height}
              height={height}
            >
              <title>{told[i]}</title>
            </rect>
          );
        })}
        <text x={at(counts.find(({ count }) => count === tallest)!.round - 0.5)} y={LABEL - 5}>
          {percent(tallest / (games - unfinished))}
        </text>
        {labelled.map((round) => (
          <text key={round} x={at(round - 0.5)} y={HEIGHT + 2 * LABEL - 3}>
            {round}
          </text>
        ))}
      </svg>
      <p>{lengthText(summary)}</p>
    </section>
  );
}
