import type { Choice } from '../../src/engine/decision.ts';
import type { Options } from '../../src/engine/scenario.ts';
import { receive } from '../../src/mordheim/campaign/arrivals.ts';
import type { Aftermath, Camp, Step } from '../../src/mordheim/campaign/camp.ts';
import type { Fate, Outcome, Report } from '../../src/mordheim/campaign/outcome.ts';
import type { Need } from '../../src/engine/runner.ts';
import { runSequence, type Happening } from '../../src/engine/sequence.ts';
import { campOf } from '../../src/mordheim/campaign/steps.ts';
import {
  editMember,
  newest,
  newRoster,
  ratingOf,
  recruit,
  type Member,
  type Roster,
} from '../../src/mordheim/roster/index.ts';
import { scriptedDice } from '../support/script.ts';

export type Line = string | readonly [kind: string, more: Partial<Member>];

/** A roster with an empty treasury. Its members are m1, m2 and so on. */
export function band(list: string, ...lines: Line[]): Roster {
  return lines.reduce<Roster>(
    (roster, line) => {
      const [kind, more] = typeof line === 'string' ? [line, {}] : line;
      const grown = recruit(roster, kind);
      return editMember(grown, newest(grown).id, more);
    },
    { ...newRoster('Ours', list), gold: 0 },
  );
}

export interface Game extends Partial<Omit<Report, 'fates'>> {
  /** By member, or by `member/place`. Everyone else who could fight did, and is unharmed. */
  readonly fates?: Readonly<Record<string, Partial<Fate>>>;
  readonly fortunes?: readonly string[];
  readonly artefacts?: readonly string[];
  readonly houseRules?: Options;
  /** A roster is a second warband of the campaign; reports are outsiders. */
  readonly enemy?: Roster | readonly Partial<Report>[];
}

export const OUT: Partial<Fate> = { end: 'outOfAction' };

function reportOf(force: string, roster: Roster, { fates = {}, ...game }: Game = {}): Report {
  const models = roster.members
    .filter(({ gamesToMiss }) => gamesToMiss === 0)
    .flatMap(({ id, count }) =>
      Array.from({ length: count }, (_, place): Fate => {
        const usual = {
          member: id,
          place,
          end: 'unharmed',
          usedUp: [],
          aftermath: [],
          spells: [],
        } as const;
        return { ...usual, ...fates[id], ...fates[`${id}/${place}`] };
      }),
    );
  const { won = false, awards = [], spoils = [], forfeited } = game;
  return {
    force,
    name: roster.name,
    list: roster.list,
    rating: 0,
    won,
    forfeited,
    awards,
    spoils,
    fates: models,
  };
}

/** Ours is the first seat. */
export function outcomeFor(roster: Roster, game: Game = {}): Outcome {
  const { enemy = [{}] } = game;
  const others =
    'members' in enemy
      ? [reportOf('theirs', enemy)]
      : enemy.map((each) => ({ ...reportOf('outsiders', band('skaven')), ...each }));
  const ours = { ...reportOf('ours', roster, game), rating: ratingOf(roster) };
  return { game: 'game', scenario: 'Skirmish', reports: [ours, ...others] };
}

function aftermathFor(roster: Roster, game: Game): Aftermath {
  const { enemy = [], fortunes = [], artefacts = [], houseRules = {} } = game;
  const outcome = outcomeFor(roster, game);
  const camp = campOf({ id: 'ours', roster, fortunes }, houseRules, outcome.reports[0]!, 0);
  const insiders = 'members' in enemy ? [0, 1] : [0];
  return { outcome, camp, insiders, artefacts, arrivals: [], sent: [], dead: [] };
}

/** Another warband's roster, once it has all that ours has sent. */
export function afterTransfers(roster: Roster, { state }: Played): Roster {
  const takeIn: Step = (camp, ctx) =>
    state.sent.forEach(({ transfer }) => receive(camp, ctx, transfer));
  return play(takeIn, roster, '').roster;
}

export interface Played {
  readonly roster: Roster;
  readonly camp: Camp;
  readonly state: Aftermath;
  readonly log: readonly Happening[];
  /** The ids of the options of each choice that was put. */
  readonly offered: readonly string[][];
  /** The decision that was left unanswered, if one was. */
  readonly need: Need | null;
  member(id: string): Member | undefined;
}

/** Plays steps for our warband. Every roll and answer of the script must be used; it stops at a decision that has none. */
export function play(
  steps: Step | readonly Step[],
  roster: Roster,
  script: string,
  answers: readonly unknown[] = [],
  game: Game = {},
): Played {
  const state = aftermathFor(roster, game);
  const { camp } = state;
  const dice = scriptedDice(script, String);
  const left = [...answers];
  const offered: string[][] = [];
  const { log, need } = runSequence(
    state,
    (_, ctx) => [steps].flat().forEach((step) => step(camp, ctx, state)),
    [],
    (wanted) => {
      if (wanted.kind === 'roll') return dice.faces(wanted.count, wanted.sides, wanted.about);
      if (wanted.decision.kind === 'choice')
        offered.push((wanted.decision as Choice).options.map(({ id }) => id));
      return left.shift();
    },
  );
  dice.finish();
  if (left.length > 0) throw new Error(`Never asked for: ${JSON.stringify(left)}.`);
  const member = (id: string): Member | undefined =>
    camp.roster.members.find((each) => each.id === id);
  return { roster: camp.roster, camp, state, log, offered, need, member };
}
