import type { ReactNode } from 'react';
import { INTERVAL, percent, type Row, type Table } from '../findings/table.ts';

function Bar({ row, table }: { readonly row: Row; readonly table: Table }): ReactNode {
  const { estimate, side } = row;
  if (!estimate) return null;
  const [least, most] = table.scale;
  const along = (value: number): number => (value - least) / (most - least || 1);
  const at = (value: number): string => percent(along(value));
  const { value, interval } = estimate;
  return (
    <svg className="lab-bar" aria-hidden>
      <rect className="track" width="100%" y="2" height="10" />
      <rect
        x={at(Math.min(0, value))}
        width={percent(Math.abs(along(value) - along(0)))}
        y="2"
        height="10"
        style={side === undefined ? undefined : { fill: `var(--side-${side})` }}
      />
      {table.mark !== undefined && (
        <line className="mark" x1={at(table.mark)} x2={at(table.mark)} y1="-2" y2="16" />
      )}
      {interval && <line x1={at(interval[0])} x2={at(interval[1])} y1="7" y2="7" />}
      {interval?.map((end, i) => (
        <line key={i} x1={at(end)} x2={at(end)} y1="3" y2="11" />
      ))}
    </svg>
  );
}

/** A table whose rows are also the bars of a chart, each with its interval as a whisker. */
export function Bars({ table }: { readonly table: Table }): ReactNode {
  const { title, columns, rows } = table;
  return (
    <section
      className={
        columns.length > 3 && columns.includes(INTERVAL) ? 'lab-card lab-wide' : 'lab-card'
      }
    >
      <h3>{title}</h3>
      <div className="lab-scroll" role="group" aria-label={title} tabIndex={0}>
        <table className="lab-bars">
          <thead>
            <tr>
              <td />
              {columns.map((column, i) => (
                <th key={i} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={i}>
                <th scope="row">
                  {row.label}
                  <Bar row={row} table={table} />
                </th>
                {row.cells.map((cell, j) => (
                  <td key={j}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
