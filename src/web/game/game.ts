import type { ReactNode } from 'react';
import type { Decision } from '../../engine/decision.ts';
import { setOpenRules } from '../../engine/rule.ts';
import type { Progress } from '../../engine/scenario.ts';
import type { Session } from '../../session/index.ts';
import type { Point } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import type { Action } from '../common/Actions.tsx';
import { useLoaded } from '../common/loading.ts';
import type { Called } from '../panels/Sides.tsx';
import type { Frame } from '../playback/playback.ts';
import type { OpenGame } from '../storage/games.ts';
import type { Draft } from './draft.ts';
import type { Actor, Advice, Bench, Tool } from './tool.ts';

/** What a screen may read of a game. */
export type Shown = Pick<
  Session,
  'setup' | 'scenario' | 'state' | 'scene' | 'events' | 'decision' | 'result' | 'review' | 'puzzle'
>;

/** All of the screen that differs between the games. */
export interface Game<State = Progress, A = Actor, Work extends Draft = Draft> {
  /** What one actor and one side are called, with a capital. */
  readonly words: { readonly actor: string; readonly side: string; readonly sides: string };
  /** Its own keys, and what each does. */
  readonly keys: readonly (readonly [string, string])[];
  /** A draft as a game begins, and the parts of one that each decision resets. */
  readonly blank: Work;
  readonly cleared: Partial<Work>;
  /** The part of a turn that "do the rest for me" finishes. */
  stageOf(state: State): string;
  find(state: State, id: string): A | undefined;
  toolFor(bench: Bench<Decision, State, Work>): Tool<A>;
  /** An answer that the computer suggests, in words and on the map. */
  advice(bench: Bench<Decision, State, Work>, answer: unknown): Advice;
  /** What the map should keep in view while a tool is in use. */
  focusOf(state: State, tool: Tool<A>): Point[];
  card(
    scene: TableScene,
    state: State,
    actor: A | undefined,
    actions?: readonly Action[],
  ): ReactNode;
  rollCall(scene: TableScene): Called[];
  /** Shown above the sides, in a game that is saved in this browser. */
  score?(state: State, game: OpenGame): ReactNode;
  /** Shown over the map, in play and in a replay. */
  notice?(frame: Frame): ReactNode;
  /** The body of the end screen. */
  ending(state: State, session: Shown): ReactNode;
  /** Undo has taken back the end of a game, so what was kept of that result must go. */
  reopened?(finished: State, session: Shown): void;
}

async function load(state: Progress): Promise<Game> {
  if ('game' in state && state.game === 'fantasy')
    return (await import('./fantasy/index.tsx')).regiments;
  return (await import('./mordheim/index.tsx')).mordheim;
}

/** The parts for the game that is being played. Undefined until they have loaded. */
export function useGame(session: Shown): Game | undefined {
  setOpenRules(session.scenario.ownRules);
  const { value, error } = useLoaded(() => load(session.state));
  if (error !== undefined) throw error;
  return value;
}
