import { inlineContext } from '../engine/context.ts';
import type { Decision } from '../engine/decision.ts';
import { facesFrom } from '../engine/dice.ts';
import { Random } from '../engine/random.ts';
import { findRule, type Rule } from '../engine/rule.ts';
import type { Bot, Progress, Scenario } from '../engine/scenario.ts';
import { isSame } from '../engine/scene.ts';
import { UNDESCRIBED } from '../engine/set-up.ts';
import { placing, type Deployment } from '../mordheim/battle/deployment.ts';
import type { MappedStep, MapZone, TableMap } from '../table/map.ts';
import type { TableScene } from '../table/scene.ts';

export interface SettingUp extends Progress {
  readonly setUpSteps: number;
}

/** Far more calls than the largest forces need. */
const MOST_CALLS = 5000;

function zonesIn({ regions, zones }: TableScene): MapZone[] {
  return [
    ...Object.values(regions).map((region) => ({ ...region, label: region.name })),
    ...Object.values(zones).map(({ at, side }) => ({ area: at, side, label: 'Deploy' })),
  ];
}

function groundsIn({ pieces }: TableScene): TableMap['grounds'] {
  return Object.values(pieces).flatMap(({ grounds = [] }) => grounds);
}

function addedTo<T>(before: readonly T[], after: readonly T[]): T[] {
  return after.filter((each) => !before.some((old) => isSame(old, each)));
}

function deploymentZones(decisions: readonly Decision[]): MapZone[] {
  const all = decisions.flatMap(
    ({ side, zone }: Decision & Partial<Pick<Deployment, 'zone'>>) =>
      zone?.areas.map((area) => ({ area, side })) ?? [],
  );
  return all.flatMap((zone) => {
    const same = all.filter(({ area }) => isSame(area, zone.area));
    const side = same.every((other) => other.side === zone.side) ? zone.side : null;
    return same[0] === zone ? { area: zone.area, side, label: 'Deploy' } : [];
  });
}

/**
 * Plays the set-up on `state`, to describe each step that is a bare function by the rules that it
 * uses and the zones that it marks.
 */
export function rehearse<State extends SettingUp>(
  scenario: Scenario<State>,
  state: State,
  bot: Bot<State>,
): MappedStep<State>[] {
  const random = Random.seeded(1, 1, 'dice');
  const sceneNow = (): TableScene => scenario.scene(state) as TableScene;
  return scenario.setUp.map((step, index, { length }) => {
    // The last step begins the first turn.
    if (index === length - 1) return step;
    const [used, decisions, before] = [new Set<Rule>(), [] as Decision[], sceneNow()];
    const ctx = inlineContext(state, {
      faces: facesFrom(random),
      scenery: random,
      witness: ({ rule }) => used.add(rule),
      answer(decision) {
        decisions.push(decision);
        used.add(findRule(decision.rule)!);
        return bot(state, decision, random);
      },
    });
    for (let calls = 0; state.setUpSteps === index && !state.result; calls++) {
      if (calls === MOST_CALLS)
        throw new Error(`Set-up step ${index} of ${scenario.title} never ends.`);
      scenario.step(state, ctx);
    }
    if (step.title !== UNDESCRIBED.title) return step;
    const after = sceneNow();
    const rules = [...used].filter((rule) => rule !== placing);
    const zones = [...addedTo(zonesIn(before), zonesIn(after)), ...deploymentZones(decisions)];
    const grounds = addedTo(groundsIn(before), groundsIn(after));
    return {
      title: rules[0]?.name ?? (zones.length > 0 ? 'Mark out the table as on the map' : step.title),
      rules,
      map: () => ({ zones, ...(grounds.length > 0 && { grounds }) }),
    };
  });
}
