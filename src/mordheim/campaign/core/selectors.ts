import { best } from '../../../engine/collections.ts';
import { ratingOf } from '../../roster/rating.ts';
import { bandsOf, isUnfinished, RESULTS, seatOf, type CampaignBattle } from './battle.ts';
import type { Band, Campaign, Player, RecentResult } from './state.ts';

export function findPlayer({ players }: Campaign, id: string | null): Player | undefined {
  return players.find((player) => player.id === id);
}

export function findBand({ bands }: Campaign, id: string | null): Band | undefined {
  return bands.find((band) => band.id === id);
}

/** Of the open battles. */
export function findBattle({ battles }: Campaign, id: string): CampaignBattle | undefined {
  return battles.find((battle) => battle.id === id);
}

export function activeBands({ bands }: Campaign): Band[] {
  return bands.filter(({ status }) => status === 'active');
}

/** A rival is, and so is a retired warband in whatever it left undone. */
export function isRunByBot({ owner, status }: Band): boolean {
  return owner === null || status === 'retired';
}

export function isOrganiser(campaign: Campaign, player: string | null): boolean {
  return findPlayer(campaign, player)?.role === 'organiser';
}

export function owns(campaign: Campaign, player: string | null, band: string | null): boolean {
  return player !== null && findBand(campaign, band)?.owner === player;
}

/** Its owner and the organiser may. */
export function mayRun(campaign: Campaign, player: string | null, band: string | null): boolean {
  return owns(campaign, player, band) || isOrganiser(campaign, player);
}

export function fightsIn(
  campaign: Campaign,
  player: string | null,
  battle: Pick<CampaignBattle, 'sides'>,
): boolean {
  return bandsOf(battle).some((band) => owns(campaign, player, band));
}

/** Whether he may confirm or dispute its claim: an opponent may, and the organiser. */
export function mayConfirm(
  campaign: Campaign,
  player: string | null,
  battle: CampaignBattle,
): boolean {
  if (!battle.claim) return false;
  const opposes = player !== battle.claim.by && fightsIn(campaign, player, battle);
  return opposes || isOrganiser(campaign, player);
}

/** The battles whose sequences a warband has yet to finish. It does them in this order. */
export function sequencesOf({ battles }: Campaign, band: string): CampaignBattle[] {
  return battles
    .filter((battle) => {
      const side = battle.sides[seatOf(battle, band)];
      return !battle.cancelled && side !== undefined && isUnfinished(side);
    })
    .sort((a, b) => a.number! - b.number!);
}

/** A game of its own has begun, or has a result that waits. `except` is a battle to pass over. */
export function isInBattle({ battles }: Campaign, band: string, except?: string): boolean {
  return battles.some(
    (battle) =>
      battle.id !== except &&
      !battle.result &&
      (battle.claim ?? battle.game) !== null &&
      bandsOf(battle).includes(band),
  );
}

/** Why its roster is about to change, so that it can neither trade nor begin a game. */
export function whyBusy(
  campaign: Campaign,
  { id, roster }: Band,
  except?: string,
): string | undefined {
  if (sequencesOf(campaign, id).length > 0)
    return `${roster.name} must finish its post-battle sequence first.`;
  return isInBattle(campaign, id, except)
    ? `${roster.name} has another battle to finish or call off first.`
    : undefined;
}

export function gamesPlayedBy({ record }: Band): number {
  return record.won + record.drawn + record.lost;
}

export interface Standing {
  readonly band: Band;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly points: number;
  readonly rating: number;
}

/** The active warbands by points, then wins, then rating. */
export function standingsOf(campaign: Campaign): Standing[] {
  const { points } = campaign.settings;
  return activeBands(campaign)
    .map((band) => ({
      band,
      ...band.record,
      played: gamesPlayedBy(band),
      points: RESULTS.reduce((sum, result) => sum + points[result] * band.record[result], 0),
      rating: ratingOf(band.roster),
    }))
    .sort((a, b) => b.points - a.points || b.won - a.won || b.rating - a.rating);
}

export function isSameSet(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((each) => b.includes(each));
}

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * A result between the same warbands that may be of the same game, which a form should ask about.
 * It is still open, or is dated within a day: the other player may enter it the morning after.
 */
export function similarResult(
  campaign: Campaign,
  bands: readonly string[],
  date: string,
): RecentResult | undefined {
  const isNear = (other: string | null): boolean =>
    other !== null && Math.abs(Date.parse(other) - Date.parse(date)) <= DAY_MS;
  return campaign.recentResults.findLast(
    (each) =>
      isSameSet(each.bands, bands) && (isNear(each.date) || findBattle(campaign, each.battle)),
  );
}

/** The challenges, pairings and games under way that have been given no result, oldest first. */
export function unreportedBattles({ battles }: Campaign): CampaignBattle[] {
  return battles.filter(({ claim, result }) => !claim && !result);
}

/** Neighbours in the standings who have met least lately. With an odd number, whoever has played most sits out. */
export function suggestPairings(campaign: Campaign): string[][] {
  const free = standingsOf(campaign)
    .map(({ band }) => band)
    .filter(({ roster }) => roster.members.length > 0);
  const resting = free.length % 2 === 1 ? best([...free].reverse(), gamesPlayedBy) : undefined;
  let left = free.filter((band) => band !== resting);
  const pairings: string[][] = [];
  while (left.length > 0) {
    const [first, ...others] = left as [Band, ...Band[]];
    const second = best(others, ({ id }) => -first.opponents.lastIndexOf(id))!;
    pairings.push([first.id, second.id]);
    left = others.filter((band) => band !== second);
  }
  return pairings;
}
