import { rival } from '../../bots/campaign/index.ts';
import { InputError } from '../../engine/errors.ts';
import { Random } from '../../engine/random.ts';
import {
  apply,
  findBattle,
  newCampaign,
  type Backup,
  type Campaign,
  type CampaignBattle,
  type Command,
  type Entry,
} from '../../mordheim/campaign/core/index.ts';
import type { Page } from '../../online/campaigns/messages.ts';
import type { GamesQuery, HistoryQuery } from '../../online/campaigns/protocol.ts';
import { Store } from '../common/store.ts';
import type { SharedState } from '../online/campaigns/index.ts';
import { newId } from '../storage/database.ts';
import { causeOf } from '../storage/saver.ts';
import { archivedBattle, changeCampaign, loadCampaign, pageOf, unlessRefused } from './storage.ts';

export function emptyCampaign(name: string): Backup {
  const campaign = newCampaign(newId(), name, { id: newId(), name: 'You' });
  return { campaign, archive: [], chronicle: [] };
}

function organiserOf({ players }: Campaign): string {
  return players.find(({ role }) => role === 'organiser')!.id;
}

function stateOf(campaign: Campaign): SharedState {
  const nothing = { secret: '', mayJoin: false, invitation: null, readers: null };
  const access = { ...nothing, player: organiserOf(campaign) };
  return { campaign, access, status: 'live', unsent: [] };
}

/** A campaign in this browser, whose user is its organiser. Every command is stored before it shows. */
export class PrivateCampaign extends Store<SharedState> {
  readonly id: string;

  static async load(id: string): Promise<PrivateCampaign> {
    return new PrivateCampaign(await loadCampaign(id));
  }

  constructor(campaign: Campaign) {
    super(stateOf(campaign));
    this.id = campaign.id;
  }

  /** Follows what other tabs do to it, until the function that it returns is called. */
  open(): () => void {
    const channel = this.#channel();
    channel.onmessage = () => void loadCampaign(this.id).then(this.#show, console.warn);
    return () => channel.close();
  }

  /** All of the commands, or none. Gives the reason if one is refused. */
  async send(...commands: Command[]): Promise<string | undefined> {
    try {
      const changed = await changeCampaign(this.id, commands, (campaign, command, archived) => {
        const random = new Random([...crypto.getRandomValues(new Uint32Array(4))]);
        const circumstances = { id: newId(), by: organiserOf(campaign), at: Date.now() };
        return unlessRefused(
          apply(campaign, command, { ...circumstances, random, rival, archived }),
        );
      });
      this.#show(changed);
      const channel = this.#channel();
      channel.postMessage(changed.revision);
      channel.close();
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      return `That could not be saved, so nothing has changed. ${causeOf(error)}`;
    }
  }

  history(query: HistoryQuery = {}): Promise<Page<Entry>> {
    return pageOf(this.id, 'chronicle', query);
  }

  games(query: GamesQuery = {}): Promise<Page<CampaignBattle>> {
    return pageOf(this.id, 'games', query);
  }

  async battle(id: string): Promise<CampaignBattle | null> {
    return findBattle(this.get().campaign!, id) ?? archivedBattle(this.id, id);
  }

  readonly #show = (campaign: Campaign): void => {
    if (campaign.revision > this.get().campaign!.revision) this.set(stateOf(campaign));
  };

  #channel(): BroadcastChannel {
    return new BroadcastChannel(`wyrdtable.campaign.${this.id}`);
  }
}
