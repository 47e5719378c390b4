import type { ReactNode } from 'react';
import { findRule } from '../../engine/rule.ts';
import {
  listOf,
  ownRules,
  ratingOf,
  ratingOfMember,
  sizeOf,
  skillListsOf,
  tally,
  type Member,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { capitalised } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';
import { ProfileTable } from '../panels/ProfileTable.tsx';
import { countedName } from './Holdings.tsx';
import { standingOf } from './MemberCard.tsx';
import './sheet.css';

const SECTIONS = { hero: 'Heroes', henchman: 'Henchmen', hiredSword: 'Hired swords' } as const;

function listed(roster: Roster, ids: readonly string[]): string {
  const isCustom = (id: string): boolean => roster.customItems.some((item) => item.id === id);
  return tally(ids)
    .map(([id, count]) => `${countedName(roster, id, count)}${isCustom(id) ? ' (custom)' : ''}`)
    .join(', ');
}

function Entry({ roster, member }: { roster: Roster; member: Member }): ReactNode {
  const lines = {
    Models: member.names.filter(Boolean).join(', '),
    Equipment: listed(roster, member.equipment),
    Rules: listed(roster, ownRules(roster, member)),
    Spells: listed(roster, member.spells),
    'Skill lists': skillListsOf(roster, member).map(capitalised).join(', '),
    'Not understood': member.unknown.join(', '),
    Notes: member.notes,
  };
  return (
    <li>
      <div>
        <h3>
          <Emblem kind={member.kind} /> {member.name}
        </h3>
        <small>
          {standingOf(roster, member)} · rating {ratingOfMember(roster, member)}
        </small>
        <ProfileTable profile={member.profile} />
      </div>
      <div>
        {Object.entries(lines).map(
          ([label, text]) =>
            text && (
              <p key={label}>
                <b>{label}</b> {text}
              </p>
            ),
        )}
      </div>
      <small className="jotter">Experience and injuries</small>
    </li>
  );
}

/** The roster as it prints, with every rule that it uses. `back` is the way out. */
export function Sheet({ roster, back }: { roster: Roster; back: string }): ReactNode {
  const { name, gold, wyrdstone, stash, members, unknown, notes } = roster;
  const used = members.flatMap((each) => [
    ...each.equipment,
    ...ownRules(roster, each),
    ...each.spells,
  ]);
  const rules = [...new Set([...used, ...stash])]
    .flatMap((id) => findRule(id) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name));
  const figures = {
    Rating: ratingOf(roster),
    Warriors: sizeOf(roster),
    'Gold crowns': gold,
    Wyrdstone: wyrdstone,
  };
  return (
    <main className="sheet-page">
      <div className="buttons">
        <a className="btn" href={back}>
          ← Back
        </a>
        <button className="btn primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <article className="paper">
        <header>
          <div>
            <h1>{name}</h1>
            {listOf(roster).name}
          </div>
          {Object.entries(figures).map(([label, value]) => (
            <p key={label}>
              <b>{value}</b> {label}
            </p>
          ))}
        </header>
        <p>
          <b>Stash</b> {listed(roster, [...stash, ...unknown]) || 'Empty'}
        </p>
        {notes && <p className="notes">{notes}</p>}
        {Object.entries(SECTIONS).map(([rank, heading]) => {
          const here = members.filter((member) => member.rank === rank);
          return (
            here.length > 0 && (
              <section key={rank}>
                <h2>{heading}</h2>
                <ul>
                  {here.map((member) => (
                    <Entry key={member.id} roster={roster} member={member} />
                  ))}
                </ul>
              </section>
            )
          );
        })}
        <section>
          <h2>Rules</h2>
          <div className="glossary">
            {rules.map(({ id, name, explanation }) => (
              <p key={id}>
                <b>{name}.</b> {explanation}
              </p>
            ))}
          </div>
        </section>
      </article>
    </main>
  );
}
