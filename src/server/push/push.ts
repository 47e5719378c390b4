import { ECDH } from 'node:crypto';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { LIMITS } from '../../online/api.ts';
import type { Notice, Subscription } from '../../online/push.ts';
import { Allowance } from '../allowance.ts';
import { Denial } from '../refusal.ts';
import type { Services } from '../room.ts';
import { hashOf } from '../secrets.ts';
import type { Queries } from '../store.ts';
import { isPushService } from './services.ts';

const KEEP_SECONDS = 7 * 86_400;
const TIMEOUT_MS = 10_000;
/** A push service says these of a browser that has unsubscribed. */
const GONE = [404, 410];
const MOST_ALLOWANCES = 10_000;

const QUERIES = {
  keys: `SELECT value FROM settings WHERE name = 'push keys'`,
  putKeys: `INSERT INTO settings VALUES ('push keys', ?)`,
  of: 'SELECT subscription, site FROM subscriptions WHERE link = ?',
  has: 'SELECT 1 FROM subscriptions WHERE link = ? AND endpoint = ?',
  put: 'REPLACE INTO subscriptions VALUES (?, ?, ?, ?)',
  trim: `DELETE FROM subscriptions WHERE rowid IN (SELECT rowid FROM subscriptions WHERE link = ?
         ORDER BY rowid DESC LIMIT -1 OFFSET ${LIMITS.browsersToldPerLink})`,
  drop: 'DELETE FROM subscriptions WHERE link = ? AND endpoint = ?',
  dropLink: 'DELETE FROM subscriptions WHERE link = ?',
  dropEndpoint: 'DELETE FROM subscriptions WHERE endpoint = ?',
};

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url').length > 0;
  } catch {
    return false;
  }
}

/**
 * Sends notices to the browsers that have asked. A browser asks under a link, which is known here
 * by its secret's hash, so one that is replaced is told no more.
 */
export class Push {
  readonly #services: Services;
  readonly #queries: Queries<keyof typeof QUERIES>;
  readonly #allows: (endpoint: string) => boolean;
  readonly #allowances = new Map<string, Allowance>();
  readonly #closing = new AbortController();

  constructor(services: Services, allows = isPushService) {
    this.#services = services;
    this.#queries = services.store.prepare(QUERIES);
    this.#allows = allows;
  }

  /** Made when first wanted. They are in the database, so that a restored backup goes on sending. */
  get keys(): VapidKeys {
    const [row] = this.#queries.rows<{ value: string }>('keys');
    if (row) return JSON.parse(row.value) as VapidKeys;
    const keys = generateVAPIDKeys();
    this.#queries.write('putKeys', JSON.stringify(keys));
    return keys;
  }

  isWanted(link: string): boolean {
    return this.#queries.rows('of', link).length > 0;
  }

  has(link: string, { endpoint }: Subscription): boolean {
    return this.#queries.rows('has', link, endpoint).length > 0;
  }

  /** `site` is this server's name, which push services want to be told. */
  add(link: string, subscription: Subscription, site: string): void {
    const { endpoint, keys } = subscription;
    if (!this.#allows(endpoint))
      throw new Denial(
        'forbidden',
        'This server sends notices only through the push services of Chrome, Edge, Firefox and Safari.',
      );
    if (!isPublicKey(keys.p256dh))
      throw new Denial('malformed', 'That subscription’s key is damaged.');
    this.#queries.write('put', link, endpoint, JSON.stringify(subscription), site);
    this.#queries.write('trim', link);
  }

  remove(link: string, { endpoint }: Subscription): void {
    this.#queries.write('drop', link, endpoint);
  }

  forget(link: string): void {
    this.#queries.write('dropLink', link);
  }

  /** Once what it tells of is on disk, and once to each browser. One that fails is not sent again. */
  tell(links: readonly string[], notice: Notice): void {
    const rows = links.flatMap((link) => {
      const browsers = this.#queries.rows<{ subscription: string; site: string }>('of', link);
      return browsers.length > 0 && this.#mayTell(link) ? browsers : [];
    });
    for (const [text, site] of new Map(rows.map((row) => [row.subscription, row.site]))) {
      this.#services.store.whenSaved((saved) => {
        if (!saved || this.#closing.signal.aborted) return;
        this.#send(text, site, notice).catch((cause: unknown) => {
          if (this.#closing.signal.aborted) return;
          this.#services.report(new Error('A notice could not be sent.', { cause }));
        });
      });
    }
  }

  close(): void {
    this.#closing.abort();
  }

  #mayTell(link: string): boolean {
    if (this.#allowances.size >= MOST_ALLOWANCES) this.#allowances.clear();
    const { noticesPerHour } = this.#services.limits;
    const left = this.#allowances.get(link) ?? new Allowance(noticesPerHour / 3600, noticesPerHour);
    this.#allowances.set(link, left);
    return left.spend(0) * noticesPerHour >= 1 && left.spend(1) >= 0;
  }

  async #send(stored: string, site: string, notice: Notice): Promise<void> {
    const subscription = JSON.parse(stored) as Subscription;
    if (!this.#allows(subscription.endpoint)) return;
    const { endpoint, headers, body } = generateRequestDetails(
      subscription,
      JSON.stringify(notice),
      {
        // The library would print a warning for each notice that named localhost.
        vapidDetails: {
          subject: `https://${site.replace(/^localhost\b/, '127.0.0.1')}`,
          ...this.keys,
        },
        TTL: KEEP_SECONDS,
        // A phone that has been off gets only the latest about each game or campaign.
        topic: hashOf(notice.route).slice(0, 32),
      },
    );
    // The library's own sending reads a reply of any size, for any length of time.
    const response = await fetch(endpoint, {
      ...{ method: 'POST', headers, body: new Uint8Array(body), redirect: 'manual' },
      signal: AbortSignal.any([this.#closing.signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    await response.body?.cancel();
    this.#closing.signal.throwIfAborted();
    if (GONE.includes(response.status)) this.#queries.write('dropEndpoint', endpoint);
    else if (!response.ok) throw new Error(`${new URL(endpoint).host} said ${response.status}.`);
  }
}
