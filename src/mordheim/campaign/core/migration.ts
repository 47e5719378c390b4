import { ratingOf } from '../../roster/rating.ts';
import { emptyRoster } from '../../roster/roster.ts';
import type { BandState } from '../camp.ts';
import { editsBetween } from '../changes.ts';
import type { Outcome } from '../outcome.ts';
import { holdingsOf } from './play-on.ts';
import { newBand } from './bands.ts';
import {
  bandsOf,
  resultsOf,
  titleOf,
  type BattleResult,
  type CampaignBattle,
  type Side,
} from './battle.ts';
import { newBattle } from './challenges.ts';
import { clipped } from './transaction.ts';
import { describeResult, lineUpOf } from './entered.ts';
import { format1Shape, type Format1 } from './format-1.ts';
import { splitSequence } from './migrated-sequence.ts';
import { NEW_SEQUENCE } from './progress.ts';
import { checked } from './shapes.ts';
import { CAMPAIGN_LIMITS, newCampaign, type Backup, type Band, type Entry } from './state.ts';

/** Whoever kept a campaign of format 1 ran all of it. */
const ORGANISER = { id: 'organiser', name: 'Organiser' };

function resultOf(given: Outcome, bands: readonly BandState[]): BattleResult {
  const rosters = given.reports.map(({ force }) => bands.find(({ id }) => id === force)?.roster);
  const reports = given.reports.map((report, seat) => {
    const roster = rosters[seat];
    return roster ? { ...report, rating: ratingOf(roster) } : report;
  });
  const lineUps = reports.map(({ fates }, seat) =>
    rosters[seat]
      ? lineUpOf(
          rosters[seat],
          fates.map(({ member }) => member),
        )
      : [],
  );
  return {
    by: ORGANISER.id,
    played: true,
    date: null,
    notes: '',
    outcome: { ...given, reports },
    lineUps,
  };
}

/** Of all but its latest games, format 1 kept only who won. */
function bareOutcome({ id, scenario, sides }: Format1['games'][number]): Outcome {
  const reports = sides.map(({ band, name, rating, result }, seat) => ({
    force: band ?? `outsider-${seat}`,
    name,
    list: 'unknown',
    rating,
    won: result === 'won',
    fates: [],
    awards: [],
    spoils: [],
  }));
  return { game: id, scenario, reports };
}

function battleOf(number: number, result: BattleResult, sides: readonly Side[]): CampaignBattle {
  const { game, scenario } = result.outcome;
  return {
    ...newBattle(game),
    number,
    scenario: { id: null, title: scenario || 'A battle' },
    sides,
    result,
  };
}

function entryOf(battle: CampaignBattle): Entry {
  const { number, result, sides, id } = battle;
  const changes = sides.flatMap(
    ({ name, summary }) => summary?.changes.map((line) => `${name}: ${line}`) ?? [],
  );
  return {
    number: number!,
    at: null,
    by: null,
    kind: 'result',
    text: `Game ${number}: ${titleOf(battle)}, in ${result!.outcome.scenario}.`,
    details: clipped([...describeResult(result!), ...changes], CAMPAIGN_LIMITS.details),
    events: [],
    names: [],
    bands: bandsOf(battle),
    battle: id,
  };
}

/** Every warband that the campaign has had, as far as there is room. A removed one is retired. */
function bandsIn(old: Format1): Map<string, Band> {
  const bands = new Map<string, Band>();
  const kept = old.checkpoints.flatMap(({ left }) => left).reverse();
  for (const each of [...old.bands, ...kept]) {
    const { id, roster, rival, fortunes } = each;
    const status = old.bands.includes(each) ? 'active' : 'retired';
    const band = newBand(id, roster, rival ? null : ORGANISER.id);
    if (!bands.has(id)) bands.set(id, { ...band, fortunes, status });
  }
  for (const { band: id, name } of old.games.flatMap(({ sides }) => sides).reverse()) {
    if (id === null || bands.has(id) || bands.size >= CAMPAIGN_LIMITS.allBands) continue;
    const roster = emptyRoster(name.slice(0, 100), 'unknown');
    bands.set(id, { ...newBand(id, roster, ORGANISER.id), status: 'retired' });
  }
  return bands;
}

/** Turns a campaign of format 1 into one of today's. Its warbands and games keep their ids. */
export function migrate(data: unknown, lead: string): Backup {
  const old = checked(format1Shape, data, lead);
  const bands = bandsIn(old);
  /** Each warband as its latest sequence left it, where that is known. */
  const left = new Map<string, BandState>();
  const editsTo = (now: BandState): string[] =>
    left.has(now.id) ? clipped(editsBetween(left.get(now.id)!, now), CAMPAIGN_LIMITS.changes) : [];

  function count(battle: CampaignBattle): CampaignBattle {
    resultsOf(battle.result!.outcome).forEach((result, seat) => {
      const { band: id, summary } = battle.sides[seat]!;
      const band = bands.get(id!);
      if (!band) return;
      bands.set(band.id, {
        ...band,
        record: { ...band.record, [result]: band.record[result] + 1 },
        opponents: bandsOf(battle).filter((other) => other !== id),
        ...(summary && { lastBattle: battle.id }),
        ...(summary?.restarted && { restarted: battle.id }),
      });
    });
    return battle;
  }

  const archive = old.games.map((game, at) => {
    const checkpoint = old.checkpoints.find(
      ({ outcome }) => outcome.game === game.id && outcome.reports.length === game.sides.length,
    );
    const sides = game.sides.map(({ band: id, name, rating, changes, restarted = false }): Side => {
      const band = bands.get(id!);
      if (!band) return { band: null, name, accepted: true, sequence: null, summary: null };
      const then = checkpoint?.bands.find((each) => each.id === id);
      const before = then ? holdingsOf({ ...band, ...then, edits: editsTo(then) }) : null;
      const summary = { rating, changes, restarted, before };
      return { band: id, name, accepted: true, sequence: NEW_SEQUENCE, summary };
    });
    for (const band of checkpoint?.left ?? []) left.set(band.id, band);
    const result = resultOf(checkpoint?.outcome ?? bareOutcome(game), checkpoint?.bands ?? []);
    return count(battleOf(at + 1, result, sides));
  });

  const battles = (old.underWay ? [old.underWay.outcome] : []).map((outcome) => {
    const sides = outcome.reports.map(({ force, name }): Side => {
      const band = old.bands.some(({ id }) => id === force) ? force : null;
      return {
        band,
        name,
        accepted: true,
        sequence: band === null ? null : NEW_SEQUENCE,
        summary: null,
      };
    });
    return count(battleOf(archive.length + 1, resultOf(outcome, old.bands), sides));
  });

  const artefacts = old.artefacts.map((id) => {
    const checkpoint = old.checkpoints.findLast((each) => !each.artefacts.includes(id));
    const finder = checkpoint?.left.find(({ roster }) =>
      [...roster.stash, ...roster.members.flatMap(({ equipment }) => equipment)].includes(id),
    );
    return { id, band: finder?.id ?? null, battle: finder ? checkpoint!.outcome.game : null };
  });
  const chronicle = [...archive, ...battles].map(entryOf);
  const campaign = {
    ...newCampaign(`campaign-${old.seed}`, old.name, ORGANISER, { houseRules: old.houseRules }),
    bands: [...bands.values()].map((band) => ({ ...band, edits: editsTo(band) })),
    battles,
    artefacts,
    games: chronicle.length,
    entries: chronicle.length,
  };
  return {
    campaign: old.underWay ? splitSequence(campaign, old.underWay.inputs) : campaign,
    archive,
    chronicle,
  };
}
