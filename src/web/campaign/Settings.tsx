import { useState, type ReactNode } from 'react';
import { CAMPAIGN_HOUSE_RULES } from '../../mordheim/campaign/pre-battle.ts';
import { RESULTS, type Settings as Values } from '../../mordheim/campaign/core/index.ts';
import { GRADES, LISTS, type Grade } from '../../mordheim/lists/index.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { CheckField, NumberField, TextField } from '../common/fields.tsx';
import { capitalised } from '../common/text.ts';
import { fetchBackup } from '../online/campaigns/index.ts';
import { ExportButton } from '../storage/ExportButton.tsx';
import { warbandScenarios } from './battles.ts';
import { useCampaign } from './context.ts';
import { Frame } from './Frame.tsx';
import { ShareCampaign } from './NewCampaign.tsx';
import { BusyButton, toggled } from './parts.tsx';
import { downloadBackup, privateCampaigns } from './storage.ts';

interface AllowedProps {
  readonly label: string;
  readonly all: readonly { readonly id: string; readonly name: string }[];
  /** Null for all, with any that are added later. */
  readonly allowed: readonly string[] | null;
  readonly onChange: (allowed: string[] | null) => void;
}

function Allowed({ label, all, allowed, onChange }: AllowedProps): ReactNode {
  return (
    <>
      <CheckField
        checked={!allowed}
        onChange={(on) => onChange(on ? null : all.map(({ id }) => id))}
      >
        {label}
      </CheckField>
      {allowed && (
        <div className="check-grid">
          {all.map(({ id, name }) => (
            <CheckField
              key={id}
              checked={allowed.includes(id)}
              onChange={() => onChange(toggled(allowed, id))}
            >
              {name}
            </CheckField>
          ))}
        </div>
      )}
    </>
  );
}

function listsUpTo(last: Grade): string[] {
  const grades = GRADES.slice(0, GRADES.indexOf(last) + 1);
  return Object.values(LISTS).flatMap(({ id, grade }) =>
    grade && grades.includes(grade) ? id : [],
  );
}

function Backups(): ReactNode {
  const { campaign, plays, connection } = useCampaign();
  const [sharing, setSharing] = useState(false);
  if (!plays) return null;
  const shared = connection && {
    export: async (id: string): Promise<void> =>
      downloadBackup(await fetchBackup({ campaign: id, secret: connection.get().access!.secret })),
  };
  return (
    <div className="buttons">
      <ExportButton id={campaign.id} from={shared ?? privateCampaigns}>
        Back up to a file
      </ExportButton>
      {!connection && (
        <button className="btn" onClick={() => setSharing(true)}>
          Share with a club
        </button>
      )}
      {sharing && <ShareCampaign campaign={campaign} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** Everyone can read them, and the organiser can change them. */
export function Settings(): ReactNode {
  const { campaign, organises, connection, send } = useCampaign();
  const [draft, setDraft] = useState<Values & { name: string; revision: number }>();
  const shown = draft ?? {
    ...campaign.settings,
    name: campaign.name,
    revision: campaign.settingsRevision,
  };
  const { name, revision, ...settings } = shown;
  const { houseRules, points, lists, scenarios, typedDice, open } = settings;
  const change = (changes: Partial<typeof shown>): void => setDraft({ ...shown, ...changes });

  async function save(): Promise<void> {
    const saved = {
      ...settings,
      lists: lists && [...lists],
      scenarios: scenarios && [...scenarios],
    };
    if (await send({ type: 'settings', revision, name, settings: saved })) setDraft(undefined);
  }

  return (
    <Frame view="settings">
      <Backups />
      <fieldset className="panel stack" disabled={!organises}>
        <TextField
          label="Campaign name"
          value={name}
          max={ROSTER_LIMITS.name}
          onChange={(name) => change({ name })}
        />
        <h2>Points</h2>
        <div className="fields">
          {RESULTS.map((result) => (
            <NumberField
              key={result}
              label={capitalised(result)}
              value={points[result]}
              min={-100}
              max={100}
              onChange={(value) => change({ points: { ...points, [result]: value } })}
            />
          ))}
        </div>
        <h2>House rules</h2>
        {CAMPAIGN_HOUSE_RULES.map(({ key, name, explanation }) => (
          <CheckField
            key={key}
            checked={houseRules[key] === 'on'}
            onChange={(on) => change({ houseRules: { ...houseRules, [key]: on ? 'on' : 'off' } })}
          >
            {capitalised(name.replace(/^House rule: /, ''))} <small>{explanation}</small>
          </CheckField>
        ))}
        <h2>What is allowed</h2>
        <Allowed
          label="Every warband list"
          all={Object.values(LISTS)}
          allowed={lists}
          onChange={(lists) => change({ lists })}
        />
        {lists && (
          <div className="buttons">
            {(['1a', '1b'] as const).map((grade) => (
              <button
                key={grade}
                type="button"
                className="btn minor"
                onClick={() => change({ lists: listsUpTo(grade) })}
              >
                {grade === '1a' ? 'Only official lists' : 'Up to grade 1b'}
              </button>
            ))}
          </div>
        )}
        <Allowed
          label="Every scenario"
          all={warbandScenarios().map(({ id, title }) => ({ id, name: title }))}
          allowed={scenarios}
          onChange={(scenarios) => change({ scenarios })}
        />
        <CheckField checked={typedDice} onChange={(typedDice) => change({ typedDice })}>
          Typing in your own dice <small>The chronicle shows every roll either way.</small>
        </CheckField>
        {connection && (
          <CheckField checked={open} onChange={(open) => change({ open })}>
            Joining at once with the invitation
            <small>Otherwise the organiser admits each newcomer.</small>
          </CheckField>
        )}
      </fieldset>
      {draft && (
        <div className="buttons submit">
          <BusyButton className="primary" onPress={save}>
            Save the settings
          </BusyButton>
          <button className="btn" onClick={() => setDraft(undefined)}>
            Cancel
          </button>
        </div>
      )}
    </Frame>
  );
}
