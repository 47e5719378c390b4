import { rival } from '../../bots/campaign/index.ts';
import { Refusal } from '../../engine/decision.ts';
import { Random } from '../../engine/random.ts';
import {
  apply,
  battlesNamedBy,
  findPlayer,
  waitingFor,
} from '../../mordheim/campaign/core/index.ts';
import type { Applied, Campaign, Command } from '../../mordheim/campaign/core/index.ts';
import type { Limits } from '../../online/api.ts';
import type { Access, CampaignMessage } from '../../online/campaigns/messages.ts';
import type { Refused } from '../../online/messages.ts';
import { patchBetween } from '../../session/patch.ts';
import { withWorkLimit } from '../time-limit.ts';
import type { Push } from '../push/push.ts';
import { Denial, FAULT } from '../refusal.ts';
import type { Services } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { newSecret, secretGenerator } from '../secrets.ts';
import { accessBy, WRONG_CAMPAIGN_LINK, type Links } from './links.ts';
import type { Tables } from './tables.ts';

/** What every campaign on a server shares. */
export interface CampaignServices extends Services {
  readonly rooms: Rooms;
  readonly push: Push;
}

/** A socket whose link has been accepted. */
export interface Visitor {
  access: Access;
  /** Goes out once all that has been written so far is on disk. */
  send(text: string): void;
  dismiss(why: Refused): void;
}

/** A campaign that is too large may still do what makes it smaller. */
const GROWING: readonly Command['type'][] = [
  ...(['join', 'bringBand', 'editBand', 'setRoster'] as const),
  ...(['challenge', 'startRound', 'enterResult', 'reportGame'] as const),
];

export function requireSmall(campaign: Campaign, { bytesInCampaign }: Limits): void {
  if (JSON.stringify(campaign).length <= bytesInCampaign) return;
  throw new Denial(
    'oversized',
    `A campaign’s warbands and unfinished battles may take up ${bytesInCampaign / 1e6} MB. Finish some battles, or shorten some notes.`,
  );
}

/** One campaign while it is in memory, and those who are connected to it. */
export class SharedCampaign {
  campaign: Campaign;
  links: Links;
  isClosed = false;
  readonly visitors = new Set<Visitor>();
  readonly tables: Tables;
  readonly services: CampaignServices;

  constructor(campaign: Campaign, links: Links, tables: Tables, services: CampaignServices) {
    this.campaign = campaign;
    this.links = links;
    this.tables = tables;
    this.services = services;
  }

  /** What a command would do, with fresh and secret dice. It throws a refusal, and changes nothing. */
  review(command: Command, by: string | null): Applied {
    const { limits } = this.services;
    const mayBeLarge = this.tables.bytes > limits.bytesInCampaign;
    if (mayBeLarge && by !== null && GROWING.includes(command.type))
      requireSmall(this.campaign, limits);
    const archived = this.tables.archived(battlesNamedBy(command));
    // Repeats are known by the table of requests, which forgets none.
    const circumstances = { id: newSecret(), by, at: Date.now(), rival, archived };
    const random = new Random(secretGenerator());
    const applied = withWorkLimit(limits.moveSeconds, () =>
      apply(this.campaign, command, { ...circumstances, random }),
    );
    if (applied instanceof Refusal) throw new Denial('illegal', applied.reason);
    return applied;
  }

  /** Stores it, and then tells everyone. */
  commit({ campaign, entries, closed, reopened }: Applied, by: string | null): void {
    const before = this.campaign;
    const change = patchBetween(before, campaign);
    if (!change) return;
    const patch = JSON.stringify(change);
    this.campaign = campaign;
    this.tables.putState(campaign, patch);
    this.tables.addHistory(entries, closed, reopened);
    if (campaign.players !== before.players) {
      const members = this.links.members.filter(({ player }) => findPlayer(campaign, player));
      this.setLinks({ ...this.links, members });
    }
    const text = `{"type":"changed","patch":${patch},"entries":${JSON.stringify(entries)}}`;
    for (const visitor of this.visitors) visitor.send(text);
    this.#notify(before, by);
  }

  /** Whoever came by a link that has gone is shut out at once. */
  setLinks(links: Links): void {
    for (const { hash } of this.links.members)
      if (!links.members.some((member) => member.hash === hash)) this.services.push.forget(hash);
    this.links = links;
    this.tables.putLinks(links);
    for (const visitor of [...this.visitors]) {
      const access = accessBy(visitor.access.secret, links, this.campaign);
      if (!access) visitor.dismiss(WRONG_CAMPAIGN_LINK);
      else if (JSON.stringify(access) !== JSON.stringify(visitor.access)) grant(visitor, access);
    }
  }

  /** What is in memory may be half changed, so the pages reconnect to what is on disk. */
  fail(error: unknown): void {
    if (this.isClosed) return;
    this.services.report(error, `in campaign ${this.campaign.id}`);
    this.close(FAULT);
  }

  close(why: Refused): void {
    this.isClosed = true;
    for (const visitor of [...this.visitors]) visitor.dismiss(why);
  }

  #notify(before: Campaign, sender: string | null): void {
    const { campaign, services } = this;
    for (const { player, hash } of this.links.members) {
      if (player === sender || !services.push.isWanted(hash)) continue;
      const known = waitingFor(before, player).map(({ key }) => key);
      const news = waitingFor(campaign, player).filter(({ key }) => !known.includes(key));
      if (news.length === 0) continue;
      const body = news[0]!.text;
      services.push.tell([hash], { title: campaign.name, body, route: routeTo(campaign.id) });
    }
  }
}

export function routeTo(campaign: string): string {
  return `#/campaigns/${campaign}`;
}

export function grant(visitor: Visitor, access: Access): void {
  visitor.access = access;
  visitor.send(JSON.stringify({ type: 'access', access } satisfies CampaignMessage));
}
