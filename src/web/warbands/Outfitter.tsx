import { useState, type ReactNode } from 'react';
import {
  dismiss,
  editMember,
  equip,
  rename,
  ROSTER_LIMITS,
  setGroupSize,
  typeOf,
  unequip,
  waresFor,
  type Member,
  type Problem,
  type Roster,
  type Terms,
} from '../../mordheim/roster/index.ts';
import { accountOf } from '../../mordheim/roster/total.ts';
import { counted } from '../common/text.ts';
import { MemberCard } from './MemberCard.tsx';
import { MemberEditor } from './MemberEditor.tsx';
import { describeItem, describeKit, Shop, type Good } from './Shop.tsx';

interface Props {
  readonly roster: Roster;
  readonly member: Member;
  readonly terms: Terms;
  readonly problems: readonly Problem[];
  /** His wares are on show. */
  readonly open: boolean;
  readonly onOpen: (open: boolean) => void;
  readonly onChange: (roster: Roster) => void;
}

function goodsFor({ roster, member, terms, onChange }: Props): Good[] {
  const { id, equipment } = member;
  const kits = typeOf(roster, member).kits ?? [];
  if (kits.length > 1) {
    return kits.map((kit) => ({
      ...describeKit(roster, kit),
      price: '',
      run: () => onChange(editMember(roster, id, { equipment: kit })),
    }));
  }
  const each = (items: readonly string[]): number =>
    accountOf(roster, { ...member, equipment: items }, terms).each;
  const wares = [...waresFor(roster, member, terms.starting), ...roster.customItems];
  return wares.map(({ id: item }) => ({
    ...describeItem(roster, item),
    price: String(each([...equipment, item]) - each(equipment)),
    whyNot: equipment.length < ROSTER_LIMITS.perMember ? undefined : 'A roster holds no more.',
    run: () => onChange(equip(roster, id, item)),
  }));
}

/** One member in the builder, with everything that can be done to him. */
export function Outfitter(props: Props): ReactNode {
  const { roster, member, terms, problems, open, onOpen, onChange } = props;
  const [editing, setEditing] = useState(false);
  const { id, name, rank, count } = member;
  const goods = open ? goodsFor(props) : [];
  const resize = (size: number): void => onChange(setGroupSize(roster, id, size));
  return (
    <MemberCard
      roster={roster}
      member={member}
      problems={problems}
      price={`${accountOf(roster, member, terms).cost} gc`}
      onRename={(renamed) => onChange(rename(roster, id, renamed))}
      onRemove={(item) => onChange(unequip(roster, id, item))}
    >
      <div className="buttons">
        <button className="btn" aria-pressed={open} onClick={() => onOpen(!open)}>
          Equip
        </button>
        {rank === 'henchman' && (
          <span className="stepper" data-repeat="">
            <button
              className="btn"
              aria-label="One fewer"
              disabled={count === 1}
              onClick={() => resize(count - 1)}
            >
              −
            </button>
            {counted(count, 'model')}
            <button
              className="btn"
              aria-label="One more"
              disabled={count === ROSTER_LIMITS.groupSize}
              onClick={() => resize(count + 1)}
            >
              +
            </button>
          </span>
        )}
        <button className="btn minor apart" onClick={() => setEditing(true)}>
          Edit
        </button>
        <button className="btn minor" onClick={() => onChange(dismiss(roster, id))}>
          Dismiss
        </button>
      </div>
      {open && goods.length === 0 && <p className="muted">There is nothing that he may buy.</p>}
      {goods.length > 0 && <Shop label={`Equipment for ${name}`} goods={goods} />}
      {editing && (
        <MemberEditor
          roster={roster}
          member={member}
          onChange={onChange}
          onClose={() => setEditing(false)}
        />
      )}
    </MemberCard>
  );
}
