import type { ReactNode } from 'react';
import { findRule } from '../../engine/rule.ts';
import {
  ownRules,
  ROSTER_LIMITS,
  typeOf,
  type Member,
  type Problem,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { NameField } from '../common/fields.tsx';
import { Emblem } from '../home/Roster.tsx';
import { ProfileTable } from '../panels/ProfileTable.tsx';
import { RuleTip } from '../rules/RuleTip.tsx';
import { Holdings } from './Holdings.tsx';
import './member.css';

export function Problems({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className="problems notice">
      {problems.map(({ rule: id, message }, i) => {
        const rule = findRule(id);
        return (
          <li key={i}>
            {message} {rule && <RuleTip rule={rule} />}
          </li>
        );
      })}
    </ul>
  );
}

/** What he is, in a line. */
export function standingOf(roster: Roster, member: Member): string {
  const { title, origin, rank } = typeOf(roster, member);
  const { id, count, experience, gamesToMiss } = member;
  return [
    `${count > 1 ? `${count} × ` : ''}${title}${origin ? ` (${origin})` : ''}`,
    id === roster.leader && 'leader',
    member.rank === 'hero' && rank === 'henchman' && 'promoted',
    member.rank === 'hiredSword' && 'hired sword',
    `${experience} experience`,
    gamesToMiss > 0 && `misses ${gamesToMiss === 1 ? 'the next game' : `${gamesToMiss} games`}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  readonly roster: Roster;
  readonly member: Member;
  /** The warband's. He shows those that are about him. */
  readonly problems?: readonly Problem[];
  readonly price?: string;
  readonly onRename?: (name: string) => void;
  readonly onRemove?: (item: string) => void;
  readonly children?: ReactNode;
}

export function MemberCard(props: Props): ReactNode {
  const { roster, member, problems = [], price, onRename, onRemove, children } = props;
  const { id, name, kind, profile, equipment, spells, injuries, unknown, notes } = member;
  const boons = ownRules(roster, member).filter((rule) => !injuries.includes(rule));
  return (
    <li className="member panel stack" aria-label={name}>
      <header>
        <Emblem kind={kind} />
        <div>
          <h3>
            {onRename ? (
              <NameField label="Name" value={name} max={ROSTER_LIMITS.name} onChange={onRename} />
            ) : (
              name
            )}
          </h3>
          <small>{standingOf(roster, member)}</small>
        </div>
        {price && <b>{price}</b>}
        <ProfileTable profile={profile} usual={typeOf(roster, member).profile} />
      </header>
      <p className="chips">
        <Holdings roster={roster} ids={equipment} onRemove={onRemove} />
        <span className="special">
          <Holdings roster={roster} ids={[...boons, ...spells]} />
        </span>
        <span className="hurts">
          <Holdings roster={roster} ids={injuries} />
        </span>
        <Holdings roster={roster} ids={unknown} />
      </p>
      {notes && <p className="notes">{notes}</p>}
      <Problems problems={problems.filter((problem) => problem.member === id)} />
      {children}
    </li>
  );
}
