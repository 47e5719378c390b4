import type { WebSocket } from '@fastify/websocket';
import type { CampaignMessage } from '../../online/campaigns/messages.ts';
import { campaignHello, campaignRequest } from '../../online/campaigns/protocol.ts';
import { Channel } from '../channel.ts';
import { requireDisk, type Client } from '../clients.ts';
import { checked, deny } from '../refusal.ts';
import type { Campaigns } from './campaigns.ts';
import { bestAccess, WRONG_CAMPAIGN_LINK } from './links.ts';
import { act, find } from './requests.ts';
import type { SharedCampaign, Visitor } from './shared.ts';

/** These read the disk or try out a game, so they count as more messages. */
const SURCHARGES = { history: 5, games: 5, battle: 1, seat: 5, play: 20 };

interface Place {
  readonly shared: SharedCampaign;
  readonly visitor: Visitor;
}

/** A page's socket to a campaign. */
export class CampaignSocket extends Channel<Place> {
  readonly #campaigns: Campaigns;

  constructor(socket: WebSocket, client: Client, campaigns: Campaigns) {
    super(socket, client, campaigns.services);
    this.#campaigns = campaigns;
  }

  protected greet(message: unknown): void {
    const { campaign: id, secret, others = [] } = checked(campaignHello, message);
    const shared = this.#campaigns.open(id);
    const { campaign, links, visitors, tables } = shared;
    const access = bestAccess(secret, others, links, campaign) ?? deny(WRONG_CAMPAIGN_LINK);
    this.requireSpace([...visitors].filter((each) => each.access.secret === access.secret).length);
    this.#tell({ type: 'welcome', access, campaign, latest: tables.history() });
    const visitor: Visitor = {
      access,
      send: (text) => this.send(text),
      dismiss: (why) => this.dismiss(why),
    };
    this.place = { shared, visitor };
    visitors.add(visitor);
  }

  protected handle({ shared, visitor }: Place, message: unknown): void {
    const request = checked(campaignRequest, message);
    const { id } = request;
    switch (request.type) {
      case 'history':
      case 'games':
      case 'battle':
      case 'seat':
        this.spend(SURCHARGES[request.type]);
        return this.#tell({ type: 'found', id, value: find(shared, visitor, request) });
      case 'ping':
        return this.reply({ type: 'done', id });
    }
    if (request.type === 'play') this.spend(SURCHARGES.play);
    requireDisk(this.client);
    const { written } = shared.tables;
    act(shared, visitor, request, this.client.address);
    this.client.bytes.spend(shared.tables.written - written);
    this.reply({ type: 'done', id });
  }

  protected leave({ shared, visitor }: Place): void {
    shared.visitors.delete(visitor);
  }

  protected fail({ shared }: Place, error: unknown): void {
    shared.fail(error);
  }

  #tell(message: CampaignMessage): void {
    this.send(JSON.stringify(message));
  }
}
