import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { sum } from '../../../engine/collections.ts';
import { takingTurns } from '../../../fantasy/battle/orders.ts';
import { combatResult } from '../../../fantasy/battle/result.ts';
import type { Score } from '../../../fantasy/planning/index.ts';
import { sideName, sideStyle } from '../../common/sides.ts';
import { SideMark } from '../../map/index.ts';
import type { Frame } from '../../playback/playback.ts';

interface ScoresProps {
  readonly caption: string;
  /** Both by seat. */
  readonly names: readonly string[];
  readonly scores: readonly Score[];
}

export function Scores({ caption, names, scores }: ScoresProps): ReactNode {
  const inOrder = scores
    .flatMap(({ items }) => items)
    .sort((a, b) => a.rule.localeCompare(b.rule, 'en', { numeric: true }));
  const rows = new Set(inOrder.map(({ name }) => name));
  const valueOf = ({ items }: Score, row: string): number =>
    sum(items, ({ name, value }) => (name === row ? value : 0));
  return (
    <table className="odds scores">
      <thead>
        <tr>
          <th>{caption}</th>
          {names.map((name, seat) => (
            <th key={seat} aria-label={name} title={name}>
              <SideMark side={seat} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows].map((row) => (
          <tr key={row}>
            <td>{row}</td>
            {scores.map((score, seat) => (
              <td key={seat}>{valueOf(score, row) || '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td>Total</td>
          {scores.map(({ total }, seat) => (
            <td key={seat}>{total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** An imported event may hold anything under these names. */
const resultShape = z.object({
  seq: z.number(),
  side: z.number(),
  margin: z.number(),
  units: z.array(z.string()),
  scores: z
    .object({
      total: z.number(),
      items: z.array(z.object({ rule: z.string(), name: z.string(), value: z.number() })),
    })
    .array()
    .length(2),
});

/** The latest round of combat. It stays until somebody moves in the next turn, or it is closed. */
export function CombatResult({ frame }: { readonly frame: Frame }): ReactNode {
  const [closed, setClosed] = useState<number>();
  const { scene, events, shown } = frame;
  const index = events.findLastIndex(({ rule }, i) => i < shown && rule === combatResult.id);
  const result = resultShape.safeParse(events[index]).data;
  if (!result || result.seq === closed) return null;
  const since = events.slice(index, shown);
  const turn = since.findIndex(({ rule }) => rule === takingTurns.id);
  if (turn >= 0 && since.slice(turn).some((event) => event['path'] ?? event['units'])) return null;
  const { side, margin, units, scores, seq } = result;
  return (
    <section className="combat-result panel" style={sideStyle(side)} aria-label="Combat result">
      <h3>{margin > 0 ? `Won by ${margin}: ${sideName(scene, side)}` : 'A drawn combat'}</h3>
      <p className="muted">{units.map((id) => scene.regiments[id]?.name).join(', ')}</p>
      <Scores
        caption="Combat result"
        names={[0, 1].map((seat) => sideName(scene, seat))}
        scores={scores}
      />
      <button className="dialog-close" aria-label="Close" onClick={() => setClosed(seq)}>
        ×
      </button>
    </section>
  );
}
