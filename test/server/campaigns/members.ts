// A club's members, each with the page's own connection. The benchmark uses them too.
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';
import {
  findBattle,
  newCampaign,
  sequencesOf,
  seatOf,
} from '../../../src/mordheim/campaign/core/index.ts';
import type { Backup, Campaign, Command } from '../../../src/mordheim/campaign/core/index.ts';
import type { Warband } from '../../../src/mordheim/battle/warband.ts';
import { rosterOf } from '../../../src/mordheim/roster/index.ts';
import { CAMPAIGN_PATHS } from '../../../src/online/campaigns/api.ts';
import type { CampaignLink } from '../../../src/online/campaigns/protocol.ts';
import { catalogue } from '../../../src/session/catalogue.ts';
import { findScenario } from '../../../src/session/index.ts';
import { CampaignConnection } from '../../../src/web/online/campaigns/connection.ts';
import type { SharedState } from '../../../src/web/online/campaigns/line.ts';
import type { Seen } from '../../../src/web/online/campaigns/seen.ts';
import { post, type Site } from '../player.ts';

export const ROSTERS = findScenario('skirmish', catalogue).forces.map((force) =>
  rosterOf(force as Warband),
);

/** Node throws an error that nobody listens for, as when a socket is closed before it is open. */
class QuietSocket extends WebSocket {
  constructor(address: string) {
    super(address);
    this.on('error', () => undefined);
  }
}

/** What outlasts a page. */
export class Browser {
  readonly notes: Record<string, string> = {};
  readonly cache = new Map<string, Seen | undefined>();

  open({ url }: Site, campaign: string, secret?: string): Tab {
    return new Tab(this, url, campaign, secret);
  }
}

export class Tab extends CampaignConnection {
  readonly browser: Browser;

  constructor(browser: Browser, href: string, campaign: string, secret?: string) {
    const { notes, cache } = browser;
    super(campaign, secret, {
      network: { location: { href }, WebSocket: QuietSocket, addEventListener: () => undefined },
      notes: {
        all: () => notes,
        keep: (key, value) => void (notes[key] = value),
        drop: (key) => void Reflect.deleteProperty(notes, key),
      },
      cache: {
        get: async (id) => cache.get(id),
        put: async (id, seen) => void cache.set(id, seen),
      },
    });
    this.browser = browser;
    this.open();
  }

  /** Whatever is unsent. */
  close(): void {
    this.disconnect();
  }

  get campaign(): Campaign {
    return this.get().campaign!;
  }

  get link(): CampaignLink {
    return { campaign: this.id, secret: this.get().access!.secret };
  }

  get player(): string {
    return this.get().access!.player!;
  }

  get band(): string {
    return this.campaign.bands.find(({ owner }) => owner === this.player)!.id;
  }

  until(isSo: (state: SharedState) => unknown): Promise<this> {
    return new Promise((resolve) => {
      const look = () => {
        if (!isSo(this.get())) return;
        stop();
        resolve(this);
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  /** Once welcomed, or turned away for good. */
  opened(): Promise<this> {
    return this.until(({ status, ended }) => status === 'live' || ended);
  }

  /** Once it has heard all that has happened so far. */
  async settled(): Promise<this> {
    await this.battle('none');
    return this;
  }

  async must(command: Command): Promise<void> {
    const reason = await this.send(command);
    if (reason) throw new Error(`${command.type}: ${reason}`);
    await this.until(({ unsent, status }) => status !== 'live' || unsent.length === 0);
  }

  async of(battle: string) {
    await this.settled();
    return { battle, revision: findBattle(this.campaign, battle)!.revision };
  }

  /** Takes the next step of the warband's post-battle sequence. False if there is none. */
  async stepSequence(band = this.band): Promise<boolean> {
    const [battle] = sequencesOf(this.campaign, band);
    if (!battle) return false;
    const { revision, waitsFor } = battle.sides[seatOf(battle, band)]!.sequence!;
    const type = waitsFor === null ? 'finishSequence' : 'doTheRest';
    await this.must({ type, battle: battle.id, band, revision });
    return true;
  }
}

export async function finishSequences(tabs: readonly Tab[]): Promise<void> {
  for (const tab of tabs) for (await tab.settled(); await tab.stepSequence(););
}

export const emptyBackup = (): Backup => ({
  campaign: newCampaign('private', 'The Comet’s Tail', { id: 'organiser', name: 'Organiser' }),
  archive: [],
  chronicle: [],
});

export async function publish(site: Site, backup = emptyBackup()): Promise<CampaignLink> {
  const { status, body } = await post(site, CAMPAIGN_PATHS.campaigns, {
    backup,
    organiser: 'Olga',
  });
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body;
}

/** An organiser with no warband, and members with one each. */
export async function found(site: Site, names: readonly string[]) {
  const { campaign, secret } = await publish(site);
  const organiser = await new Browser().open(site, campaign, secret).opened();
  const members: Tab[] = [];
  for (const [i, name] of names.entries()) {
    const member = await new Browser()
      .open(site, campaign, organiser.get().access!.invitation!)
      .opened();
    await member.join(name);
    await member.must({
      type: 'bringBand',
      band: randomUUID(),
      roster: { ...ROSTERS[i % 2]!, name: `${name}’s own` },
    });
    members.push(member);
  }
  await Promise.all([organiser, ...members].map((tab) => tab.settled()));
  return { campaign, organiser, members };
}

export function resultOf(winner: string, loser: string, battle: string = randomUUID()) {
  const sides = [
    { band: winner, won: true },
    { band: loser, won: false },
  ];
  const scenario = { id: null, title: 'A brawl' };
  return { type: 'enterResult', battle, scenario, sides, another: true } as const satisfies Command;
}

/** A challenge that has been accepted, and its online game. */
export async function arrange(host: Tab, guest: Tab, scenario = 'skirmish') {
  const battle = randomUUID();
  await host.must({ type: 'challenge', battle, bands: [host.band, guest.band] });
  await guest.must({ type: 'accept', ...(await guest.of(battle)) });
  const first = await host.play({ ...(await host.of(battle)), scenario });
  return { battle, links: [first, await guest.seat(battle)] as const };
}
