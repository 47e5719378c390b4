import { best } from '../../../engine/collections.ts';
import { choose } from '../../../engine/context.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Feature } from '../../../table/field.ts';
import { alongOf, isPlaced, type Rect } from '../../../table/geometry.ts';
import type { Sketch } from '../../../table/scene.ts';
import { spaceOf, type Battle, type Referee, type Unit } from '../../battle/battle.ts';
import { faced, facingAfter, frontOf, overlap, SLACK } from '../../battle/footprint.ts';
import { wheeled } from '../../battle/footprint.ts';
import { blockerOfWheel, edgeAhead, groundOf } from '../../battle/ground.ts';
import { testImpacts } from '../../battle/psychology.ts';
import { runInto } from '../../battle/rushing.ts';
import { is, special } from '../../battle/special.ts';
import { Sweep } from '../../battle/sweep.ts';
import { enters, groundsOf, nameOf } from '../../battle/terrain.ts';
import { firstInTheWay, lastRoom, stopperOf, terrainRules, travel } from '../../battle/travel.ts';
import { isEngaged, unitsOf } from '../../battle/units.ts';

const sweep = new Sweep();

const surging = special({
  id: 'FB-SLAY-2.move',
  name: 'Surging forward',
  explanation:
    'Only impassable ground and units stop a surge. Running into enemy scouts counts as a charge.',
  ruling:
    'Rough ground counts as being in the way. The wheel comes first, and its player picks the angle in steps of 5 degrees, up to 90. At a chasm he chooses between stopping and testing to cross.',
  says: '{who|surges|surge}[[ {inches}"]]',
  outcomes: {
    wheeled: 'going round what is in the way',
    brink: 'halting at the brink of a chasm',
    stopped: 'stopped short by {by}',
  },
});

const DEGREES = Array.from({ length: 18 }, (_, step) => 5 * (step + 1));
const BRINK = 0.05;
/** The inches that a bot would give up so as not to start the game in rough ground. */
const BOGGED = 2;

/** A straight run, from where the unit stands or from the end of its wheel. */
interface Run {
  readonly start: Rect;
  /** What is left of the roll from there. */
  readonly roll: number;
  /** As far as the roll, the table and whatever is solid allow. */
  readonly inches: number;
  /** Something solid cuts it short, and which unit if it is one. */
  readonly stopped: boolean;
  readonly met: Unit | undefined;
  /** The rough ground and the chasms that it enters, the nearest first. */
  readonly terrain: readonly { readonly feature: Feature; readonly from: number }[];
}

function runFrom(battle: Battle, unit: Unit, start: Rect, roll: number): Run {
  const stop = firstInTheWay(battle, unit, start);
  const free = Math.min(roll, edgeAhead(battle, start));
  const inches = Math.min(free, stop.inches);
  const { slow } = groundsOf(battle.features);
  const terrain: Run['terrain'][number][] = [];
  sweep.ofFront(start);
  for (const feature of battle.features) {
    if (!sweep.meetsWithin(feature.at, 0, inches) || overlap(unit.at, feature.at)) continue;
    if (feature.kind === 'chasm' || slow.some(({ id }) => id === feature.id))
      terrain.push({ feature, from: sweep.from });
  }
  terrain.sort((a, b) => a.from - b.from);
  const stopped = stop.inches < free + SLACK;
  return { start, roll, inches, stopped, met: stopped ? stop.unit : undefined, terrain };
}

function chasmsOn({ terrain }: Run): Run['terrain'] {
  return terrain.filter(({ feature }) => feature.kind === 'chasm');
}

function scoutsAhead(unit: Unit, { met }: Run): Unit | undefined {
  return met && met.side !== unit.side && is(met, 'scout') ? met : undefined;
}

/** Whether a run misses any of what was in the way of the straight one. */
function avoids(run: Run, straight: Run): boolean {
  if (straight.stopped && (!run.stopped || run.met?.id !== straight.met?.id)) return true;
  return straight.terrain.some(({ feature }) =>
    run.terrain.every((other) => other.feature.id !== feature.id),
  );
}

interface Way {
  readonly id: string;
  readonly label: string;
  readonly who: string;
  readonly worth: number;
  readonly shows: Sketch;
  readonly run: Run;
}

/** A run as an option, drawn up to its first chasm. Undefined if there is no room to stop on it. */
function wayOf(battle: Battle, unit: Unit, run: Run, id: string, label: string): Way | undefined {
  const safe = Math.min(run.inches, (chasmsOn(run)[0]?.from ?? Infinity) - BRINK);
  const end = lastRoom(battle, unit, run.start, Math.max(0, safe));
  if (!end) return undefined;
  const bogged = run.terrain.some(({ feature }) => overlap(end, feature.at));
  const worth = alongOf(unit.at, end) - (bogged ? BOGGED : 0);
  const path = [unit.at, run.start, end].map(frontOf);
  const shows = { at: frontOf(end), areas: [end], routes: [{ by: 'friend', path }] } as const;
  return { id, label, who: unit.id, worth, shows, run };
}

/** Every wheel to one hand that gets past something. A lone model pivots instead, for nothing. */
function wheelsTo(
  battle: Battle,
  unit: Unit,
  hand: 'left' | 'right',
  straight: Run,
  roll: number,
): Way[] {
  const { at } = unit;
  const ground = groundOf(battle, unit);
  const formed = ground.gait === 'formed';
  const ways: Way[] = [];
  for (const degrees of DEGREES) {
    const arc = ((hand === 'left' ? -degrees : degrees) * Math.PI) / 180;
    const start = (formed ? wheeled : faced)(at, facingAfter(at, arc));
    const left = roll - (formed ? 2 * at.halfWidth * Math.abs(arc) : 0);
    const falls = ({ kind, at: area }: Feature): boolean =>
      kind === 'chasm' && enters([at, start], area);
    if (left < 0 || (formed && blockerOfWheel(ground, at, arc)) || battle.features.some(falls))
      break;
    const run = runFrom(battle, unit, start, left);
    const label = `${formed ? 'Wheel' : 'Pivot'} ${degrees}° ${hand}`;
    const way = avoids(run, straight) && wayOf(battle, unit, run, `${hand}-${degrees}`, label);
    if (way) ways.push(way);
  }
  return ways;
}

/** The run that the unit makes. Its player is asked only if something is in the way. */
function chooseRun(battle: Battle, ctx: Referee, unit: Unit, roll: number, rule: Rule): Run {
  const straight = runFrom(battle, unit, unit.at, roll);
  const halts = straight.stopped && !scoutsAhead(unit, straight);
  if (!halts && straight.terrain.length === 0) return straight;
  const wheels = (['left', 'right'] as const).flatMap((hand) =>
    wheelsTo(battle, unit, hand, straight, roll),
  );
  // The whole roll must be used, if a wheel makes that possible.
  const isClear = ({ run }: Way): boolean => !run.stopped && chasmsOn(run).length === 0;
  const mustWheel = halts && chasmsOn(straight).length === 0 && wheels.some(isClear);
  const ahead = wayOf(battle, unit, straight, 'ahead', 'Straight on');
  const ways = mustWheel ? wheels.filter(({ run }) => !run.stopped) : [ahead ?? [], wheels].flat();
  if (ways.length === 0) return straight;
  const prompt = `${unit.name}: something is in the way of a surge of ${roll}".`;
  ways.sort((a, b) => b.worth - a.worth);
  return choose(ctx, { side: unit.side, rule, prompt }, ways).run;
}

/** The inches to the brink of the first chasm that its player will not have it cross, if there is one. */
function chooseBrink(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  run: Run,
  rule: Rule,
): number | undefined {
  const who = unit.id;
  for (const { feature, from } of chasmsOn(run)) {
    const risk = terrainRules(battle, unit, 'risk').find((each) => each.risk(unit, feature));
    const odds = risk ? `: ${Math.round(100 * risk.risk(unit, feature)!.chance)}%` : '';
    const prompt = `${unit.name}: the surge comes to a chasm.`;
    const { id } = choose(ctx, { side: unit.side, rule, prompt }, [
      { id: 'stop', label: 'Stop at the brink', who, worth: 1 },
      { id: 'cross', label: `Cross${odds}`, who, worth: 0 },
    ]);
    if (id === 'stop') return Math.max(0, from - BRINK);
  }
  return undefined;
}

function surgeUnit(battle: Battle, ctx: Referee, unit: Unit, roll: number, rule: Rule): void {
  const run = chooseRun(battle, ctx, unit, roll, rule);
  const { start } = run;
  const brink = chooseBrink(battle, ctx, unit, run, rule);
  const scouts = brink === undefined && scoutsAhead(unit, run);
  const impact = scouts && runInto(battle, ctx, [unit, scouts], start, run.inches);
  if (impact) return testImpacts(battle, ctx, [impact]);
  const end = lastRoom(battle, unit, start, brink ?? run.inches);
  const path = end ? [unit.at, start, end] : [unit.at];
  const wheels = start !== unit.at;
  const about = { rule: surging, ruled: wheels || brink !== undefined };
  if (brink !== undefined) return travel(battle, ctx, unit, path, { ...about, outcome: 'brink' });
  if (end && alongOf(start, end) > run.roll - SLACK)
    return travel(battle, ctx, unit, path, { ...about, outcome: wheels ? 'wheeled' : undefined });
  const facts = { by: nameOf(stopperOf(battle, unit, start, run.roll)) };
  travel(battle, ctx, unit, path, { ...about, outcome: 'stopped', facts });
}

/** Units go in turn, any that has a friend right in front of it last. */
export function surge(side: number, battle: Battle, ctx: Referee, rule: Rule): void {
  let waiting = unitsOf(battle, side).filter((unit) => !is(unit, 'warMachine'));
  while (waiting.length > 0) {
    const next = best(waiting, (unit) => {
      const ahead = isPlaced(unit.at) && firstInTheWay(battle, unit, unit.at).unit;
      return ahead && waiting.includes(ahead) ? 0 : 1;
    })!;
    waiting = waiting.filter((unit) => unit !== next);
    if (isEngaged(next)) continue;
    const roll = ctx.dice.total(2, { rule, who: next });
    spaceOf(ctx).move(`${next.name}: go ${roll}" straight ahead`, () =>
      surgeUnit(battle, ctx, next, roll, rule),
    );
  }
}

export const lookSnorri = special({
  id: 'FB-SLAY-2',
  name: '“Look Snorri, Trolls!”',
  explanation:
    'After deployment every Slayer unit and character goes 2D6" straight ahead, wheeling once only to avoid something. The Slayers roll an extra die for the first turn and drop the lower.',
  ruling: 'The Hewer stays put.',
  says: '{who|rolls|roll} for how far to surge',
  eager: true,
  afterDeployment: (side, battle, ctx): void => surge(side, battle, ctx, lookSnorri),
});
