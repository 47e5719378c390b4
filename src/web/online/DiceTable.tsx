import type { CSSProperties, ReactNode } from 'react';
import { diceStatistics, type DiceTally } from '../../online/statistics.ts';
import type { Session } from '../../session/index.ts';
import { sideName, sideStyle } from '../common/sides.ts';
import { Die } from '../playback/Die.tsx';

function Row({ name, side, tally }: { name: string; side?: number; tally: DiceTally }): ReactNode {
  const { faces, count, mean } = tally;
  const most = Math.max(1, ...faces);
  return (
    <tr style={sideStyle(side)}>
      <th scope="row">{name}</th>
      {faces.map((seen, i) => (
        <td key={i} className="face" style={{ '--share': seen / most } as CSSProperties}>
          {seen}
        </td>
      ))}
      <td>{count}</td>
      <td>{mean?.toFixed(2) ?? '–'}</td>
    </tr>
  );
}

function verdictOn({ unusual }: DiceTally): string {
  if (unusual === null) return 'Too few have been thrown to say how even they are.';
  return unusual
    ? 'These are uneven, as fair dice are in one game of twenty.'
    : 'These are as even as fair dice usually are.';
}

export function DiceTable({ session }: { readonly session: Session }): ReactNode {
  const { all, seats } = diceStatistics(session.record());
  return (
    <>
      <table className="dice-table">
        <thead>
          <tr>
            <td />
            {all.faces.map((_, i) => (
              <th key={i} scope="col">
                <Die face={i + 1} />
              </th>
            ))}
            <th scope="col">Dice</th>
            <th scope="col">Mean</th>
          </tr>
        </thead>
        <tbody>
          {seats.map((tally, side) => (
            <Row key={side} name={sideName(session.scene, side)} side={side} tally={tally} />
          ))}
          <Row name="All" tally={all} />
        </tbody>
      </table>
      <p className="muted">
        The server throws every die, and a fair one averages 3.5. {verdictOn(all)}
      </p>
    </>
  );
}
