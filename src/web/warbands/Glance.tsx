import type { ReactNode } from 'react';
import { listOf, modelsIn, ratingOf, type Roster } from '../../mordheim/roster/index.ts';
import { counted } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';

/** A warband in two lines: its emblems and its figures. */
export function Glance({ roster }: { readonly roster: Roster }): ReactNode {
  const { members, gold } = roster;
  return (
    <>
      <p className="glance">
        {members.flatMap(({ id, kind, count }) =>
          Array.from({ length: count }, (_, i) => <Emblem key={`${id} ${i}`} kind={kind} />),
        )}
      </p>
      <p className="muted">
        {listOf(roster).name} · {counted(modelsIn(members), 'warrior')} · rating {ratingOf(roster)}{' '}
        · {gold} gc
      </p>
    </>
  );
}
