import type { GameEvent } from '../engine/event.ts';
import type { Rulebook } from '../engine/rule.ts';
import { withChanges, type SceneChanges } from '../engine/scene.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import { EMPTY_LAYERS, type TableScene } from '../table/scene.ts';

/** Before the first event, which fills in `game`. A layer that stays empty is in no event. */
export const NO_SCENE = { ...EMPTY_LAYERS, game: {} } as TableScene;

/** A key that each later scene inherits, and that no save sees. */
const OWN_RULES = Symbol('own rules');
type Tagged = TableScene & { readonly [OWN_RULES]?: Rulebook };

/** `NO_SCENE`, for a game whose events are to be put into its scenario's words. */
export function firstScene({ ownRules }: Pick<Scenario, 'ownRules'>): Tagged {
  return ownRules ? { ...NO_SCENE, [OWN_RULES]: ownRules } : NO_SCENE;
}

export function ownRulesOf(scene: Tagged): Rulebook | undefined {
  return scene[OWN_RULES];
}

/** The scene after these events. */
export function sceneAfter(events: readonly GameEvent[], from = NO_SCENE): TableScene {
  // Merged first, so that each layer is copied once and not for every event.
  const merged = new Map<string, SceneChanges[string]>();
  for (const { changes = {} } of events) {
    for (const [name, layer] of Object.entries(changes))
      merged.set(name, Object.assign(merged.get(name) ?? {}, layer));
  }
  return merged.size > 0 ? withChanges(from, Object.fromEntries(merged)) : from;
}

export function sceneOf<State extends Progress>(
  scenario: Scenario<State>,
  state: State,
): TableScene {
  return scenario.scene(state) as TableScene;
}
