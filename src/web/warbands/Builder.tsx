import type { ReactNode } from 'react';
import type { WarbandList } from '../../mordheim/lists/index.ts';
import { USUAL_LIMITS } from '../../mordheim/lists/index.ts';
import {
  HALF_PRICE_ARMOUR,
  listOf,
  ROSTER_LIMITS,
  type Terms,
} from '../../mordheim/roster/index.ts';
import { catalogue } from '../../session/catalogue.ts';
import { CheckField, NameField, NumberField, SelectField } from '../common/fields.tsx';
import { useHistory } from '../common/history.ts';
import { linkTo } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { ExportButton } from '../storage/ExportButton.tsx';
import type { OpenDocument } from '../storage/documents.ts';
import { forceIdOf } from './kind.tsx';
import { Sheet } from './Sheet.tsx';
import { warbands, type OwnWarband } from './stored.ts';
import { judgedBy } from './terms.ts';
import { RosterEditor } from './Workbench.tsx';

const STANDINGS = [
  ['starting', 'A new warband'],
  ['veteran', 'A warband that has fought'],
  ['oneOff', 'For a one-off battle'],
] as const;

interface TermsProps {
  readonly warband: OwnWarband;
  readonly onChange: (warband: OwnWarband) => void;
}

function TermsFields({ warband, onChange }: TermsProps): ReactNode {
  const { terms } = warband;
  const { starting, oneOff, houseRules } = terms;
  const { key, name } = HALF_PRICE_ARMOUR;
  const change = (changes: Terms): void => onChange(judgedBy(warband, changes));
  return (
    <>
      <div className="fields">
        <SelectField
          label="Judged as"
          value={oneOff !== undefined ? 'oneOff' : starting ? 'starting' : 'veteran'}
          choices={STANDINGS}
          onChange={(standing) =>
            change({
              starting: standing === 'starting',
              oneOff: standing === 'oneOff' ? USUAL_LIMITS.gold : undefined,
            })
          }
        />
        {oneOff !== undefined && (
          <NumberField
            label="Agreed sum"
            value={oneOff}
            max={99_999}
            onChange={(sum) => change({ oneOff: sum })}
          />
        )}
      </div>
      {terms.setAside !== undefined && (
        <p className="muted">
          Its own treasury of {warband.gold + terms.setAside} gold crowns comes back when it is
          judged as a warband that has fought.
        </p>
      )}
      <CheckField
        checked={houseRules?.[key] === 'on'}
        onChange={(on) => change({ houseRules: { [key]: on ? 'on' : 'off' } })}
      >
        {name} <span className="muted">(house rule)</span>
      </CheckField>
    </>
  );
}

function creditFor({ source, grade }: WarbandList): string {
  if (!source || grade === 'core') return '';
  return ` (${source}${grade ? `; grade ${grade}` : ''})`;
}

export function Builder({
  draft,
  part,
}: {
  draft: OpenDocument<OwnWarband>;
  part: string;
}): ReactNode {
  const { value: warband } = useStore(draft);
  const { id } = draft;
  const history = useHistory(warband, draft.change);
  const { change } = history;
  if (part === 'sheet') return <Sheet roster={warband} back={linkTo('warbands', id)} />;
  return (
    <main className="page broad">
      <a href={linkTo('warbands')}>← Warbands</a>{' '}
      <span className="muted">
        · {listOf(warband).name}
        {creditFor(listOf(warband))} · saved as you go
      </span>
      <header className="masthead">
        <h1>
          <NameField
            label="Warband name"
            value={warband.name}
            max={ROSTER_LIMITS.name}
            onChange={(name) => change({ ...warband, name })}
          />
        </h1>
        <div className="buttons">
          {warband.members.length > 0 && (
            <a
              className="btn primary"
              href={linkTo('new', catalogue.scenarios[0]!.id, forceIdOf(id))}
            >
              Play a battle
            </a>
          )}
          <a className="btn" href={linkTo('warbands', id, 'sheet')}>
            Roster sheet
          </a>
          <ExportButton id={id} from={warbands} />
        </div>
      </header>
      <RosterEditor
        terms={warband.terms}
        history={{ ...history, change: (roster) => change({ terms: warband.terms, ...roster }) }}
      >
        <TermsFields warband={warband} onChange={change} />
      </RosterEditor>
    </main>
  );
}
