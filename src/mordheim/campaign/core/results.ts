import { ratingOf } from '../../roster/rating.ts';
import type { Fate, Outcome } from '../outcome.ts';
import { possibleSpells } from '../spells.ts';
import { bandsOf, titleOf, type BattleResult, type CampaignBattle, type Side } from './battle.ts';
import {
  callOff,
  concerning,
  createBattle,
  ensureAllowed,
  ensureInvolved,
  forgetResult,
  freshBattle,
  sidesFor,
  speaksFor,
} from './challenges.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Transaction } from './transaction.ts';
import { describeResult, isSameOutcome, lineUpOf, reportsOf, type Party } from './entered.ts';
import { stand } from './corrections.ts';
import { findBand, isSameSet, mayConfirm, sequencesOf, similarResult } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Band } from './state.ts';

type Report = CommandOf<'enterResult' | 'reportGame'>;
type Seats = readonly { readonly band: string | null; readonly name?: string | undefined }[];

/** The seats of a result. Those of one that has stood cannot change, as sequences hang on them. */
function seatsFor(
  tx: Transaction,
  { battle: id, revision }: Report,
  seats: Seats,
): readonly Side[] {
  const battle = tx.findBattle(id);
  if (battle) ensureInvolved(tx, battle);
  if (battle?.cancelled) {
    ensure(revision !== undefined, 'This battle has been called off.');
    tx.ensureOrganiser('count a battle that was called off');
  }
  // The host's own game overrules whatever a player has claimed for it.
  if (battle?.result || battle?.cancelled || (battle?.claim && tx.by !== null)) {
    ensure(revision !== undefined, 'This battle has a result already.');
    ensureFresh(battle, revision, 'The battle');
  }
  // A first result may have waited in an outbox, so no other change to its battle makes it stale.
  ensure(
    (revision ?? 0) >= (battle?.withdrawn ?? 0),
    'A result of this battle has been withdrawn since you saw it. Look again, and retry.',
  );
  if (battle?.result) {
    ensure(
      seats.length === battle.sides.length &&
        seats.every(({ band }, at) => band === battle.sides[at]!.band),
      'A correction keeps the game’s warbands in their places. Strike it out and enter it again.',
    );
    return battle.sides;
  }
  const sides = sidesFor(
    tx,
    seats.map(({ band, name }) => band ?? { name: name ?? 'Outsiders' }),
  );
  ensureInvolved(tx, { sides });
  const mayReseat = !battle || (battle.claim && (tx.isTrusted || battle.by === tx.by));
  ensure(
    mayReseat || isSameSet(bandsOf({ sides }), bandsOf(battle)),
    'Those are not this battle’s warbands.',
  );
  // To give a result is not to agree to the battle for one's opponent.
  const agreed = battle?.sides.filter(({ accepted }) => accepted).map(({ band }) => band) ?? [];
  return sides.map((side) => ({
    ...side,
    accepted: agreed.includes(side.band) || speaksFor(tx, side),
  }));
}

function partyOf(tx: Transaction, band: string): Party {
  const { roster } = tx.band(band);
  return { force: band, name: roster.name, list: roster.list, rating: ratingOf(roster) };
}

function makeStand(tx: Transaction, id: string, result: BattleResult): void {
  const was = tx.battle(id);
  const effects = stand(tx, id, result);
  const battle = tx.battle(id);
  const { scenario: title } = result.outcome;
  if (was.result && title !== battle.scenario?.title)
    tx.changeBattle(id, { scenario: { id: null, title } });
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
  tx.tell(was.result ? 'correction' : 'result', text, { ...concerning(battle), details });
}

function submit(
  tx: Transaction,
  id: string,
  sides: readonly Side[],
  scenario: NonNullable<CampaignBattle['scenario']>,
  result: BattleResult,
): void {
  const known = tx.findBattle(id);
  if (scenario.id !== known?.scenario?.id) ensureAllowed(tx, scenario);
  if (!known) createBattle(tx, id, { way: result.played ? null : 'table' });
  if (!known?.result || tx.isTrusted) tx.changeBattle(id, { sides, scenario });
  forgetResult(tx, id);
  const recent = {
    battle: id,
    bands: bandsOf({ sides }),
    scenario: scenario.title,
    date: result.date,
  };
  tx.change({
    recentResults: [...tx.campaign.recentResults, recent].slice(-CAMPAIGN_LIMITS.remembered),
  });
  if (tx.isTrusted) return makeStand(tx, id, result);
  tx.changeBattle(id, { claim: result, dispute: null });
  const what = known?.result ? 'A correction' : 'A result';
  tx.tell('battle', `${what} for ${titleOf({ sides })} waits to be confirmed.`, {
    ...concerning(tx.battle(id)),
    details: describeResult(result),
  });
}

function particularsOf(
  tx: Transaction,
  command: Report,
): Pick<BattleResult, 'by' | 'date' | 'notes'> {
  const battle = tx.findBattle(command.battle);
  const earlier = battle?.claim ?? battle?.result;
  const today = new Date(tx.circumstances.at).toISOString().slice(0, 10);
  return {
    by: tx.by,
    date: command.date ?? (earlier ? earlier.date : today),
    notes: command.notes ?? earlier?.notes ?? '',
  };
}

export function enterResult(tx: Transaction, command: CommandOf<'enterResult'>): void {
  const { battle: id, scenario } = command;
  const sides = seatsFor(tx, command, command.sides);
  const particulars = particularsOf(tx, command);
  const battle = tx.findBattle(id);
  const isCorrection = !!(battle?.claim ?? battle?.result);
  ensure(
    isCorrection ||
      command.another ||
      !similarResult(tx.campaign, bandsOf({ sides }), particulars.date!),
    `A game of ${titleOf({ sides })} has been entered already. If this is a second one, say so.`,
  );
  // Who fought, and at what rating, is as it was then.
  const isReseated =
    battle?.sides.length !== sides.length ||
    sides.some(({ band }, at) => band !== battle.sides[at]!.band);
  const earlier = battle?.result ?? (isReseated ? null : battle.claim);
  const lineUps = command.sides.map(({ band, absent = [] }, seat) => {
    if (band === null) return [];
    const { roster } = tx.band(band);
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
      return { ...partyOf(tx, band), ...(old && { name: old.name, rating: old.rating }) };
    // With no rating given, an outsider makes nobody the underdog.
    const even = Math.min(...bandsOf({ sides }).map((each) => partyOf(tx, each).rating));
    return {
      force: old?.force ?? `outsider-${seat}`,
      name: name ?? sides[seat]!.name,
      list: list ?? old?.list ?? 'unknown',
      rating: rating ?? old?.rating ?? even,
    };
  });
  const reports = reportsOf(command.sides, parties, lineUps, earlier?.outcome);
  const outcome = { game: id, scenario: scenario.title, reports };
  submit(tx, id, sides, scenario, { ...particulars, played: false, outcome, lineUps });
}

/** For a game that was not set up from the campaign, such as a rematch. */
function ensureFoughtAsItIs(tx: Transaction, { id, roster }: Band, fates: readonly Fate[]): void {
  const fit = lineUpOf(roster);
  ensure(
    fates.every(({ member, place }) =>
      fit.some((each) => each.member === member && place < each.count),
    ),
    `This game was fought by warriors whom ${roster.name} cannot field now, so it cannot count.`,
  );
  ensure(
    sequencesOf(tx.campaign, id).length === 0,
    `${roster.name} fought this game before finishing its post-battle sequence, so it cannot count.`,
  );
}

export function reportGame(tx: Transaction, command: CommandOf<'reportGame'>): void {
  const { battle: id, outcome: given } = command;
  const battle = tx.findBattle(id);
  const latest = battle?.cancelled ? null : (battle?.claim ?? battle?.result);
  const isRepeat = latest && isSameOutcome(latest.outcome, given);
  if (isRepeat && !(battle?.claim && tx.isTrusted)) return;
  const seats = given.reports.map(({ force, name }, seat) => ({
    band: command.bands
      ? (command.bands[seat] ?? null)
      : (findBand(tx.campaign, force)?.id ?? null),
    name: name.slice(0, 100) || undefined,
  }));
  const sides = seatsFor(tx, command, seats);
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
    if (!battle) ensureFoughtAsItIs(tx, tx.band(band), report.fates);
    const party = partyOf(tx, band);
    const rating =
      earlier?.outcome.reports[seat]!.rating ?? (tx.isTrusted ? report.rating : party.rating);
    // Whoever confirms a result does not see these.
    const fates = report.fates.map((fate) => ({
      ...fate,
      spells: tx.isTrusted
        ? fate.spells
        : possibleSpells(tx.band(band).roster, fate.member, fate.spells),
    }));
    return { ...report, force: band, list: party.list, rating, fates };
  });
  const outcome: Outcome = { ...given, game: id, reports };
  const lineUps = reports.map(({ fates }, seat) => {
    const { band } = sides[seat]!;
    const fought = fates.map(({ member }) => member);
    return earlier?.lineUps[seat] ?? (band === null ? [] : lineUpOf(tx.band(band).roster, fought));
  });
  const scenario = {
    id: command.scenario ?? battle?.scenario?.id ?? null,
    title: given.scenario || 'A battle',
  };
  submit(tx, id, sides, scenario, {
    ...particularsOf(tx, command),
    played: true,
    outcome,
    lineUps,
  });
}

function claimToJudge(tx: Transaction, command: CommandOf<'confirm' | 'dispute'>): CampaignBattle {
  const battle = freshBattle(tx, command);
  ensure(battle.claim, 'No result is waiting to be confirmed.');
  ensure(mayConfirm(tx.campaign, tx.by, battle), 'That is for an opponent or the organiser.');
  return battle;
}

export function confirm(tx: Transaction, command: CommandOf<'confirm'>): void {
  const { id, claim } = claimToJudge(tx, command);
  makeStand(tx, id, claim!);
}

export function dispute(tx: Transaction, command: CommandOf<'dispute'>): void {
  const battle = claimToJudge(tx, command);
  tx.changeBattle(battle.id, { dispute: command.reason });
  tx.tell('battle', `The result of ${titleOf(battle)} is disputed.`, {
    ...concerning(battle),
    details: command.reason ? [command.reason] : [],
  });
}

export function withdraw(tx: Transaction, command: CommandOf<'withdraw'>): void {
  const battle = freshBattle(tx, command);
  ensure(battle.claim, 'No result is waiting to be confirmed.');
  if (battle.claim.by !== tx.by) tx.ensureOrganiser('withdraw another player’s result');
  if (!battle.sides.every(({ accepted }) => accepted))
    return callOff(tx, battle, 'Its result is withdrawn');
  tx.changeBattle(battle.id, { claim: null, dispute: null, withdrawn: battle.revision + 1 });
  if (!battle.result) forgetResult(tx, battle.id);
  tx.tell('battle', `The result given for ${titleOf(battle)} is withdrawn.`, concerning(battle));
}
