// Private campaigns in IndexedDB. A campaign's state is one record, and its closed battles and
// chronicle are a record each beside it, so that a command and a page cost the same however long it runs.
import { z } from 'zod';
import { Refusal } from '../../engine/decision.ts';
import { InputError } from '../../engine/errors.ts';
import {
  bandsOf,
  battlesNamedBy,
  CAMPAIGN_VERSION,
  checkBackup,
  checkCampaign,
  copyOf,
  writeBackup,
  type Applied,
  type Backup,
  type Campaign,
  type CampaignBattle,
  type Command,
  type Entry,
} from '../../mordheim/campaign/core/index.ts';
import { SHARING_LIMITS } from '../../online/campaigns/api.ts';
import type { Page } from '../../online/campaigns/messages.ts';
import type { HistoryQuery } from '../../online/campaigns/protocol.ts';
import { messageOf } from '../common/text.ts';
import { keptCampaigns } from '../online/campaigns/kept.ts';
import { database, newId, type Transaction } from '../storage/database.ts';
import { download } from '../storage/download.ts';
import { askToPersist } from '../storage/persistence.ts';
import { unwrapped, type Listed } from '../storage/documents.ts';

const STORES = ['campaigns', 'history'] as const;
type Writing = Transaction<typeof STORES>;
type List = 'games' | 'chronicle';

export function unlessRefused<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw new InputError(result.reason);
  return result;
}

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** An item's key in one list of the history. Those of a list sort by number. */
function placeIn(id: string, list: List, subject: string, number: number): string {
  return `${JSON.stringify([id, list, subject])}${String(number).padStart(9, '0')}`;
}

/** All of it is written, or none. */
async function writing<T>(work: (tx: Writing) => Promise<T>): Promise<T> {
  void askToPersist();
  const tx = (await database()).transaction(STORES, 'readwrite');
  const working = work(tx).catch((error: unknown) => {
    if (!tx.error) tx.abort();
    throw error;
  });
  const [worked, done] = await Promise.allSettled([working, tx.done]);
  if (worked.status === 'rejected') throw worked.reason;
  if (done.status === 'rejected') throw done.reason;
  return worked.value;
}

async function put(tx: Writing, { campaign, entries, closed, reopened }: Applied): Promise<void> {
  const { id, name, revision } = campaign;
  const history = tx.objectStore('history');
  const add = (
    list: List,
    key: string | number,
    item: Entry | CampaignBattle,
    subjects: string[],
  ): Promise<string> => {
    const { number } = item;
    const places =
      number === null ? [] : ['', ...subjects].map((each) => placeIn(id, list, each, number));
    return history.put({ item, places }, `${id} ${list} ${key}`);
  };
  await Promise.all([
    tx.objectStore('campaigns').put({ revision, savedAt: Date.now(), name, file: campaign }, id),
    ...reopened.map((battle) => history.delete(`${id} games ${battle}`)),
    ...closed.map((battle) => add('games', battle.id, battle, bandsOf(battle))),
    ...entries.map((entry) =>
      add('chronicle', entry.number, entry, [
        ...entry.bands,
        ...(entry.battle ? [entry.battle] : []),
      ]),
    ),
  ]);
}

function putWhole(tx: Writing, { campaign, archive, chronicle }: Backup): Promise<void> {
  return put(tx, { campaign, entries: chronicle, closed: archive, reopened: [] });
}

const versionShape = z.object({ version: z.number() });

/** An earlier format holds the whole campaign in one record. */
function isEarlier(file: unknown): boolean {
  return (versionShape.safeParse(file).data?.version ?? Infinity) < CAMPAIGN_VERSION;
}

/** What cannot be read is never opened, so never overwritten. */
async function read(tx: Writing, id: string): Promise<Campaign> {
  const stored = await tx.objectStore('campaigns').get(id);
  if (stored === undefined) throw new InputError('No such campaign is saved in this browser.');
  const { file } = unwrapped(stored);
  if (!isEarlier(file)) return unlessRefused(checkCampaign(file));
  const backup = unlessRefused(checkBackup(file));
  const campaign = { ...backup.campaign, id };
  await putWhole(tx, { ...backup, campaign });
  return campaign;
}

export async function isStored(id: string): Promise<boolean> {
  return (await (await database()).getKey('campaigns', id)) !== undefined;
}

export function loadCampaign(id: string): Promise<Campaign> {
  return writing((tx) => read(tx, id));
}

/** The latest first. */
export async function listCampaigns(): Promise<Listed<Campaign>[]> {
  const { store } = (await database()).transaction('campaigns');
  const [ids, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const listed = ids.map(async (id, i): Promise<Listed<Campaign>> => {
    const { name, savedAt } = unwrapped(stored[i]);
    return loadCampaign(id).then(
      (value) => ({ id, name, savedAt, value }),
      (error: unknown) => ({ id, name, savedAt, problem: messageOf(error) }),
    );
  });
  return (await Promise.all(listed)).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readableCampaigns(): Promise<Campaign[]> {
  return (await listCampaigns()).flatMap(({ value }) => value ?? []);
}

const bandIdsShape = z.object({ bands: z.array(z.object({ id: z.string() })) });

/**
 * Gives its id. It keeps its identity, and so its saved games, unless that is another's: a campaign's
 * in this browser, or a club's. It is then stored as a copy.
 */
export function addCampaign(backup: Backup): Promise<string> {
  const { id, bands, players } = backup.campaign;
  return writing(async (tx) => {
    const store = tx.objectStore('campaigns');
    const here = (await store.getAll()).flatMap(
      (stored) => bandIdsShape.safeParse(unwrapped(stored).file).data?.bands ?? [],
    );
    const isTaken =
      players.length > 1 ||
      keptCampaigns().some((shared) => shared.id === id) ||
      bands.some((band) => here.some((other) => other.id === band.id)) ||
      (await store.count(id)) > 0;
    const added = isTaken ? copyOf(backup, newId(), backup.campaign.name) : backup;
    await putWhole(tx, added);
    return added.campaign.id;
  });
}

/**
 * Applies commands to the campaign as it is stored, so that two tabs cannot write over each other.
 * If `apply` throws for any, none is kept.
 */
export function changeCampaign(
  id: string,
  commands: readonly Command[],
  apply: (campaign: Campaign, command: Command, archived: CampaignBattle[]) => Applied,
): Promise<Campaign> {
  return writing(async (tx) => {
    let campaign = await read(tx, id);
    for (const command of commands) {
      const archived = await Promise.all(
        battlesNamedBy(command).map((battle) =>
          tx.objectStore('history').get(`${id} games ${battle}`),
        ),
      );
      const applied = apply(
        campaign,
        command,
        archived.flatMap((each) => (each?.item as CampaignBattle) ?? []),
      );
      await put(tx, applied);
      campaign = applied.campaign;
    }
    return campaign;
  });
}

export async function archivedBattle(id: string, battle: string): Promise<CampaignBattle | null> {
  const stored = await (await database()).get('history', `${id} games ${battle}`);
  return (stored?.item as CampaignBattle | undefined) ?? null;
}

export async function pageOf<T>(id: string, list: List, query: HistoryQuery): Promise<Page<T>> {
  const { before = 999_999_999, band, battle } = query;
  const [first, last] = [0, before].map((number) =>
    placeIn(id, list, battle ?? band ?? '', number),
  );
  const index = (await database()).transaction('history').store.index('places');
  const items: T[] = [];
  let cursor = await index.openCursor(IDBKeyRange.bound(first, last, false, true), 'prev');
  for (; cursor && items.length < SHARING_LIMITS.pageLength; cursor = await cursor.continue())
    items.push(cursor.value.item as T);
  return { items, more: cursor !== null };
}

export function backupOf(id: string): Promise<Backup> {
  return writing(async (tx) => {
    const campaign = await read(tx, id);
    const all = async <T extends { number: number | null }>(list: List): Promise<T[]> =>
      (await tx.objectStore('history').getAll(startingWith(`${id} ${list} `)))
        .map(({ item }) => item as T)
        .sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
    return { campaign, archive: await all('games'), chronicle: await all('chronicle') };
  });
}

export function downloadBackup(backup: Backup): void {
  download(`${backup.campaign.name} campaign`, writeBackup(backup));
}

export const privateCampaigns = {
  /** One that cannot be opened is exported as it is stored, so that it can still be rescued. */
  async export(id: string): Promise<void> {
    try {
      downloadBackup(await backupOf(id));
    } catch (error) {
      const db = await database();
      const stored = await db.get('campaigns', id);
      if (stored === undefined) throw error;
      const { name, file } = unwrapped(stored);
      const history = await db.getAll('history', startingWith(`${id} `));
      const content = history.length > 0 ? { campaign: file, history } : file;
      download(`${name} campaign`, JSON.stringify(content));
    }
  },
};

export function deleteCampaign(id: string): Promise<unknown> {
  return writing((tx) =>
    Promise.all([
      tx.objectStore('campaigns').delete(id),
      tx.objectStore('history').delete(startingWith(`${id} `)),
    ]),
  );
}
