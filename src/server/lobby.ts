import { InputError } from '../engine/errors.ts';
import type { Options } from '../engine/scenario.ts';
import { LIMITS } from '../online/api.ts';
import type { Created } from '../online/messages.ts';
import type { NewGame } from '../online/protocol.ts';
import { ASK_ME } from '../online/standing.ts';
import { findScenario, resolveSetup } from '../session/setup.ts';
import type { Catalogue, Seat, Setup, SetupRequest } from '../session/setup.ts';
import { checkForce, isReadyMade, judged, titleOf } from './forces.ts';
import { Denial, firstIssue } from './refusal.ts';
import type { Services } from './room.ts';
import { hashOf, newGameId, newSecret, newSeed } from './secrets.ts';
import type { Sheet, SheetSeat } from './sheet.ts';

export type Seating = SetupRequest['seats'];
type GameRequest = Pick<SetupRequest, 'scenario' | 'campaign'> & {
  readonly options?: Options | undefined;
};

/** The set-up, or why it cannot be played. A force from outside is proved by starting a game with it. */
export function trySetup(
  plan: GameRequest,
  seats: Seating,
  catalogue: Catalogue,
): Setup | InputError {
  const scenario = findScenario(plan.scenario, catalogue);
  try {
    const brought = seats
      .map(({ force }) => force)
      .filter((force) => typeof force !== 'string')
      .filter((force) => !isReadyMade(force, scenario));
    brought.forEach(checkForce);
    // The seed gives only the first scenery, which is seen at once.
    const request = {
      scenario: scenario.id,
      options: plan.options ?? {},
      seed: newSeed(),
      seats,
      campaign: plan.campaign,
    };
    const setup = resolveSetup(request, catalogue);
    if (brought.length === 0) return setup;
    const state = scenario.start(
      setup.seats.map(({ force }) => force),
      setup.options,
    );
    if (JSON.stringify(state).length > LIMITS.stateBytes)
      return new InputError('These forces have too many models for an online game.');
    const { error } = scenario.stateShape.safeParse(state);
    return error ? new InputError(`A force is damaged (${firstIssue(error)}).`) : setup;
  } catch (error) {
    if (error instanceof InputError) return error;
    return new InputError(`That is not a force for ${scenario.title}.`);
  }
}

/** The first seating that can be played. If none can, it throws what is wrong with the first. */
export function firstSetup(
  plan: GameRequest,
  seatings: readonly Seating[],
  catalogue: Catalogue,
): Setup {
  let fault: InputError | undefined;
  for (const seats of seatings) {
    const setup = trySetup(plan, seats, catalogue);
    if (!(setup instanceof InputError)) return setup;
    fault ??= setup;
  }
  throw fault;
}

export function seatingOf({ game, seats }: Sheet, { store }: Services): Seat[] {
  return store.forces(game).map((force, seat) => ({ force, player: seats[seat]!.player }));
}

type Holder = Pick<SheetSeat, 'name' | 'hash' | 'standing'>;
type Terms = Pick<Sheet, 'host' | 'spectator' | 'hints' | 'previous' | 'members'> & {
  readonly game?: string;
};

export function openLobby(
  { scenario, options, seed, seats, campaign }: Setup,
  holders: readonly Holder[],
  { game = newGameId(), ...terms }: Terms,
  client: string,
  { store, catalogue, clients }: Services,
): string {
  clients.countGame(client);
  const sheetSeats = seats.map(({ player, force }, seat): SheetSeat => {
    const { name, hash, standing } = holders[seat]!;
    return {
      ...{ player, name, hash, standing, force: titleOf(force), ready: player !== 'person' },
      ...{ issue: 0, delegated: null, seen: 0, requests: 0 },
    };
  });
  store.putSheet({
    ...{ game, scenario, title: findScenario(scenario, catalogue).title, options, seed },
    ...{
      seats: sheetSeats,
      ...terms,
      campaign,
      whyNot: null,
      version: 0,
      moves: 0,
      round: 0,
      deciding: null,
    },
    ...{ result: null, proposal: null, proposals: 0, rematch: null, updated: Date.now() },
  });
  seats.forEach(({ force }, seat) => store.putForce(game, seat, force));
  return game;
}

export function createGame(wanted: NewGame, client: string, services: Services): Created {
  const scenario = findScenario(wanted.scenario, services.catalogue);
  const { defaultForces } = scenario;
  const given = wanted.seats.map(({ force }) => force && judged(force, scenario));
  // A seat without a force gets whichever ready-made one suits those that were given.
  const seatings = defaultForces.map((_, shift) =>
    wanted.seats.map(({ player }, seat) => ({
      player,
      force: given[seat] ?? defaultForces[(seat + shift) % defaultForces.length]!,
    })),
  );
  const setup = firstSetup(wanted, seatings, services.catalogue);
  const seats = setup.seats.map(({ player }) => (player === 'person' ? newSecret() : null));
  if (!seats.some(Boolean))
    throw new Denial('illegal', 'An online game needs at least one seat for a person.');

  const holders = seats.map((secret, seat) => ({
    name: secret && (wanted.seats[seat]!.name ?? null),
    hash: secret && hashOf(secret),
    standing: ASK_ME,
  }));
  const [host, spectator] = [newSecret(), newSecret()];
  const links = { host: hashOf(host), spectator: { secret: spectator, issue: 0 } };
  return { game: openLobby(setup, holders, links, client, services), host, spectator, seats };
}

function rotated<T>([first, ...rest]: readonly T[]): T[] {
  return [...rest, first!];
}

/** Everyone moves on a seat and keeps their link. Their forces go with them, if the scenario allows. */
export function createRematch(sheet: Sheet, client: string, services: Services): string {
  const before = seatingOf(sheet, services);
  const moved = rotated(before);
  const forcesStay = moved.map(({ player }, seat) => ({ player, force: before[seat]!.force }));
  // It is no battle of a campaign, even if this one was.
  const { scenario, options, host, spectator, hints, game: previous } = sheet;
  const setup = firstSetup({ scenario, options }, [moved, forcesStay], services.catalogue);
  return openLobby(
    setup,
    rotated(sheet.seats),
    { host, spectator, hints, previous },
    client,
    services,
  );
}
