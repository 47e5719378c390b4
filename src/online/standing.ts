import type { Choice, Decision } from '../engine/decision.ts';
import type { Session } from '../session/session.ts';
import type { StandingChoices } from './protocol.ts';

/** A kind of decision in another player's turn that can be settled beforehand. */
export interface StandingChoice {
  /** The id of the rule that asks, or `ANY_OTHER`. */
  readonly key: string;
  readonly name: string;
  /** Labels, by the id of an option or by `COMPUTER`. */
  readonly answers: Readonly<Record<string, string>>;
}

export const COMPUTER = 'computer';
const ANY_OTHER = 'other';
export const ASK_ME: StandingChoices = { when: 'away', choices: {} };

function offer(key: string, name: string, answers = {}): StandingChoice {
  return { key, name, answers: { [COMPUTER]: 'Let the computer choose', ...answers } };
}

const FOR_WARBANDS = [
  offer('CHG-9', 'Intercepting a charge', { none: 'Never intercept' }),
  offer('CC-2', 'Sharing attacks among enemies'),
];
const FOR_REGIMENTS = [
  offer('FB-CHARGE-2', 'Charge reactions', { hold: 'Always hold' }),
  offer('FB-MAGIC-5', 'Dispelling', { 0: 'Spend no dice' }),
  offer('FB-CHAL-1', 'Challenges'),
];
const FOR_ALL = offer(ANY_OTHER, 'Anything else in another player’s turn');

export function standingChoicesFor({ state }: Session): readonly StandingChoice[] {
  return [...('game' in state && state.game === 'fantasy' ? FOR_REGIMENTS : FOR_WARBANDS), FOR_ALL];
}

export function whyNotStanding({ choices }: StandingChoices): string | undefined {
  const offers = [...FOR_WARBANDS, ...FOR_REGIMENTS, FOR_ALL];
  const isOffered = ([key, answer]: [string, string]): boolean =>
    offers.some((each) => each.key === key && Object.hasOwn(each.answers, answer));
  return Object.entries(choices).every(isOffered) ? undefined : 'There is no such standing choice.';
}

function optionsOf(decision: Decision): Choice['options'] {
  return decision.kind === 'choice' ? (decision as Choice).options : [];
}

/** The id of an option, `COMPUTER`, or undefined if the player must be asked. */
export function standingAnswer(session: Session, { choices }: StandingChoices): string | undefined {
  const { decision, state } = session;
  if (!decision || state.round === 0) return undefined;
  const listed = standingChoicesFor(session).some(({ key }) => key === decision.rule);
  const answer = choices[listed ? decision.rule : ANY_OTHER];
  if (!answer || session.scene.game.clock.side === decision.side) return undefined;
  const options = optionsOf(decision);
  // Whether to give up the game, or take a draw, is no small decision.
  if (options.some(({ resigns }) => resigns)) return undefined;
  return options.some(({ id }) => id === answer) ? answer : COMPUTER;
}
