import type { ReactNode } from 'react';
import { findRule } from '../../engine/rule.ts';
import { nameOf, tally, type Roster } from '../../mordheim/roster/index.ts';
import { TipButton } from '../common/Tip.tsx';
import { RuleTip } from '../rules/RuleTip.tsx';

export function countedName(roster: Roster, id: string, count: number): string {
  return `${nameOf(roster, id)}${count > 1 ? ` ×${count}` : ''}`;
}

interface Props {
  readonly roster: Roster;
  /** Items or rules. What is custom or unknown is marked so. */
  readonly ids: readonly string[];
  readonly onRemove?: ((id: string) => void) | undefined;
}

/** A chip for each thing, explained, and perhaps with a button that takes one away. */
export function Holdings({ roster, ids, onRemove }: Props): ReactNode {
  return tally(ids).map(([id, count]) => {
    const rule = findRule(id);
    const name = countedName(roster, id, count);
    const custom = roster.customItems.find((item) => item.id === id);
    const tip = custom
      ? `${custom.notes} An item of your own: it counts in the total, and has no effect in play.`
      : 'We do not know this. It is kept on the roster, and has no effect in play.';
    return (
      <span key={id} className="holding">
        {rule ? (
          <RuleTip rule={rule}>{name}</RuleTip>
        ) : (
          <TipButton className="chip" tip={tip}>
            {name} <span className="ours">{custom ? 'custom' : 'unknown'}</span>
          </TipButton>
        )}
        {onRemove && (
          <button aria-label={`Remove ${nameOf(roster, id)}`} onClick={() => onRemove(id)}>
            ×
          </button>
        )}
      </span>
    );
  });
}
