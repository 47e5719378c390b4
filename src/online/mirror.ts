import { RULES_VERSION, type GameRecord } from '../session/record.ts';
import { Session } from '../session/session.ts';
import { findScenario, type Catalogue } from '../session/setup.ts';
import type { ChatLine, Head, Message, Presence, Role, RoomView, You } from './messages.ts';
import { patched } from '../session/patch.ts';

/** All that a page knows of one online game. */
export interface Mirror {
  readonly you: You;
  readonly room: RoomView;
  readonly presence: Presence;
  readonly chat: readonly ChatLine[];
  readonly head: Head;
  /** Undefined in the lobby. For reading and previews: only the server moves it. */
  readonly session: Session | undefined;
}

function disagree(): never {
  throw new Error('This page and the server disagree about the rules.');
}

function follow(session: Session, record: Pick<GameRecord, 'step' | 'inputs' | 'events'>): void {
  session.follow(record);
  if (session.events.length !== record.events.length) disagree();
}

function sessionAt(record: GameRecord, catalogue: Catalogue, known?: Session): Session {
  // Resuming refuses the record of a server that has been updated since the page was loaded.
  if (!known || record.rulesVersion !== RULES_VERSION) {
    const session = Session.resume(record, catalogue, disagree);
    return session.events.length === record.events.length ? session : disagree();
  }
  // Events that the page already has keep their identity, so that it need not show them again.
  const firstNew = record.events.findIndex(
    (event, seq) => JSON.stringify(event) !== JSON.stringify(known.events[seq]),
  );
  const kept = firstNew < 0 ? record.events.length : firstNew;
  const events = [...known.events.slice(0, kept), ...record.events.slice(kept)];
  follow(known, { ...record, events });
  return known;
}

/**
 * The mirror after a message: a new object if anything changed, but always the same `session`.
 * It throws if the page's rules cannot follow the server's, and the page must then be updated.
 */
export function reflect(
  mirror: Mirror | undefined,
  message: Message,
  catalogue: Catalogue,
): Mirror | undefined {
  if (message.type === 'welcome') {
    const { you, room, presence, chat, head, record } = message;
    findScenario(room.scenario, catalogue);
    const session = record ? sessionAt(record, catalogue, mirror?.session) : undefined;
    return { you, room, presence, chat, head, session };
  }
  if (!mirror) return undefined;
  switch (message.type) {
    case 'begun':
      return { ...mirror, head: message.head, session: sessionAt(message.record, catalogue) };
    case 'moved': {
      const { keep, inputs, events, step } = message.change;
      const before = mirror.session!.record();
      follow(mirror.session!, {
        step: patched(before.step, step),
        inputs: [...before.inputs.slice(0, keep.inputs), ...inputs],
        events: [...before.events.slice(0, keep.events), ...events],
      });
      return { ...mirror, head: message.head };
    }
    case 'head':
      return { ...mirror, head: message.head };
    case 'room':
      return { ...mirror, room: message.room };
    case 'you':
      return { ...mirror, you: message.you };
    case 'presence':
      return { ...mirror, presence: message.presence };
    case 'chat':
      return { ...mirror, chat: [...mirror.chat, message.line] };
    default:
      return mirror;
  }
}

/** Why this role cannot take back the last move without asking, or undefined if it can. */
export function whyNoUndo(
  { lastPlayerMove }: Pick<Head, 'lastPlayerMove'>,
  role: Role,
): string | undefined {
  if (!lastPlayerMove) return 'There is nothing to undo yet.';
  if (lastPlayerMove.seat !== role)
    return 'The last move was another player’s. Going back over it needs everyone’s consent.';
  if (lastPlayerMove.rolled)
    return 'Dice have been rolled since your last move. Going back over them needs everyone’s consent.';
  return lastPlayerMove.revealed
    ? 'Your last move brought out a distance, or another player’s answer. Going back over it needs everyone’s consent.'
    : undefined;
}
