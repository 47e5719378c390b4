// What a page may send about a shared campaign. messages.ts has what comes back.
import { z } from 'zod';
import { commandShape, id, revision } from '../../mordheim/campaign/core/commands.ts';
import { CAMPAIGN_LIMITS, ENTRY_KINDS } from '../../mordheim/campaign/core/state.ts';
import { asking, name, options, word } from '../protocol.ts';
import { SHARING_LIMITS } from './api.ts';

/** The secret is a member's own, the invitation's or the readers'. */
export const campaignLink = z.object({ campaign: word, secret: word });
export type CampaignLink = z.infer<typeof campaignLink>;

/** The server makes a copy under a new id. A new campaign is a backup with no history. */
export const publishing = z.object({
  backup: z.unknown(),
  /** The name of the sender, who becomes its first organiser. */
  organiser: name,
});
export type Publishing = z.input<typeof publishing>;

/** The first message on a socket. It is answered by `welcome`, or refused and the socket closed. */
export const campaignHello = z.object({
  type: z.literal('hello'),
  protocol: revision,
  campaign: word,
  /** Of the link that was opened. If it is a member's, the page acts as he. */
  secret: word.optional(),
  /** Otherwise it acts by the best of all, so a member who opens the invitation is still himself. */
  others: z.array(word).max(SHARING_LIMITS.secretsInHello).optional(),
});
export type CampaignHello = z.input<typeof campaignHello>;

/** The page makes it and keeps it before it asks, so that a lost reply locks nobody out. */
const newSecret = z.string().regex(/^[0-9a-f]{32}$/);

const gamesQuery = z.object({
  /** Only those with a lower number. */
  before: revision.optional(),
  band: id.optional(),
});
export type GamesQuery = z.infer<typeof gamesQuery>;

const historyQuery = gamesQuery.extend({
  battle: id.optional(),
  kind: z.enum(ENTRY_KINDS).optional(),
});
export type HistoryQuery = z.infer<typeof historyQuery>;

/** `revision` is the battle's, and `bands` may put its warbands in other seats. */
const onlineBattle = z.object({
  battle: id,
  revision,
  scenario: word,
  options: options.optional(),
  bands: z.array(id).max(CAMPAIGN_LIMITS.sides).optional(),
});
export type OnlineBattle = z.infer<typeof onlineBattle>;

const replaceable = z.union([z.enum(['invitation', 'readers']), z.object({ player: id })]);
export type Replaceable = z.infer<typeof replaceable>;

export const campaignRequest = z.discriminatedUnion('type', [
  // A member's request of these four kinds is carried out once, however often it is sent.
  asking('command', { command: commandShape }),
  /** With the invitation. The socket then acts as the new member, whose link has this secret. */
  asking('join', { name, secret: newSecret }),
  /** A member may replace his own link, and an organiser any. */
  asking('relink', { link: replaceable, secret: newSecret }),
  /** Makes the online game for a battle. */
  asking('play', onlineBattle.shape),

  // These are answered by `found`, with what `Found` says.
  asking('history', historyQuery.shape),
  asking('games', gamesQuery.shape),
  asking('battle', { battle: id }),
  /** `band` is for a member who has two in the battle. */
  asking('seat', { battle: id, band: id.optional() }),
  asking('ping', {}),
]);
export type CampaignRequest = z.infer<typeof campaignRequest>;
