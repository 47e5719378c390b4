// What the server sends about a shared campaign. Nothing is sent until it is on disk.
import type { CampaignBattle } from '../../mordheim/campaign/core/battle.ts';
import type { Campaign, Entry } from '../../mordheim/campaign/core/state.ts';
import type { Patch } from '../../session/patch.ts';
import type { Reply } from '../messages.ts';
import type { Link } from '../protocol.ts';

/** What a page's link lets it do, and the secrets that it may pass on. */
export interface Access {
  /** The one that it acts by. */
  readonly secret: string;
  /** Null with the invitation or the readers' link. */
  readonly player: string | null;
  readonly mayJoin: boolean;
  /** For an organiser. */
  readonly invitation: string | null;
  /** For any member who has been admitted. */
  readonly readers: string | null;
}

/** Newest first. */
export interface Page<T> {
  readonly items: readonly T[];
  /** There are older ones. */
  readonly more: boolean;
}

export interface Found {
  readonly history: Page<Entry>;
  /** The closed battles that have a number. */
  readonly games: Page<CampaignBattle>;
  /** Open or closed. */
  readonly battle: CampaignBattle | null;
  /** To his seat in the battle's online game, or else the spectators'. */
  readonly seat: Link;
}

export type CampaignMessage =
  | {
      readonly type: 'welcome';
      readonly access: Access;
      readonly campaign: Campaign;
      readonly latest: Page<Entry>;
    }
  /** `entries` are new, oldest first. */
  | { readonly type: 'changed'; readonly patch: Patch; readonly entries: readonly Entry[] }
  | { readonly type: 'access'; readonly access: Access }
  | { readonly type: 'found'; readonly id: string; readonly value: Found[keyof Found] }
  | Reply;
