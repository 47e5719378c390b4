import { COMPUTER, standingAnswer } from '../online/standing.ts';
import { isDelegated } from '../session/delegation.ts';
import type { Session } from '../session/session.ts';
import type { BotName } from '../session/setup.ts';
import type { Room } from './room.ts';
import { secretGenerator } from './secrets.ts';
import { nameOf } from './sheet.ts';

/** A decision that no person will make. The bot gives the answer, unless it is known. */
interface Errand {
  readonly bot: BotName;
  readonly answer?: unknown;
  /** A standing choice waits until its player is away. */
  readonly inMs?: number;
}

/** The part of a turn that can be left to the computer. The whole set-up is one. */
export function stageOf({ state, scene }: Session): string {
  const { round, side, phase } = scene.game.clock;
  return round === 0 ? 'set-up' : `${round} ${side} ${'stage' in state ? state.stage : phase}`;
}

function errandIn(room: Room, session: Session, side: number): Errand | undefined {
  const seat = room.sheet.seats[side]!;
  if (seat.player !== 'person') return { bot: seat.player };
  if (seat.delegated && !isDelegated(session, stageOf(session), seat.delegated.stage))
    seat.delegated = null;
  if (seat.delegated) return { bot: 'quick' };

  const answer = standingAnswer(session, seat.standing);
  if (answer === undefined) return undefined;
  const inMs = seat.standing.when === 'always' ? 0 : room.msUntilAway(side);
  return { bot: 'quick', answer: answer === COMPUTER ? undefined : answer, inMs };
}

/** Answers for a game's bots, and for people who have left a decision to the computer. */
export class Autopilot {
  readonly #room: Room;
  #errand: Errand | undefined;
  /** Calls off whatever is under way. */
  #stop: (() => void) | undefined;
  /** The version of the game that the errand is for, and one at which every bot failed. */
  #version = 0;
  #stuckAt = 0;
  /** What a searching bot keeps between decisions. It is in no record, for no player may read it. */
  #plan: unknown;

  constructor(room: Room) {
    this.#room = room;
  }

  /** It will answer, at least if the player stays away. */
  get isBusy(): boolean {
    return this.#errand !== undefined;
  }

  get isAnswering(): boolean {
    return this.isBusy && !this.#errand!.inMs;
  }

  /** To be called after every change to the game, its sheet, or who is connected. */
  plan(): void {
    const room = this.#room;
    const { version, deciding } = room.sheet;
    const isOpen = deciding !== null && version !== this.#stuckAt && !room.isFull;
    const errand = isOpen ? this.#errandFor(deciding) : undefined;
    if (errand && !errand.inMs && this.isAnswering && version === this.#version) return;

    this.stop();
    [this.#errand, this.#version] = [errand, version];
    if (!errand || errand.inMs === Infinity) return;
    if (errand.inMs) {
      const timer = setTimeout(() => room.guard(() => room.save()), errand.inMs);
      this.#stop = () => clearTimeout(timer);
    } else {
      const calling = new AbortController();
      this.#stop = () => calling.abort();
      this.#run(errand, calling.signal).catch((error: unknown) => room.fail(error));
    }
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  /** It must not throw, for a move has been written by now, and its sheet has yet to be. */
  #errandFor(side: number): Errand | undefined {
    const room = this.#room;
    try {
      return errandIn(room, room.game!.session, side);
    } catch (error) {
      room.services.report(error, room.sheet.game);
      return undefined;
    }
  }

  /** A bot that fails or takes too long gives way to a simpler one, so that the game goes on. */
  async #run({ bot, answer }: Errand, calledOff: AbortSignal): Promise<void> {
    const room = this.#room;
    // Whatever planned this must first finish telling the players of its own change.
    await Promise.resolve();
    for (const name of new Set([bot, 'quick', 'random'] as const)) {
      if (calledOff.aborted) return;
      try {
        const given = answer ?? (await this.#think(name, calledOff));
        if (calledOff.aborted) return;
        const reason = room.game!.tryAnswer(given);
        if (reason) throw new Error(`The ${name} bot’s answer was refused: ${reason}`);
      } catch (error) {
        if (!calledOff.aborted) room.services.report(error, room.sheet.game);
        continue;
      }
      return this.#save();
    }
    if (calledOff.aborted) return;
    this.#stuckAt = this.#version;
    room.say(
      null,
      `The computer has failed to decide for ${nameOf(room.sheet, room.sheet.deciding!)}.`,
    );
    room.save();
  }

  async #think(bot: BotName, calledOff: AbortSignal): Promise<unknown> {
    const room = this.#room;
    const puzzle = { ...room.game!.session.puzzle(bot), bots: secretGenerator(), plan: this.#plan };
    const { answer, plan } = await room.services.think(puzzle, {
      client: room.client,
      calledOff,
      progress: (share) => room.tell({ type: 'thinking', share }),
    });
    this.#plan = plan;
    return answer;
  }

  #save(): void {
    const { sheet, game } = this.#room;
    const side = sheet.deciding!;
    const { delegated } = sheet.seats[side]!;
    // A stage that was left to the computer counts as one move by its player, and undoes as one.
    const isPlayerMove = delegated !== null && !delegated.begun;
    if (delegated) delegated.begun = true;
    this.#room.moved(game!.save(isPlayerMove ? side : null));
  }
}
