import type { ReactNode } from 'react';
import { INJURY_RULES, SKILLS, SPELL_LISTS } from '../../mordheim/lists/index.ts';
import {
  editMember,
  modelName,
  ROSTER_LIMITS as LIMITS,
  skillListsOf,
  typeOf,
  type Member,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { WOUNDS } from '../../mordheim/roster/marks.ts';
import { Dialog, Done } from '../common/Dialog.tsx';
import { CheckField, NumberField, TextField } from '../common/fields.tsx';
import { capitalised } from '../common/text.ts';
import { ALL_SKILLS, allItems, allRules, ListField, ProfileFields, RankField } from './pickers.tsx';

interface Props {
  readonly roster: Roster;
  readonly member: Member;
  readonly onChange: (roster: Roster) => void;
  readonly onClose: () => void;
}

const INJURIES = [...Object.values(INJURY_RULES), ...Object.values(WOUNDS).map(({ id }) => id)];
const SPELLS = Object.values(SPELL_LISTS).flatMap(({ spells }) => spells);

/** Every value of a member, open to change whatever the rules say. */
export function MemberEditor({ roster, member, onChange, onClose }: Props): ReactNode {
  const { id, count, names, skillLists } = member;
  const edit = (change: Partial<Member>): void => onChange(editMember(roster, id, change));
  const places = Array.from({ length: count }, (_, place) => place);
  const lists = [
    ['equipment', 'Equipment', allItems(roster)],
    ['skills', 'Skills', ALL_SKILLS.filter((skill) => !member.skills.includes(skill))],
    ['spells', 'Spells', SPELLS.filter((spell) => !member.spells.includes(spell))],
    ['injuries', 'Injuries', INJURIES],
    ['gains', 'Other rules', allRules().filter((rule) => !member.gains?.includes(rule))],
    ['unknown', 'Not understood', []],
  ] as const;
  const ofHisKind: readonly string[] = typeOf(roster, member).skillLists;
  const open: readonly string[] = skillListsOf(roster, member);
  return (
    <Dialog title={`Edit ${member.name}`} className="wide" onClose={onClose}>
      <div className="stack">
        <ProfileFields value={member.profile} onChange={(profile) => edit({ profile })} />
        <div className="fields">
          <NumberField
            label="Experience"
            value={member.experience}
            max={LIMITS.experience}
            onChange={(experience) => edit({ experience })}
          />
          <NumberField
            label="Games to miss"
            value={member.gamesToMiss}
            max={99}
            onChange={(gamesToMiss) => edit({ gamesToMiss })}
          />
          {count === 1 && <RankField value={member.rank} onChange={(rank) => edit({ rank })} />}
          <CheckField
            checked={roster.leader === id}
            onChange={(leads) => onChange({ ...roster, leader: leads ? id : null })}
          >
            Leads the warband
          </CheckField>
        </div>
        {lists.map(
          ([key, label, choices]) =>
            choices.length + (member[key]?.length ?? 0) > 0 && (
              <ListField
                key={key}
                roster={roster}
                label={label}
                value={member[key] ?? []}
                choices={choices}
                onChange={(ids) => edit({ [key]: ids })}
              />
            ),
        )}
        {member.rank !== 'henchman' && (
          <details>
            <summary>Skill lists: {open.map(capitalised).join(', ') || 'none'}</summary>
            <div className="fields">
              {Object.keys(SKILLS)
                .filter((list) => !ofHisKind.includes(list))
                .map((list) => (
                  <CheckField
                    key={list}
                    checked={skillLists.includes(list)}
                    onChange={(on) =>
                      edit({
                        skillLists: on
                          ? [...skillLists, list]
                          : skillLists.filter((other) => other !== list),
                      })
                    }
                  >
                    {capitalised(list)}
                  </CheckField>
                ))}
            </div>
          </details>
        )}
        {count > 1 && (
          <div className="fields">
            {places.map((place) => (
              <TextField
                key={place}
                label={modelName({ ...member, names: [] }, place)}
                value={names[place] ?? ''}
                max={LIMITS.name}
                onChange={(name) =>
                  edit({
                    names: places.map((each) => (each === place ? name : (names[each] ?? ''))),
                  })
                }
              />
            ))}
          </div>
        )}
        <TextField
          label="Notes"
          value={member.notes}
          max={LIMITS.notes}
          lines={2}
          onChange={(notes) => edit({ notes })}
        />
        <Done onClose={onClose} />
      </div>
    </Dialog>
  );
}
