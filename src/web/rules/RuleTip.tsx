import type { ReactNode } from 'react';
import { findRule, type Rule } from '../../engine/rule.ts';
import { linkTo } from '../common/route.ts';
import { TipButton } from '../common/Tip.tsx';
import { RuleText } from './RuleText.tsx';

interface Props {
  readonly rule: Rule;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A rule's name, or other words about it, with its explanation and a link to the reference. */
export function RuleTip({ rule, className = 'chip', children = rule.name }: Props): ReactNode {
  const tip = (
    <>
      <strong>{rule.name}</strong>
      <RuleText rule={rule} />
      <a href={linkTo('rules', rule.id)} target="_blank">
        Open in the rules reference
      </a>
    </>
  );
  return (
    <TipButton className={className} tip={tip}>
      {children}
    </TipButton>
  );
}

/** A chip for each rule, with a count on any that is listed more than once. */
export function RuleChips({ ids }: { readonly ids: readonly string[] }): ReactNode {
  return [...new Set(ids)].map((id) => {
    const rule = findRule(id);
    const count = ids.filter((other) => other === id).length;
    return (
      rule && (
        <RuleTip key={id} rule={rule}>
          {count > 1 ? `${rule.name} ×${count}` : rule.name}
        </RuleTip>
      )
    );
  });
}
