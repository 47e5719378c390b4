import type { ReactNode } from 'react';
import { deedsOf, findGuide, GROUPS } from '../../companion/index.ts';
import { CheckField } from '../common/fields.tsx';
import { Briefing } from '../home/Briefing.tsx';
import { ExportButton } from '../storage/ExportButton.tsx';
import { Deeds } from './Deeds.tsx';
import { tables } from './stored.ts';
import type { Refereed } from './Table.tsx';

export function More({ id, ledger, act }: Refereed): ReactNode {
  const { scenario, isNamed } = findGuide(ledger.setup.scenario);
  const deeds = deedsOf(ledger, null).filter(
    ({ group }) => group === GROUPS.corrections || group === GROUPS.ending,
  );
  return (
    <>
      <CheckField
        checked={ledger.appRolls}
        onChange={(appRolls) => act((now) => ({ ...now, appRolls }))}
      >
        The app rolls every die
      </CheckField>
      <Deeds deeds={deeds} act={act} />
      <ExportButton id={id} from={tables}>
        Export this game
      </ExportButton>
      {!isNamed && <Briefing scenario={scenario} setup={ledger.setup} />}
    </>
  );
}
