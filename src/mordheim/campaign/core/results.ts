import { ratingOf } from '../../roster/rating.ts';
import type { Outcome } from '../outcome.ts';
import { bandsOf, titleOf, type BattleResult, type CampaignBattle, type Side } from './battle.ts';
import {
  concerning,
  createBattle,
  ensureAllowed,
  ensureInvolved,
  forgetResult,
  freshBattle,
  sidesFor,
} from './challenges.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Draft } from './draft.ts';
import { describeResult, isSameOutcome, lineUpOf, reportsOf, type Party } from './entered.ts';
import { stand } from './restate.ts';
import { findBand, isSameSet, mayConfirm, similarResult } from './selectors.ts';
import { CAMPAIGN_LIMITS } from './state.ts';

type Report = CommandOf<'enterResult' | 'reportGame'>;
type Seats = readonly { readonly band: string | null; readonly name?: string | undefined }[];

/** The seats of a result. Those of one that has stood cannot change, as sequences hang on them. */
function seatsFor(draft: Draft, { battle: id, revision }: Report, seats: Seats): readonly Side[] {
  const battle = draft.findBattle(id);
  if (battle) ensureInvolved(draft, battle);
  if (battle?.cancelled) {
    ensure(revision !== undefined, 'This battle has been called off.');
    draft.ensureOrganiser('count a battle that was called off');
  }
  // The host's own game overrules whatever a player has claimed for it.
  if (battle?.result || battle?.cancelled || (battle?.claim && draft.by !== null)) {
    ensure(revision !== undefined, 'This battle has a result already.');
    ensureFresh(battle, revision, 'The battle');
  }
  if (battle?.result) {
    ensure(
      seats.length === battle.sides.length &&
        seats.every(({ band }, at) => band === battle.sides[at]!.band),
      'A correction keeps the game’s warbands in their places. Strike it out and enter it again.',
    );
    return battle.sides;
  }
  const sides = sidesFor(
    draft,
    seats.map(({ band, name }) => band ?? { name: name ?? 'Outsiders' }),
  );
  ensureInvolved(draft, { sides });
  const mayReseat = !battle || (battle.claim && (draft.isTrusted || battle.by === draft.by));
  ensure(
    mayReseat || isSameSet(bandsOf({ sides }), bandsOf(battle)),
    'Those are not this battle’s warbands.',
  );
  return sides;
}

function partyOf(draft: Draft, band: string): Party {
  const { roster } = draft.band(band);
  return { force: band, name: roster.name, list: roster.list, rating: ratingOf(roster) };
}

function makeStand(draft: Draft, id: string, result: BattleResult): void {
  const was = draft.battle(id);
  const effects = stand(draft, id, result);
  const battle = draft.battle(id);
  const { scenario: title } = result.outcome;
  if (was.result && title !== battle.scenario?.title)
    draft.changeBattle(id, { scenario: { id: null, title } });
  const before = was.result && !was.cancelled ? describeResult(was.result) : [];
  const now = describeResult(result);
  const details = [
    ...now,
    ...before.filter((line) => !now.includes(line)).map((line) => `It was: ${line}`),
    ...effects,
    ...(result.notes ? [result.notes] : []),
  ];
  const what = !was.result ? '' : was.cancelled ? ' counts again' : ' is corrected';
  const text = `Game ${battle.number}${what}: ${titleOf(battle)}, in ${title}.`;
  draft.tell(was.result ? 'correction' : 'result', text, { ...concerning(battle), details });
}

function submit(
  draft: Draft,
  id: string,
  sides: readonly Side[],
  scenario: NonNullable<CampaignBattle['scenario']>,
  result: BattleResult,
): void {
  const known = draft.findBattle(id);
  if (scenario.id !== known?.scenario?.id) ensureAllowed(draft, scenario);
  if (!known) createBattle(draft, id, { way: result.played ? null : 'table' });
  if (!known?.result || draft.isTrusted) draft.changeBattle(id, { sides, scenario });
  forgetResult(draft, id);
  const recent = {
    battle: id,
    bands: bandsOf({ sides }),
    scenario: scenario.title,
    date: result.date,
  };
  draft.change({
    recentResults: [...draft.campaign.recentResults, recent].slice(-CAMPAIGN_LIMITS.remembered),
  });
  if (draft.isTrusted) return makeStand(draft, id, result);
  draft.changeBattle(id, { claim: result, dispute: null });
  const what = known?.result ? 'A correction' : 'A result';
  draft.tell('battle', `${what} for ${titleOf({ sides })} waits to be confirmed.`, {
    ...concerning(draft.battle(id)),
    details: describeResult(result),
  });
}

function particularsOf(draft: Draft, command: Report): Pick<BattleResult, 'by' | 'date' | 'notes'> {
  const battle = draft.findBattle(command.battle);
  const earlier = battle?.claim ?? battle?.result;
  const today = new Date(draft.circumstances.at).toISOString().slice(0, 10);
  return {
    by: draft.by,
    date: command.date ?? (earlier ? earlier.date : today),
    notes: command.notes ?? earlier?.notes ?? '',
  };
}

export function enterResult(draft: Draft, command: CommandOf<'enterResult'>): void {
  const { battle: id, scenario } = command;
  const sides = seatsFor(draft, command, command.sides);
  const particulars = particularsOf(draft, command);
  const battle = draft.findBattle(id);
  ensure(
    battle ||
      command.another ||
      !similarResult(draft.campaign, bandsOf({ sides }), particulars.date!),
    `A game of ${titleOf({ sides })} on that day has been entered already. If this is a second one, say so.`,
  );
  // Who fought, and at what rating, is as it was then.
  const isReseated =
    battle?.sides.length !== sides.length ||
    sides.some(({ band }, at) => band !== battle.sides[at]!.band);
  const earlier = battle?.result ?? (isReseated ? null : battle.claim);
  const lineUps = command.sides.map(({ band, absent = [] }, seat) => {
    if (band === null) return [];
    const { roster } = draft.band(band);
    if (earlier) return earlier.lineUps[seat]!.filter(({ member }) => !absent.includes(member));
    const fought = lineUpOf(roster).filter(({ member }) => !absent.includes(member));
    return lineUpOf(
      roster,
      fought.map(({ member }) => member),
    );
  });
  const parties = command.sides.map(({ band, name, list, rating }, seat): Party => {
    const old = earlier?.outcome.reports[seat];
    if (band !== null)
      return { ...partyOf(draft, band), ...(old && { name: old.name, rating: old.rating }) };
    // With no rating given, an outsider makes nobody the underdog.
    const even = Math.min(...bandsOf({ sides }).map((each) => partyOf(draft, each).rating));
    return {
      force: old?.force ?? `outsider-${seat}`,
      name: name ?? sides[seat]!.name,
      list: list ?? old?.list ?? 'unknown',
      rating: rating ?? old?.rating ?? even,
    };
  });
  const reports = reportsOf(command.sides, parties, lineUps, earlier?.outcome);
  const outcome = { game: id, scenario: scenario.title, reports };
  submit(draft, id, sides, scenario, { ...particulars, played: false, outcome, lineUps });
}

export function reportGame(draft: Draft, command: CommandOf<'reportGame'>): void {
  const { battle: id, outcome: given } = command;
  const battle = draft.findBattle(id);
  const latest = battle?.cancelled ? null : (battle?.claim ?? battle?.result);
  const isRepeat = latest && isSameOutcome(latest.outcome, given);
  if (isRepeat && !(battle?.claim && draft.isTrusted)) return;
  const seats = given.reports.map(({ force, name }, seat) => ({
    band: command.bands
      ? (command.bands[seat] ?? null)
      : (findBand(draft.campaign, force)?.id ?? null),
    name: name.slice(0, 100) || undefined,
  }));
  const sides = seatsFor(draft, command, seats);
  const earlier = battle?.result;
  const reports = given.reports.map((report, seat) => {
    const { band } = sides[seat]!;
    ensure(
      report.fates.every(
        ({ felledBy }) => !felledBy || (felledBy.side !== seat && sides[felledBy.side]),
      ),
      'A warrior falls to an enemy in the battle.',
    );
    const models = report.fates.map(({ member, place }) => `${member}/${place}`);
    ensure(band === null || new Set(models).size === models.length, 'A warrior is listed twice.');
    if (band === null) return report;
    const { roster } = draft.band(band);
    ensure(
      battle ||
        report.fates.every(({ member }) => roster.members.some((each) => each.id === member)),
      `This game was fought by warriors who are not in ${roster.name} now, so it cannot count.`,
    );
    const party = partyOf(draft, band);
    const rating =
      earlier?.outcome.reports[seat]!.rating ?? (draft.isTrusted ? report.rating : party.rating);
    return { ...report, force: band, list: party.list, rating };
  });
  const outcome: Outcome = { ...given, game: id, reports };
  const lineUps = reports.map(({ fates }, seat) => {
    const { band } = sides[seat]!;
    const fought = fates.map(({ member }) => member);
    return (
      earlier?.lineUps[seat] ?? (band === null ? [] : lineUpOf(draft.band(band).roster, fought))
    );
  });
  const scenario = {
    id: command.scenario ?? battle?.scenario?.id ?? null,
    title: given.scenario || 'A battle',
  };
  submit(draft, id, sides, scenario, {
    ...particularsOf(draft, command),
    played: true,
    outcome,
    lineUps,
  });
}

function claimToJudge(draft: Draft, command: CommandOf<'confirm' | 'dispute'>): CampaignBattle {
  const battle = freshBattle(draft, command);
  ensure(battle.claim, 'No result is waiting to be confirmed.');
  ensure(mayConfirm(draft.campaign, draft.by, battle), 'That is for an opponent or the organiser.');
  return battle;
}

export function confirm(draft: Draft, command: CommandOf<'confirm'>): void {
  const { id, claim } = claimToJudge(draft, command);
  makeStand(draft, id, claim!);
}

export function dispute(draft: Draft, command: CommandOf<'dispute'>): void {
  const battle = claimToJudge(draft, command);
  draft.changeBattle(battle.id, { dispute: command.reason });
  draft.tell('battle', `The result of ${titleOf(battle)} is disputed.`, {
    ...concerning(battle),
    details: command.reason ? [command.reason] : [],
  });
}

export function withdraw(draft: Draft, command: CommandOf<'withdraw'>): void {
  const battle = freshBattle(draft, command);
  ensure(battle.claim, 'No result is waiting to be confirmed.');
  if (battle.claim.by !== draft.by) draft.ensureOrganiser('withdraw another player’s result');
  draft.changeBattle(battle.id, { claim: null, dispute: null });
  if (!battle.result) forgetResult(draft, battle.id);
  draft.tell('battle', `The result given for ${titleOf(battle)} is withdrawn.`, concerning(battle));
}
