import { InputError } from '../../engine/errors.ts';
import { Refusal } from '../../engine/decision.ts';
import { bandsOf, CAMPAIGN_VERSION, checkCampaign } from '../../mordheim/campaign/core/index.ts';
import type {
  Backup,
  Campaign,
  CampaignBattle,
  Entry,
} from '../../mordheim/campaign/core/index.ts';
import { SHARING_LIMITS } from '../../online/campaigns/api.ts';
import type { Page } from '../../online/campaigns/messages.ts';
import type { GamesQuery, HistoryQuery } from '../../online/campaigns/protocol.ts';
import { patched, type Patch } from '../../session/patch.ts';
import type { Queries, Store } from '../store.ts';
import type { Links } from './links.ts';

const { pageLength } = SHARING_LIMITS;
/** `bands` is a JSON list, and ?3 a JSON string. An index holds all that a page is chosen by. */
const OLDER = 'campaign = ?1 AND number < ?2 AND (?3 IS NULL OR instr(bands, ?3))';
const A_PAGE = `ORDER BY number DESC LIMIT ${pageLength + 1}`;

const QUERIES = {
  campaign: 'SELECT state, links FROM campaigns WHERE id = ?',
  patches: 'SELECT patch AS json FROM campaign_patches WHERE campaign = ? ORDER BY revision',
  history: `SELECT entry AS json FROM campaign_entries INDEXED BY entries_in_order WHERE ${OLDER}
            AND (?4 IS NULL OR battle = ?4) AND (?5 IS NULL OR kind = ?5) ${A_PAGE}`,
  games: `SELECT battle AS json FROM campaign_battles INDEXED BY games_in_order WHERE ${OLDER} ${A_PAGE}`,
  battle: 'SELECT battle AS json FROM campaign_battles WHERE campaign = ? AND id = ?',
  chronicle: 'SELECT entry AS json FROM campaign_entries WHERE campaign = ? ORDER BY number',
  archive: 'SELECT battle AS json FROM campaign_battles WHERE campaign = ? ORDER BY rowid',
  request: 'SELECT 1 FROM campaign_requests WHERE campaign = ? AND player = ? AND id = ?',
  add: 'INSERT INTO campaigns (id, links, state) VALUES (?, ?, ?)',
  putState: 'UPDATE campaigns SET state = ?2 WHERE id = ?1',
  putLinks: 'UPDATE campaigns SET links = ?2 WHERE id = ?1',
  addPatch: 'INSERT INTO campaign_patches VALUES (?, ?, ?)',
  dropPatches: 'DELETE FROM campaign_patches WHERE campaign = ?',
  addEntry: 'INSERT INTO campaign_entries VALUES (?, ?, ?, ?, ?, ?)',
  putBattle: 'REPLACE INTO campaign_battles VALUES (?, ?, ?, ?, ?)',
  dropBattle: 'DELETE FROM campaign_battles WHERE campaign = ? AND id = ?',
  addRequest: 'INSERT INTO campaign_requests VALUES (?, ?, ?)',
};
export type CampaignQueries = Queries<keyof typeof QUERIES>;

export function prepareTables(store: Store): CampaignQueries {
  return store.prepare(QUERIES);
}

function pageOf<T>(items: readonly T[]): Page<T> {
  return { items: items.slice(0, pageLength), more: items.length > pageLength };
}

function olderThan({ before, band }: GamesQuery): [number, string | null] {
  return [before ?? Number.MAX_SAFE_INTEGER, band === undefined ? null : JSON.stringify(band)];
}

/**
 * One campaign on disk. Its state is a snapshot and the patches since, so a command writes only what
 * it changed, and loading runs no rule.
 */
export class Tables {
  /** How much has been added to the disk through this object. */
  written = 0;
  readonly #id: string;
  readonly #queries: CampaignQueries;
  #snapshotBytes = 0;
  #patchBytes = 0;

  constructor(id: string, queries: CampaignQueries) {
    this.#id = id;
    this.#queries = queries;
  }

  /** The state takes no more than this. */
  get bytes(): number {
    return this.#snapshotBytes + this.#patchBytes;
  }

  /** Throws if it is damaged. */
  load(): { campaign: Campaign; links: Links } | undefined {
    const [row] = this.#queries.rows<{ state: string; links: string }>('campaign', this.#id);
    if (!row) return undefined;
    const patches = this.#read<Patch>('patches');
    const stored = patches.reduce(patched, JSON.parse(row.state) as Campaign);
    const checked = checkCampaign(stored);
    if (checked instanceof Refusal) throw new InputError(checked.reason);
    this.#snapshotBytes = row.state.length;
    this.#patchBytes = JSON.stringify(patches).length;
    // Later patches are made against what is in memory, so the disk must hold the very same.
    const isCurrent = stored.version === CAMPAIGN_VERSION;
    if (!isCurrent) this.#putSnapshot(checked);
    return { campaign: isCurrent ? stored : checked, links: JSON.parse(row.links) as Links };
  }

  create({ campaign, archive, chronicle }: Backup, links: Links): void {
    this.#write('add', JSON.stringify(links), JSON.stringify(campaign));
    this.addHistory(chronicle, archive, []);
  }

  /** `patch` is JSON already, since the same text goes to the pages. */
  putState(campaign: Campaign, patch: string): void {
    this.#write('addPatch', campaign.revision, patch);
    this.#patchBytes += patch.length;
    if (this.#patchBytes > this.#snapshotBytes / 2) this.#putSnapshot(campaign);
  }

  putLinks(links: Links): void {
    this.#queries.write('putLinks', this.#id, JSON.stringify(links));
  }

  addHistory(
    entries: readonly Entry[],
    closed: readonly CampaignBattle[],
    reopened: readonly string[],
  ): void {
    for (const entry of entries) {
      const { number, kind, battle, bands } = entry;
      this.#write('addEntry', number, kind, battle, JSON.stringify(bands), JSON.stringify(entry));
    }
    for (const battle of reopened) this.#write('dropBattle', battle);
    for (const battle of closed) {
      const { id, number } = battle;
      this.#write('putBattle', id, number, JSON.stringify(bandsOf(battle)), JSON.stringify(battle));
    }
  }

  history(query: HistoryQuery = {}): Page<Entry> {
    const { battle = null, kind = null } = query;
    return pageOf(this.#read('history', ...olderThan(query), battle, kind));
  }

  games(query: GamesQuery): Page<CampaignBattle> {
    return pageOf(this.#read('games', ...olderThan(query)));
  }

  /** Those of them that are in the archive. */
  archived(ids: readonly string[]): CampaignBattle[] {
    return ids.flatMap((id) => this.#read<CampaignBattle>('battle', id));
  }

  backup(campaign: Campaign): Backup {
    return { campaign, archive: this.#read('archive'), chronicle: this.#read('chronicle') };
  }

  hasRequest(player: string, id: string): boolean {
    return this.#queries.rows('request', this.#id, player, id).length > 0;
  }

  addRequest(player: string, id: string): void {
    this.#write('addRequest', player, id);
  }

  #putSnapshot(campaign: Campaign): void {
    const state = JSON.stringify(campaign);
    this.#queries.write('putState', this.#id, state);
    this.#queries.write('dropPatches', this.#id);
    [this.#snapshotBytes, this.#patchBytes] = [state.length, 0];
  }

  #read<T>(query: keyof typeof QUERIES, ...values: (string | number | null)[]): T[] {
    const rows = this.#queries.rows<{ json: string }>(query, this.#id, ...values);
    return rows.map(({ json }) => JSON.parse(json) as T);
  }

  #write(query: keyof typeof QUERIES, ...values: (string | number | null)[]): void {
    this.#queries.write(query, this.#id, ...values);
    for (const value of [this.#id, ...values]) this.written += String(value).length;
  }
}
