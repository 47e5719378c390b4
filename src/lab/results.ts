import type { Contrast, Score } from './part.ts';
import {
  meanOf,
  pairedChange,
  rounded,
  wilson,
  type Estimate,
  type Interval,
} from './statistics.ts';
import type { Study } from './study.ts';
import { summarise, type Summary } from './summary.ts';

/** A setting's figures less the first setting's, over the game numbers that both have played. */
export interface Differences {
  readonly pairs: number;
  /** In shares of games won. */
  readonly sides: readonly Estimate[];
  /** Only the roles that both settings have. */
  readonly roles: Readonly<Record<string, Estimate>>;
  readonly draws: Estimate;
  readonly meanRounds: Estimate;
}

export interface SettingSummary extends Summary {
  readonly label: string;
  /** In a comparison or a sweep, for every setting but the first. */
  readonly differences?: Differences;
}

/** How a force did against all the others in a grid. */
export interface Rank {
  readonly force: string;
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  /** The 95% interval of its share of decided games. */
  readonly interval: Interval;
}

export interface Results extends Pick<Summary, 'games' | 'seconds' | 'failed' | 'interrupted'> {
  readonly study: Study['kind'];
  readonly title: string;
  readonly chosen: Study['chosen'];
  readonly chosenInWords?: readonly string[];
  readonly settings: readonly SettingSummary[];
  /** Of a grid, the best first. */
  readonly ranking?: readonly Rank[];
}

function differencesOf(contrast: Contrast, before: Summary, after: Summary): Differences {
  const { pairs, gained, lost, extraRounds } = contrast;
  const change = (mark: string): Estimate =>
    pairedChange(gained[mark] ?? 0, lost[mark] ?? 0, pairs);
  const roles = Object.keys(after.roles ?? {}).filter((role) => role in (before.roles ?? {}));
  return {
    pairs,
    sides: after.sides.map((_, side) => change(`side/${side}`)),
    roles: Object.fromEntries(roles.map((role) => [role, change(`role/${role}`)])),
    draws: change('drawn'),
    meanRounds: meanOf(extraRounds),
  };
}

function rankingOf(pairings: readonly Summary[]): Rank[] {
  const ranks = new Map<string, Rank>();
  for (const pairing of pairings) {
    pairing.sides.forEach(({ force, name, wins: won }, side) => {
      const before = ranks.get(force) ?? { games: 0, wins: 0, losses: 0 };
      const games = before.games + pairing.games;
      const wins = before.wins + won;
      const losses = before.losses + pairing.sides[1 - side]!.wins;
      ranks.set(force, { force, name, games, wins, losses, interval: wilson(wins, wins + losses) });
    });
  }
  const share = ({ wins, losses }: Rank): number => wins / (wins + losses || 1);
  return [...ranks.values()].sort((a, b) => share(b) - share(a));
}

/** The scores may be those of a run that is still going. */
export function resultsOf(study: Study, scores: readonly Score[], seconds: number): Results {
  const { kind, title, chosen, chosenInWords } = study;
  const summaries = study.settings.map((setting, i) => ({
    label: setting.label,
    ...summarise(setting, scores[i]!.tally, seconds),
  }));
  const settings = summaries.map((summary, i) =>
    i === 0 || kind === 'grid'
      ? summary
      : { ...summary, differences: differencesOf(scores[i]!.contrast, summaries[0]!, summary) },
  );
  return {
    study: kind,
    title,
    chosen,
    ...(chosenInWords && { chosenInWords }),
    games: settings.reduce((sum, { games }) => sum + games, 0),
    seconds: rounded(seconds),
    failed: settings.reduce((sum, { failed }) => sum + failed, 0),
    interrupted: settings.some(({ interrupted }) => interrupted),
    ...(kind === 'grid' && { ranking: rankingOf(settings) }),
    settings,
  };
}
