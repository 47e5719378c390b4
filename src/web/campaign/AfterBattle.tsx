import { useState, type ReactNode } from 'react';
import {
  addBand,
  findBand,
  isApplied,
  newCampaign,
  type Campaign,
  type Outcome,
} from '../../mordheim/campaign/index.ts';
import { ROSTER_LIMITS, type Roster } from '../../mordheim/roster/index.ts';
import { Alert } from '../common/Alert.tsx';
import { SelectField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { goTo, linkTo } from '../common/route.ts';
import { newSeed } from '../storage/database.ts';
import { forceIdOf } from '../warbands/kind.tsx';
import { rosterIn, warbands } from '../warbands/shelf.ts';
import { outcomeOfGame } from './battles.ts';
import { campaigns, unlessRefused } from './shelf.ts';
import { begun } from './steward.ts';
import './after-battle.css';

/** By seat: the roster of each of the player's own warbands that fought. */
type Own = readonly (Roster | undefined)[];

/** Enters the player's own warbands, and has the game's results go to them. */
function joined(campaign: Campaign, outcome: Outcome, own: Own): [Campaign, Outcome] {
  let grown = campaign;
  const reports = outcome.reports.map((report, seat) => {
    const roster = own[seat];
    if (!roster) return report;
    grown = unlessRefused(addBand(grown, roster));
    return { ...report, force: grown.bands.at(-1)!.id };
  });
  return [grown, { ...outcome, reports }];
}

interface Stored {
  readonly id: string;
  readonly campaign: Campaign;
}

interface Found {
  readonly all: readonly Stored[];
  /** The campaigns that the game belongs to. A restored backup makes a second. */
  readonly homes: readonly Stored[];
  readonly own: Own;
}

interface Props {
  readonly game: { readonly id: string; readonly session: Parameters<typeof outcomeOfGame>[1] };
  /** Rosters by seat, with which a game between warbands that are not saved can start a campaign. */
  readonly unsaved?: () => Roster[];
}

async function look({ game: { id: game, session }, unsaved }: Props): Promise<Found> {
  const forces = session.setup.seats.map(({ force }) => force.id);
  const [stored, rosters] = await Promise.all([campaigns.list(), warbands.list()]);
  const all = stored.flatMap(({ id, value }) => (value ? { id, campaign: value } : []));
  const homes = all.filter(
    ({ campaign }) =>
      isApplied(campaign, game) ||
      campaign.underWay?.outcome.game === game ||
      forces.some((force) => findBand(campaign, force)),
  );
  const own = forces.map((force) => {
    const warband = rosters.find(({ id }) => forceIdOf(id) === force)?.value;
    return warband && rosterIn(warband);
  });
  return { all, homes, own: unsaved && !own.some(Boolean) ? unsaved() : own };
}

/** The way from a finished Mordheim battle into the post-battle sequence. */
export function AfterBattle({ game, unsaved }: Props): ReactNode {
  const { value: found, error } = useLoaded(() => look({ game, unsaved }));
  const [failure, setFailure] = useState<unknown>();
  const [chosen, setChosen] = useState('');
  // A second press must not enter the warband twice.
  const [busy, setBusy] = useState(false);
  const problem = error ?? failure;
  const { all = [], homes = [], own = [] } = found ?? {};
  const joiner = homes.length === 0 ? own.find(Boolean) : undefined;

  /** With no id, into a new campaign. */
  async function take(id: string): Promise<void> {
    const outcome = outcomeOfGame(game.id, game.session);
    const enter = (campaign: Campaign): Campaign =>
      unlessRefused(begun(...joined(campaign, outcome, joiner ? own : [])));
    if (id) await campaigns.update(id, enter);
    else {
      const name = `The campaign of ${joiner!.name}`.slice(0, ROSTER_LIMITS.name);
      id = await campaigns.add(enter(newCampaign(name, newSeed())));
    }
    goTo('campaigns', id, 'after');
  }

  const enterButton = (id: string): ReactNode => (
    <button
      className="btn primary"
      disabled={busy}
      onClick={() => {
        setBusy(true);
        take(id)
          .catch(setFailure)
          .finally(() => setBusy(false));
      }}
    >
      Post-battle sequence
    </button>
  );

  if (problem === undefined && homes.length === 0 && !joiner) return null;
  return (
    <div className="after-battle notice">
      {homes.map(({ id, campaign }) =>
        isApplied(campaign, game.id) ? (
          <p key={id}>
            These results are part of <a href={linkTo('campaigns', id)}>{campaign.name}</a>.
          </p>
        ) : (
          <p key={id}>
            <span>Injuries, advances and loot await in {campaign.name}.</span>
            {enterButton(id)}
          </p>
        ),
      )}
      {joiner && (
        <p>
          <SelectField
            label={`${joiner.name} can take these results into`}
            value={chosen}
            choices={[
              ['', 'A campaign of its own'],
              ...all.map(({ id, campaign }) => [id, campaign.name] as const),
            ]}
            onChange={setChosen}
          />
          {enterButton(chosen)}
        </p>
      )}
      <Alert problem={problem} />
    </div>
  );
}
