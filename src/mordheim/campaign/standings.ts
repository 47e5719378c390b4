import { ratingOf } from '../roster/rating.ts';
import type { Band, Campaign, Showing } from './campaign.ts';

/** One game, as one warband saw it. */
export interface Chapter extends Showing {
  /** Its place among the campaign's games, from 1. */
  readonly number: number;
  readonly scenario: string;
  readonly opponents: readonly string[];
}

export interface Standing {
  readonly band: Band;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly rating: number;
}

/** Oldest first. */
export function historyOf({ games }: Campaign, band: string): Chapter[] {
  return games.flatMap(({ scenario, sides }, i) => {
    const own = sides.find((side) => side.band === band);
    const opponents = sides.filter((side) => side !== own).map(({ name }) => name);
    return own ? [{ ...own, number: i + 1, scenario, opponents }] : [];
  });
}

/** By wins, then draws, then rating. */
export function standingsOf(campaign: Campaign): Standing[] {
  return campaign.bands
    .map((band) => {
      const history = historyOf(campaign, band.id);
      const count = (wanted: Showing['result']): number =>
        history.filter(({ result }) => result === wanted).length;
      const rating = ratingOf(band.roster);
      return {
        band,
        played: history.length,
        won: count('won'),
        drawn: count('drawn'),
        lost: count('lost'),
        rating,
      };
    })
    .sort((a, b) => b.won - a.won || b.drawn - a.drawn || b.rating - a.rating);
}
