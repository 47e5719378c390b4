import { seatOf, statusOf, titleOf, type CampaignBattle } from './battle.ts';
import { findBand, isOrganiser, mayConfirm, fightsIn, owns, sequencesOf } from './selectors.ts';
import type { Band, Campaign } from './state.ts';

/** Something that waits for a player. */
export interface Task {
  /** The same for as long as the same thing waits, so that he is told of it once. */
  readonly key: string;
  readonly kind:
    | 'applicant'
    | 'proposal'
    | 'challenge'
    | 'scenario'
    | 'confirmation'
    | 'dispute'
    | 'sequence'
    | 'captive'
    | 'corpse';
  readonly text: string;
  readonly battle?: string;
  /** For a captive, the warband in whose sequence the captor answers. */
  readonly band?: string;
  /** The applicant or the corpse. */
  readonly subject?: string;
}

function* battleTasks(campaign: Campaign, player: string, battle: CampaignBattle): Generator<Task> {
  const { id, claim, revision, roll, sides } = battle;
  const [status, title] = [statusOf(battle), titleOf(battle)];
  const task = (kind: Task['kind'], text: string, key = `${kind}/${id}/${revision}`): Task => ({
    key,
    kind,
    text,
    battle: id,
  });
  const unanswered = sides.some(({ band, accepted }) => !accepted && owns(campaign, player, band));
  if (status === 'challenged' && unanswered)
    yield task('challenge', `You are challenged: ${title}.`, `challenge/${id}`);
  if (status === 'underWay' && roll?.isOpen && owns(campaign, player, roll.band))
    yield task('scenario', `The roll for the scenario of ${title} gives you a choice.`);
  if (status === 'disputed' && (claim?.by === player || isOrganiser(campaign, player)))
    yield task('dispute', `The result of ${title} is disputed.`);
  if (status !== 'reported' || !mayConfirm(campaign, player, battle)) return;
  // The organiser may always confirm, but is asked only when no opponent can.
  const opposed = campaign.players.some(
    (other) => other.id !== claim?.by && fightsIn(campaign, other.id, battle),
  );
  if (!opposed || fightsIn(campaign, player, battle))
    yield task('confirmation', `The result of ${title} waits for you to confirm it.`);
}

function* sequenceTasks(campaign: Campaign, player: string, band: Band): Generator<Task> {
  const [battle] = sequencesOf(campaign, band.id);
  if (!battle) return;
  const seat = seatOf(battle, band.id);
  const { waitsFor, inputs } = battle.sides[seat]!.sequence!;
  const asked = waitsFor ?? seat;
  if (!owns(campaign, player, battle.sides[asked]!.band)) return;
  const kind = asked === seat ? 'sequence' : 'captive';
  // It comes back to him as a new task each time that the other side has answered.
  const turn = inputs.findLastIndex(({ side }) => side !== asked);
  const text =
    kind === 'sequence'
      ? `${band.roster.name} has a post-battle sequence to do.`
      : `You hold a Hero of ${band.roster.name} captive, and must say what becomes of him.`;
  yield {
    key: `${kind}/${battle.id}/${band.id}/${turn}`,
    kind,
    text,
    battle: battle.id,
    band: band.id,
  };
}

function* organiserTasks({ players, bands }: Campaign): Generator<Task> {
  for (const { id, name, role } of players)
    if (role === 'applicant')
      yield {
        key: `applicant/${id}`,
        kind: 'applicant',
        text: `${name} asks to join.`,
        subject: id,
      };
  for (const { id, status, roster } of bands) {
    const text = `${roster.name} waits to be admitted.`;
    if (status === 'proposed') yield { key: `proposal/${id}`, kind: 'proposal', text, band: id };
  }
}

/** Everything that waits for one player. It replays nothing, so it is cheap. */
export function waitingFor(campaign: Campaign, player: string): Task[] {
  const corpses = campaign.corpses
    .filter(({ band }) => owns(campaign, player, band))
    .map(({ id, band, hero }): Task => {
      const text = `${findBand(campaign, band)!.roster.name} may raise ${hero.name} as a Zombie.`;
      return { key: `corpse/${id}`, kind: 'corpse', text, band, subject: id };
    });
  return [
    ...campaign.battles.flatMap((battle) => [...battleTasks(campaign, player, battle)]),
    ...campaign.bands.flatMap((band) => [...sequenceTasks(campaign, player, band)]),
    ...corpses,
    ...(isOrganiser(campaign, player) ? organiserTasks(campaign) : []),
  ];
}
