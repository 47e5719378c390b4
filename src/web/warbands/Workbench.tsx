import { useState, type ReactNode } from 'react';
import {
  modelsIn,
  newest,
  paidFor,
  problemsOf,
  recruit,
  ROSTER_LIMITS,
  totalOf,
  typesOf,
  type Roster,
  type Terms,
} from '../../mordheim/roster/index.ts';
import { warbandDoubts } from '../../rosters/warband/doubts.ts';
import { useHistory, type History } from '../common/history.ts';
import { counted } from '../common/text.ts';
import { UndoButton } from '../common/UndoButton.tsx';
import { NotUnderstood } from '../storage/NotUnderstood.tsx';
import { Figures, Ledger } from './Ledger.tsx';
import { Problems } from './MemberCard.tsx';
import { Outfitter } from './Outfitter.tsx';
import { describeType, Shop, type Good } from './Shop.tsx';
import { Treasury } from './Treasury.tsx';
import './builder.css';

interface Props {
  readonly roster: Roster;
  readonly terms: Terms;
  readonly onChange: (roster: Roster) => void;
  /** Goes above the total. */
  readonly children?: ReactNode;
}

interface EditorProps extends Pick<Props, 'terms' | 'children'> {
  readonly history: History<Roster>;
}

/** A roster's editor with an Undo of its own, which leaves the warband's name alone. */
export function Workbench({ roster, onChange, ...rest }: Props): ReactNode {
  const history = useHistory(roster, (changed) => onChange({ ...changed, name: roster.name }));
  return <RosterEditor history={history} {...rest} />;
}

function show(selector: string): void {
  // After React has drawn the change.
  requestAnimationFrame(() =>
    document.querySelector(selector)?.scrollIntoView({ block: 'nearest' }),
  );
}

/** Recruits, equips and edits a roster. The treasury pays for each change, and is refunded in full. */
export function RosterEditor({ history, terms, children }: EditorProps): ReactNode {
  const roster = history.value;
  const [open, setOpen] = useState<string>();
  const problems = problemsOf(roster, terms);
  const change = (changed: Roster): void => history.change(paidFor(roster, changed, terms));

  const recruits = typesOf(roster).map((type): Good => {
    const described = describeType(type);
    const have = modelsIn(roster.members.filter(({ kind }) => kind === type.kind));
    const limited = type.max !== null && type.rank !== 'hiredSword';
    return {
      ...described,
      aside: described.aside ?? (limited ? `${have}/${type.max}` : have ? `${have}` : undefined),
      price: String(type.cost),
      whyNot: roster.members.length < ROSTER_LIMITS.members ? undefined : 'A roster holds no more.',
      run() {
        const grown = recruit(roster, type.kind);
        change(grown);
        setOpen(newest(grown).id);
        show('.members > :last-child');
      },
    };
  });

  return (
    <>
      <div className="watch panel">
        <Figures roster={roster}>
          <span>
            <b>{totalOf(roster, terms).cost}</b> total
          </span>
        </Figures>
        <button
          className={`chip ${problems.length > 0 ? 'bad' : 'good'}`}
          onClick={() => show('.verdict')}
        >
          {problems.length === 0 ? 'Legal' : counted(problems.length, 'problem')}
        </button>
        <button className="btn minor narrow-only" onClick={() => show('.recruits')}>
          Recruit
        </button>
        <UndoButton undo={history.undo} />
      </div>
      <NotUnderstood value={roster} doubtsOf={warbandDoubts} onChange={history.change} />
      <div className="workbench">
        <section className="recruits panel stack" data-repeat="">
          <h2>Recruit</h2>
          <Shop label="Recruits" goods={recruits} />
        </section>
        <div className="stack">
          {roster.members.length === 0 && (
            <p className="muted hint">Recruit your leader, then at least two to follow him.</p>
          )}
          <ul className="members stack" aria-label="Warriors">
            {roster.members.map((member) => (
              <Outfitter
                key={member.id}
                roster={roster}
                member={member}
                terms={terms}
                problems={problems}
                open={open === member.id}
                onOpen={(opened) => setOpen(opened ? member.id : undefined)}
                onChange={change}
              />
            ))}
          </ul>
        </div>
        <div className="stack">
          <section className="verdict panel stack" aria-label="The reckoning">
            <h2>The reckoning</h2>
            {children}
            <Problems problems={problems} />
            <Ledger roster={roster} terms={terms} />
          </section>
          <Treasury roster={roster} onChange={change} />
        </div>
      </div>
    </>
  );
}
