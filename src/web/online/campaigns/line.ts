import { CAMPAIGN_VERSION } from '../../../mordheim/campaign/core/state.ts';
import { PROTOCOL_VERSION } from '../../../online/api.ts';
import { CAMPAIGN_PATHS, SHARING_LIMITS } from '../../../online/campaigns/api.ts';
import type { Access, CampaignMessage } from '../../../online/campaigns/messages.ts';
import type { CampaignHello, CampaignRequest } from '../../../online/campaigns/protocol.ts';
import type { Refused } from '../../../online/messages.ts';
import { patched } from '../../../session/patch.ts';
import { Store } from '../../common/store.ts';
import { FINAL, ServerSocket, type Network } from '../socket.ts';
import { Kept, type Notes, type Unsent } from './kept.ts';
import type { Seen, SeenCache } from './seen.ts';

/** What a campaign's connection needs of the browser. */
export interface Device {
  readonly network: Network;
  readonly notes: Notes;
  readonly cache: SeenCache;
}

export interface SharedState extends Partial<Seen> {
  /** Until it is first live, `campaign` is as this browser last saw it, if it has. */
  readonly status: 'opening' | 'live' | 'lost';
  /** This member's results that the server has yet to take, or has refused. Oldest first. */
  readonly unsent: readonly Unsent[];
  /** Why the server last turned the connection away. */
  readonly turnedAway?: string | undefined;
  /** Why trying again would not help. */
  readonly ended?: Refused | undefined;
}

export type Answer = Extract<CampaignMessage, { type: 'done' | 'found' | 'refused' }>;

interface Asked {
  readonly request: CampaignRequest;
  readonly answered: (answer: Answer) => void;
}

const CACHE_MS = 300;
const RETRY_MS = 5000;

/** Follows a shared campaign, and sends each request again after every break until it is answered. */
export class CampaignLine extends Store<SharedState> {
  readonly id: string;
  protected readonly kept: Kept;
  readonly #device: Device;
  readonly #asked = new Map<string, Asked>();
  #secret: string | undefined;
  #socket: ServerSocket<CampaignMessage> | undefined;
  #users = 0;
  #caching: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, secret: string | undefined, device: Device) {
    super({ status: 'opening', unsent: [] });
    this.id = id;
    this.kept = new Kept(id, device.notes);
    this.#secret = secret;
    this.#device = device;
  }

  /** Stays connected until the function that it returns is called, and all has been sent. */
  open(): () => void {
    this.#users++;
    if (!this.#socket && !this.get().ended) this.#connect();
    return () => {
      this.#users--;
      this.#closeIfDone();
    };
  }

  protected ask(request: CampaignRequest): Promise<Answer> {
    const { status, ended } = this.get();
    if (ended) return Promise.resolve({ type: 'refused', ...ended });
    if (status === 'live') this.#socket?.send(request);
    const close = this.open();
    return new Promise<Answer>((answered) => {
      this.#asked.set(request.id, { request, answered });
      close();
    });
  }

  protected disconnect(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    this.set({ status: this.get().ended ? 'lost' : 'opening' });
  }

  protected showUnsent(): void {
    const player = this.get().access?.player;
    this.set({ unsent: this.kept.unsent.filter((each) => each.player === player) });
  }

  #connect(): void {
    const { network, cache } = this.#device;
    const hello = (): CampaignHello => ({
      ...{ type: 'hello', protocol: PROTOCOL_VERSION, campaign: this.id },
      ...{ secret: this.#secret, others: this.kept.secrets },
    });
    const lost = (): void => void (this.#socket === socket && this.set({ status: 'lost' }));
    const hear = (message: CampaignMessage): void => this.#hear(message);
    const socket = new ServerSocket(CAMPAIGN_PATHS.socket, { hello, hear, lost }, network);
    this.#socket = socket;
    cache.get(this.id).then((seen) => {
      const { campaign, ended } = this.get();
      if (campaign || ended || seen?.campaign.version !== CAMPAIGN_VERSION) return;
      this.set(seen);
      this.showUnsent();
    }, console.warn);
  }

  #closeIfDone(): void {
    const { unsent, ended } = this.get();
    const isBusy = this.#asked.size > 0 || unsent.some(({ refused }) => !refused);
    if (ended || (this.#users === 0 && !isBusy)) this.disconnect();
  }

  #hear(message: CampaignMessage): void {
    if (message.type === 'welcome') this.#welcome(message);
    else if (message.type === 'access') this.#adopt(message.access);
    else if (message.type === 'changed') {
      const { campaign, latest } = this.get();
      const items = [...message.entries.toReversed(), ...latest!.items];
      const { pageLength } = SHARING_LIMITS;
      this.set({
        campaign: patched(campaign, message.patch),
        ...(message.entries.length > 0 && {
          latest: {
            items: items.slice(0, pageLength),
            more: latest!.more || items.length > pageLength,
          },
        }),
      });
      this.#cacheSoon();
    } else if (message.type === 'refused' && FINAL.includes(message.code)) this.#end(message);
    else if (message.id !== undefined) this.#answered(message.id, message);
    else if (message.type === 'refused') this.set({ turnedAway: message.reason });
  }

  #welcome({ access, campaign, latest }: Seen): void {
    this.set({ campaign, latest, access, turnedAway: undefined });
    this.#adopt(access);
    const waiting = this.get().unsent.filter(({ id, refused }) => !refused && !this.#asked.has(id));
    for (const { id, command } of waiting) this.#socket!.send({ type: 'command', id, command });
    for (const { request } of this.#asked.values()) this.#socket!.send(request);
    this.set({ status: 'live' });
    this.#closeIfDone();
  }

  #adopt(access: Access): void {
    this.#secret = access.secret;
    this.kept.keepSecret(access.secret);
    this.set({ access });
    this.showUnsent();
    this.#cache();
  }

  #answered(id: string, answer: Answer): void {
    const unsent = this.kept.unsent.find((each) => each.id === id);
    const asked = this.#asked.get(id);
    if (unsent && answer.type === 'refused' && ['limit', 'unavailable'].includes(answer.code)) {
      setTimeout(() => this.#socket?.reconnect(), RETRY_MS);
      return;
    }
    // The sender discards a refused result, if he is still there to be told.
    if (unsent && answer.type === 'refused')
      this.kept.keepUnsent({ ...unsent, refused: answer.reason });
    else if (unsent) this.kept.dropUnsent(id);
    if (this.get().unsent.length > 0) this.showUnsent();
    this.#asked.delete(id);
    asked?.answered(answer);
    this.#closeIfDone();
  }

  /** Results stay kept, for a new link of the same member or a new version of the page. */
  #end({ code, reason }: Refused): void {
    this.set({ ended: { code, reason } });
    for (const { answered } of this.#asked.values()) answered({ type: 'refused', code, reason });
    this.#asked.clear();
    if (code === 'link') this.#device.cache.put(this.id, undefined).catch(console.warn);
    this.#closeIfDone();
  }

  #cacheSoon(): void {
    this.#caching ??= setTimeout(() => this.#cache(), CACHE_MS);
  }

  #cache(): void {
    clearTimeout(this.#caching);
    this.#caching = undefined;
    const { access, campaign, latest, ended } = this.get();
    if (ended || !access || !campaign || !latest) return;
    this.kept.keepName(campaign.name);
    this.#device.cache.put(this.id, { access, campaign, latest }).catch(console.warn);
  }
}
