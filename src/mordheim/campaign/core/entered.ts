import { canonical } from '../../../engine/canonical.ts';
import { sum } from '../../../engine/collections.ts';
import { FELLED } from '../../battle/experience.ts';
import type { Roster } from '../../roster/roster.ts';
import { heirsAmong, readRef } from '../../roster/warband.ts';
import { killsBy, type Fate, type Outcome, type Report } from '../outcome.ts';
import { resultsOf, type BattleResult, type CampaignBattle, type Fighter } from './battle.ts';
import type { EnteredSide } from './commands.ts';
import { ensure } from './transaction.ts';

// A result as a form has it, and back again.

const SURVIVES = 'Survives';
const WINNING_LEADER = 'Winning leader';

/** Those who take the field: by default, all who are fit. If the leader is away, the next in line leads. */
export function lineUpOf(roster: Roster, fought?: readonly string[]): Fighter[] {
  const present = roster.members.filter(({ id, gamesToMiss }) =>
    fought ? fought.includes(id) : gamesToMiss === 0,
  );
  const leader = present.find(({ id }) => id === roster.leader) ?? heirsAmong(roster, present)[0];
  return present.map(({ id, name, count, rank }) => ({
    member: id,
    name,
    count,
    rank: id === leader?.id ? 'leader' : rank,
  }));
}

function isHero(fighter: Fighter | undefined): boolean {
  return fighter?.rank === 'leader' || fighter?.rank === 'hero';
}

function fatesOf(
  { band, fallen = [] }: EnteredSide,
  seat: number,
  lineUps: BattleResult['lineUps'],
): Fate[] {
  const models = lineUps[seat]!.flatMap(({ member, count }) =>
    Array.from({ length: count }, (_, place) => ({ member, place })),
  );
  const fates = (band === null ? [] : models).map((model): Fate => ({
    ...model,
    end: 'unharmed',
    usedUp: [],
    aftermath: [],
    spells: [],
  }));
  for (const { member, place, lost, by } of fallen) {
    ensure(
      !by || (by.side !== seat && lineUps[by.side]),
      'A warrior falls to an enemy in the battle.',
    );
    const culprit = by && lineUps[by.side]!.find((each) => each.member === by.member);
    ensure(
      culprit || by?.member === undefined || lineUps[by.side]!.length === 0,
      'A warrior falls to an enemy who fought in the battle.',
    );
    const fall = {
      end: lost ? 'lost' : 'outOfAction',
      ...(by && {
        felledBy: { side: by.side, ...(isHero(culprit) && { hero: `${by.member}/0` }) },
      }),
    } as const;
    if (band === null) {
      fates.push({ member, place: place ?? 0, usedUp: [], aftermath: [], spells: [], ...fall });
      continue;
    }
    const at = fates.findIndex(
      (fate) =>
        fate.member === member && fate.end === 'unharmed' && fate.place === (place ?? fate.place),
    );
    ensure(at >= 0, 'One of the fallen did not fight in the battle, or is listed twice.');
    fates[at] = { ...fates[at]!, ...fall };
  }
  return fates;
}

/** The rulebook's awards, which are the same in every scenario. */
function standardAwards(
  lineUp: readonly Fighter[],
  seat: number,
  won: boolean,
  fates: readonly (readonly Fate[])[],
): Report['awards'] {
  return lineUp.flatMap((fighter) => {
    const { member, rank } = fighter;
    if (fates[seat]!.every((fate) => fate.member !== member || fate.end === 'lost')) return [];
    const kills = isHero(fighter) ? killsBy(fates.flat(), seat, member) : 0;
    return [
      { member, reason: SURVIVES, points: 1 },
      ...(won && rank === 'leader' ? [{ member, reason: WINNING_LEADER, points: 1 }] : []),
      ...(kills > 0 ? [{ member, reason: FELLED, points: kills }] : []),
    ];
  });
}

/** What a seat is, apart from how it fared. */
export type Party = Pick<Report, 'force' | 'name' | 'list' | 'rating'>;

/** `earlier` is the outcome that is being corrected, which knows things that a form does not. */
export function reportsOf(
  sides: readonly EnteredSide[],
  parties: readonly Party[],
  lineUps: BattleResult['lineUps'],
  earlier?: Outcome,
): Report[] {
  const fates = sides.map((side, seat) => fatesOf(side, seat, lineUps));
  return sides.map(({ won, experience = [], loot = [] }, seat): Report => {
    const [lineUp, old] = [lineUps[seat]!, earlier?.reports[seat]];
    const extra = experience.map(({ member, points, reason = 'The scenario' }) => {
      ensure(
        lineUp.some((each) => each.member === member),
        'Only a warrior who fought can earn experience.',
      );
      return { member, reason, points };
    });
    return {
      ...parties[seat]!,
      won,
      ...(old?.forfeited && !won && { forfeited: true }),
      fates: fates[seat]!.map((fate) => {
        const known = old?.fates.find(
          ({ member, place }) => member === fate.member && place === fate.place,
        );
        const { usedUp, aftermath, spells } = known ?? fate;
        return { ...fate, usedUp, aftermath, spells };
      }),
      awards: [...standardAwards(lineUp, seat, won, fates), ...extra],
      spoils: loot,
    };
  });
}

/** A result as the form would have it, for correcting. */
export function enteredSidesOf({ sides }: CampaignBattle, result: BattleResult): EnteredSide[] {
  const { reports } = result.outcome;
  const allFates = reports.flatMap(({ fates }) => fates);
  return reports.map(({ name, list, rating, won, fates, awards, spoils }, seat) => {
    const { band } = sides[seat]!;
    const lineUp = result.lineUps[seat]!;
    return {
      band,
      ...(band === null && { name, rating, ...(list && { list }) }),
      won,
      fallen: fates
        .filter(({ end }) => end !== 'unharmed')
        .map(({ member, place, end, felledBy }) => ({
          member,
          place,
          ...(end === 'lost' && { lost: true }),
          ...(felledBy && {
            by: {
              side: felledBy.side,
              ...(felledBy.hero?.includes('/') && { member: readRef(felledBy.hero).member }),
            },
          }),
        })),
      experience: awards.flatMap(({ member, reason, points }) => {
        if ([SURVIVES, WINNING_LEADER].includes(reason)) return [];
        // The scenario's own creatures are nobody's fallen.
        const extra = reason === FELLED ? points - killsBy(allFates, seat, member) : points;
        const label = reason === FELLED ? 'Others put out of action' : reason.slice(0, 100);
        const fought = lineUp.some((each) => each.member === member);
        return extra > 0 && fought ? { member, points: extra, reason: label } : [];
      }),
      loot: [...spoils],
    };
  });
}

/** A line for each seat. */
export function describeResult({ outcome, lineUps }: BattleResult): string[] {
  const results = resultsOf(outcome);
  return outcome.reports.map(({ name, fates, awards, spoils }, seat) => {
    const fallen = fates
      .filter(({ end }) => end !== 'unharmed')
      .map(({ member, place }) => {
        const fighter = lineUps[seat]!.find((each) => each.member === member);
        return fighter && fighter.count > 1 ? `${fighter.name} ${place + 1}` : fighter?.name;
      });
    const named = fallen.every(Boolean) ? fallen.join(', ') : String(fallen.length);
    const units = { gold: 'gold crowns', wyrdstone: 'wyrdstone', item: '', artefact: '' };
    const loot = spoils.map((each) => `${each.count} ${units[each.kind] || `× ${each.name}`}`);
    const points = sum(awards, (award) => award.points);
    return [
      `${name} ${results[seat] === 'drawn' ? 'drew' : results[seat]}`,
      ...(fallen.length > 0 ? [`Out of action: ${named}`] : []),
      ...(points > 0 ? [`Experience: ${points}`] : []),
      ...(loot.length > 0 ? [`Loot: ${loot.join(', ')}`] : []),
    ].join('. ');
  });
}

/** Whether the warbands fared the same in both, whatever they were called and rated. */
export function isSameOutcome(a: Outcome, b: Outcome): boolean {
  const gist = ({ reports }: Outcome): string =>
    canonical(
      reports.map(({ won, forfeited = false, fates, awards, spoils }) => [
        won,
        forfeited,
        fates,
        awards,
        spoils,
      ]),
    );
  return gist(a) === gist(b);
}
