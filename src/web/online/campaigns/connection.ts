import { InputError } from '../../../engine/errors.ts';
import type { Command } from '../../../mordheim/campaign/core/commands.ts';
import type { Found } from '../../../online/campaigns/messages.ts';
import type {
  CampaignRequest,
  GamesQuery,
  HistoryQuery,
  OnlineBattle,
  Replaceable,
} from '../../../online/campaigns/protocol.ts';
import { newId } from '../../storage/database.ts';
import { CampaignLine } from './line.ts';

type WithoutId<R> = R extends unknown ? Omit<R, 'id'> : never;
type Asking = WithoutId<CampaignRequest>;

/** What a game's result needs. Any other command would be stale by the time it was sent. */
const KEPT: readonly Command['type'][] = ['enterResult', 'reportGame', 'bringBand'];
/** With a weak signal, a connection looks alive for far longer than anyone waits. */
const PATIENCE_MS = 3000;
const NO_CONNECTION = 'That needs the campaign’s server, which cannot be reached just now.';

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** What a page can ask of a shared campaign. All but `send` throw the reason if they are refused. */
export class CampaignConnection extends CampaignLine {
  /**
   * Gives the reason if it is refused. A result that the server cannot be given just now is kept in
   * `unsent`, through a reload too, and counts as no refusal.
   */
  async send(command: Command): Promise<string | undefined> {
    const { access, status, ended } = this.get();
    const [id, player] = [newId(), access?.player];
    if (!player || ended || !KEPT.includes(command.type))
      return this.#request({ type: 'command', command }).then(
        () => undefined,
        (error: Error) => error.message,
      );
    this.kept.keepUnsent({ id, player, command });
    this.showUnsent();
    const answer = await Promise.race([
      this.ask({ type: 'command', id, command }),
      new Promise<undefined>((kept) => setTimeout(kept, status === 'lost' ? 0 : PATIENCE_MS)),
    ]);
    if (answer?.type !== 'refused') return undefined;
    if (!this.get().ended) this.discard(id);
    return answer.reason;
  }

  /** Removes a result from `unsent`, once it has been refused. */
  discard(id: string): void {
    this.kept.dropUnsent(id);
    this.showUnsent();
  }

  /** With the invitation. `access` is then the new member's. */
  async join(name: string): Promise<void> {
    await this.#withOwnSecret((secret) => this.#request({ type: 'join', name, secret }));
  }

  /** Gives the new secret. Another member's is not kept, and can never be asked for again. */
  async replaceLink(link: Replaceable): Promise<string> {
    const replace = (secret: string): Promise<unknown> =>
      this.#request({ type: 'relink', link, secret });
    const { access } = this.get();
    if (typeof link === 'string' || link.player !== access?.player) {
      const secret = newSecret();
      return replace(secret).then(() => secret);
    }
    const secret = await this.#withOwnSecret(replace);
    this.kept.dropSecret(access.secret);
    return secret;
  }

  /** Makes a battle's online game, and gives the sender's link to it. */
  async play(battle: OnlineBattle): Promise<Found['seat']> {
    await this.#request({ type: 'play', ...battle });
    return this.seat(battle.battle);
  }

  seat(battle: string, band?: string): Promise<Found['seat']> {
    return this.#request({ type: 'seat', battle, band });
  }

  async history(query: HistoryQuery = {}): Promise<Found['history']> {
    const { latest } = this.get();
    if (latest && Object.values(query).every((part) => part === undefined)) return latest;
    return this.#request({ type: 'history', ...query });
  }

  games(query: GamesQuery = {}): Promise<Found['games']> {
    return this.#request({ type: 'games', ...query });
  }

  async battle(battle: string): Promise<Found['battle']> {
    const open = this.get().campaign?.battles.find(({ id }) => id === battle);
    return open ?? this.#request({ type: 'battle', battle });
  }

  async #withOwnSecret(ask: (secret: string) => Promise<unknown>): Promise<string> {
    const secret = newSecret();
    this.kept.keepSecret(secret);
    try {
      await ask(secret);
      return secret;
    } catch (error) {
      // If the connection has ended, the server may have taken it first.
      if (!this.get().ended) this.kept.dropSecret(secret);
      throw error;
    }
  }

  async #request<T>(asking: Asking): Promise<T> {
    const { status, ended } = this.get();
    if (status === 'lost' && !ended) throw new InputError(NO_CONNECTION);
    const answer = await this.ask({ ...asking, id: newId() });
    if (answer.type === 'refused') throw new InputError(answer.reason);
    return (answer.type === 'found' ? answer.value : undefined) as T;
  }
}
