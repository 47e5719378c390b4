// What a page may send, as shapes that the server checks. messages.ts has what comes back.
import { z } from 'zod';
import { LIMITS } from './api.ts';

const count = z.int().nonnegative();
export const word = z.string().max(200);
const seat = count.max(LIMITS.seats - 1);

/** One line, with nothing in it that could reorder or hide the text around it. */
function line(longest: number): z.ZodType<string, string> {
  return z
    .string()
    .transform((text) => text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim())
    .pipe(z.string().min(1, 'it is empty').max(longest, `it is over ${longest} characters`));
}

export const name = line(LIMITS.nameLength);
export const options = z.record(word, z.string());

/** A ready-made force's id, or a whole force, which its scenario checks further. */
const force = z.union([
  word,
  z.looseObject({ id: word, name: word, description: z.string().max(2000) }),
]);

/** An invitation has both in its URL's fragment, which no browser sends anywhere. */
export const link = z.object({ game: word, secret: word });
export type Link = z.infer<typeof link>;

export const newGame = z.object({
  scenario: word,
  options: options.optional(),
  /** For a battle of a private campaign. It only travels with the game. */
  campaign: z.object({ id: word, battle: word }).optional(),
  /** `player` is "person" or a bot. A seat without a force starts with a ready-made one. */
  seats: z
    .array(z.object({ player: word, force: force.optional(), name: name.optional() }))
    .min(2)
    .max(LIMITS.seats),
});
export type NewGame = z.input<typeof newGame>;

export const query = z.object({ links: z.array(link).max(LIMITS.linksInQuery) });

/**
 * With the host's secret. `issue` is that of the link to replace, so a repeat changes nothing.
 * The spectators' link goes with a seat's.
 */
export const relink = link.extend({ seat: z.union([seat, z.literal('spectator')]), issue: count });
export type Relink = z.input<typeof relink>;

/** With the host's secret, in the lobby. Everyone must then say again that they are ready. */
export const rearrange = link.extend({ options, hints: z.boolean().optional() });
export type Rearrange = z.input<typeof rearrange>;

/** With any link of the game. */
export const inspect = link.extend({ seat });
export type Inspect = z.input<typeof inspect>;

/** The first message on a socket. It is answered by `welcome`, or refused and the socket closed. */
export const hello = link.extend({ type: z.literal('hello'), protocol: count });
export type Hello = z.input<typeof hello>;

const standing = z.object({
  when: z.enum(['away', 'always']),
  /** By the `key` of a `StandingChoice`, one of its `answers`. A key left out means "ask me". */
  choices: z.record(word, word),
});
export type StandingChoices = z.infer<typeof standing>;

/** Made up by the page, and never used twice in a game. It comes back in `done` or `refused`. */
const id = z.string().regex(/^[\w-]{1,40}$/);
/** The `version` of the game that the sender saw. If it has moved on, nothing is done. */
const at = count;

export function asking<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type>; id: typeof id } & Fields> {
  return z.object({ type: z.literal(type), id, ...fields }) as never;
}

export const request = z.discriminatedUnion('type', [
  /** In the lobby. The game begins when every person is ready. */
  asking('sit', { name, force: force.optional(), ready: z.boolean() }),
  /** Given in turn, while the seat and the kind of decision stay the same. They undo as one. */
  asking('answer', { at, answers: z.array(z.unknown()).min(1).max(LIMITS.answersInMove) }),
  /** Leaves the rest of this stage of the turn, or of the set-up, to the computer. */
  asking('delegate', { at }),
  /** At any time, and it takes effect at once. */
  asking('concede', { conceding: z.literal(true) }),
  asking('undo', { at }),
  /**
   * Asks everyone's consent to go back to the last thing that a person did before the event with
   * this `seq`, or without one, to the sender's own last move. A person's move ends the request.
   */
  asking('rewind', { at, event: count.optional() }),
  asking('consent', { proposal: count, agree: z.boolean() }),
  asking('standing', { standing }),
  asking('chat', { text: line(LIMITS.chatLength) }),
  /** Once the game is over. Every link then opens the new game too, under its id. */
  asking('rematch', {}),
  /** Only gets `done`, which shows that the connection is alive. */
  asking('ping', {}),
  // The last three get no reply unless they are refused.
  z.object({ type: z.literal('point'), x: z.number(), y: z.number() }),
  /** How many events this seat has been shown, for `You.seen`. */
  z.object({ type: z.literal('seen'), events: count }),
  /** This seat has read the chat, for `You.unread`. */
  z.object({ type: z.literal('read') }),
]);
export type Request = z.input<typeof request>;
export type CheckedRequest = z.output<typeof request>;
