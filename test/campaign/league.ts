import { rival } from '../../src/bots/campaign/index.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { Random } from '../../src/engine/random.ts';
import { playGame } from '../../src/lab/play.ts';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import type { Warband } from '../../src/mordheim/battle/warband.ts';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import { forcesFor, outcomeOf, type Outcome } from '../../src/mordheim/campaign/index.ts';
import { READY_MADE } from '../../src/mordheim/lists/index.ts';
import { rosterOf, type Roster } from '../../src/mordheim/roster/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { findScenario, resolveSetup } from '../../src/session/setup.ts';

export const ORGANISER = 'organiser';
export const SKIRMISH = { id: 'skirmish', title: 'Skirmish' };

export function sure<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw new Error(value.reason);
  return value;
}

export function readyMade(list: string): Roster {
  const warband = READY_MADE.find(({ id }) => id === list);
  if (!warband) throw new Error(`No warband of the list ${list} is ready-made.`);
  return rosterOf(warband);
}

/** The last state of a real game between quick bots. */
export function fight(id: string, forces: readonly Warband[], seed: number, game: number): Battle {
  const seats = forces.map((force) => ({ force, player: 'quick' }));
  const setup = resolveSetup({ scenario: id, seed, game, seats }, catalogue);
  const scenario = findScenario(id, catalogue);
  let battle: unknown;
  const step: typeof scenario.step = (state, ctx) => scenario.step((battle = state), ctx);
  playGame(setup, { ...catalogue, scenarios: [{ ...scenario, step }] });
  return battle as Battle;
}

type Side = Omit<C.EnteredSide, 'won'> & { readonly won?: boolean };

/** Hosts a campaign in memory, as a browser or a server does on disk. */
export class League {
  campaign: C.Campaign;
  readonly archive: Map<string, C.CampaignBattle>;
  readonly chronicle: C.Entry[];
  readonly seed: number;
  sent = 0;

  constructor({ campaign, archive, chronicle }: C.Backup, seed = 1) {
    this.campaign = campaign;
    this.archive = new Map(archive.map((battle) => [battle.id, battle]));
    this.chronicle = [...chronicle];
    this.seed = seed;
  }

  static empty(settings: Partial<C.Settings> = {}, seed = 1): League {
    const campaign = C.newCampaign('league', 'League', { id: ORGANISER, name: 'Olga' }, settings);
    return new League({ campaign, archive: [], chronicle: [] }, seed);
  }

  /** Each key is the id of a player, and of his warband. */
  static ofPlayers(rosters: Record<string, Roster>, settings?: Partial<C.Settings>): League {
    const league = League.empty(settings);
    for (const [id, roster] of Object.entries(rosters)) {
      league.send(id, { type: 'join', name: id });
      league.send(ORGANISER, { type: 'bringBand', band: id, roster, owner: id });
    }
    return league;
  }

  static ofRivals(rosters: readonly Roster[], seed = 1): League {
    const league = League.empty({}, seed);
    for (const [at, roster] of rosters.entries())
      league.send(ORGANISER, { type: 'bringBand', band: `rival-${at + 1}`, roster, owner: null });
    return league;
  }

  get backup(): C.Backup {
    const { campaign, archive, chronicle } = this;
    return { campaign, archive: [...archive.values()], chronicle: [...chronicle] };
  }

  /** As it comes back from its backup file. */
  restored(): League {
    return new League(sure(C.readBackup(C.writeBackup(this.backup))), this.seed);
  }

  /** Gives the reason if the command is refused. */
  attempt(by: string | null, command: C.Command, id?: string): string | undefined {
    const { revision } = this.campaign;
    const applied = C.apply(this.campaign, command, {
      id: id ?? `${revision}/${this.sent++}`,
      by,
      at: Date.UTC(2026, 0, 1),
      random: Random.seeded(this.seed, revision, 'dice'),
      rival,
      archived: C.battlesNamedBy(command).flatMap((battle) => this.archive.get(battle) ?? []),
    });
    if (applied instanceof Refusal) return applied.reason;
    this.campaign = applied.campaign;
    this.chronicle.push(...applied.entries);
    for (const battle of applied.closed) this.archive.set(battle.id, battle);
    for (const battle of applied.reopened) this.archive.delete(battle);
    return undefined;
  }

  send(by: string | null, command: C.Command): this {
    const reason = this.attempt(by, command);
    if (reason) throw new Error(`${command.type}: ${reason}`);
    return this;
  }

  band(id: string): C.Band {
    return C.findBand(this.campaign, id)!;
  }

  roster(id: string): Roster {
    return this.band(id).roster;
  }

  battle(id: string): C.CampaignBattle {
    return (C.findBattle(this.campaign, id) ?? this.archive.get(id))!;
  }

  progress(band: string): C.Progress {
    return C.progressOf(this.campaign, band)!;
  }

  ofBand(band: string): { band: string; revision: number } {
    return { band, revision: this.band(band).revision };
  }

  ofBattle(battle: string): { battle: string; revision: number } {
    return { battle, revision: this.battle(battle).revision };
  }

  /** By default, the sequence that the warband is at. */
  ofSequence(
    band: string,
    battle = C.sequencesOf(this.campaign, band)[0]!.id,
  ): { band: string; battle: string; revision: number } {
    const { sequence } = this.battle(battle).sides.find((side) => side.band === band)!;
    return { band, battle, revision: sequence!.revision };
  }

  /** A result, or a correction of one. The first side wins, unless it says otherwise. */
  result(battle: string, ...sides: (string | Side)[]): C.CommandOf<'enterResult'> {
    return {
      type: 'enterResult',
      battle,
      revision: this.battle(battle)?.revision,
      scenario: SKIRMISH,
      another: true,
      sides: sides.map((side, seat) => ({
        won: seat === 0,
        ...(typeof side === 'string' ? { band: side } : side),
      })),
    };
  }

  /** As the organiser, so that it stands at once. */
  enter(battle: string, ...sides: (string | Side)[]): this {
    return this.send(ORGANISER, this.result(battle, ...sides));
  }

  strikeOut(battle: string): this {
    return this.send(ORGANISER, { type: 'cancelBattle', ...this.ofBattle(battle) });
  }

  answer(by: string, band: string, ...values: unknown[]): this {
    return this.send(by, { type: 'answer', ...this.ofSequence(band), values: values as never });
  }

  /** The bot does what is left of each sequence, for whoever is asked, and its player finishes it. */
  finish(...bands: string[]): this {
    for (const band of bands) {
      const owner = this.band(band).owner!;
      for (let at = this.progress(band); at.need; at = this.progress(band)) {
        const { need, seat, camp } = at;
        const address = this.ofSequence(band);
        if (need.side === seat) this.send(owner, { type: 'doTheRest', ...address });
        else if (need.kind === 'roll') this.send(ORGANISER, { type: 'roll', ...address });
        else this.answer(ORGANISER, band, rival(camp, need.decision, Random.seeded(1, 1, 'dice')));
      }
      this.send(owner, { type: 'finishSequence', ...this.ofSequence(band) });
    }
    return this;
  }

  /** Of a real game between all its warbands. */
  nextOutcome(scenario = 'skirmish'): Outcome {
    const number = this.campaign.games + 1;
    const battle = fight(scenario, forcesFor(C.activeBands(this.campaign)), this.seed, number);
    return outcomeOf(battle, { game: `game-${number}`, scenario });
  }

  report(outcome: Outcome): this {
    return this.send(ORGANISER, { type: 'reportGame', battle: outcome.game, outcome });
  }

  playRound(scenario?: string): this {
    return this.report(this.nextOutcome(scenario));
  }
}
