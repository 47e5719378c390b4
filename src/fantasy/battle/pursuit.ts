import { best } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { direction, distance } from '../../table/geometry.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { destroy } from './casualties.ts';
import { canStepOut, stepOut } from './characters.ts';
import { defendedObstacle } from './contact.ts';
import { troopsAre } from './effects.ts';
import { disengage } from './engagement.ts';
import { rollToRun, runAway } from './fleeing.ts';
import { facesTowards, facingOf, gap, SLACK } from './footprint.ts';
import { exitOf } from './ground.ts';
import { testLeadership } from './leadership.ts';
import { PHASES } from './phases.ts';
import { runDown, rush, type Impact } from './rushing.ts';
import { hooks, is, reach, traitOf } from './special.ts';
import { dropStandard, takeFallenStandard } from './standards.ts';
import { foesOf, guestsOf, isEngaged, strengthOf } from './units.ts';

const restraining = defineRule({
  id: 'FB-PURSUE-1',
  name: 'Pursuit',
  explanation:
    'A unit whose enemies have all fled must chase one of them, unless it passes a Leadership test to hold.',
  says: '{who|tries|try} to hold back from pursuit',
  outcomes: { passed: 'the line holds', failed: 'off in pursuit' },
});

const pursuitRoll = defineRule({
  id: 'FB-PURSUE-2',
  name: 'Pursuit roll',
  explanation:
    'A pursuer that rolls at least as much as its quarry destroys it. It moves its whole roll either way, straight after them. It goes round others who fled from the same fight, or else halts 1" from them.',
  ruling:
    'It turns about its centre, and only its front needs room for that. It veers a little if that clears friends or impassable ground, and otherwise stops short of them. An overrun cannot veer. Either may end within 1" of an enemy that it only passes.',
  says: '{who|rolls|roll} for how far to pursue',
});

const caught = definePart(pursuitRoll, 'caught', '{who|is|are} caught and cut down');

const pursuing = definePart(pursuitRoll, 'move', '{who|runs|run} on[[ for {inches}"]]', {
  round: 'going round {by}',
  stopped: 'stopped short by {by}',
});

const overrunning = defineRule({
  id: 'FB-PURSUE-4',
  name: 'Overrun',
  explanation:
    'A unit that wipes out its enemy in the first round may run straight ahead for a pursuit roll.',
  says: '{who|rolls|roll} for how far to overrun',
});

const capturing = defineRule({
  id: 'FB-CMD-2',
  name: 'Captured standards',
  explanation:
    'A unit that loses a round and breaks loses its standard and its trophies, but no model. The standard is captured if it is pursued, or wiped out in a fight. A Battle Standard Bearer who breaks keeps his unless he is run down. Panic and fear lose nothing.',
  says: '{who|captures|capture} a standard from {whom}',
});

const abandoning = definePart(capturing, 'lost', '{who|loses|lose} a standard in the rout');

export function capture(ctx: Referee, captor: Unit, loser: Unit, standards: number): void {
  if (standards === 0) return;
  captor.trophies += standards;
  ctx.note({ rule: capturing, who: captor, whom: loser, facts: { count: standards } });
}

interface Chase {
  readonly unit: Unit;
  readonly quarry: Unit;
  /** Beasts that may be loosed in its place. */
  readonly pack: Unit | undefined;
}

function chaseOf(battle: Battle, ctx: Referee, unit: Unit): Chase | undefined {
  if (is(unit, 'warMachine')) return undefined;
  if (hooks(unit.rules, 'forgoesPursuit').some((rule) => rule.forgoesPursuit(unit, battle, ctx)))
    return undefined;
  const foes = foesOf(battle, unit);
  const packs = guestsOf(battle, unit).filter(({ card }) => traitOf(card.rules, 'leashed'));
  const chases = foes.flatMap((quarry) =>
    [undefined, ...packs].map((pack) => ({
      id: pack ? `${pack.id}/${quarry.id}` : quarry.id,
      label: pack ? `Loose ${pack.name} on ${quarry.name}` : `Pursue ${quarry.name}`,
      who: quarry.id,
      worth: quarry.cost + (pack ? 1 : 0),
      chase: { unit, quarry, pack } as Chase | undefined,
    })),
  );
  const hold = { id: 'hold', label: 'Hold back', who: unit.id, worth: 0, chase: undefined };
  const asking = { side: unit.side, rule: restraining, prompt: `${unit.name}: the enemy flees.` };
  const hated = hooks(unit.rules, 'hates').some(({ hates }) => foes.some((foe) => is(foe, hates)));
  const { chase } = choose(
    ctx,
    asking,
    hated || troopsAre(unit, 'mustPursue') ? chases : [...chases, hold],
  );
  if (chase) return chase;
  if (foes.some(({ hindered }) => hindered === defendedObstacle.id)) return undefined;
  const holds = testLeadership(battle, ctx, unit, { rule: restraining });
  return holds ? undefined : choose(ctx, asking, chases).chase;
}

function runnerOf(battle: Battle, ctx: Referee, { unit, pack }: Chase): Unit {
  if (!pack || !canStepOut(battle, pack)) return unit;
  stepOut(battle, ctx, pack);
  return pack;
}

function loseStandards(
  ctx: Referee,
  unit: Unit,
  pursuer: Unit | undefined,
  isCaught: boolean,
): void {
  unit.trophies = 0;
  const dropped = dropStandard(unit) + takeFallenStandard(unit);
  const carried = isCaught ? unit.models.filter(({ standard }) => standard).length : 0;
  if (pursuer) capture(ctx, pursuer, unit, dropped + carried);
  else if (dropped > 0) ctx.note({ rule: abandoning, who: unit });
}

/**
 * Units flee from one fight, and those enemies that `mayPursue` go after them. The `beaten` are those
 * that have broken after a lost round, and have not merely panicked or taken fright.
 */
export function breakOff(
  battle: Battle,
  ctx: Referee,
  broken: readonly Unit[],
  mayPursue: (unit: Unit) => boolean,
  beaten = broken.filter(({ turn }) => turn.panicked !== PHASES[battle.stage]),
): Impact[] {
  for (const unit of broken) reach('startsFleeing', unit, battle, ctx);
  const running = broken.filter((unit) => unit.place === 'table' && isEngaged(unit));
  const chases = [...new Set(running.flatMap((unit) => foesOf(battle, unit)))]
    .filter((unit) => !running.includes(unit) && mayPursue(unit))
    .filter((unit) => foesOf(battle, unit).every((foe) => running.includes(foe)))
    .sort((a, b) => strengthOf(b) - strengthOf(a))
    .flatMap((unit) => chaseOf(battle, ctx, unit) ?? []);
  const flights = running.map((unit) => ({
    unit,
    heading: direction(best(foesOf(battle, unit), strengthOf)!.at, unit.at),
    inches: rollToRun(ctx, unit),
  }));
  const runs = chases.map((chase) => ({
    chase,
    inches: rollToRun(ctx, chase.pack ?? chase.unit, pursuitRoll),
  }));
  for (const unit of running) disengage(battle, unit);
  const spots = new Map(running.map((unit) => [unit, unit.at]));
  for (const { unit, heading, inches } of flights) {
    const hunters = runs.filter(({ chase }) => chase.quarry === unit);
    const isCaught = hunters.some((run) => run.inches >= inches);
    if (beaten.includes(unit)) loseStandards(ctx, unit, hunters[0]?.chase.unit, isCaught);
    if (isCaught) destroy(battle, ctx, unit, caught);
    else runAway(battle, ctx, unit, heading, inches);
  }
  return runs.flatMap(({ chase, inches }) => {
    if (chase.unit.place !== 'table' || isEngaged(chase.unit)) return [];
    const { quarry } = chase;
    const heading = direction(chase.unit.at, quarry.fleeing ? quarry.at : spots.get(quarry)!);
    const hunt = { quarry, routed: running };
    const runner = runnerOf(battle, ctx, chase);
    if (runner.place !== 'table') return [];
    return rush(battle, ctx, runner, [heading, inches], pursuing, hunt) ?? [];
  });
}

/** The enemy that a unit ran into has fled, and it goes after them with what is left of its roll. */
export function carryOn(
  battle: Battle,
  ctx: Referee,
  { unit, enemy, left }: Impact,
): Impact | undefined {
  if (left <= SLACK || isEngaged(unit) || unit.fleeing) return undefined;
  if (enemy.place === 'table' && gap(unit.at, enemy.at) <= left)
    destroy(battle, ctx, enemy, runDown);
  const hunt = { quarry: enemy, routed: [enemy] };
  return rush(battle, ctx, unit, [direction(unit.at, enemy.at), left], pursuing, hunt);
}

export function offerOverrun(battle: Battle, ctx: Referee, unit: Unit): Impact | undefined {
  if (isEngaged(unit) || is(unit, 'neverOverruns') || is(unit, 'warMachine')) return;
  const asking = { side: unit.side, rule: overrunning, prompt: `${unit.name}: the enemy is gone.` };
  const exit = exitOf(battle, unit.side)?.area;
  // A blind run is worth its risks only if it may end off the table.
  const near = exit && distance(unit.at, exit) < 2 * exit.radius;
  const worth = near && facesTowards(unit.at, exit)[0] === 'front' ? 2 : 0;
  const overrun = { id: 'overrun', label: 'Overrun', who: unit.id, worth };
  const hold = { id: 'hold', label: 'Stand fast', who: unit.id, worth: 1 };
  if (choose(ctx, asking, troopsAre(unit, 'mustPursue') ? [overrun] : [overrun, hold]) === hold)
    return;
  return rush(battle, ctx, unit, [facingOf(unit.at), rollToRun(ctx, unit, overrunning)], pursuing);
}
