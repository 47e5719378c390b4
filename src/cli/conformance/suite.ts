import type { Scenario } from '../../engine/scenario.ts';
import type { BotName, Catalogue, Setup } from '../../session/setup.ts';
import { playGoesOn } from './play.ts';
import { isOneGame, resumesTheSame } from './records.ts';
import { nthSetup } from './trials.ts';

export interface Check {
  readonly claim: string;
  readonly bot: BotName;
  /** A slow check takes one game in so many. */
  readonly every: number;
  /** Throws if the claim is false of this game. */
  readonly run: (setup: Setup, catalogue: Catalogue) => void;
}

const GOES_ON = 'play goes on, nothing overlaps, and a clone shares nothing that changes';
const ONE_GAME = 'it is one game in a session, the lab and a file, and all of it can be told';
const RESUMES =
  'an illegal answer changes nothing, and a game resumed from its file goes on the same';

/** What every scenario must do, ours or anyone's. */
export const SUITE: readonly Check[] = [
  { claim: GOES_ON, bot: 'quick', every: 1, run: playGoesOn },
  { claim: GOES_ON, bot: 'random', every: 1, run: playGoesOn },
  { claim: ONE_GAME, bot: 'quick', every: 6, run: isOneGame },
  { claim: RESUMES, bot: 'quick', every: 6, run: resumesTheSame },
  { claim: RESUMES, bot: 'random', every: 6, run: resumesTheSame },
];

function commandFor({ seed, seats, options }: Setup, bot: BotName): string {
  return [
    `simulate --games 1 --seed ${seed} --bot ${bot}`,
    ...seats.map(({ force }) => `--force ${force.id}`),
    ...Object.entries(options).map(([key, value]) => `--option ${key}=${value}`),
  ].join(' ');
}

/** The first game of which a check's claim is false, and why. */
export function firstFault(
  { bot, every, run }: Check,
  scenario: Scenario,
  games: number,
  catalogue: Catalogue,
): string | undefined {
  for (let n = 1; n <= games; n += every) {
    let setup: Setup | undefined;
    try {
      // The scenario's own code runs in choosing the options too.
      setup = nthSetup(scenario, bot, n, catalogue);
      run(setup, catalogue);
    } catch (error) {
      const fault = (error instanceof Error ? error.message : String(error)).slice(0, 1000);
      return setup ? `${fault}\nTo see it: ${commandFor(setup, bot)}` : fault;
    }
  }
  return undefined;
}
