// What a browser keeps of shared campaigns. It imports no rules, so any screen can list them.
import type { Command } from '../../../mordheim/campaign/core/commands.ts';
import { SHARING_LIMITS } from '../../../online/campaigns/api.ts';
import { allNotes, dropNote, keepNote } from '../../storage/notes.ts';

export interface Notes {
  all(): Readonly<Record<string, string>>;
  keep(key: string, value: string): void;
  drop(key: string): void;
}

export const BROWSER_NOTES: Notes = { all: allNotes, keep: keepNote, drop: dropNote };

/** A result that the server has yet to take. */
export interface Unsent {
  readonly id: string;
  /** It is sent only as this member. */
  readonly player: string;
  readonly command: Command;
  /** Why the server would not have it. It then waits to be discarded. */
  readonly refused?: string;
}

export interface KeptCampaign {
  readonly id: string;
  readonly name: string;
  readonly openedAt: number;
  /** How many results wait to be sent. */
  readonly unsent: number;
}

// A key for each thing, so that two tabs never write over each other.
const PREFIX = 'wyrdtable.campaign.';
type Kind = 'name' | 'secret' | 'unsent';

interface Note<T> {
  readonly campaign: string;
  readonly at: number;
  readonly value: T;
}

/** Oldest first. */
function read<T>(notes: Notes, start: string): Note<T>[] {
  return Object.entries(notes.all())
    .filter(([key]) => key.startsWith(PREFIX + start))
    .flatMap(([, text]) => {
      try {
        return JSON.parse(text) as Note<T>;
      } catch {
        return [];
      }
    })
    .sort((a, b) => a.at - b.at);
}

/** One campaign's name, secrets and outbox. */
export class Kept {
  readonly #campaign: string;
  readonly #notes: Notes;
  #last = 0;

  constructor(campaign: string, notes = BROWSER_NOTES) {
    this.#campaign = campaign;
    this.#notes = notes;
  }

  /** The latest first. */
  get secrets(): string[] {
    return this.#all<string>('secret').reverse().slice(0, SHARING_LIMITS.secretsInHello);
  }

  get unsent(): Unsent[] {
    return this.#all('unsent');
  }

  keepName(name: string): void {
    this.#keep('name', '', name);
  }

  keepSecret(secret: string): void {
    this.#keep('secret', secret, secret);
  }

  dropSecret(secret: string): void {
    this.#notes.drop(PREFIX + this.#key('secret', secret));
  }

  keepUnsent(unsent: Unsent): void {
    this.#keep('unsent', unsent.id, unsent);
  }

  dropUnsent(id: string): void {
    this.#notes.drop(PREFIX + this.#key('unsent', id));
  }

  dropAll(): void {
    const starts = (['name', 'secret', 'unsent'] as const).map((kind) => this.#key(kind, ''));
    for (const key of Object.keys(this.#notes.all()))
      if (starts.some((start) => key.startsWith(PREFIX + start))) this.#notes.drop(key);
  }

  #key(kind: Kind, which: string): string {
    return `${kind} ${this.#campaign} ${which}`;
  }

  #all<T>(kind: Kind): T[] {
    return read<T>(this.#notes, this.#key(kind, '')).map(({ value }) => value);
  }

  #keep(kind: Kind, which: string, value: unknown): void {
    // Two commands given in one millisecond must keep their order.
    const at = (this.#last = Math.max(Date.now(), this.#last + 1));
    const note: Note<unknown> = { campaign: this.#campaign, at, value };
    this.#notes.keep(PREFIX + this.#key(kind, which), JSON.stringify(note));
  }
}

/** The shared campaigns that this browser has opened, the latest first. */
export function keptCampaigns(notes = BROWSER_NOTES): KeptCampaign[] {
  return read<string>(notes, 'name ')
    .reverse()
    .map(({ campaign: id, at, value: name }) => {
      const unsent = new Kept(id, notes).unsent.filter(({ refused }) => !refused).length;
      return { id, name, openedAt: at, unsent };
    });
}
