import { Refusal } from '../../engine/decision.ts';
import { checkBackup, copyOf } from '../../mordheim/campaign/core/index.ts';
import type { Access } from '../../online/campaigns/messages.ts';
import type { CampaignLink } from '../../online/campaigns/protocol.ts';
import type { Refused } from '../../online/messages.ts';
import { brokenBy, Denial, deny, FAULT, SERVER_FULL } from '../refusal.ts';
import type { Room } from '../room.ts';
import { STOPPING, UNSAVED } from '../rooms.ts';
import { hashOf, newGameId, newSecret } from '../secrets.ts';
import { followGames } from './follow.ts';
import { accessBy, WRONG_CAMPAIGN_LINK } from './links.ts';
import { requireSmall, SharedCampaign, type CampaignServices } from './shared.ts';
import { prepareTables, Tables, type CampaignQueries } from './tables.ts';

/** The campaigns that are in memory. The rest are only rows. */
export class Campaigns {
  readonly services: CampaignServices;
  readonly #queries: CampaignQueries;
  readonly #open = new Map<string, SharedCampaign>();
  readonly #sweeping: NodeJS.Timeout;
  #isClosed = false;

  constructor(services: CampaignServices) {
    const { store, limits, watchers } = (this.services = services);
    this.#queries = prepareTables(store);
    this.#sweeping = setInterval(() => this.#sweep(), limits.idleSeconds * 1000).unref();
    store.onLoss.add(() => this.#closeAll(UNSAVED));
    watchers.add((room) => this.#watch(room));
  }

  /** Stores a copy under a new id. Gives the link of its first organiser, who is given this name. */
  publish(data: unknown, name: string, address: string): CampaignLink {
    const given = checkBackup(data);
    if (given instanceof Refusal) throw new Denial('illegal', given.reason);
    const [id, secret] = [newGameId(), newSecret()];
    const copy = copyOf(given, id, given.campaign.name);
    const organiser = copy.campaign.players.find(({ role }) => role === 'organiser');
    if (!organiser) throw new Denial('illegal', 'That campaign has no organiser.');
    const { clients, limits } = this.services;
    requireSmall(copy.campaign, limits);
    clients.countGame(address);

    const players = copy.campaign.players.map((each) =>
      each === organiser ? { ...each, name } : each,
    );
    const members = [{ player: organiser.id, hash: hashOf(secret) }];
    const tables = new Tables(id, this.#queries);
    tables.create(
      { ...copy, campaign: { ...copy.campaign, players } },
      { invitation: newSecret(), readers: newSecret(), members },
    );
    clients.at(address).bytes.spend(tables.written);
    return { campaign: id, secret };
  }

  open(id: string): SharedCampaign {
    if (this.#isClosed) deny(STOPPING);
    const open = this.#open.get(id);
    if (open && !open.isClosed) return open;
    const isFull = (): boolean => this.#open.size >= this.services.limits.campaignsInMemory;
    if (isFull()) this.#sweep();
    if (isFull()) deny(SERVER_FULL);
    const shared = this.#load(id) ?? deny(WRONG_CAMPAIGN_LINK);
    // A game may have ended in the last moment before the server stopped.
    followGames(shared);
    this.#open.set(id, shared);
    return shared;
  }

  /** For what only a member may ask. */
  enter({ campaign, secret }: CampaignLink): { shared: SharedCampaign; access: Access } {
    const shared = this.open(campaign);
    const access = accessBy(secret, shared.links, shared.campaign) ?? deny(WRONG_CAMPAIGN_LINK);
    if (!access.player) throw new Denial('forbidden', 'That needs a member’s own link.');
    return { shared, access };
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#sweeping);
    this.#closeAll(STOPPING);
  }

  #load(id: string): SharedCampaign | undefined {
    const tables = new Tables(id, this.#queries);
    try {
      const stored = tables.load();
      return stored && new SharedCampaign(stored.campaign, stored.links, tables, this.services);
    } catch (error) {
      this.services.report(error, `in campaign ${id}`);
      throw brokenBy(error, 'campaign');
    }
  }

  /** The game is in the middle of a change, so its result is fetched afterwards. */
  #watch({ sheet: { campaign, members, result, game } }: Room): void {
    if (!campaign || !members || !result) return;
    this.services.store.beforeFlush(() => {
      if (this.#isClosed) return;
      try {
        followGames(this.open(campaign.id));
      } catch (error) {
        this.services.report(error, game);
        this.#open.get(campaign.id)?.close(FAULT);
      }
    });
  }

  #sweep(): void {
    for (const [id, shared] of this.#open) if (shared.visitors.size === 0) this.#open.delete(id);
  }

  #closeAll(why: Refused): void {
    for (const shared of this.#open.values()) shared.close(why);
    this.#open.clear();
  }
}
