import { Refusal } from '../../../engine/decision.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Random } from '../../../engine/random.ts';
import type { Rival } from '../camp.ts';
import type { CampaignBattle, Sequence, Side } from './battle.ts';
import { findBand, findBattle, findPlayer, isOrganiser, mayRun } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Band, type Campaign, type Entry } from './state.ts';

/** What a command is applied with, besides the campaign. */
export interface Circumstances {
  /** The command's own id. */
  readonly id: string;
  /** The sender's id as a player. Null is the host, which may only start, report and cancel battles. */
  readonly by: string | null;
  readonly at: number;
  /** Fresh and secret for each command. */
  readonly random: Random;
  readonly rival: Rival;
  /** Those of `battlesNamedBy(command)` that are in the archive. */
  readonly archived: readonly CampaignBattle[];
}

/** Refuses the whole command unless the condition holds. */
export function ensure(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new InputError(reason);
}

export function orRefusal<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return new Refusal(error.message);
    throw error;
  }
}

export function ensureFresh(now: { readonly revision: number }, seen: unknown, what: string): void {
  ensure(now.revision === seen, `${what} has changed since you saw it. Look again, and retry.`);
}

export function clipped(lines: readonly string[], most: number): string[] {
  const kept = lines.length > most ? [...lines.slice(0, most - 1), 'And more'] : lines;
  return kept.map((line) => line.slice(0, CAMPAIGN_LIMITS.line));
}

/** A campaign part way through one command. What it was made from is never changed. */
export class Transaction {
  campaign: Campaign;
  readonly circumstances: Circumstances;
  readonly entries: Entry[] = [];
  /** The warbands whose sequences may now go another way. */
  readonly unsettled = new Set<string>();

  constructor(campaign: Campaign, circumstances: Circumstances) {
    this.campaign = campaign;
    this.circumstances = circumstances;
  }

  get by(): string | null {
    return this.circumstances.by;
  }

  get isOrganiser(): boolean {
    return isOrganiser(this.campaign, this.by);
  }

  /** The organiser and the host need nobody's agreement. */
  get isTrusted(): boolean {
    return this.by === null || this.isOrganiser;
  }

  ensureOrganiser(to: string): void {
    ensure(this.isOrganiser, `Only the organiser can ${to}.`);
  }

  change(changes: Partial<Campaign>): void {
    this.campaign = { ...this.campaign, ...changes };
  }

  band(id: string | null): Band {
    const band = findBand(this.campaign, id);
    ensure(band, 'That warband is not in this campaign.');
    return band;
  }

  /** A warband that the sender may change. */
  ownBand(id: string): Band {
    const band = this.band(id);
    ensure(
      mayRun(this.campaign, this.by, id),
      `Only its player and the organiser can do that for ${band.roster.name}.`,
    );
    return band;
  }

  changeBand(id: string, changes: Partial<Band>): void {
    const bands = this.campaign.bands.map((band) =>
      band.id === id ? { ...band, ...changes, revision: band.revision + 1 } : band,
    );
    this.change({ bands });
    this.unsettled.add(id);
  }

  findBattle(id: string): CampaignBattle | undefined {
    const { archived } = this.circumstances;
    return findBattle(this.campaign, id) ?? archived.find((battle) => battle.id === id);
  }

  battle(id: string): CampaignBattle {
    const battle = this.findBattle(id);
    ensure(battle, 'That battle is not in this campaign.');
    return battle;
  }

  /** It stays among the open battles until the command is over. */
  putBattle(battle: CampaignBattle): void {
    const { battles } = this.campaign;
    this.change({
      battles: findBattle(this.campaign, battle.id)
        ? battles.map((each) => (each.id === battle.id ? battle : each))
        : [...battles, battle],
    });
  }

  changeBattle(id: string, changes: Partial<CampaignBattle>): void {
    const battle = this.battle(id);
    this.putBattle({ ...battle, ...changes, revision: battle.revision + 1 });
  }

  changeSide(id: string, seat: number, changes: Partial<Side>): void {
    const battle = this.battle(id);
    const sides = battle.sides.map((side, at) => (at === seat ? { ...side, ...changes } : side));
    this.putBattle({ ...battle, sides });
  }

  changeSequence(id: string, seat: number, changes: Partial<Sequence>): void {
    const { sequence } = this.battle(id).sides[seat]!;
    this.changeSide(id, seat, { sequence: { ...sequence!, ...changes } });
  }

  /** Adds to the chronicle. */
  tell(kind: Entry['kind'], text: string, more: Partial<Entry> = {}): void {
    const number = this.campaign.entries + 1;
    this.change({ entries: number });
    this.entries.push({
      number,
      at: this.circumstances.at,
      by: findPlayer(this.campaign, this.by)?.name ?? null,
      kind,
      text: text.slice(0, CAMPAIGN_LIMITS.line),
      events: [],
      names: [],
      bands: [],
      battle: null,
      ...more,
      details: clipped(more.details ?? [], CAMPAIGN_LIMITS.details),
    });
  }
}
