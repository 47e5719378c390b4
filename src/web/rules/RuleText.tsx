import type { ReactNode } from 'react';
import type { Rule, RuleTable } from '../../engine/rule.ts';
import './chart.css';

/** Made of spans, since a rule's text stands inside paragraphs and tooltips. */
export function Chart({ heads, rows }: RuleTable): ReactNode {
  return (
    <span className="rule-chart" role="table">
      {[heads, ...rows].map((cells, row) => (
        <span key={row} role="row">
          {cells.map((cell, i) => (
            <span key={i} role={row === 0 && cell ? 'columnheader' : 'cell'}>
              {cell}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}

export function RuleText({ rule }: { readonly rule: Rule }): ReactNode {
  return (
    <>
      <span className="rule-text">{rule.explanation}</span>
      {rule.table && <Chart {...rule.table} />}
      {rule.ruling && (
        <span className="rule-text">
          <span className="ours">our ruling</span> {rule.ruling}
        </span>
      )}
    </>
  );
}
