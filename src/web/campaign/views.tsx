import type { ReactNode } from 'react';
import {
  findBand,
  mayRun,
  type Band,
  type CampaignBattle,
  type CommandOf,
} from '../../mordheim/campaign/core/index.ts';
import { Alert } from '../common/Alert.tsx';
import { Sheet } from '../warbands/Sheet.tsx';
import { BandPage } from './BandPage.tsx';
import { BattlePage } from './BattlePage.tsx';
import { Chronicle } from './Chronicle.tsx';
import { useCampaign, type View } from './context.ts';
import { Fight } from './Fight.tsx';
import { Frame } from './Frame.tsx';
import { Games } from './Games.tsx';
import { Members } from './Members.tsx';
import { NewRound } from './NewRound.tsx';
import { Overview } from './Overview.tsx';
import { SubPage } from './parts.tsx';
import { PlayBattle } from './PlayBattle.tsx';
import { ResultForm } from './ResultForm.tsx';
import { BuildWarband, EditRoster } from './RosterEditors.tsx';
import { Sequence } from './Sequence.tsx';
import { Settings } from './Settings.tsx';
import { useBattle } from './source.ts';
import { Trade } from './Trade.tsx';

interface BattleProps {
  readonly id: string;
  readonly children: (battle: CampaignBattle) => ReactNode;
}

function WithBattle({ id, children }: BattleProps): ReactNode {
  const { value: battle, error } = useBattle(useCampaign().source, id);
  if (battle) return children(battle);
  if (battle === undefined && error === undefined) return null;
  return (
    <SubPage title="This battle cannot be shown">
      <Alert problem={error ?? 'The campaign has no such battle.'} />
    </SubPage>
  );
}

function UnsentResult({
  id,
  command,
}: {
  id: string;
  command: CommandOf<'enterResult'>;
}): ReactNode {
  const { source, connection } = useCampaign();
  const { value: battle, error } = useBattle(source, command.battle);
  if (battle === undefined && error === undefined) return null;
  return (
    <ResultForm
      battle={battle ?? undefined}
      draft={command}
      onSent={() => connection?.discard(id)}
    />
  );
}

function BandView({ view, band }: { view: View; band: Band }): ReactNode {
  const { campaign, me, link } = useCampaign();
  if (view === 'sheet') return <Sheet roster={band.roster} back={link('warband', band.id)} />;
  if (view === 'after') return <Sequence band={band} />;
  const runs = mayRun(campaign, me, band.id);
  if (view === 'trade' && runs) return <Trade band={band} />;
  if (view === 'edit' && runs) return <EditRoster band={band} />;
  return <BandPage band={band} />;
}

/** The page that an address names. One that is not for this player gives the overview. */
export function CampaignView({ part }: { readonly part: string }): ReactNode {
  const { campaign, plays, organises, connection } = useCampaign();
  const [name = '', ...rest] = part.split('.');
  const [view, subject] = [name as View, rest.join('.')];
  const band = findBand(campaign, subject);
  const ofBattle = (page: BattleProps['children']): ReactNode => (
    <WithBattle id={subject}>{page}</WithBattle>
  );

  if (view === 'battle') return ofBattle((battle) => <BattlePage battle={battle} />);
  if (band) return <BandView view={view} band={band} />;
  if (plays && (view === 'screen' || view === 'referee' || (view === 'online' && connection)))
    return ofBattle((battle) => <PlayBattle battle={battle} way={view} />);
  if (plays && view === 'result')
    return subject ? ofBattle((battle) => <ResultForm battle={battle} />) : <ResultForm />;
  const unsent = connection?.get().unsent.find(({ id }) => id === subject)?.command;
  if (view === 'unsent' && unsent?.type === 'enterResult')
    return <UnsentResult id={subject} command={unsent} />;
  if (plays && view === 'build') return <BuildWarband id={subject} />;
  if (!connection && view === 'fight') return <Fight />;
  if (organises && view === 'round') return <NewRound />;
  if (connection && view === 'members') return <Members />;
  if (view === 'settings') return <Settings />;
  if (view !== 'games' && view !== 'chronicle') return <Overview />;
  return (
    <Frame view={view}>
      <section className="panel stack">{view === 'games' ? <Games /> : <Chronicle />}</section>
    </Frame>
  );
}
