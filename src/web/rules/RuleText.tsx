import type { ReactNode } from 'react';
import type { Rule } from '../../engine/rule.ts';

export function RuleText({ rule }: { readonly rule: Rule }): ReactNode {
  return (
    <>
      <span className="rule-text">{rule.explanation}</span>
      {rule.ruling && (
        <span className="rule-text">
          <span className="ours">our ruling</span> {rule.ruling}
        </span>
      )}
    </>
  );
}
