// The links that this browser knows. The title screen loads this, so it imports no rules.
import { PATHS } from '../../online/api.ts';
import type { Refused, Summary } from '../../online/messages.ts';
import type { Link } from '../../online/protocol.ts';
import { linkTo } from '../common/route.ts';
import { allNotes, dropNote, keepNote } from '../storage/notes.ts';

// A key for each thing, so that two tabs never write over each other.
const OPENED = 'wyrdtable.link.';
const HELD = 'wyrdtable.host.';
const TITLE = 'wyrdtable.title.';
const NAME = 'wyrdtable.name';

/** The rest of each key that starts so, and its value. */
function kept(prefix: string): [string, string][] {
  return Object.entries(allNotes())
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, value]) => [key.slice(prefix.length), value]);
}

/** The secret is in the fragment, which a browser sends to no server and puts in no referrer. */
export function linkToGame({ game, secret }: Link): string {
  return linkTo('online', game, secret);
}

export function remember({ game, secret }: Link): void {
  keepNote(`${OPENED}${game} ${secret}`, String(Date.now()));
}

export function forget({ game, secret }: Link): void {
  dropNote(`${OPENED}${game} ${secret}`);
  dropNote(TITLE + game);
}

/** So that a game can be listed while its server is down. */
export function keepTitle(game: string, title: string): void {
  keepNote(TITLE + game, title);
}

export function keptTitle(game: string): string | undefined {
  return kept(TITLE + game)[0]?.[1];
}

/** The one last opened comes first. */
export function rememberedLinks(): Link[] {
  return kept(OPENED)
    .sort(([, a], [, b]) => Number(b) - Number(a))
    .map(([key]) => key.split(' '))
    .map(([game = '', secret = '']) => ({ game, secret }));
}

/** A host's own secret and those of the seats. They open the game's rematches too. */
export interface Keyring {
  readonly host: string;
  readonly seats: readonly string[];
}

export function hold({ host, seats }: Keyring): void {
  keepNote(HELD + host, seats.join(' '));
}

/** Undefined unless this browser hosts the game that the secret opens. */
export function keyringWith(secret: string): Keyring | undefined {
  return kept(HELD)
    .map(([host, seats]) => ({ host, seats: seats.split(' ').filter(Boolean) }))
    .find(({ host, seats }) => host === secret || seats.includes(secret));
}

export function myName(): string {
  return kept(NAME)[0]?.[1] ?? '';
}

export function setMyName(name: string): void {
  keepNote(NAME, name);
}

const NO_SERVER =
  'No game server answers at this address. Online play needs a connection to “wyrdtable serve”.';

/** Throws the server's reason if it refuses. */
export async function call<Reply>(path: string, body: object): Promise<Reply> {
  const headers = { 'Content-Type': 'application/json' };
  const [ok, reply] = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })
    .then(async (response) => [response.ok, await response.json()] as [boolean, unknown])
    .catch(() => [false, undefined]);
  if (!ok) throw new Error((reply as Partial<Refused> | undefined)?.reason ?? NO_SERVER);
  return reply as Reply;
}

/** Null for a link that opens nothing. */
export function summariesOf(links: readonly Link[]): Promise<(Summary | null)[]> {
  return call(PATHS.summaries, { links });
}
