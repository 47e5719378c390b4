import type { ReactNode } from 'react';
import {
  findBand,
  fightsIn,
  isOrganiser,
  isSameOutcome,
  isUnfinished,
  mayRun,
  owns,
  type Campaign,
  type CampaignBattle,
} from '../../mordheim/campaign/core/index.ts';
import { Alert } from '../common/Alert.tsx';
import { useLoaded } from '../common/loading.ts';
import { refuse } from '../common/refusal.ts';
import { campaignLink } from './context.ts';
import { Enrolment } from './Enrolment.tsx';
import {
  findHomes,
  reportOf,
  whyNotCount,
  type GameResult,
  type Home,
  type Played,
} from './results.ts';
import { connectionOf, useBattle, useSource } from './source.ts';
import './after-battle.css';

/** The player's own sequence, if one waits, and otherwise the battle's page. */
function nextStep(
  campaign: Campaign,
  me: string | null,
  battle: CampaignBattle,
): { address: string; isSequence: boolean } {
  const mine = battle.sides.find(
    (side) => isUnfinished(side) && owns(campaign, me, side.band),
  )?.band;
  const address = mine
    ? campaignLink(campaign.id, 'after', mine)
    : campaignLink(campaign.id, 'battle', battle.id);
  return { address, isSequence: !!mine };
}

interface StandingProps {
  readonly game: Played;
  readonly result: GameResult;
  readonly home: Home;
}

/** What one campaign knows of the game, and the next thing to do about it. */
function Standing({ game, result, home: { source, battle: id } }: StandingProps): ReactNode {
  const { campaign, access, unsent, status } = useSource(source);
  const { value: battle, error } = useBattle(source, id);
  if (!campaign || (battle === undefined && error === undefined)) return null;
  const me = access?.player ?? null;
  const home = <a href={campaignLink(campaign.id)}>{campaign.name}</a>;
  const former = battle?.claim ?? battle?.result;
  const bands = result.forces.map(
    (force, seat) =>
      findBand(campaign, force.id)?.id ?? (former ? battle!.sides[seat]?.band : null) ?? null,
  );
  const report = reportOf(result, id, bands, battle);

  async function send(): Promise<void> {
    const reason = await source.send(report);
    if (reason) return refuse(reason);
    const stored = await source.battle(id).catch(() => null);
    const next = stored && nextStep(source.get().campaign!, me, stored);
    if (next?.isSequence) location.assign(next.address);
  }
  const offer = (text: ReactNode, label: string): ReactNode => (
    <p>
      <span>{text}</span>
      <button className="btn primary" onClick={() => void send()}>
        {label}
      </button>
    </p>
  );

  if (unsent.some(({ command }) => 'battle' in command && command.battle === id))
    return <p>This result is kept on this device, and has yet to reach {home}.</p>;
  const isSent = battle?.way === 'online' && battle.game === game.id;
  const mayReport =
    !isSent &&
    (battle
      ? fightsIn(campaign, me, battle) || isOrganiser(campaign, me)
      : bands.some((band) => mayRun(campaign, me, band)));

  if (battle?.cancelled) {
    const text = <>This game counts for nothing in {home}.</>;
    return mayReport && isOrganiser(campaign, me) ? offer(text, 'Count it again') : <p>{text}</p>;
  }
  if (!battle || !former) {
    if (!mayReport)
      return (
        <p>
          This is a battle of {home}
          {isSent && ', and its result is on its way there'}.
        </p>
      );
    const reason = battle
      ? undefined
      : result.forces
          .map((force) => {
            const band = findBand(campaign, force.id);
            return band && whyNotCount(campaign, band, force);
          })
          .find(Boolean);
    if (reason) return <p>{reason}</p>;
    const label = connectionOf(source)
      ? status === 'lost'
        ? 'Keep the result, to send later'
        : 'Send the result'
      : 'Post-battle sequence';
    return offer(<>Injuries, advances and loot await in {home}.</>, label);
  }
  // Of an older game, release 0.1.0 kept who won and nothing else to compare.
  const isComparable = former.outcome.reports.some(({ fates }) => fates.length > 0);
  if (!isSent && isComparable && !isSameOutcome(former.outcome, report.outcome)) {
    const text = <>{home} has another result for this game.</>;
    return mayReport ? offer(text, 'Correct it there') : <p>{text}</p>;
  }
  const { address, isSequence } = nextStep(campaign, me, battle);
  return (
    <p>
      <span>
        {battle.claim ? (
          <>This result waits to be confirmed in {home}.</>
        ) : (
          <>These results are part of {home}.</>
        )}
      </span>
      <a className={isSequence ? 'btn primary' : 'btn'} href={address}>
        {isSequence ? 'Post-battle sequence' : 'See the battle'}
      </a>
    </p>
  );
}

/** The way from a finished Mordheim battle into its campaign, or into a new one. */
export function AfterBattle({ game }: { readonly game: Played }): ReactNode {
  const isSkirmish = 'warriors' in game.session.state;
  const { value: found, error } = useLoaded(async () => (isSkirmish ? findHomes(game) : undefined));
  if (error === undefined && !found?.homes.length && !found?.result.entrants.length) return null;
  return (
    <div className="after-battle notice">
      {found?.homes.map((home) => (
        <Standing key={home.source.id} game={game} result={found.result} home={home} />
      ))}
      {found?.homes.length === 0 && <Enrolment game={game} {...found} />}
      <Alert problem={error} />
    </div>
  );
}
