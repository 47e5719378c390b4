// The buttons and reminders that a scenario's own rules give the referee.
import { listed } from '../../engine/words.ts';
import type { Battle, Referee, Unit } from '../../fantasy/battle/battle.ts';
import { takeOff } from '../../fantasy/battle/casualties.ts';
import { joining } from '../../fantasy/battle/characters.ts';
import { exitOf } from '../../fantasy/battle/ground.ts';
import { takingTurns } from '../../fantasy/battle/orders.ts';
import { PHASES } from '../../fantasy/battle/phases.ts';
import { hooks, is } from '../../fantasy/battle/special.ts';
import { GOING } from '../../fantasy/battle/terrain.ts';
import { isCharacter, unitsOf } from '../../fantasy/battle/units.ts';
import { margins, TURNS } from '../../fantasy/battle/victory.ts';
import type { Feature, FeatureKind } from '../../table/field.ts';
import { dueAmong, type Deed, type Reminder } from '../guide.ts';
import { tell } from '../questions.ts';

function nameOfKind(kind: FeatureKind): string {
  return GOING[kind].name.toLowerCase();
}

/** The players lay their own, wherever the rules allow. */
export function tellOfScenery(ctx: Referee, added: readonly Feature[]): void {
  const kinds = [...new Set(added.map(({ kind }) => kind))].map((kind) => {
    const { length } = added.filter((feature) => feature.kind === kind);
    return length > 1 ? `${nameOfKind(kind)} (${length})` : nameOfKind(kind);
  });
  if (kinds.length > 0) tell(ctx, `Scenery for this table: ${listed(kinds)}`);
}

/** One for each kind of ground that the scenario's rules may have something to say about. */
function terrainDeeds(group: string, battle: Battle, unit: Unit): Deed<Battle>[] {
  const rules = hooks(battle.sides[unit.side]!.rules, 'enters');
  return (Object.keys(GOING) as FeatureKind[]).flatMap((kind) => {
    const laid = battle.features.find((feature) => feature.kind === kind);
    const feature = laid ?? { id: kind, kind, at: unit.at };
    const risks = rules.flatMap((rule) => rule.risk?.(unit, feature) ?? []);
    if (risks.length === 0 && !(laid && rules.some(({ risk }) => !risk))) return [];
    const target = risks[0]?.target;
    return {
      id: kind,
      label: `Crosses the ${nameOfKind(kind)}`,
      hint: target ? `${target} or less` : undefined,
      group,
      perform(ctx) {
        for (const rule of rules)
          if (unit.place === 'table') rule.enters(unit, feature, battle, ctx);
      },
    };
  });
}

export function scenarioDeeds(group: string, battle: Battle, unit: Unit): Deed<Battle>[] {
  const deeds = terrainDeeds(group, battle, unit);
  const exit = exitOf(battle, unit.side);
  if (!exit || is(unit, 'neverExits') || unit.fleeing) return deeds;
  const perform = (ctx: Referee): void => {
    takeOff(battle, unit, 'exited');
    ctx.note({ rule: exit.rule, who: unit });
  };
  return [...deeds, { id: 'leave', label: 'Leaves by the way out', group, perform }];
}

const OF_EVERY_GAME: readonly Reminder<Battle>[] = [
  {
    phase: PHASES.setUp,
    rule: joining,
    text: 'Tap any character below who starts in a unit.',
    when: ({ units }) => units.some((unit) => unit.place === 'table' && isCharacter(unit)),
  },
  {
    phase: PHASES.moves,
    rule: takingTurns,
    text: 'Charges, rallying, compulsory moves, the rest. Tap a unit to say what it does.',
  },
  { phase: PHASES.magic, rule: takingTurns, text: 'Cast and dispel, and mark any losses.' },
  { phase: PHASES.shooting, rule: takingTurns, text: 'Shoot, and mark any losses.' },
  {
    phase: PHASES.combat,
    rule: takingTurns,
    text: 'Fight, and mark losses, flight and standards.',
  },
  {
    phase: PHASES.combat,
    rule: margins,
    text: 'The game ends with the last round.',
    when: ({ round }) => round === TURNS,
  },
];

/** A unit's own rules are its player's, and are named in the phase of these hooks. */
const UNIT_HOOKS = {
  [PHASES.moves]: ['turnStarts', 'chargesDeclared', 'movesEnd'],
  [PHASES.combat]: ['turnEnds'],
} as const;

export function dueOf(battle: Battle, reminders: readonly Reminder<Battle>[]): Reminder[] {
  const phase = PHASES[battle.stage];
  const theirs = unitsOf(battle, battle.side).flatMap(({ name, rules }) =>
    (UNIT_HOOKS[phase] ?? [])
      .flatMap((hook) => hooks(rules, hook))
      .map((rule) => ({ phase, rule, text: `${rule.name}: ${name}.` })),
  );
  return [...dueAmong([...OF_EVERY_GAME, ...reminders], phase, battle), ...theirs];
}
