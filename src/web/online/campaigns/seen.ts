import { openDB, type IDBPDatabase } from 'idb';
import type { CampaignMessage } from '../../../online/campaigns/messages.ts';

/** A shared campaign as a page last saw it. */
export type Seen = Omit<Extract<CampaignMessage, { type: 'welcome' }>, 'type'>;

export interface SeenCache {
  get(campaign: string): Promise<Seen | undefined>;
  /** Undefined removes it. */
  put(campaign: string, seen: Seen | undefined): Promise<void>;
}

const STORE = 'campaigns';
let opened: Promise<IDBPDatabase> | undefined;

/** Apart from the player's own documents: it is only a copy, and no failure of it matters. */
function database(): Promise<IDBPDatabase> {
  return (opened ??= openDB('wyrdtable-seen', 1, {
    upgrade: (db) => void db.createObjectStore(STORE),
  }));
}

export const BROWSER_CACHE: SeenCache = {
  get: async (campaign) => (await database()).get(STORE, campaign),
  async put(campaign, seen) {
    const db = await database();
    await (seen ? db.put(STORE, seen, campaign) : db.delete(STORE, campaign));
  },
};
